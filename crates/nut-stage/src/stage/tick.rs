use nut_components::{CycleError, Entity, World};
use nut_input::Input;
use nut_scene::Graph;
use nut_timescale::ZoneId;

use super::Stage;

/// Ticks and frames. In a game the app makes these calls.
impl Stage {
    /// Runs one tick: [`begin_tick`](Self::begin_tick), then [`end_tick`](Self::end_tick).
    ///
    /// # Errors
    /// If components are ordered in a cycle.
    pub fn step(&mut self, input: &Input) -> Result<(), CycleError> {
        self.begin_tick();
        self.end_tick(input)
    }

    /// Runs the part of a tick that comes before the scene's update: clocks, then animations.
    pub fn begin_tick(&mut self) {
        (self.ticks, self.stamp) = (self.ticks + 1, self.stamp + 1);
        self.rewinder.begin_tick(self.ticks);
        self.effects.forget_old(self.stamp);
        self.entities.tick();
        self.clocks.tick();

        let Self { graph, camera, clocks, owners, clip_events, .. } = self;
        let unscaled_dt = clocks.dt(ZoneId::UNSCALED);
        self.more_cameras.iter_mut().for_each(|camera| camera.begin_tick(unscaled_dt));
        let dt_of = |graph: &Graph, node| clocks.dt(owners.zone_of(graph, node));
        graph.begin_tick_with(unscaled_dt, dt_of, camera);
        for event in graph.clip_events() {
            if let Some(owner) = owners.nearest(graph, event.node) {
                clip_events.push(owner.entity, event.clone());
            }
        }
        self.advance_members();
        self.clip_events.sort();
    }

    /// Runs the part of a tick that comes after the scene's update: components, fighters,
    /// physics, tweens, hits, any rewind, attachments and the camera.
    ///
    /// # Errors
    /// If components are ordered in a cycle.
    pub fn end_tick(&mut self, input: &Input) -> Result<(), CycleError> {
        self.end_tick_in_phases(input, &mut |_| {})
    }

    /// Like [`end_tick`](Self::end_tick), and names each phase to a profiler as it ends.
    #[doc(hidden)]
    pub fn end_tick_in_phases(
        &mut self,
        input: &Input,
        ended: &mut dyn FnMut(&'static str),
    ) -> Result<(), CycleError> {
        let updated = World::update(self, input);
        self.clip_events.clear();
        updated?;
        self.move_fighters();
        ended("components");
        self.follow_tile_edits();
        self.step_physics();
        // The contact hook may have spawned or despawned.
        World::flush(self, input);
        self.advance_tweens();
        self.follow_bodies();
        ended("physics and tweens");
        self.resolve_hits();
        ended("hits");

        self.rewind_if_asked();
        self.link_fighters();
        self.place_cameras();
        self.lead_members();
        self.start_shakes();
        self.record();
        ended("cameras and history");
        Ok(())
    }

    /// Readies it to be drawn as it is, after changes outside a tick or when it stops ticking.
    /// Runs the `added` and `removed` hooks that wait.
    pub fn settle(&mut self, input: &Input) {
        World::flush(self, input);
        self.follow_tile_edits();
        self.follow_bodies();
        self.place_cameras();
        self.lead_members();
        self.graph.come_to_rest(&mut self.camera);
        self.more_cameras.iter_mut().for_each(|camera| camera.begin_tick(0.0));
        // A shake cannot go on without ticks, and must not leave the picture askew.
        self.shaker.stop_after(f64::NEG_INFINITY);
    }

    fn place_cameras(&mut self) {
        self.graph.end_tick(&mut self.camera);
        for camera in &mut self.more_cameras {
            camera.set_view_size(self.camera.view_size());
            camera.catch_up(&self.graph);
        }
    }

    /// An entity's local step, or `None` if its components are not to update on this tick.
    #[inline]
    pub(crate) fn dt_if_running(&self, entity: Entity) -> Option<f32> {
        let ties = self.ties(entity);
        if self.is_rewinding() && !ties.is_some_and(|ties| ties.is_exempt) {
            return None;
        }
        let zone = ties.map_or(ZoneId::GLOBAL, |ties| ties.zone);
        let dt = self.clocks.dt(zone);
        let mut upwards = std::iter::successors(Some(zone), |&zone| self.clocks.parent(zone));
        (dt > 0.0 || !upwards.any(|zone| self.clocks.is_paused(zone))).then_some(dt)
    }
}
