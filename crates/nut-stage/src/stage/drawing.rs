use nut_draw::{Layer, Resources, Viewport};
use nut_scene::{Jolt, Shake, Shaking};
use nut_timescale::ZoneId;

use super::Stage;

/// The picture, which only reads the simulation.
impl Stage {
    /// Shakes the picture of the world from the end of this tick on, together with any other
    /// shakes. No camera moves, and the screen layer stands still.
    pub fn shake(&mut self, shake: Shake) {
        self.emit(shake);
    }

    /// Sets how much the picture may shake. In a game the app does this, from its context.
    pub fn set_shaking(&mut self, shaking: Shaking) {
        self.shaker.shaking = shaking;
    }

    /// How far shakes move the picture of a camera, counted from 0, in a frame that lies `blend` of
    /// the way from the tick before last to the last one.
    #[doc(hidden)]
    pub fn jolt(&self, camera: usize, blend: f32) -> Jolt {
        self.shaker.jolt(camera, self.seconds_at(self.stamp) + f64::from(blend * self.dt))
    }

    /// Hands over what to draw, back to front, with everything `blend` of the way from the tick
    /// before last to the last one.
    pub fn draw(
        &mut self,
        viewport: &Viewport,
        blend: f32,
        resources: &mut Resources,
        mut draw: impl FnMut(Layer<'_>),
    ) {
        // After a restore that was not played forward again, they belong to a future that is gone.
        self.shaker.stop_after(self.seconds_at(self.stamp));
        let lag = if self.graph.is_at_rest() { 0.0 } else { 1.0 - blend };
        let (elapsed, dt) = (self.clocks.elapsed(ZoneId::GLOBAL), self.clocks.dt(ZoneId::GLOBAL));
        let mut draw = |layer: Layer<'_>| draw(layer.with_time(elapsed.seconds() - dt * lag));
        for index in 0..=self.more_cameras.len() {
            let jolt = self.jolt(index, blend);
            let camera =
                index.checked_sub(1).map_or(&mut self.camera, |it| &mut self.more_cameras[it]);
            // A paused scene must follow the window too.
            camera.set_view_size(viewport.size());
            self.graph.prepare_jolted(camera, jolt, viewport, blend, resources);
            self.draw_members(&mut resources.textures);
            if index == 0 {
                self.graph.target_layers().for_each(&mut draw);
            }
            let [world, _] = self.graph.layers();
            draw(world);
        }
        let [_, screen] = self.graph.layers();
        draw(screen);
    }

    pub(super) fn start_shakes(&mut self) {
        while let Some((stamp, shake)) = self.next_effect::<Shake>() {
            self.shaker.start(shake, self.seconds_at(stamp));
        }
    }

    fn seconds_at(&self, stamp: u64) -> f64 {
        stamp as f64 * f64::from(self.dt)
    }
}
