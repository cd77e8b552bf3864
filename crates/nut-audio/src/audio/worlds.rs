use nut_sound::Listener;

use super::Audio;

/// Positions and clocks. These mean something only within one world, such as a scene's stage, so
/// each world has a number of your choice. In a game the app makes these calls.
impl Audio {
    /// Listens from a world. The sounds that were started since the last call become its own, and
    /// its own and the music follow its view and its clocks.
    ///
    /// Another world's sounds play out, or wait for it if they loop or follow a clock.
    pub fn listen(&mut self, world: u64, listener: &impl Listener) {
        for it in &mut self.playing {
            let is_here = it.is_music || *it.world.get_or_insert(world) == world;
            it.is_away = !is_here && (it.is_looping() || it.play.clock.is_some());
            if is_here {
                it.follow(listener);
            }
        }
    }

    /// Ends a world. Its loops stop, and its other sounds play out in real time.
    pub fn leave(&mut self, world: u64) {
        self.playing.retain_mut(|it| {
            let is_own = it.world == Some(world);
            if is_own {
                (it.play.clock, it.clock_speed, it.is_away) = (None, 1.0, false);
            }
            !(is_own && it.is_looping())
        });
    }
}
