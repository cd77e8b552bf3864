use serde::{Deserialize, Serialize};

use crate::{Play, Sound};

/// What a simulation asks to be heard. It goes one way, so there is no handle to ask about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Request {
    /// Plays a sound.
    Play(Play),
    /// Stops every playing of a sound.
    Stop(Sound),
}
