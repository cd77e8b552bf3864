use nut_components::Entity;
use serde::{Deserialize, Serialize};

use crate::{Flags, Name, Timing};

/// What a hit does, before the victim's defences have had their say.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Damage {
    /// Who deals it. A table leaves this and the next three empty, and the fight fills them in.
    pub source: Option<Entity>,
    /// The skill that deals it, or that fired the projectile.
    pub skill: Option<Name>,
    /// The projectile that deals it.
    pub projectile: Option<Name>,
    /// The buff that deals it, such as a poison.
    pub buff: Option<Name>,
    /// The health that it takes.
    pub amount: f32,
    /// What it adds to the stun gauge.
    pub stun: f32,
    /// The guard that it takes from a block.
    pub guard_break: f32,
    /// The [`Stagger`](crate::Stagger) that it causes.
    pub stagger: Option<Name>,
    /// How many pixels it pushes the victim away. Below 0 it pulls, or throws backwards.
    pub knockback: f32,
    /// How many pixels high it sends the victim. Below 0 it drives one who is in the air down, as
    /// if it had fallen that far. `None` leaves that to the stagger.
    pub lift: Option<f32>,
    /// How long it freezes the attacker. `None` leaves that to the stagger.
    pub attacker_stop: Option<Timing>,
    /// How long it freezes the victim. `None` leaves that to the stagger.
    pub victim_stop: Option<Timing>,
    /// How many pixels it shakes the picture by. `None` leaves that to the stagger.
    pub shake: Option<f32>,
    /// A buff that it gives the victim, unless it is missed or blocked.
    pub inflicts: Option<Name>,
    /// `interrupt`, `ignore_guard` and `guard_break` count here. A skill adds its own flags.
    pub flags: Flags,
}

impl Damage {
    /// Takes this much health and does nothing else.
    pub fn new(amount: f32) -> Self {
        Self { amount, ..Self::default() }
    }

    /// The same damage, with a stagger and a push of so many pixels.
    #[must_use]
    pub fn staggering(self, stagger: impl Into<Name>, knockback: f32) -> Self {
        Self { stagger: Some(stagger.into()), knockback, ..self }
    }
}
