use nut_draw::internal::Painter;
use nut_draw::{Canvas, Image, Pivot};
use nut_math::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::spans::{MAX_COPIES, Span, paint_grid, snapped};
use crate::content::{Advanced, Builtin, Sight, Step};
use crate::{Catalog, LinkError};

/// Up to this many copies are cheaper to keep than to cut to the view.
const FEW_COPIES: f32 = 256.0;

/// An image that is repeated over a rectangle, or without end: a wall, a conveyor belt or a sky.
///
/// ```
/// # use nut_draw::{Pixels, Resources};
/// # use nut_scene::{Graph, RepeatingSprite};
/// # let (mut graph, white) = (Graph::new(), nut_math::Color::WHITE);
/// # let clouds = Resources::default().textures.add("clouds", Pixels::filled(64, 32, white))?;
/// graph.add(RepeatingSprite::endless_x(clouds).with_velocity((-10.0, 0.0)));
/// # Ok::<(), nut_draw::ImageError>(())
/// ```
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RepeatingSprite {
    /// What is repeated.
    pub image: Image,
    /// The rectangle that is covered. A side that is infinite goes on in both directions.
    pub size: Vec2,
    /// The point of that rectangle that lies on the node's position. An infinite side counts as 0.
    pub pivot: Pivot,
    /// How far the pattern is moved from the rectangle's top-left corner.
    pub offset: Vec2,
    /// What a second of the node's clock adds to `offset`, which then wraps at the image's size.
    pub velocity: Vec2,
    /// How far the last tick moved the pattern.
    #[serde(skip)]
    last_step: Vec2,
    #[serde(skip)]
    shown: Option<Shown>,
}

/// What a frame needs of the pattern.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Shown {
    /// The corner of one copy, from the rectangle's own corner.
    offset: Vec2,
    /// Holds all that is in view.
    window: Rect,
    scale: f32,
}

impl RepeatingSprite {
    /// Covers a rectangle that is centred on its node.
    pub fn new(image: impl Into<Image>, size: impl Into<Vec2>) -> Self {
        Self {
            image: image.into(),
            size: size.into(),
            pivot: Pivot::CENTER,
            offset: Vec2::ZERO,
            velocity: Vec2::ZERO,
            last_step: Vec2::ZERO,
            shown: None,
        }
    }

    /// Covers the whole plane. One copy has its top-left corner on the node.
    pub fn endless(image: impl Into<Image>) -> Self {
        Self::new(image, Vec2::INFINITY).with_pivot(Pivot::TOP_LEFT)
    }

    /// One endless row, whose top is level with the node.
    pub fn endless_x(image: impl Into<Image>) -> Self {
        let endless = Self::endless(image);
        Self { size: vec2(f32::INFINITY, endless.image.size().y), ..endless }
    }

    /// One endless column, whose left side is at the node.
    pub fn endless_y(image: impl Into<Image>) -> Self {
        let endless = Self::endless(image);
        Self { size: vec2(endless.image.size().x, f32::INFINITY), ..endless }
    }

    /// With another pivot.
    #[must_use]
    pub fn with_pivot(self, pivot: Pivot) -> Self {
        Self { pivot, ..self }
    }

    /// With the pattern moved within the rectangle.
    #[must_use]
    pub fn with_offset(self, offset: impl Into<Vec2>) -> Self {
        Self { offset: offset.into(), ..self }
    }

    /// With a pattern that scrolls by itself, in units a second.
    #[must_use]
    pub fn with_velocity(self, velocity: impl Into<Vec2>) -> Self {
        Self { velocity: velocity.into(), ..self }
    }

    /// Its rectangle in relation to the node's position.
    pub fn bounds(&self) -> Rect {
        self.bounds_from(self.corner())
    }

    fn corner(&self) -> Vec2 {
        -self.pivot.within(Vec2::select(self.size.is_finite_mask(), self.size, Vec2::ZERO))
    }

    fn bounds_from(&self, corner: Vec2) -> Rect {
        let min = Vec2::select(self.size.is_finite_mask(), corner, Vec2::NEG_INFINITY);
        Rect { min, max: corner + self.size }
    }

    fn spans(&self, Rect { min, max }: Rect) -> [Span; 2] {
        [0, 1].map(|axis| Span::new(0..self.image.size()[axis] as u32, min[axis], max[axis]))
    }

    fn copies(&self, area: Rect, scale: f32) -> f32 {
        self.spans(area).iter().map(|span| span.copies(scale).max(1.0)).product()
    }

    /// How much the copies must be enlarged to be few enough for a finite area.
    fn scale_for(&self, area: Rect) -> f32 {
        let mut scale = 1.0;
        while self.copies(area, scale) > MAX_COPIES {
            scale *= 2.0;
        }
        scale
    }

    fn shown_in(&self, sight: &Sight) -> Option<Shown> {
        let (bounds, tile) = (self.bounds(), self.image.size());
        let offset = self.offset - self.last_step * sight.lag;
        let is_sound = self.size.cmpgt(Vec2::ZERO).all() && tile.min_element() > 0.0;
        (is_sound && (offset + self.corner()).is_finite()).then_some(())?;
        if self.size.is_finite() && self.copies(bounds, 1.0) <= FEW_COPIES {
            return Some(Shown { offset, window: bounds.grown(1.0), scale: 1.0 });
        }
        // The margin is for snapping, which moves the pattern by up to a unit.
        let seen = sight.view.grown(1.0).intersection(bounds.grown(1.0))?;
        seen.size().is_finite().then_some(())?;
        let scale = self.scale_for(seen);
        // Whole copies, so that it stays the same while the view moves within them.
        let (origin, tile) = (self.corner() + offset, tile * scale);
        let min = origin + ((seen.min - origin) / tile).floor() * tile;
        let max = origin + ((seen.max - origin) / tile).ceil() * tile;
        (max - min).is_finite().then_some(Shown { offset, window: Rect { min, max }, scale })
    }
}

impl Builtin for RepeatingSprite {
    fn paint(&self, painter: &mut Painter<'_>, _: &mut Canvas) {
        let Some(Shown { offset, window, scale }) = self.shown else { return };
        let corner = snapped(painter, self.corner());
        let origin = corner + snapped(painter, offset);
        let window = Rect { min: snapped(painter, window.min), max: snapped(painter, window.max) };
        let Some(area) = self.bounds_from(corner).intersection(window) else { return };
        // A reload may have given the image another size.
        let newest = Self { image: painter.resources.textures.newest(self.image), ..*self };
        let scale = if newest.image == self.image { scale } else { newest.scale_for(area) };
        let spans = newest.spans(area);
        let [columns, rows] = [0, 1].map(|axis| spans[axis].repeated(origin[axis], Some(scale)));
        paint_grid(painter, newest.image, columns, rows);
    }

    fn advance(&mut self, step: Step) -> Advanced {
        let offset = (self.offset + self.velocity * step.dt).rem_euclid(self.image.size());
        self.last_step = Vec2::ZERO;
        if self.velocity != Vec2::ZERO && offset.is_finite() {
            (self.offset, self.last_step) = (offset, self.velocity * step.dt);
        }
        // `see` notices a new offset.
        Advanced::Same
    }

    fn see(&mut self, sight: &Sight) -> bool {
        let shown = self.shown_in(sight);
        std::mem::replace(&mut self.shown, shown) != shown
    }

    fn teach(&self, catalog: &mut Catalog) {
        catalog.learn_image(&self.image);
    }

    fn link(&mut self, catalog: &Catalog) -> Result<(), LinkError> {
        catalog.link_image(&mut self.image)
    }
}
