use nut_math::{Color, Vec2};
use serde::{Deserialize, Serialize};

use crate::Image;

/// Adds `(the model's own emission + color * map) * multiplier`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Emission {
    /// Its alpha is its strength.
    pub color: Color,
    /// It may be over 1.
    pub multiplier: f32,
    /// What glows, and in which colours. `None` is white all over.
    pub map: Option<Image>,
}

impl Emission {
    /// An even glow.
    pub const fn new(color: Color, multiplier: f32) -> Self {
        Self { color, multiplier, map: None }
    }

    /// The same glow, times an image.
    #[must_use]
    pub fn with_map(self, map: impl Into<Image>) -> Self {
        Self { map: Some(map.into()), ..self }
    }
}

/// Changes the colour in the order of the fields. The default changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grade {
    /// Radians about the grey axis. A third of a turn takes red to green.
    pub hue: f32,
    /// Mixes the colour's luma, at 0, with the colour, at 1.
    pub saturation: f32,
    /// Multiplies the colour.
    pub brightness: f32,
    /// Scales the colour about 0.5.
    pub contrast: f32,
}

impl Grade {
    /// One that changes nothing.
    pub const fn new() -> Self {
        Self { hue: 0.0, saturation: 1.0, brightness: 1.0, contrast: 1.0 }
    }

    /// The same grade with another hue.
    #[must_use]
    pub const fn with_hue(self, radians: f32) -> Self {
        Self { hue: radians, ..self }
    }

    /// The same grade with another saturation.
    #[must_use]
    pub const fn with_saturation(self, saturation: f32) -> Self {
        Self { saturation, ..self }
    }

    /// The same grade with another brightness.
    #[must_use]
    pub const fn with_brightness(self, brightness: f32) -> Self {
        Self { brightness, ..self }
    }

    /// The same grade with another contrast.
    #[must_use]
    pub const fn with_contrast(self, contrast: f32) -> Self {
        Self { contrast, ..self }
    }
}

impl Default for Grade {
    fn default() -> Self {
        Self::new()
    }
}

/// Adds `(color + the wearer's own rim) * (1 - saturate(n.v))^power`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rim {
    /// What all wearers have. Its alpha is its strength.
    pub color: Color,
    /// The higher, the thinner.
    pub power: f32,
    /// On a sprite with no normal map, `1 - n.v` is 1 at the edge of its alpha, and falls to 0 this
    /// many texels inside.
    pub width: f32,
}

impl Rim {
    /// One that reaches 8 texels into a sprite.
    pub const fn new(color: Color, power: f32) -> Self {
        Self { color, power, width: 8.0 }
    }

    /// The same rim, reaching this many texels into a sprite that has no normal map.
    #[must_use]
    pub const fn with_width(self, width: f32) -> Self {
        Self { width, ..self }
    }
}

/// It shows only on a wearer that has a rim of its own, as for a hit flash.
impl Default for Rim {
    fn default() -> Self {
        Self::new(Color::TRANSPARENT, 2.0)
    }
}

/// Adds `ramp(n.l / 2 + 0.5)^power * color * the main light's colour * mask.r`, which reddens the
/// edge between light and shadow.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Subsurface {
    /// From facing away from the light, on the left, to facing it. Its middle row is read.
    pub ramp: Image,
    /// The higher, the narrower the ramp's bright part.
    pub power: f32,
    /// Its alpha is its strength.
    pub color: Color,
    /// Red on skin, and black on hair and cloth. `None` is red all over.
    pub mask: Option<Image>,
}

impl Subsurface {
    /// Scattering all over, with a power of 1.
    pub fn new(ramp: impl Into<Image>, color: Color) -> Self {
        Self { ramp: ramp.into(), power: 1.0, color, mask: None }
    }

    /// The same scattering, with the ramp raised to a power.
    #[must_use]
    pub const fn with_power(self, power: f32) -> Self {
        Self { power, ..self }
    }

    /// The same scattering, only under the red of an image.
    #[must_use]
    pub fn with_mask(self, mask: impl Into<Image>) -> Self {
        Self { mask: Some(mask.into()), ..self }
    }
}

/// Adds `texture(uv + velocity * the wearer's local time) * color * mask.r`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Flow {
    /// It repeats.
    pub texture: Image,
    /// In widths and heights of the texture per second. The pattern moves the other way.
    pub velocity: Vec2,
    /// Its alpha is its strength.
    pub color: Color,
    /// It stands still. `None` is red all over.
    pub mask: Option<Image>,
}

impl Flow {
    /// A flow all over, in the texture's own colours.
    pub fn new(texture: impl Into<Image>, velocity: impl Into<Vec2>) -> Self {
        Self { texture: texture.into(), velocity: velocity.into(), color: Color::WHITE, mask: None }
    }

    /// The same flow, times a colour.
    #[must_use]
    pub const fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The same flow, only under the red of an image.
    #[must_use]
    pub fn with_mask(self, mask: impl Into<Image>) -> Self {
        Self { mask: Some(mask.into()), ..self }
    }
}

/// Multiplies the base colour by a mix of up to four tiling maps.
///
/// Where the weights add up to less than 1, the rest is white. Where they add up to more, they are
/// scaled down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Terrain {
    /// The weights. To use its alpha as one, load it as a mask, and not as an image.
    pub mask: Image,
    /// For the mask's red, green, blue and alpha.
    pub details: [Option<Detail>; 4],
}

impl Terrain {
    /// Details for the first channels of a mask. More than four do not compile.
    pub fn new<const N: usize>(mask: impl Into<Image>, details: [Detail; N]) -> Self {
        const { assert!(N <= 4, "a mask has only four channels") };
        Self { mask: mask.into(), details: std::array::from_fn(|it| details.get(it).copied()) }
    }
}

/// One of the maps of a [`Terrain`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Detail {
    /// It repeats.
    pub map: Image,
    /// How many times it fits across and down the mask.
    pub repeats: Vec2,
}

impl Detail {
    /// A map that fits this many times across and down the mask.
    pub fn new(map: impl Into<Image>, repeats: impl Into<Vec2>) -> Self {
        Self { map: map.into(), repeats: repeats.into() }
    }
}
