#[cfg(feature = "physics")]
mod bodies;
mod carry_over;
mod clip_events;
mod drawing;
mod entities;
#[cfg(feature = "vat")]
mod members;
#[cfg(feature = "physics")]
mod overlay;
mod owners;
mod rewind;
mod saving;
mod tick;

use std::collections::VecDeque;
use std::fmt;

use nut_components::{Entity, World};
use nut_math::{Color, Rng, Saved};
use nut_scene::{Camera, Graph, Shaker};
use nut_timescale::Clocks;

use self::clip_events::ClipEvents;
use self::owners::Owners;
use self::rewind::Rewinder;
pub use self::saving::Snapshot;
use crate::effects::Effects;
use crate::optional::{Contact, Crowds, Physics};
use crate::tweens::NodeTween;

/// One game world. Each scene has its own. Its public fields can be borrowed side by side.
///
/// They name each other's objects, so only [`restore`](Self::restore) may replace one as a whole.
pub struct Stage {
    /// Everything that is drawn. A node runs on the clock of the entity that it is part of, or else
    /// on the global clock, or on the unscaled one if it is under the screen.
    pub graph: Graph,
    /// What part of the world the view shows.
    pub camera: Camera,
    /// Further cameras, for a split screen or a minimap. Each draws the world in its own
    /// [`area`](Camera::area), over those before it.
    pub more_cameras: Vec<Camera>,
    /// The bodies. One that belongs to no entity runs on the global clock.
    pub physics: Physics,
    /// The time zones, with hit-stop and bullet time.
    pub clocks: Clocks,
    /// The entities' components, and resources such as the score.
    pub entities: World<Self>,
    /// Random numbers, the same in every run until you seed it.
    pub rng: Rng,
    /// The colour behind everything. It is not drawn over a scene that shows through this one.
    pub background: Color,

    pub(crate) dt: f32,
    ticks: u64,
    /// Counts ticks like `ticks`, but is not rewound: what follows a rewind is new, and is heard.
    stamp: u64,
    /// The time scale that the bodies without an entity were last given.
    loose_speed: f32,
    pub(crate) owners: Owners,
    /// By node.
    pub(crate) tweens: Vec<NodeTween>,
    pub(crate) crowds: Crowds,
    clip_events: ClipEvents,
    contact_hook: Option<fn(&mut Self)>,
    rewinder: Rewinder,
    effects: Effects,
    shaker: Shaker,
    pub(crate) scratch: Scratch,
}

/// Memory that is kept only to be used again.
#[derive(Default)]
pub(crate) struct Scratch {
    pub contacts: VecDeque<Contact>,
    entities: Vec<Entity>,
    #[cfg(feature = "physics")]
    bodies: Vec<nut_physics::BodyId>,
    /// Nodes with bodies, each after its depth in the graph.
    #[cfg(feature = "physics")]
    nested: Vec<(usize, nut_scene::NodeId, nut_physics::BodyId)>,
    bytes: Vec<u8>,
}

impl Stage {
    /// An empty world that ticks this many times a second.
    ///
    /// # Panics
    /// If the rate is zero.
    #[track_caller]
    pub fn new(tick_rate: u32) -> Self {
        Self {
            graph: Graph::new(),
            camera: Camera::new(),
            more_cameras: Vec::new(),
            physics: Physics::new(),
            clocks: Clocks::new(tick_rate),
            entities: World::new(),
            rng: Rng::new(0),
            background: Color::hex(0x1b1a2e),
            dt: 1.0 / tick_rate as f32,
            ticks: 0,
            stamp: 0,
            loose_speed: 1.0,
            owners: Owners::default(),
            tweens: Vec::new(),
            crowds: Crowds::new(),
            clip_events: ClipEvents::default(),
            contact_hook: None,
            rewinder: Rewinder::default(),
            effects: Effects::default(),
            shaker: Shaker::default(),
            scratch: Scratch::default(),
        }
    }

    /// How many ticks it has run, this one included. A rewind takes them back.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Sends something that is heard or felt out of the simulation, which never reads it again.
    ///
    /// If the stage is [restored](Self::restore) to up to 600 ticks ago and plays them again, an
    /// effect that is equal to one already sent on the same tick is not sent twice.
    pub fn emit(&mut self, effect: impl Saved) {
        self.effects.emit(self.stamp, effect);
    }

    /// Takes the oldest effect of this type, with the number of the tick that it was sent on,
    /// counting rewinding ticks too. One that is not taken within 600 ticks is dropped.
    pub fn next_effect<T: Saved>(&mut self) -> Option<(u64, T)> {
        self.effects.take()
    }
}

/// Ticks 60 times a second.
impl Default for Stage {
    fn default() -> Self {
        Self::new(60)
    }
}

impl fmt::Debug for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stage")
            .field("ticks", &self.ticks)
            .field("entities", &self.entities.len())
            .field("nodes", &self.graph.len())
            .finish_non_exhaustive()
    }
}
