use nut_math::Color;
use nut_math::exact::powf;
use nut_math::glam::{Vec3, vec3};
use serde::{Deserialize, Serialize};

/// The light and the fog that all materials of a scene share.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lighting {
    /// Towards the main light, with x right, y up and z to the viewer. It may have any length.
    pub direction: Vec3,
    /// Of the main light.
    pub color: Color,
    /// Multiplies the main light. At 1, a matt surface that faces white light has its own colour.
    pub intensity: f32,
    /// The light from all around.
    pub ambient: Color,
    /// `None` is clear air.
    pub fog: Option<Fog>,
}

/// Daylight from the upper left.
impl Default for Lighting {
    fn default() -> Self {
        Self {
            direction: vec3(-0.4, 0.65, 0.65),
            color: Color::WHITE,
            intensity: 0.9,
            ambient: Color::hex(0x9498a2),
            fog: None,
        }
    }
}

/// Thickens evenly between two distances.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fog {
    /// Its alpha is how much it covers at its thickest.
    pub color: Color,
    /// Where it begins.
    pub start: f32,
    /// Where it is thickest.
    pub end: f32,
}

impl Fog {
    /// Fog that begins at one distance and is thickest from another on.
    pub const fn new(color: Color, start: f32, end: f32) -> Self {
        Self { color, start, end }
    }
}

/// A colour in linear light, without its alpha.
pub fn linear(Color { r, g, b, .. }: Color) -> Vec3 {
    let decode = |it: f32| if it <= 0.04045 { it / 12.92 } else { powf((it + 0.055) / 1.055, 2.4) };
    vec3(r, g, b).map(decode)
}
