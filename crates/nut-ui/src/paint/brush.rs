use nut_draw::{Align, Pivot, Shape, TextAnchor, TextStyle};
use nut_math::{Color, Rect, Vec2, vec2};

use super::nodes::Nodes;
use crate::skin::Metrics;
use crate::{Skin, Surface};

/// Makes the nodes of one widget, from back to front.
pub(super) struct Brush<'a> {
    pub nodes: Nodes<'a>,
    pub skin: &'a Skin,
    pub metrics: &'a Metrics,
}

impl Brush<'_> {
    pub fn surface(&mut self, surface: Surface, rect: Rect, radius: f32) {
        // In a group of its own, it can turn from a shape into an image and keep its place.
        let mut nodes = self.nodes.group();
        match surface {
            Surface::Shape(mut paint) => {
                // With all of it inside the rectangle, the stroke covers whole units.
                paint.stroke_width = self.metrics.units(paint.stroke_width);
                let half = paint.stroke_width * 0.5;
                let shape = Shape::rounded_rect(rect.grown(-half), (radius - half).max(0.0), paint);
                nodes.put(shape, Vec2::ZERO);
            }
            Surface::Patch(mut patch) => {
                (patch.size, patch.pivot) = (rect.size(), Pivot::TOP_LEFT);
                nodes.put(patch, rect.min);
            }
        }
    }

    /// A bar with round ends, unless the skin has no round corners.
    pub fn pill(&mut self, rect: Rect, color: Color) {
        let radius = if self.metrics.radius > 0.0 { rect.size().min_element() * 0.5 } else { 0.0 };
        self.nodes.put(Shape::rounded_rect(rect, radius, color), Vec2::ZERO);
    }

    /// An arrowhead that points left for a `side` of -1, and right for 1.
    pub fn arrow(&mut self, tip: Vec2, side: f32, color: Color) {
        let (length, width) = (self.metrics.units(0.25), self.metrics.units(0.12));
        for up in [-1.0, 1.0] {
            let end = tip + vec2(-side, up) * length;
            self.nodes.put(Shape::line(tip, end, width, color), Vec2::ZERO);
        }
    }

    /// Text half-way down a rectangle, and `across` it by 0, a half or 1.
    pub fn text(&mut self, text: &str, style: TextStyle, within: Rect, across: f32) {
        let align = [Align::Left, Align::Center, Align::Right][(across * 2.0) as usize];
        let style = style.with_align(align).with_anchor(TextAnchor::Middle);
        self.nodes.text(text, style, within.min + within.size() * vec2(across, 0.5));
    }

    /// A strip through the middle of a rectangle, on whole units, about `ems` high.
    pub fn strip(&self, rect: Rect, ems: f32) -> Rect {
        let spare = ((rect.height() - self.metrics.units(ems)) * 0.5).floor();
        Rect { min: rect.min + vec2(0.0, spare), max: rect.max - vec2(0.0, spare) }
    }
}
