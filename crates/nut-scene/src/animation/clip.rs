use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use nut_atlas::{Direction, Sheet};
use nut_draw::Image;
use nut_timescale::{Marker, PlayMode, Playhead, Time};
use serde::{Deserialize, Serialize};

use super::frames::{Built, Event, Frames};

/// The frames of an animation with their durations and events, and the way they are played.
///
/// A sheet that the packer generated converts into one for free. Clones share their frames.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clip {
    pub(super) frames: Frames,
    mode: PlayMode,
    is_reversed: bool,
}

impl Clip {
    /// A loop of images at an even rate, such as the [`cells`](Image::cells) of a loose strip.
    pub fn new(images: impl IntoIterator<Item: Into<Image>>, frames_per_second: f32) -> Self {
        Self::timed(images.into_iter().map(|image| (image, 1.0 / frames_per_second)))
    }

    /// A loop of images, each with its own duration in seconds.
    pub fn timed<I: Into<Image>>(frames: impl IntoIterator<Item = (I, f32)>) -> Self {
        let frames = frames.into_iter().map(|(image, seconds)| (image.into(), seconds)).collect();
        let frames = Frames::Built(Arc::new(Built { frames, events: Vec::new() }));
        Self { frames, mode: PlayMode::Loop, is_reversed: false }
    }

    /// The same frames, looping, played once, or back and forth.
    #[must_use]
    pub fn with_mode(self, mode: PlayMode) -> Self {
        Self { mode, ..self }
    }

    /// The same frames, last to first.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { is_reversed: !self.is_reversed, ..self }
    }

    /// Also raises an event whenever a frame comes up.
    ///
    /// # Panics
    /// If the clip has no such frame.
    #[must_use]
    #[track_caller]
    pub fn with_event(self, name: &str, frame: usize) -> Self {
        self.with(name, frame, None)
    }

    /// Also raises an event where a range of frames begins, and another where it ends.
    ///
    /// # Panics
    /// If the clip has no such frames.
    #[must_use]
    #[track_caller]
    pub fn with_range(self, name: &str, frames: RangeInclusive<usize>) -> Self {
        self.with(name, *frames.start(), Some(*frames.end()))
    }

    /// How many frames it has.
    pub fn len(&self) -> usize {
        self.frames.len()
    }

    /// Whether it has no frames, and so shows nothing.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The picture of a frame. Frames keep their numbers when the clip is reversed.
    pub fn image(&self, frame: usize) -> Option<Image> {
        self.frames.image(frame)
    }

    /// How long one pass over all frames takes, in seconds.
    pub fn duration(&self) -> f32 {
        self.start_of(self.len()).seconds()
    }

    /// The frame that shows this many seconds into a pass, going by the frames' durations.
    pub fn frame_at(&self, seconds: f32) -> usize {
        self.frame_at_time(Time::from_seconds(seconds))
    }

    /// The seconds of a pass for which a frame shows.
    pub fn seconds_of(&self, frame: usize) -> Range<f32> {
        let step = self.in_play_order(frame);
        self.start_of(step).seconds()..self.start_of(step + 1).seconds()
    }

    /// Its events, each with the seconds of a pass for which its frames show.
    pub fn events(&self) -> impl Iterator<Item = (&str, Range<f32>)> {
        self.frames.events().map(|event| {
            let frames = [event.frame, event.last_frame.unwrap_or(event.frame)];
            let [first, last] = frames.map(|frame| self.seconds_of(frame as usize));
            (event.name, first.start.min(last.start)..first.end.max(last.end))
        })
    }

    pub(super) fn frame_at_time(&self, time: Time) -> usize {
        let mut end = Time::ZERO;
        let last = self.len().saturating_sub(1);
        let has_not_ended = |&step: &usize| {
            end += self.length_of(step);
            time < end
        };
        self.in_play_order((0..last).find(has_not_ended).unwrap_or(last))
    }

    pub(super) fn playhead(&self) -> Playhead {
        let length = self.start_of(self.len());
        let playhead = Playhead::new(length, self.mode);
        let half = |step| Time::from_seconds(self.length_of(step).seconds() / 2.0);
        match self.len() {
            0 | 1 => playhead,
            frames => playhead.turning_at(half(0), length - half(frames - 1)),
        }
    }

    pub(super) fn markers(&self) -> impl Iterator<Item = Marker> + Clone {
        self.frames.events().map(|event| {
            let first = self.in_play_order(event.frame as usize);
            let last = self.in_play_order(event.last_frame.unwrap_or(event.frame) as usize);
            let marker = if event.last_frame.is_some() { Marker::range } else { Marker::frame };
            marker(self.start_of(first.min(last)), self.start_of(first.max(last) + 1))
        })
    }

    #[track_caller]
    fn with(mut self, name: &str, first: usize, last: Option<usize>) -> Self {
        let (frames, highest) = (self.len(), first.max(last.unwrap_or(0)));
        assert!(highest < frames, "event {name:?} is on frame {highest} of a clip with {frames}");
        let last_frame = last.map(|frame| frame as u32);
        self.frames.edit().events.push(Event {
            name: name.into(),
            frame: first as u32,
            last_frame,
        });
        self
    }

    /// Turns a frame's number into its step in a pass, and back.
    fn in_play_order(&self, frame: usize) -> usize {
        if self.is_reversed { self.len().saturating_sub(frame + 1) } else { frame }
    }

    fn length_of(&self, step: usize) -> Time {
        Time::from_seconds(self.frames.seconds(self.in_play_order(step))).max(Time::ZERO)
    }

    fn start_of(&self, step: usize) -> Time {
        (0..step.min(self.len())).map(|earlier| self.length_of(earlier)).sum()
    }
}

/// It loops, or goes back and forth, in the direction that the artist chose.
impl From<Sheet> for Clip {
    fn from(sheet: Sheet) -> Self {
        let (mode, is_reversed) = match sheet.direction() {
            Direction::Reverse => (PlayMode::Loop, true),
            Direction::PingPong => (PlayMode::PingPong, false),
            Direction::PingPongReverse => (PlayMode::PingPong, true),
            _ => (PlayMode::Loop, false),
        };
        Self { frames: Frames::Packed(sheet), mode, is_reversed }
    }
}

impl From<&Self> for Clip {
    fn from(clip: &Self) -> Self {
        clip.clone()
    }
}

impl Clip {
    pub(crate) fn teach(&self, catalog: &mut crate::Catalog) {
        self.frames.teach(catalog);
    }

    pub(crate) fn link(&mut self, catalog: &crate::Catalog) -> Result<(), crate::LinkError> {
        self.frames.link(catalog)
    }
}
