use serde::{Deserialize, Serialize};

use crate::name::Name;

/// A group of sounds with one volume, as an options menu has. Every bus feeds into the master.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bus(Name<31>);

impl Bus {
    /// All that is heard.
    pub const MASTER: Self = Self::named("master");
    /// Where music goes unless it is told otherwise.
    pub const MUSIC: Self = Self::named("music");
    /// Where other sounds go unless they are told otherwise.
    pub const EFFECTS: Self = Self::named("effects");

    /// A bus of the game's own. It needs no setting up.
    pub const fn named(name: &str) -> Self {
        Self(Name::new(name))
    }
}
