use nut_math::{Color, Rect, Transform};
use serde::{Deserialize, Serialize};

use crate::Shader;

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
}

impl Looks {
    /// Nothing is set.
    pub const PLAIN: Self =
        Self { blend: None, flash: Color::TRANSPARENT, clip: None, shader: None };

    /// Whether these change nothing.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.blend.is_none() && self.flash.a <= 0.0 && self.clip.is_none() && self.shader.is_none()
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
        }
    }
}

impl Default for Looks {
    fn default() -> Self {
        Self::PLAIN
    }
}
