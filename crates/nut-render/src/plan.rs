//! A frame as a flat list of passes and draw calls, with every choice made.

mod planner;

use std::ops::Range;

use nut_draw::ModelId;
use nut_draw::internal::TextureId;
use nut_math::{Color, Rect, UVec2};
use nut_model::MeshPart;

pub(crate) use self::planner::Planner;
use crate::batches::Palette;
use crate::materials::MaterialPlan;
use crate::meshes::MeshKey;
use crate::pipelines::PipelineKey;
use crate::view::View;

/// Its memory is reused from frame to frame.
#[derive(Default)]
pub(crate) struct Plan {
    pub steps: Vec<Step>,
    pub views: Vec<View>,
    pub materials: MaterialPlan,
    /// The sizes of the depth buffers that it needs.
    pub depth_sizes: Vec<UVec2>,
}

pub(crate) enum Step {
    /// Starts a pass. The draws that follow go on this surface.
    Begin {
        surface: Surface,
        clear: Option<Color>,
        /// The size of its depth buffer, which starts cleared.
        depth: Option<UVec2>,
    },
    /// Ends the pass, and copies a surface to [`Surface::Backdrop`].
    CopyToBackdrop(Surface),
    Quads(QuadDraw),
    Shadows(GroupDraw),
    Meshes(MeshDraw),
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
    /// Takes the place of `texture`.
    pub palette: Option<Palette>,
    /// What a custom shader has as its second image.
    pub image: Option<Surface>,
    pub source: Source,
    pub quads: Range<usize>,
    pub worn: Option<Worn>,
}

/// Where in [`Plan::materials`] a draw's material is, and the extras of its quads.
#[derive(Clone, Copy)]
pub(crate) struct Worn {
    pub material: usize,
    pub first_extras: usize,
}

/// Where quads lie.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    Recording,
    Batch(usize),
    /// A batch, and one of its depth groups.
    Group(usize, usize),
}

#[derive(Clone, Copy)]
pub(crate) struct GroupDraw {
    /// An index into [`Plan::views`].
    pub view: usize,
    pub scissor: Rect,
    pub batch: usize,
    /// An index into the batch's groups.
    pub group: usize,
}

pub(crate) struct MeshDraw {
    pub group: GroupDraw,
    pub pipeline: MeshKey,
    /// An index into the group's members.
    pub members: usize,
    pub model: ModelId,
    pub part: MeshPart,
    /// An index into [`Plan::materials`].
    pub material: usize,
    /// What a custom shader has as its second image.
    pub image: Surface,
}

impl Step {
    pub fn is_draw(&self) -> bool {
        !matches!(self, Self::Begin { .. } | Self::CopyToBackdrop(_))
    }
}

impl Plan {
    /// Whether anything is drawn on a surface, or copied to it.
    pub fn writes_to(&self, wanted: Surface) -> bool {
        self.steps.iter().any(|step| match step {
            Step::Begin { surface, .. } => *surface == wanted,
            Step::CopyToBackdrop(_) => wanted == Surface::Backdrop,
            _ => false,
        })
    }

    pub fn palettes(&self) -> impl Iterator<Item = Palette> {
        self.steps.iter().filter_map(|step| match step {
            Step::Quads(draw) => draw.palette,
            _ => None,
        })
    }

    pub fn meshes(&self) -> impl Iterator<Item = &MeshDraw> {
        self.steps.iter().filter_map(|step| match step {
            Step::Meshes(draw) => Some(draw),
            _ => None,
        })
    }

    pub fn pipelines(&self) -> impl Iterator<Item = PipelineKey> {
        self.steps.iter().filter_map(|step| match step {
            Step::Quads(draw) => Some(draw.pipeline),
            _ => None,
        })
    }
}
