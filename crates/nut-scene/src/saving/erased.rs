use std::any::Any;
use std::fmt;

use nut_math::Saved;
use serde::ser::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::LinkError;

/// A user's value whose type is forgotten, with the `Calls` that can still be made on it.
///
/// It is stored as its type's name and its bytes. Deserialising cannot turn those back into a
/// value, since that takes a list of types and there is no global one: [`link`](Self::link) does.
pub(crate) enum Erased<Calls> {
    Live { name: &'static str, value: Box<dyn Value>, calls: Calls },
    Stored { name: String, bytes: Vec<u8> },
}

pub(crate) trait Value: Any + Send + Sync {
    fn copy(&self) -> Box<dyn Value>;
    fn encode(&self) -> postcard::Result<Vec<u8>>;
    fn decoder(&self) -> Decode;
}

type Decode = fn(&[u8]) -> postcard::Result<Box<dyn Value>>;

fn decode<T: Saved>(bytes: &[u8]) -> postcard::Result<Box<dyn Value>> {
    Ok(Box::new(postcard::from_bytes::<T>(bytes)?))
}

impl<T: Saved> Value for T {
    fn copy(&self) -> Box<dyn Value> {
        Box::new(self.clone())
    }

    fn encode(&self) -> postcard::Result<Vec<u8>> {
        postcard::to_stdvec(self)
    }

    fn decoder(&self) -> Decode {
        decode::<T>
    }
}

/// A type that stored values can be turned back into.
#[derive(Clone)]
pub(crate) struct Known<Calls> {
    name: &'static str,
    decode: Decode,
    calls: Calls,
}

impl<Calls> Known<Calls> {
    pub fn new<T: Saved>(name: &'static str, calls: Calls) -> Self {
        Self { name, decode: decode::<T>, calls }
    }
}

impl<Calls: Copy> Erased<Calls> {
    pub fn new(name: &'static str, value: impl Saved, calls: Calls) -> Self {
        Self::Live { name, value: Box::new(value), calls }
    }

    /// `None` until a deserialised value is linked.
    pub fn get(&self) -> Option<(&dyn Any, Calls)> {
        let Self::Live { value, calls, .. } = self else { return None };
        Some((&**value, *calls))
    }

    pub fn get_mut(&mut self) -> Option<(&mut dyn Any, Calls)> {
        let Self::Live { value, calls, .. } = self else { return None };
        Some((&mut **value, *calls))
    }

    pub fn link(&mut self, types: &[Known<Calls>]) -> Result<(), LinkError> {
        let Self::Stored { name, bytes } = self else { return Ok(()) };
        let known = types.iter().find(|known| known.name == name);
        let known = known.ok_or_else(|| LinkError::UnknownType(name.clone()))?;
        let value = (known.decode)(bytes).map_err(|_| LinkError::ChangedType(name.clone()))?;
        *self = Self::Live { name: known.name, value, calls: known.calls };
        Ok(())
    }

    /// Adds its type to a list, unless it is there.
    pub fn teach(&self, types: &mut Vec<Known<Calls>>) {
        let &Self::Live { name, ref value, calls } = self else { return };
        if types.iter().all(|known| known.name != name) {
            types.push(Known { name, decode: Value::decoder(&**value), calls });
        }
    }

    fn name(&self) -> &str {
        match self {
            Self::Live { name, .. } => name,
            Self::Stored { name, .. } => name,
        }
    }
}

pub(crate) fn cast<T: Any>(value: &dyn Any) -> &T {
    value.downcast_ref().expect("calls are made for the type of their value")
}

pub(crate) fn cast_mut<T: Any>(value: &mut dyn Any) -> &mut T {
    value.downcast_mut().expect("calls are made for the type of their value")
}

impl<Calls: Copy> Clone for Erased<Calls> {
    fn clone(&self) -> Self {
        match self {
            Self::Live { name, value, calls } => {
                Self::Live { name, value: Value::copy(&**value), calls: *calls }
            }
            Self::Stored { name, bytes } => {
                Self::Stored { name: name.clone(), bytes: bytes.clone() }
            }
        }
    }
}

impl<Calls: Copy> fmt::Debug for Erased<Calls> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl<Calls: Copy> Serialize for Erased<Calls> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name = self.name();
        match self {
            Self::Stored { bytes, .. } => (name, bytes).serialize(serializer),
            Self::Live { value, .. } => {
                let refusal = |cause| S::Error::custom(format_args!("cannot save {name}: {cause}"));
                (name, Value::encode(&**value).map_err(refusal)?).serialize(serializer)
            }
        }
    }
}

impl<'de, Calls> Deserialize<'de> for Erased<Calls> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (name, bytes) = Deserialize::deserialize(deserializer)?;
        Ok(Self::Stored { name, bytes })
    }
}
