use std::convert::Infallible;

use kira::backend::{Backend, Renderer};

use crate::Mix;

/// A backend for kira that mixes when it is asked to, on the thread that asks.
#[derive(Default)]
pub(crate) struct Buffer {
    pub mix: Mix,
    renderer: Option<Renderer>,
    interleaved: Vec<f32>,
    /// The part of a frame that the time so far leaves over.
    owed: f64,
}

impl Buffer {
    pub fn fill(&mut self, seconds: f32) {
        let Some(renderer) = &mut self.renderer else { return };
        self.owed += f64::from(seconds) * f64::from(Mix::RATE);
        let frames = self.owed.round();
        self.owed -= frames;

        self.interleaved.resize(2 * frames as usize, 0.0);
        renderer.on_start_processing();
        renderer.process(&mut self.interleaved, 2);
        self.mix.left.extend(self.interleaved.iter().step_by(2));
        self.mix.right.extend(self.interleaved.iter().skip(1).step_by(2));
    }
}

impl Backend for Buffer {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self::default(), Mix::RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.renderer = Some(renderer);
        Ok(())
    }
}
