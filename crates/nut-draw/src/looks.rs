use nut_math::{Color, Rect, Transform};
use serde::{Deserialize, Serialize};

use crate::material::Wearing;
use crate::{MaterialId, Shader};

/// How something is mixed with what lies behind it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Blend {
    /// Covers it, as far as it is opaque.
    #[default]
    Alpha,
    /// Brightens it, for fire, sparks and glows. It shares draw calls with `Alpha`.
    Add,
    /// Darkens it, for shadows and stains. White changes nothing.
    Multiply,
}

/// The effects that a node or a canvas has set. What is not set is inherited.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Looks {
    /// How quads are mixed with what lies behind them.
    pub blend: Option<Blend>,
    /// The colour that quads turn, by as much as its alpha.
    pub flash: Color,
    /// The rectangle that quads are cut off at.
    pub clip: Option<Rect>,
    /// What colours the pictures.
    pub shader: Option<Shader>,
    /// What shades the pictures.
    pub material: Option<MaterialId>,
    /// The key of whoever gives the material its time, rim and lights. It is set for painting only.
    #[serde(skip)]
    pub wearer: Option<u32>,
    /// Whether the material reads normal maps. It is set for painting only.
    #[serde(skip)]
    pub needs_normals: bool,
}

impl Looks {
    /// Nothing is set.
    pub const PLAIN: Self = Self {
        blend: None,
        flash: Color::TRANSPARENT,
        clip: None,
        shader: None,
        material: None,
        wearer: None,
        needs_normals: false,
    };

    /// Whether these change nothing.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.blend.is_none()
            && self.flash.a <= 0.0
            && self.clip.is_none()
            && self.shader.is_none()
            && self.material.is_none()
    }

    /// How an untrimmed picture with no normal map wears the material.
    pub(crate) fn wearing(&self) -> Option<Wearing> {
        Some(Wearing {
            material: self.material?,
            wearer: self.wearer,
            margins: [0; 4],
            normals: None,
        })
    }

    /// The same looks, with the clip in the coordinates that a transform leads to.
    #[must_use]
    pub fn placed(self, transform: &Transform) -> Self {
        Self { clip: self.clip.map(|clip| transform.bounds(clip)), ..self }
    }

    /// What these come to below `outer`, whose clip is in the same coordinates.
    #[must_use]
    pub fn within(self, outer: &Self) -> Self {
        Self {
            blend: self.blend.or(outer.blend),
            flash: if outer.flash.a > self.flash.a { outer.flash } else { self.flash },
            clip: match (self.clip, outer.clip) {
                (Some(own), Some(outer)) => Some(own.intersection(outer).unwrap_or_default()),
                (own, outer) => own.or(outer),
            },
            shader: self.shader.or(outer.shader),
            material: self.material.or(outer.material),
            wearer: self.wearer.or(outer.wearer),
            needs_normals: self.needs_normals || outer.needs_normals,
        }
    }
}

impl Default for Looks {
    fn default() -> Self {
        Self::PLAIN
    }
}
