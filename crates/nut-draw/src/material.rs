//! How surfaces are shaded: the same data for meshes and for sprites.

mod features;
mod lighting;
mod object_light;
mod table;
mod wardrobe;

use nut_math::{Color, Rect};
use serde::{Deserialize, Serialize};

pub use self::features::{Detail, Emission, Flow, Grade, Rim, Subsurface, Terrain};
pub use self::lighting::{Fog, Lighting, linear};
pub use self::object_light::ObjectLight;
pub use self::table::{MaterialId, MaterialTable};
pub use self::wardrobe::{Wardrobe, Wearer, Wearing};
use crate::Image;

/// What a material starts from, before its features.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Base {
    /// The base colour under the main light and the ambient light.
    #[default]
    Lit,
    /// The base colour as it is.
    Unlit,
    /// Nothing. Only the features show, and they cover what is behind as far as they are bright.
    Clear,
}

/// A base, and features that are switched on one by one. They apply in the order of the fields.
///
/// Colours are sRGB, and are made linear before they are used. Each combination of features is
/// compiled when it is first drawn, so changing a number is cheap, and a new combination is not.
///
/// ```
/// use nut_draw::{Grade, Material, Rim};
///
/// let mut boss = Material::LIT.with_rim(Rim::default());
/// boss.grade = Some(Grade::new().with_hue(2.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Material {
    /// Whether it is lit.
    pub base: Base,
    /// Multiplies the sprite's or the model's colour and alpha.
    pub color: Color,
    /// From 0 to 1. `None` takes the model's, or 0 on a sprite.
    pub metallic: Option<f32>,
    /// From 0 to 1. `None` takes the model's, or 1 on a sprite.
    pub roughness: Option<f32>,
    /// Acts on the base colour, before any light.
    pub terrain: Option<Terrain>,
    /// Light of its own.
    pub emission: Option<Emission>,
    /// Hue, saturation, brightness and contrast.
    pub grade: Option<Grade>,
    /// Light along the outline. A node's or a member's own rim needs it too.
    pub rim: Option<Rim>,
    /// Whether the two [`ObjectLight`]s of each node or member count.
    pub has_object_lights: bool,
    /// Light that has passed through skin.
    pub subsurface: Option<Subsurface>,
    /// A texture that slides over the surface.
    pub flow: Option<Flow>,
    /// Whether the fog of the [`Lighting`] covers it.
    pub has_fog: bool,
    /// A rectangle of the world that its maps are laid over, as a tile map needs. With `None` they
    /// cover each sprite's own picture. Meshes always use their own coordinates.
    pub area: Option<Rect>,
}

impl Material {
    /// Lit and in the fog, with no features. This is the default.
    pub const LIT: Self = Self { base: Base::Lit, has_fog: true, ..Self::UNLIT };

    /// Changes nothing, until it is given features.
    pub const UNLIT: Self = Self {
        base: Base::Unlit,
        color: Color::WHITE,
        metallic: None,
        roughness: None,
        terrain: None,
        emission: None,
        grade: None,
        rim: None,
        has_object_lights: false,
        subsurface: None,
        flow: None,
        has_fog: false,
        area: None,
    };

    /// An overlay that outlines a member in a colour, and lets its own material show through.
    pub fn highlight(color: Color) -> Self {
        Self { base: Base::Clear, ..Self::LIT }
            .with_emission(Emission::new(color, 0.04))
            .with_rim(Rim::new(color, 1.5))
    }

    /// Pale, glossy ice. As an overlay, a little of the member's own material shows through.
    pub fn frozen() -> Self {
        Self::LIT
            .with_color(Color::hex(0x9fd8ff).with_alpha(0.9))
            .with_surface(0.0, 0.25)
            .with_emission(Emission::new(Color::hex(0x5aa8f0), 0.6))
            .with_grade(Grade::new().with_saturation(0.8))
            .with_rim(Rim::new(Color::hex(0xe0f6ff), 2.0))
    }

    /// The same material, times a colour.
    #[must_use]
    pub fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The same material, this metallic and this rough whatever the model says.
    #[must_use]
    pub fn with_surface(self, metallic: f32, roughness: f32) -> Self {
        Self { metallic: Some(metallic), roughness: Some(roughness), ..self }
    }

    /// The same material with terrain detail.
    #[must_use]
    pub fn with_terrain(self, terrain: Terrain) -> Self {
        Self { terrain: Some(terrain), ..self }
    }

    /// The same material with emission.
    #[must_use]
    pub fn with_emission(self, emission: Emission) -> Self {
        Self { emission: Some(emission), ..self }
    }

    /// The same material with another hue, saturation, brightness and contrast.
    #[must_use]
    pub fn with_grade(self, grade: Grade) -> Self {
        Self { grade: Some(grade), ..self }
    }

    /// The same material with a rim light.
    #[must_use]
    pub fn with_rim(self, rim: Rim) -> Self {
        Self { rim: Some(rim), ..self }
    }

    /// The same material, also lit by the two lights of whoever wears it.
    #[must_use]
    pub fn with_object_lights(self) -> Self {
        Self { has_object_lights: true, ..self }
    }

    /// The same material with subsurface scattering.
    #[must_use]
    pub fn with_subsurface(self, subsurface: Subsurface) -> Self {
        Self { subsurface: Some(subsurface), ..self }
    }

    /// The same material with a flowing texture.
    #[must_use]
    pub fn with_flow(self, flow: Flow) -> Self {
        Self { flow: Some(flow), ..self }
    }

    /// The same material, with its maps laid over a rectangle of the world.
    #[must_use]
    pub fn with_area(self, area: Rect) -> Self {
        Self { area: Some(area), ..self }
    }
}

#[doc(hidden)]
impl Material {
    /// How many images a material can have.
    pub const MAPS: usize = 10;

    pub fn needs_normals(&self) -> bool {
        let is_lit = self.base == Base::Lit || self.has_object_lights;
        is_lit || self.rim.is_some() || self.subsurface.is_some()
    }

    /// The emission map, the ramp and its mask, the flow's texture and its mask, and the terrain's
    /// mask and details.
    pub fn maps(&self) -> [Option<Image>; Self::MAPS] {
        let mut copy = *self;
        copy.maps_mut().map(|map| map.copied())
    }

    fn maps_mut(&mut self) -> [Option<&mut Image>; Self::MAPS] {
        let emission = self.emission.as_mut().and_then(|it| it.map.as_mut());
        let (ramp, skin) = self.subsurface.as_mut().map(|it| (&mut it.ramp, &mut it.mask)).unzip();
        let (flow, bed) = self.flow.as_mut().map(|it| (&mut it.texture, &mut it.mask)).unzip();
        let [skin, bed] = [skin, bed].map(|mask| mask?.as_mut());
        let (weights, details) =
            self.terrain.as_mut().map(|it| (&mut it.mask, it.details.each_mut())).unzip();
        let details = details.map(|all| all.map(|it| Some(&mut it.as_mut()?.map)));
        let [red, green, blue, alpha] = details.unwrap_or_default();
        [emission, ramp, skin, flow, bed, weights, red, green, blue, alpha]
    }
}

impl Default for Material {
    fn default() -> Self {
        Self::LIT
    }
}
