use nut_draw::{Canvas, Paint};
use nut_math::{Color, Vec2};
use nut_physics::{Outline, OutlineKind};
use nut_scene::NodeId;

use super::Stage;

impl Stage {
    /// Draws every body's shapes, the joints and the contacts for this tick, at a node that lies
    /// untransformed in the world, such as a group with a high z.
    ///
    /// # Panics
    /// If the node was removed.
    #[track_caller]
    pub fn draw_physics(&mut self, at: NodeId) {
        let mut canvas = std::mem::take(self.graph.draw(at));
        self.outline_physics(&mut canvas, 1.0 / self.camera.zoom);
        *self.graph.draw(at) = canvas;
    }

    /// Like [`draw_physics`](Self::draw_physics), on any canvas and with lines of any width.
    #[doc(hidden)]
    pub fn outline_physics(&self, canvas: &mut Canvas, width: f32) {
        self.physics.debug_draw(|outline, kind| {
            let color = color_of(kind);
            let edge = Paint::stroke(width, color);
            match outline {
                Outline::Circle { center, radius } => canvas.circle(center, radius, edge),
                Outline::Polygon(corners) => canvas.polygon(corners.iter().copied(), edge),
                Outline::Line([from, to]) => canvas.line(from, to, width, color),
                Outline::Capsule { ends: [a, b], radius } => {
                    let side = (b - a).normalize_or(Vec2::X).perp() * radius;
                    let (right, half_turn) = (side.to_angle(), std::f32::consts::PI);
                    canvas.arc(a, radius, right..right + half_turn, edge);
                    canvas.arc(b, radius, right - half_turn..right, edge);
                    canvas.line(a + side, b + side, width, color).line(
                        a - side,
                        b - side,
                        width,
                        color,
                    )
                }
                _ => canvas,
            };
        });
    }
}

fn color_of(kind: OutlineKind) -> Color {
    Color::hex(match kind {
        OutlineKind::Static => 0x7ee787,
        OutlineKind::Kinematic => 0x79c0ff,
        OutlineKind::Asleep => 0x8b949e,
        OutlineKind::Frozen => 0xb6f0ff,
        OutlineKind::Sensor => 0xf2cc60,
        OutlineKind::Contact => 0xff5050,
        OutlineKind::Joint => 0xffffff,
        _ => 0xff9bce,
    })
}
