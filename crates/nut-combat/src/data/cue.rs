use serde::{Deserialize, Serialize};

use crate::{Name, Timing};

/// Something that happens at a moment of a skill or a stagger, or when a hit lands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Cue {
    /// Plays the sound in this file.
    Sound(Name),
    /// Tells the game to show something, such as `"dust"`.
    Effect(Name),
    /// Shakes the picture by so many pixels.
    Shake(f32),
    /// Freezes the fighter for so long.
    HitStop(Timing),
    /// Fires one of the table's projectiles.
    Projectile(Name),
    /// Gives the fighter one of the table's buffs.
    Buff(Name),
    /// Sends plain physics bodies, such as crates, away from where it happens.
    #[non_exhaustive]
    Blast {
        /// The pixels a second that the nearest gain.
        speed: f32,
        /// How far it is felt, ever more weakly.
        radius: f32,
    },
}

impl Cue {
    /// A [`Blast`](Self::Blast).
    pub fn blast(speed: f32, radius: f32) -> Self {
        Self::Blast { speed, radius }
    }
}
