use nut_components::World;
use nut_math::{Color, Rng, StableHasher};
use nut_scene::Graph;
use nut_timescale::Clocks;
use serde::{Deserialize, Serialize};

use super::Stage;
use crate::optional::{Crowds, Physics};
use crate::tweens::NodeTween;

/// An exact copy of a [`Stage`], in memory: for tests, save states and rollback.
pub struct Snapshot(Box<Stage>);

/// All of a stage that a rewind takes back, either borrowed or owned.
#[derive(Serialize, Deserialize)]
pub(super) struct Rewound<Graph, Physics, Clocks, Entities, Tweens, Crowds> {
    pub ticks: u64,
    pub rng: Rng,
    pub background: Color,
    pub loose_speed: f32,
    pub clocks: Clocks,
    pub tweens: Tweens,
    pub graph: Graph,
    pub entities: Entities,
    pub physics: Physics,
    pub crowds: Crowds,
}

pub(super) type Past = Rewound<Graph, Physics, Clocks, World<Stage>, Vec<NodeTween>, Crowds>;

/// Saving and restoring. None of this may be done from inside a component.
impl Stage {
    /// Copies the whole stage: nodes, entities, bodies, clocks, ids, the random numbers and the
    /// rewind history. A scene's own fields are not part of it.
    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot(Box::default());
        self.snapshot_into(&mut snapshot);
        snapshot
    }

    /// Like [`snapshot`](Self::snapshot), in the memory of an older one.
    pub fn snapshot_into(&self, snapshot: &mut Snapshot) {
        snapshot.0.copy_from(self);
    }

    /// Becomes exactly what it was. The same input then gives the same ticks again.
    ///
    /// Unlike a [`rewind`](Self::rewind) this exempts nothing and is no move in the game. Restore
    /// at the point of a tick at which the snapshot was taken: between ticks, or in an update.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        let view_size = self.camera.view_size();
        self.copy_from(&snapshot.0);
        self.camera.set_view_size(view_size);
        self.effects.roll_back_to(self.stamp);
    }

    /// A hash of the cameras and of all that a rewind takes back, the same on every platform and in
    /// every build that agrees on the features `physics` and `vat`. The history, the rewind's own
    /// settings and progress, and the clip events of a tick that is under way are in a snapshot but
    /// not in the hash.
    ///
    /// # Panics
    /// If a component, a resource or a node of your own fails to serialise. The message names it.
    pub fn hash(&self) -> u64 {
        let mut bytes = Vec::new();
        let cameras = (&self.camera, &self.more_cameras);
        let camera = postcard::to_stdvec(&cameras).map_err(|error| error.to_string());
        let camera = self
            .write(&mut bytes)
            .and(camera)
            .unwrap_or_else(|cause| panic!("cannot hash the stage: {cause}"));
        let mut hasher = StableHasher::new();
        hasher.write_bytes(&bytes);
        hasher.write_bytes(&camera);
        hasher.finish()
    }

    /// Replaces `bytes` with all that a rewind takes back.
    pub(super) fn write(&self, bytes: &mut Vec<u8>) -> Result<(), String> {
        let Self { ticks, background, loose_speed, .. } = *self;
        let Self { clocks, tweens, graph, entities, physics, crowds, .. } = self;
        let rng = self.rng.clone();
        let state = Rewound {
            ticks,
            rng,
            background,
            loose_speed,
            clocks,
            tweens,
            graph,
            entities,
            physics,
            crowds,
        };
        bytes.clear();
        match postcard::to_extend(&state, std::mem::take(bytes)) {
            Ok(written) => *bytes = written,
            // postcard drops the message that names the type, so look for the type again.
            Err(_) => {
                self.entities.check_saving().map_err(|error| error.to_string())?;
                return Err(
                    "a kind of node or a frame picker of your own failed to serialise".into()
                );
            }
        }
        Ok(())
    }

    fn copy_from(&mut self, source: &Self) {
        let Self {
            graph,
            camera,
            more_cameras,
            physics,
            clocks,
            entities,
            rng,
            background,
            dt,
            ticks,
            stamp,
            loose_speed,
            owners,
            tweens,
            crowds,
            clip_events,
            contact_hook,
            rewinder,
            effects: _,
            shaker: _,
            scratch: _,
        } = source;
        self.graph.clone_from(graph);
        self.camera.clone_from(camera);
        self.more_cameras.clone_from(more_cameras);
        self.physics.clone_from(physics);
        self.clocks.clone_from(clocks);
        self.entities.clone_from(entities);
        self.rng.clone_from(rng);
        self.owners.copy_from(owners);
        self.tweens.clone_from(tweens);
        self.crowds.clone_from(crowds);
        self.clip_events.copy_from(clip_events);
        self.rewinder.copy_from(rewinder);
        (self.background, self.dt, self.ticks, self.stamp) = (*background, *dt, *ticks, *stamp);
        (self.loose_speed, self.contact_hook) = (*loose_speed, *contact_hook);
    }
}

impl Clone for Snapshot {
    fn clone(&self) -> Self {
        self.0.snapshot()
    }
}

impl std::fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Snapshot").field(&self.0).finish()
    }
}
