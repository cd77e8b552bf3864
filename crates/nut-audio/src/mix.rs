use std::fmt;

/// What would have come out of the speakers, as samples from -1 to 1.
#[derive(Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Mix {
    /// The left speaker's samples.
    pub left: Vec<f32>,
    /// The right speaker's samples, of which there are as many.
    pub right: Vec<f32>,
}

impl Mix {
    /// How many samples each side has for a second.
    pub const RATE: u32 = 48_000;

    /// How long it is.
    pub fn duration(&self) -> f32 {
        self.left.len() as f32 / Self::RATE as f32
    }

    /// The size of the largest sample. It is 0 for silence.
    pub fn peak(&self) -> f32 {
        self.samples().fold(0.0, |peak, sample| peak.max(sample.abs()))
    }

    /// The root mean square of the samples.
    pub fn loudness(&self) -> f32 {
        let energy: f64 = self.samples().map(|sample| f64::from(sample * sample)).sum();
        (energy / self.samples().count().max(1) as f64).sqrt() as f32
    }

    fn samples(&self) -> impl Iterator<Item = f32> {
        self.left.iter().chain(&self.right).copied()
    }
}

impl fmt::Debug for Mix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mix")
            .field("duration", &self.duration())
            .field("peak", &self.peak())
            .finish_non_exhaustive()
    }
}
