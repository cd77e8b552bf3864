//! A patch is cut along each axis into spans, and drawn as one quad for each pair of them.

use std::ops::Range;

use nut_draw::internal::Painter;
use nut_draw::{Image, Pivot, Sprite};
use nut_math::{Lerp, Vec2, vec2};

/// The most copies of an image that one node draws.
pub(super) const MAX_COPIES: f32 = 262_144.0;
/// A cut that is nearer than this to the edge of a texel is a rounding error.
const SLIVER: f64 = 1e-3;

/// Some columns or rows of an image, and the stretch of an axis that they cover.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub first: u32,
    pub count: u32,
    pub from: f32,
    pub to: f32,
}

impl Span {
    pub fn new(texels: Range<u32>, from: f32, to: f32) -> Self {
        Self { first: texels.start, count: texels.end - texels.start, from, to }
    }

    /// How many copies of its texels it takes to cover it, at `scale` units a texel.
    pub fn copies(&self, scale: f32) -> f32 {
        if self.count <= 1 { 1.0 } else { (self.to - self.from) / (self.count as f32 * scale) }
    }

    /// Covers the same stretch with copies of its texels, one of which starts at `origin`. With no
    /// `scale`, it is stretched instead.
    ///
    /// A quad shows whole texels, so one that is cut through gets a narrow span of its own.
    pub fn repeated(self, origin: f32, scale: Option<f32>) -> impl Iterator<Item = Self> + Clone {
        let scale = scale.filter(|_| self.count > 1).map(f64::from);
        let in_texels = move |place: f32| {
            let texels = (f64::from(place) - f64::from(origin)) / scale.unwrap_or(1.0);
            if (texels - texels.round()).abs() < SLIVER { texels.round() } else { texels }
        };
        let (mut at, end, mut from) = (in_texels(self.from), in_texels(self.to), self.from);
        std::iter::from_fn(move || {
            (from < self.to && self.count > 0).then_some(())?;
            let Some(scale) = scale else {
                from = self.to;
                return Some(self);
            };
            let whole = at.floor();
            let texel = whole.rem_euclid(self.count.into());
            let room = (f64::from(self.count) - texel).min(end.floor() - whole);
            let count = if at > whole { 1.0 } else { room.max(1.0) };
            // Very far from the origin, a step may be too small to count.
            let is_last = whole + count >= end || whole + count <= at;
            at = whole + count;
            let to = if is_last { self.to } else { (f64::from(origin) + at * scale) as f32 };
            let from = std::mem::replace(&mut from, to);
            Some(Self { first: self.first + texel as u32, count: count as u32, from, to })
        })
    }
}

/// Draws every cell of a grid. Neighbours share their edges bit for bit, which leaves no seam.
pub(super) fn paint_grid(
    painter: &mut Painter<'_>,
    image: Image,
    columns: impl Iterator<Item = Span> + Clone,
    rows: impl Iterator<Item = Span>,
) {
    let mut known = None;
    for row in rows {
        for column in columns.clone() {
            let part = [column.first, row.first, column.count, row.count];
            let (_, quad) =
                *known.insert(known.filter(|&(it, _)| it == part).unwrap_or_else(|| {
                    let [x, y, width, height] = part;
                    let sprite = Sprite::new(image.crop(x, y, width, height));
                    let before = painter.quads.len();
                    painter.sprite(&sprite.with_pivot(Pivot::TOP_LEFT));
                    (part, painter.quads.drain(before..).next())
                }));
            let Some(mut quad) = quad else { continue };
            let place = |texel: Vec2| {
                let along =
                    |span: Span, texel| Lerp::lerp(span.from, span.to, texel / span.count as f32);
                vec2(along(column, texel.x), along(row, texel.y))
            };
            quad.corners = quad.corners.map(place);
            painter.quads.push(quad);
        }
    }
}

/// Rounded to a whole unit, if the camera asks for that.
pub(super) fn snapped(painter: &Painter<'_>, point: Vec2) -> Vec2 {
    if painter.snap_to_pixels { (point + 0.5).floor() } else { point }
}
