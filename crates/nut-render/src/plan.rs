//! A frame as a flat list of passes and draw calls, with every choice made.

mod planner;

use std::ops::Range;

use nut_draw::internal::TextureId;
use nut_math::{Color, Rect};

pub(crate) use self::planner::Planner;
use crate::pipelines::PipelineKey;
use crate::view::View;

/// Its memory is reused from frame to frame.
#[derive(Default)]
pub(crate) struct Plan {
    pub steps: Vec<Step>,
    pub views: Vec<View>,
}

pub(crate) enum Step {
    /// Starts a pass. The draws that follow go on this surface.
    Begin {
        surface: Surface,
        clear: Option<Color>,
    },
    /// Ends the pass, and copies a surface to [`Surface::Backdrop`].
    CopyToBackdrop(Surface),
    Quads(QuadDraw),
}

/// Something that is drawn on or read from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Surface {
    /// The window, or the off-screen picture.
    Output,
    /// Takes the place of an output that wants linear light, or that a shader would have to read.
    StandIn,
    /// The second picture of a cross-fade.
    Overlay,
    /// What had been drawn when a shader began to redraw it.
    Backdrop,
    /// One white texel.
    White,
    /// One of the game's textures.
    Texture(TextureId),
}

pub(crate) struct QuadDraw {
    pub pipeline: PipelineKey,
    /// An index into [`Plan::views`].
    pub view: usize,
    pub scissor: Rect,
    pub texture: Surface,
    /// What a custom shader has as its second image.
    pub image: Option<Surface>,
    /// The batch that `quads` lie in, or `None` for the recording's own quads.
    pub batch: Option<usize>,
    pub quads: Range<usize>,
}

impl Plan {
    /// Whether anything is drawn on a surface, or copied to it.
    pub fn writes_to(&self, wanted: Surface) -> bool {
        self.steps.iter().any(|step| match step {
            Step::Begin { surface, .. } => *surface == wanted,
            Step::CopyToBackdrop(_) => wanted == Surface::Backdrop,
            Step::Quads(_) => false,
        })
    }

    pub fn pipelines(&self) -> impl Iterator<Item = PipelineKey> {
        self.steps.iter().filter_map(|step| match step {
            Step::Quads(draw) => Some(draw.pipeline),
            _ => None,
        })
    }
}
