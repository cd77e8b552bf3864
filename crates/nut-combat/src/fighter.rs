mod boxes;
mod buffs;
mod hosting;
mod movement;
mod queries;
mod state;

use nut_components::Entity;
use nut_math::Vec2;
use nut_timescale::ZoneId;
use serde::{Deserialize, Serialize};

use self::buffs::Worn;
pub use self::hosting::{Footing, Pose};
use self::movement::Motor;
use self::state::Progress;
pub(crate) use self::state::{Hold, State, TICK};
use crate::pipeline::Pipeline;
use crate::shared::Shared;
use crate::{Damage, Flags, Moveset, Name, Processor, Stagger};

/// Someone in a fight. A player and an AI drive it in the same way: on each tick, call
/// [`walk`](Self::walk), [`press`](Self::press) and [`hold`](Self::hold).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fighter {
    /// What the log calls it.
    pub name: Name,
    /// Fighters of one team neither hit nor target each other. Team 0, the default, is no team.
    pub team: u32,
    /// At 0 it is defeated. Give it some again, and it rises.
    pub health: f32,
    /// What its block has left.
    pub guard: f32,
    /// How full its stun gauge is.
    pub stun: f32,
    /// Flags that it has besides those of its table, its skill and its buffs. `counter` and the
    /// flags of cancelling count only on a skill.
    pub flags: Flags,
    /// Whom it faces and walks up to. With `None` that is the nearest enemy in sight.
    pub target: Option<Entity>,

    pub(crate) id: Option<Entity>,
    pub(crate) zone: ZoneId,
    pub(crate) moveset: Moveset,
    /// What its table said when it last looked, by which a reload scales its health.
    full_health: f32,
    pub(crate) scale: f32,
    pub(crate) state: State,
    pub(crate) progress: Progress,
    pub(crate) motor: Motor,
    pub(crate) pipeline: Pipeline,
    pub(crate) buffs: Vec<Worn>,
    /// The staggers still to come of a chain that only an attacker's table has.
    pub(crate) borrowed: Vec<Shared<Stagger>>,
    /// Damage that no hitbox deals, and that waits to be applied with this tick's hits.
    pub(crate) pending: Vec<Damage>,
    /// How many hits it has taken since it was last free to act.
    pub(crate) streak: u32,
    /// The local time that passes on this tick, in parts of a [`TICK`] and in seconds.
    pub(crate) step: u64,
    pub(crate) dt: f32,
}

impl Fighter {
    /// A ready fighter at the origin, with full health, who faces right.
    pub fn new(moveset: &Moveset) -> Self {
        Self {
            name: "Fighter".into(),
            team: 0,
            health: moveset.stats().health,
            guard: moveset.stats().guard,
            stun: 0.0,
            flags: Flags::NONE,
            target: None,
            id: None,
            zone: ZoneId::GLOBAL,
            moveset: moveset.clone(),
            full_health: moveset.stats().health,
            scale: 1.0,
            state: State::Ready,
            progress: Progress::default(),
            motor: Motor::default(),
            pipeline: Pipeline::default(),
            buffs: Vec::new(),
            borrowed: Vec::new(),
            pending: Vec::new(),
            streak: 0,
            step: 0,
            dt: 0.0,
        }
    }

    /// The same fighter with a name for the log.
    #[must_use]
    pub fn with_name(self, name: impl Into<Name>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The same fighter in a team.
    #[must_use]
    pub fn with_team(self, team: u32) -> Self {
        Self { team, ..self }
    }

    /// The same fighter with its body, its boxes and its ranges so many times as large.
    ///
    /// # Panics
    /// If that is not a finite number above 0.
    #[must_use]
    #[track_caller]
    pub fn with_scale(self, scale: f32) -> Self {
        assert!(scale > 0.0 && scale.is_finite(), "a fighter cannot have a scale of {scale}");
        Self { scale, ..self }
    }

    /// The same fighter with one more step in its input pipeline.
    #[must_use]
    pub fn with_processor(mut self, processor: Processor) -> Self {
        self.add_processor(processor);
        self
    }

    /// The same fighter at a place on the floor.
    #[must_use]
    pub fn at(mut self, position: impl Into<Vec2>) -> Self {
        self.set_position(position);
        self
    }

    /// The same fighter, facing another way.
    #[must_use]
    pub fn with_facing(mut self, direction: impl Into<Vec2>) -> Self {
        self.face(direction);
        self
    }

    /// Pushes the stick for this tick. A length of 1 is full speed.
    pub fn walk(&mut self, direction: impl Into<Vec2>) {
        self.pipeline.input.direction = direction.into();
    }

    /// Presses a button. Call it once for each press: it waits in the buffer until it can be used.
    pub fn press(&mut self, button: impl Into<Name>) {
        (self.pipeline.input.button, self.pipeline.input.skill) = (Some(button.into()), None);
    }

    /// Holds a button for this tick. That starts and keeps up a held skill, and is not a press.
    pub fn hold(&mut self, button: impl Into<Name>) {
        self.pipeline.input.held = Some(button.into());
    }

    /// Like [`press`](Self::press), for a skill by its name, whether it has a button or not.
    pub fn request(&mut self, skill: impl Into<Name>) {
        (self.pipeline.input.button, self.pipeline.input.skill) = (None, Some(skill.into()));
    }

    /// Deals it damage that comes from no hitbox, such as a trap's, together with the next hits.
    /// It can be blocked only if it has a `source`.
    pub fn hurt(&mut self, damage: Damage) {
        self.pending.push(damage);
    }

    /// Puts it at a place on the floor. One that is not finite is ignored.
    pub fn set_position(&mut self, position: impl Into<Vec2>) {
        let position = position.into();
        if position.is_finite() {
            (self.motor.position, self.motor.is_placed) = (position, true);
        }
    }

    /// Turns it. Outside a top-down view only left and right count.
    pub fn face(&mut self, direction: impl Into<Vec2>) {
        self.motor.facing = direction.into().normalize_or(self.motor.facing);
    }

    /// Gives it other skills and animations, as for a boss's second form. It keeps its health and
    /// finishes what it is doing.
    pub fn set_moveset(&mut self, moveset: &Moveset) {
        (self.moveset, self.full_health) = (moveset.clone(), moveset.stats().health);
        self.progress.is_shown = false;
    }
}
