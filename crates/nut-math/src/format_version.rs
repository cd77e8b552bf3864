use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The first field of a stored type. It takes no memory, is written as `N`, and refuses any other
/// number before the rest is read.
#[derive(Clone, Copy, Debug, Default)]
pub struct FormatVersion<const N: u32>;

impl<const N: u32> Serialize for FormatVersion<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(N)
    }
}

impl<'de, const N: u32> Deserialize<'de> for FormatVersion<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            found if found == N => Ok(Self),
            found => Err(D::Error::custom(format_args!(
                "it was saved in format {found}, and this program reads format {N}"
            ))),
        }
    }
}
