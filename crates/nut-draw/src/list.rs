mod chunk;
mod extent;
mod rope;

use nut_math::{Rect, Transform};

pub use self::chunk::Chunk;
pub use self::rope::{Move, Rope};
use crate::depth_group::DepthGroup;
use crate::looks::Looks;
use crate::material::Wardrobe;
use crate::painter::Painter;
use crate::quad::Quad;
use crate::states::{DrawState, Lease, Shading};
use crate::textures::TextureId;
use crate::{Canvas, Image, Resources, Shader};

/// Everything in one layer of a picture, back to front, in the form that a renderer takes.
///
/// A scene graph keeps its own lists up to date. Make one yourself only to use the renderer
/// without a scene graph, and keep it between frames: the renderer uploads only what has changed.
#[derive(Default)]
pub struct DrawList {
    #[doc(hidden)]
    pub rope: Rope,
    /// What the quads from [`Painter::depth_group`] stand for.
    #[doc(hidden)]
    pub groups: Vec<DepthGroup>,
    scratch: Vec<Quad>,
    leases: Vec<Lease>,
    view_shader: Option<(TextureId, Lease)>,
}

impl DrawList {
    /// An empty list.
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces the contents with the calls on a canvas.
    ///
    /// `pixel_scale` is how many pixels of the target one unit will cover; text is made sharp for
    /// that. A list with text must be painted again after each [`Resources::begin_frame`].
    pub fn paint(&mut self, canvas: &Canvas, resources: &mut Resources, pixel_scale: f32) {
        self.scratch.clear();
        let quads = &mut self.scratch;
        Painter { resources, quads, pixel_scale, snap_to_pixels: false, has_text: false }
            .with_looks(&Looks::PLAIN, Transform::IDENTITY, &mut self.leases, |it| {
                it.canvas(canvas)
            });
        self.rope.clear();
        // One item each, so that they are culled in chunks like the nodes of a scene.
        for (key, quad) in (0..).zip(&self.scratch) {
            self.rope.push(key, [*quad]);
        }
        self.rope.settle();
    }

    /// Sets a shader that runs each time the list has been drawn, on all that is then within its
    /// layer's clip, earlier layers included. Set it again if its second image is replaced.
    pub fn set_view_shader(&mut self, shader: Option<Shader>, resources: &mut Resources) {
        self.view_shader = shader.and_then(|shader| {
            let shading = Some(Shading::new(&shader, &mut resources.textures));
            resources.states.lease(DrawState { shading, ..DrawState::plain(TextureId::NONE) })
        });
    }

    /// The state that holds the [view shader](Self::set_view_shader).
    #[doc(hidden)]
    pub fn view_shader(&self) -> Option<TextureId> {
        self.view_shader.as_ref().map(|(id, _)| *id)
    }

    /// How many sprites, glyphs and pieces of shapes there are, in view or not.
    pub fn len(&self) -> usize {
        self.rope.chunks().map(|chunk| chunk.local_quads().len() - chunk.holes()).sum()
    }

    /// Whether there is nothing to draw.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

/// A draw list, and where it goes on the target.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Layer<'a> {
    /// What to draw.
    pub list: &'a DrawList,
    /// From the list's coordinates to pixels of the target, counted from its top-left corner.
    pub to_pixels: Transform,
    /// The pixels that may be drawn on, or `None` for all.
    pub clip_rect: Option<Rect>,
    /// The render target that is cleared and drawn on, in place of the frame.
    pub target: Option<Image>,
    /// The seconds that custom shaders read as `in.time`.
    pub time: f32,
    #[doc(hidden)]
    pub wardrobe: Option<Wardrobe<'a>>,
}

impl<'a> Layer<'a> {
    /// A layer that may draw anywhere on the target.
    pub fn new(list: &'a DrawList, to_pixels: Transform) -> Self {
        Self { list, to_pixels, clip_rect: None, target: None, time: 0.0, wardrobe: None }
    }

    /// The same layer, cut off outside these pixels.
    #[must_use]
    pub fn with_clip_rect(self, clip: Rect) -> Self {
        Self { clip_rect: Some(clip), ..self }
    }

    /// The same layer, drawn on an image from [`Textures::add_target`](crate::Textures::add_target),
    /// which is cleared first. On any other image it draws nothing.
    #[must_use]
    pub fn with_target(self, target: Image) -> Self {
        Self { target: Some(target), ..self }
    }

    /// The same layer, at a time in seconds for its shaders.
    #[must_use]
    pub fn with_time(self, time: f32) -> Self {
        Self { time, ..self }
    }
}

impl std::fmt::Debug for DrawList {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("DrawList").field("len", &self.len()).finish_non_exhaustive()
    }
}

impl std::fmt::Debug for Layer<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Layer")
            .field("list", &self.list)
            .field("to_pixels", &self.to_pixels)
            .field("clip_rect", &self.clip_rect)
            .field("target", &self.target)
            .field("time", &self.time)
            .finish_non_exhaustive()
    }
}
