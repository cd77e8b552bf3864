use crate::{Damage, Flags, Name, Timing};

/// A change to a fighter that lasts for a time. Giving it again starts that time anew.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Buff {
    /// What it is called.
    pub name: Name,
    /// How long it lasts, on the fighter's own clock.
    pub duration: Timing,
    /// Multiplies the damage that the fighter deals.
    pub dealt: f32,
    /// Multiplies the damage that the fighter takes.
    pub taken: f32,
    /// Flags that the fighter has meanwhile, such as `armor`.
    pub flags: Flags,
    /// How often it deals its [`damage`](Self::damage) to the fighter. `None` is never.
    pub every: Option<Timing>,
    /// What it deals, as a poison does. It cannot be blocked.
    pub damage: Damage,
}

impl Buff {
    /// A buff that changes nothing yet.
    pub fn new(name: impl Into<Name>, duration: impl Into<Timing>) -> Self {
        let (name, duration) = (name.into(), duration.into());
        Self { name, duration, dealt: 1.0, taken: 1.0, ..Self::default() }
    }
}
