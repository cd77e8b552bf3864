use nut_math::Color;
use nut_math::glam::Vec3;
use serde::{Deserialize, Serialize};

use super::linear;

/// A directional light that shines on one node or one member of a crowd alone.
///
/// It is weakened by `saturate((falloff + 1) / (d * d + 0.01) - falloff)`, where `d` is the distance
/// from its position along its direction, in its own [`unit`](Self::unit). Its axes are x right,
/// y up and z to the viewer, and do not turn with its object.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ObjectLight {
    /// It shines with `rgb * a * 2`.
    pub color: Color,
    /// Towards the light. It may have any length.
    pub direction: Vec3,
    /// From the object's origin, in pixels.
    pub position: Vec3,
    /// At -1 it never weakens, at 0 it falls with the square of `d`, and above that it ends, at a
    /// `d` of about `sqrt(1 + 1 / falloff)`.
    pub falloff: f32,
    /// The pixels that make a `d` of 1, within which it has its full strength.
    pub unit: f32,
}

impl ObjectLight {
    /// No light.
    pub const OFF: Self = Self::new(Color::TRANSPARENT, Vec3::Z);

    /// One that is as strong everywhere.
    pub const fn new(color: Color, direction: Vec3) -> Self {
        Self { color, direction, position: Vec3::ZERO, falloff: -1.0, unit: 1.0 }
    }

    /// The same light, at full strength within `unit` pixels of a position and weaker beyond.
    #[must_use]
    pub const fn fading(self, position: Vec3, unit: f32, falloff: f32) -> Self {
        Self { position, falloff, unit, ..self }
    }
}

#[doc(hidden)]
impl ObjectLight {
    /// Two that are off.
    pub const UNLIT_PACKED: [[f32; 4]; 4] = {
        let (plane, color) = ([0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, -1.0]);
        [plane, color, plane, color]
    };

    /// For each light, the plane that gives `d`, and then its colour and falloff.
    pub fn pack(lights: &[Self; 2]) -> [[f32; 4]; 4] {
        let [[a, b], [c, d]] = lights.map(|light| {
            let axis = light.direction.normalize_or(Vec3::Z) / light.unit.max(1e-6);
            let color = linear(light.color) * light.color.a * 2.0;
            [axis.extend(-axis.dot(light.position)), color.extend(light.falloff)]
        });
        [a, b, c, d].map(Into::into)
    }
}

impl Default for ObjectLight {
    fn default() -> Self {
        Self::OFF
    }
}
