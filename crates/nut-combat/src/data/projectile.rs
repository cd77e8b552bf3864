use crate::{Cue, Damage, Name, Timing, Volume};

/// A hitbox that flies straight ahead from a fighter. A [`Cue::Projectile`] fires it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Projectile {
    /// What it is called.
    pub name: Name,
    /// The animation that shows it. `None` takes the one with its name, if any.
    pub animation: Option<Name>,
    /// Where it starts, measured from the fighter's feet.
    pub hitbox: Volume,
    /// In pixels a second.
    pub speed: f32,
    /// How long it flies.
    pub duration: Timing,
    /// How many victims it passes through before the one that stops it.
    pub pierces: u32,
    /// What a hit does.
    pub damage: Damage,
    /// What happens when it lands a hit.
    pub on_hit: Vec<Cue>,
}

impl Projectile {
    /// A small harmless one at chest height, which flies 240 pixels a second for two seconds.
    pub fn new(name: impl Into<Name>) -> Self {
        Self {
            name: name.into(),
            hitbox: Volume::new(10.0, 22.0, 22.0, 34.0),
            speed: 240.0,
            duration: Timing::Seconds(2.0),
            ..Self::default()
        }
    }
}
