use crate::{Flags, Name, Timing, Volume};

/// What all the fighters of one table have in common.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stats {
    /// Full health. The default is 100.
    pub health: f32,
    /// Full guard. The default is 100.
    pub guard: f32,
    /// The guard that comes back in a second without blocking. The default is 20.
    pub guard_recovery: f32,
    /// The share of a blocked hit's damage that is taken. The default is 0.1.
    pub chip: f32,
    /// The size of the stun gauge. The default is 100.
    pub stun: f32,
    /// What drains from that gauge in a second. The default is 15.
    pub stun_drain: f32,
    /// By how many levels staggers are lowered. The default is 0.
    pub resistance: u32,
    /// How often it can be hit upwards again before it has landed. The default is 8.
    pub juggles: u32,
    /// Its walking speed, in pixels a second. The default is 120.
    pub speed: f32,
    /// The radius of its body on the floor. The default is 10.
    pub radius: f32,
    /// The height of its body. The default is 48.
    pub height: f32,
    /// Where it can be hit. With none, that is its body.
    pub hurtboxes: Vec<Volume>,
    /// How far away it finds a target to walk up to. The default is 160.
    pub sight: f32,
    /// How long a press waits in the buffer. The default, `None`, is until the fighter is ready.
    pub buffer: Option<Timing>,
    /// Flags that it always has, such as `armor`.
    pub flags: Flags,
    /// The animation for standing. The default is `idle`.
    pub idle: Name,
    /// The animation for walking. The default is `run`.
    pub run: Name,
    /// The animation for being in the air and ready. The default is `air`.
    pub air: Name,
}

impl Default for Stats {
    fn default() -> Self {
        Self {
            health: 100.0,
            guard: 100.0,
            guard_recovery: 20.0,
            chip: 0.1,
            stun: 100.0,
            stun_drain: 15.0,
            resistance: 0,
            juggles: 8,
            speed: 120.0,
            radius: 10.0,
            height: 48.0,
            hurtboxes: Vec::new(),
            sight: 160.0,
            buffer: None,
            flags: Flags::NONE,
            idle: "idle".into(),
            run: "run".into(),
            air: "air".into(),
        }
    }
}
