use core::iter::Copied;
use core::ops::Index;
use core::slice;

use crate::Region;

/// The frames of one animation, with their timing. A generated sheet has at least one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sheet {
    pub(crate) name: &'static str,
    pub(crate) path: &'static str,
    pub(crate) frames: &'static [Region],
    pub(crate) durations: &'static [f32],
    pub(crate) direction: Direction,
    pub(crate) events: &'static [FrameEvent],
}

impl Sheet {
    /// The original name of the folder, file (without its extension), numbered run (without the
    /// numbers) or Aseprite tag.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Where the sheet comes from in the packed folder, such as `hero/Run (32x32).png`.
    pub const fn path(&self) -> &'static str {
        self.path
    }

    /// The number of frames.
    pub const fn len(&self) -> usize {
        self.frames.len()
    }

    /// Whether the sheet has no frames.
    pub const fn is_empty(&self) -> bool {
        self.frames.is_empty()
    }

    /// The frame at `index`, counting from 0.
    pub const fn get(&self, index: usize) -> Option<Region> {
        if index < self.len() { Some(self.frames[index]) } else { None }
    }

    /// The frames in file order, whatever the [`direction`](Self::direction).
    pub const fn frames(&self) -> &'static [Region] {
        self.frames
    }

    /// How long each frame shows, in seconds. The default is 0.1.
    pub const fn durations(&self) -> &'static [f32] {
        self.durations
    }

    /// The order in which the artist meant the frames to play.
    pub const fn direction(&self) -> Direction {
        self.direction
    }

    /// The named events, in order of their first frame.
    pub const fn events(&self) -> &'static [FrameEvent] {
        self.events
    }
}

/// Panics if the sheet has no such frame; [`Sheet::get`] does not.
impl Index<usize> for Sheet {
    type Output = Region;

    fn index(&self, index: usize) -> &Region {
        &self.frames[index]
    }
}

impl IntoIterator for Sheet {
    type Item = Region;
    type IntoIter = Copied<slice::Iter<'static, Region>>;

    fn into_iter(self) -> Self::IntoIter {
        self.frames.iter().copied()
    }
}

/// The order in which a [`Sheet`]'s frames play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// First to last.
    #[default]
    Forward,
    /// Last to first.
    Reverse,
    /// First to last, then back.
    PingPong,
    /// Last to first, then back.
    PingPongReverse,
}

/// A named moment, or span of frames, in a [`Sheet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FrameEvent {
    pub(crate) name: &'static str,
    pub(crate) frame: u32,
    pub(crate) last_frame: Option<u32>,
}

impl FrameEvent {
    /// The event's name. Several events may share one.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The frame at whose start the event happens, counting from 0.
    pub const fn frame(&self) -> u32 {
        self.frame
    }

    /// The last frame that a span includes, or `None` for a moment.
    pub const fn last_frame(&self) -> Option<u32> {
        self.last_frame
    }
}
