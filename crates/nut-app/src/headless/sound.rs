use nut_audio::Audio;

use super::Headless;

/// Sound. The game opens no device, and mixes nothing until a test asks.
impl Headless {
    /// Mixes the sound of every tick from now on. What is playing already is joined where it is.
    #[cfg(feature = "audio")]
    pub fn start_mix(&mut self) -> &mut Self {
        self.audio().start_mix();
        self
    }

    /// Takes what has been mixed since the last call.
    ///
    /// # Panics
    /// If [`start_mix`](Self::start_mix) has not been called.
    #[cfg(feature = "audio")]
    #[track_caller]
    pub fn take_mix(&mut self) -> nut_audio::Mix {
        self.audio().take_mix()
    }

    /// The game's music, buses and playing sounds.
    pub fn audio(&mut self) -> &mut Audio {
        &mut self.game.host.cx.audio
    }
}
