use nut_draw::internal::Looks;
use nut_draw::{MaterialId, ObjectLight};
use nut_math::Color;
use serde::{Deserialize, Serialize};

use crate::Node;
use crate::node::Changes;

/// What a node adds to the material that it wears.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Outfit {
    pub accents: Accents,
    /// The seconds for which it has worn a material that flows.
    pub time: f64,
    /// How many of those the last tick added.
    pub dt: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Accents {
    pub rim: Color,
    pub lights: [ObjectLight; 2],
    pub fog_distance: f32,
}

impl Accents {
    const NONE: Self =
        Self { rim: Color::TRANSPARENT, lights: [ObjectLight::OFF; 2], fog_distance: 0.0 };

    pub fn has_rim(&self) -> bool {
        self.rim.a > 0.0
    }

    pub fn has_lights(&self) -> bool {
        self.lights.iter().any(|light| light.color.a > 0.0)
    }

    pub fn has_fog_distance(&self) -> bool {
        self.fog_distance != 0.0
    }

    pub fn has_any(&self) -> bool {
        self.has_rim() || self.has_lights() || self.has_fog_distance()
    }
}

impl Default for Accents {
    fn default() -> Self {
        Self::NONE
    }
}

/// A material, and what the node adds to it. Children inherit each of these unless they have their
/// own. Only a change of material starts a new draw call.
impl Node {
    /// Its own material.
    pub fn material(&self) -> Option<MaterialId> {
        self.looks().material
    }

    /// Has a material of its graph shade each sprite, tile and glyph of it and its children.
    /// Shapes are drawn as before, and so is everything while the graph has no such material.
    pub fn set_material(&mut self, material: impl Into<Option<MaterialId>>) -> &mut Self {
        self.set_looks(Looks { material: material.into(), ..*self.looks() })
    }

    /// Its own rim colour, which is transparent if it has none.
    pub fn rim(&self) -> Color {
        self.accents().rim
    }

    /// Adds to the rim light of its material, by as much as the colour's alpha. It shows only if
    /// the material has a [`Rim`](nut_draw::Rim).
    pub fn set_rim(&mut self, rim: Color) -> &mut Self {
        self.set_accents(Accents { rim, ..*self.accents() })
    }

    /// Its own two lights.
    pub fn lights(&self) -> [ObjectLight; 2] {
        self.accents().lights
    }

    /// Gives it two lights of its own, which count if its material has object lights.
    pub fn set_lights(&mut self, lights: [ObjectLight; 2]) -> &mut Self {
        self.set_accents(Accents { lights, ..*self.accents() })
    }

    /// Its own distance in the fog.
    pub fn fog_distance(&self) -> f32 {
        self.accents().fog_distance
    }

    /// Sets how far away the fog takes it to be, which changes nothing else. At 0 it takes its
    /// parent's distance.
    pub fn set_fog_distance(&mut self, fog_distance: f32) -> &mut Self {
        self.set_accents(Accents { fog_distance, ..*self.accents() })
    }

    #[inline]
    pub(crate) fn outfit(&self) -> Option<&Outfit> {
        self.effects.as_ref()?.outfit.as_ref()
    }

    pub(crate) fn outfit_mut(&mut self) -> &mut Outfit {
        self.effects.get_or_insert_default().outfit.get_or_insert_default()
    }

    #[inline]
    pub(crate) fn accents(&self) -> &Accents {
        self.outfit().map_or(&Accents::NONE, |outfit| &outfit.accents)
    }

    fn set_accents(&mut self, accents: Accents) -> &mut Self {
        if accents != *self.accents() {
            // Quads name the node that has accents, and need not know what those are.
            self.changes |= Changes::COLOR.only_if(accents.has_any() != self.accents().has_any());
            self.outfit_mut().accents = accents;
        }
        self
    }
}
