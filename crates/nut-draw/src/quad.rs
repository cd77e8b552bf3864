use bytemuck::{Pod, Zeroable};
use nut_math::{Rect, Transform, Vec2, vec2};

use crate::painter::Painter;
use crate::textures::TextureId;

/// One instance of the renderer's only primitive: a sprite, a glyph or a piece of a shape.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Quad {
    /// The top-left, top-right and bottom-left corners of a parallelogram. They are points, not an
    /// origin and axes, so that neighbours share their corners bit for bit.
    pub corners: [Vec2; 3],
    /// The left, top, right and bottom texel edges of a picture, or the parameters of a shape.
    pub params: [u16; 4],
    /// sRGB with straight alpha.
    pub color: [u8; 4],
    /// [`TextureId::NONE`] for a shape, which can therefore join any batch. Once the quad is
    /// [`STYLED`](Self::STYLED), it may stand for a whole [`DrawState`](crate::internal::DrawState).
    pub texture: TextureId,
    /// A mix of the constants below.
    pub flags: u16,
}

impl Quad {
    /// Take the nearest texel instead of mixing four.
    pub const NEAREST: u16 = 1 << 0;
    /// Move to the nearest whole pixel of the target, which keeps an upright glyph sharp.
    pub const ALIGN_TO_PIXELS: u16 = 1 << 1;
    /// Transparent texels were trimmed from the left, top, right or bottom side. The quad reaches
    /// half a texel further there and fades out, exactly as if they were still in the texture.
    pub const TRIMMED: [u16; 4] = [1 << 2, 1 << 3, 1 << 4, 1 << 5];

    // A shape with none of the flags below is a box. Its parameters are the corner radius and the
    // border's thickness, each as a share of half the width and of half the height.

    /// A slice of the ellipse that fills the quad, about the x axis. The parameters are half its
    /// angle, the radius of its round ends, and the border's thickness as for a box.
    pub const ARC: u16 = 1 << 6;
    /// A line with round ends that leaves out what its neighbours have drawn. The parameters are
    /// its own stubbiness (width over length), the stubbiness and the direction of the line that
    /// leads to its start, and a byte each for the x and y of a closed path's first cap, if that is
    /// near its end: 128 plus the distance from there in 127ths of the width.
    pub const SEGMENT: u16 = 1 << 7;
    /// The triangle of the three corners. Its first side is smooth unless the parameters are 0.
    /// They are its height over that side and the side's length, as shares of the whole polygon's.
    pub const TRIANGLE: u16 = 1 << 8;
    /// With `TRIANGLE`, the half pixel outside the smooth side instead of the triangle itself.
    pub const FRINGE: u16 = 1 << 9;

    /// Add its colour to what lies behind it, and cover nothing.
    pub const ADD: u16 = 1 << 10;
    /// Take only the alpha from the texture and from any tint.
    pub const FLASH: u16 = 1 << 11;
    /// It has been given its looks.
    pub const STYLED: u16 = 1 << 12;

    /// Its colour under a tint.
    #[inline]
    pub fn color_under(&self, tint: [u8; 4]) -> [u8; 4] {
        let tint = if self.flags & Self::FLASH == 0 { tint } else { [255, 255, 255, tint[3]] };
        Painter::tinted(self.color, tint)
    }

    /// The corners of an upright quad.
    #[inline]
    pub fn corners_of(Rect { min, max }: Rect) -> [Vec2; 3] {
        [min, vec2(max.x, min.y), vec2(min.x, max.y)]
    }

    /// The same quad, moved by an offset.
    #[inline]
    #[must_use]
    pub fn moved(&self, offset: Vec2) -> Self {
        let [a, b, c] = self.corners;
        Self { corners: [a + offset, b + offset, c + offset], ..*self }
    }

    /// Where the corners land under a transform.
    #[inline]
    pub fn corners_under(&self, transform: &Transform) -> [Vec2; 3] {
        let [a, b, c] = self.corners;
        [transform.point(a), transform.point(b), transform.point(c)]
    }

    /// The smallest upright rectangle around all four corners.
    #[inline]
    pub fn bounds(&self) -> Rect {
        let [a, b, c] = self.corners;
        let d = b + c - a;
        Rect { min: a.min(b).min(c.min(d)), max: a.max(b).max(c.max(d)) }
    }
}
