use super::Audio;
use crate::Mix;
use crate::output::Output;

/// Mixing into memory, for tests.
impl Audio {
    /// From now on, mixes into a buffer instead of to any device. Each [`update`](Self::update)
    /// adds its `dt` to that, and the same calls always give the same samples.
    pub fn start_mix(&mut self) {
        if !matches!(self.output, Output::Buffer(_)) {
            self.output = Output::buffer();
            self.playing.iter_mut().for_each(|it| it.remote = None);
        }
    }

    /// Takes what has been mixed since the last call.
    ///
    /// # Panics
    /// If [`start_mix`](Self::start_mix) has not been called, since silence would mislead a test.
    #[track_caller]
    pub fn take_mix(&mut self) -> Mix {
        self.output.take_mix().expect("nothing has been mixed: call `start_mix` first")
    }
}
