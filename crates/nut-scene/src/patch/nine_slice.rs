use nut_atlas::Borders;
use nut_draw::internal::Painter;
use nut_draw::{Canvas, Image, Pivot};
use nut_math::{Rect, Vec2};
use serde::{Deserialize, Serialize};

use super::spans::{MAX_COPIES, Span, paint_grid, snapped};
use crate::content::Builtin;
use crate::{Catalog, LinkError};

/// An image at any size, whose corners keep theirs: a panel, a button or a speech bubble.
///
/// ```
/// # use nut_draw::{Pixels, Resources};
/// # use nut_scene::{Graph, NineSlice};
/// # let (mut graph, white) = (Graph::new(), nut_math::Color::WHITE);
/// # let frame = Resources::default().textures.add("frame", Pixels::filled(12, 12, white))?;
/// let panel = graph.add(NineSlice::new(frame, (200.0, 80.0)).with_borders(4, 4, 4, 4));
/// graph.content_mut::<NineSlice>(panel).unwrap().size.x = 240.0;
/// # Ok::<(), nut_draw::ImageError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NineSlice {
    /// What is sliced.
    pub image: Image,
    /// The whole width and height. Where two borders do not fit, they shrink in proportion.
    /// Unless it is positive and finite, nothing is drawn.
    pub size: Vec2,
    /// The point of that rectangle that lies on the node's position.
    pub pivot: Pivot,
    borders: Option<[u32; 4]>,
    scale: f32,
    is_tiled: bool,
}

impl NineSlice {
    /// Centred on its node. The borders are those that the packer recorded, or else a third of
    /// the image.
    pub fn new(image: impl Into<Image>, size: impl Into<Vec2>) -> Self {
        let (image, size) = (image.into(), size.into());
        Self { image, size, pivot: Pivot::CENTER, borders: None, scale: 1.0, is_tiled: false }
    }

    /// With borders of these thicknesses, in pixels of the image.
    #[must_use]
    pub fn with_borders(self, left: u32, top: u32, right: u32, bottom: u32) -> Self {
        Self { borders: Some([left, top, right, bottom]), ..self }
    }

    /// With another pivot.
    #[must_use]
    pub fn with_pivot(self, pivot: Pivot) -> Self {
        Self { pivot, ..self }
    }

    /// With borders and tiles this many times as large, within the same size.
    #[must_use]
    pub fn with_scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// With its sides and middle repeated from the top left, instead of stretched.
    #[must_use]
    pub fn tiled(self) -> Self {
        Self { is_tiled: true, ..self }
    }

    /// Its rectangle in relation to the node's position.
    pub fn bounds(&self) -> Rect {
        let min = -self.pivot.within(self.size);
        Rect { min, max: min + self.size }
    }

    /// With its image as it is now, which a reload may have given another size.
    fn refitted(&self, painter: &Painter<'_>) -> Self {
        let packed = || {
            let Borders { left, top, right, bottom } = self.image.region()?.nine_slice()?;
            Some([left, top, right, bottom])
        };
        let image = painter.resources.textures.newest(self.image);
        Self { image, borders: self.borders.or_else(packed), ..*self }
    }

    /// The first border, the middle and the last border along an axis.
    fn slices(&self, axis: usize, bounds: Rect) -> [Span; 3] {
        let texels = self.image.size()[axis] as u32;
        let borders = self.borders.unwrap_or([texels / 3; 4]);
        let first = borders[axis].min(texels);
        let last = borders[axis + 2].min(texels - first);
        let (from, to) = (bounds.min[axis], bounds.max[axis]);
        let fitting = (to - from) / (first + last) as f32;
        let start = from + first as f32 * self.scale.min(fitting);
        let end = if fitting <= self.scale { start } else { to - last as f32 * self.scale };
        // Borders that meet leave no middle, so a texel beside their meeting stands in.
        let middle = match first..texels - last {
            middle if middle.is_empty() => first.saturating_sub(1)..first.max(1),
            middle => middle,
        };
        [
            Span::new(0..first, from, start),
            Span::new(middle, start, end),
            Span::new(texels - last..texels, end, to),
        ]
    }
}

impl Builtin for NineSlice {
    fn paint(&self, painter: &mut Painter<'_>, _: &mut Canvas) {
        let patch = self.refitted(painter);
        let min = snapped(painter, self.bounds().min);
        let bounds = Rect { min, max: min + snapped(painter, self.size) };
        let sides = [bounds.width(), bounds.height(), self.scale, patch.image.size().min_element()];
        if !sides.iter().all(|side| side.is_finite() && *side > 0.0) {
            return;
        }
        let slices = [0, 1].map(|axis| patch.slices(axis, bounds));
        let [across, down] = slices.map(|[_, middle, _]| middle.copies(self.scale) + 2.0);
        let scale = (self.is_tiled && across * down <= MAX_COPIES).then_some(self.scale);
        let [columns, rows] = slices.map(|[first, middle, last]| {
            let middle = middle.repeated(middle.from, scale);
            first.repeated(0.0, None).chain(middle).chain(last.repeated(0.0, None))
        });
        paint_grid(painter, patch.image, columns, rows);
    }

    fn teach(&self, catalog: &mut Catalog) {
        catalog.learn_image(&self.image);
    }

    fn link(&mut self, catalog: &Catalog) -> Result<(), LinkError> {
        catalog.link_image(&mut self.image)
    }
}
