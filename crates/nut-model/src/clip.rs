use crate::Bounds;

/// A time closer to a frame than this share of a frame counts as on it. 32 frames at 30 a second
/// last 1.0666667 s as an `f32`, which is a little over 32 frames.
const SNAP: f64 = 1e-3;

/// One animation of a [`Model`](crate::Model): a run of its frames.
///
/// Frames lie at multiples of `1 / fps`, with a last one at the clip's end, so the last interval
/// may be short.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    name: String,
    duration: f32,
    fps: f32,
    stepped: bool,
    frame_count: u32,
    pub(crate) first_frame: u32,
    pub(crate) bounds: Bounds,
}

impl Clip {
    /// A clip of `duration` seconds. The model that takes it gives it its frames and its bounds.
    pub fn new(name: impl Into<String>, duration: f32, fps: f32) -> Self {
        let intervals = (f64::from(duration) * f64::from(fps) - SNAP).ceil() as u32;
        Self {
            name: name.into(),
            duration,
            fps,
            stepped: false,
            frame_count: intervals.saturating_add(1),
            first_frame: 0,
            bounds: Bounds::EMPTY,
        }
    }

    /// The same clip, which holds each frame until the next one if `stepped`.
    #[must_use]
    pub fn with_stepped(self, stepped: bool) -> Self {
        Self { stepped, ..self }
    }

    /// Its name, which no other clip of the model has.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its length in seconds, which is 0 for a single pose.
    pub fn duration(&self) -> f32 {
        self.duration
    }

    /// Frames a second.
    pub fn fps(&self) -> f32 {
        self.fps
    }

    /// Whether it jumps from frame to frame.
    pub fn is_stepped(&self) -> bool {
        self.stepped
    }

    /// The absolute number of its first frame, counted through all clips of the model.
    pub fn first_frame(&self) -> u32 {
        self.first_frame
    }

    /// How many frames it has: at least one.
    pub fn frame_count(&self) -> u32 {
        self.frame_count
    }

    /// A box that holds every vertex in every frame of this clip.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The time of each of its frames, in seconds.
    pub fn frame_times(&self) -> impl Iterator<Item = f32> + use<> {
        let (fps, last) = (self.fps, self.frame_count - 1);
        (0..last).map(move |frame| frame as f32 / fps).chain([self.duration])
    }

    /// The absolute frame at `time` seconds, with the share of the next frame as its fraction.
    /// Before the start it holds the first frame, and after the end the last.
    ///
    /// The numbers on both sides of the result are frames of this clip.
    #[inline]
    pub fn frame_at(&self, time: f32) -> f32 {
        let last = (self.frame_count - 1) as f32;
        let (frame, end) = (time.max(0.0) * self.fps, self.duration * self.fps);
        let frame = if frame >= end || last == 0.0 {
            last
        } else if self.stepped {
            ((frame + SNAP as f32) as u32 as f32).min(last)
        } else if frame > last - 1.0 {
            let start = last - 1.0;
            start + (frame - start) / (end - start)
        } else {
            frame
        };
        self.first_frame as f32 + frame
    }

    /// [`frame_at`](Self::frame_at) for a clip that repeats, forwards or backwards. The end of one
    /// lap is the same instant as the start of the next, so no pose shows twice.
    #[inline]
    pub fn looped_frame_at(&self, time: f32) -> f32 {
        self.frame_at(if self.duration > 0.0 { time.rem_euclid(self.duration) } else { 0.0 })
    }
}

/// The two stored frames that a fractional frame lies between, and the share of the second. On a
/// whole frame both are that frame, so the row after a clip is never read.
#[inline]
#[doc(hidden)]
pub fn split_frame(frame: f32) -> (u32, u32, f32) {
    let before = frame.floor();
    (before as u32, frame.ceil() as u32, frame - before)
}
