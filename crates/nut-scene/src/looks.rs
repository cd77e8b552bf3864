use nut_draw::internal::Looks;
use nut_draw::{Blend, Image, Shader};
use nut_math::{Color, Rect};
use serde::{Deserialize, Serialize};

use crate::Node;
use crate::node::Changes;
use crate::outfit::Outfit;

/// What few nodes have. It lies behind a pointer, so that the others stay small.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Effects {
    pub looks: Looks,
    pub target: Option<Image>,
    pub outfit: Option<Outfit>,
}

/// Effects, which children inherit.
impl Node {
    /// Its own way of blending, or `None` if it takes its parent's.
    pub fn blend(&self) -> Option<Blend> {
        self.looks().blend
    }

    /// Sets how it and its children are mixed with what lies behind them, each by itself.
    /// `None` takes the parent's way again.
    pub fn set_blend(&mut self, blend: impl Into<Option<Blend>>) -> &mut Self {
        self.set_looks(Looks { blend: blend.into(), ..*self.looks() })
    }

    /// Its own flash, which is transparent if it has none.
    pub fn flash(&self) -> Color {
        self.looks().flash
    }

    /// Turns it and its children this colour, by as much as the colour's alpha. Unlike a tint this
    /// brightens too: white makes a white silhouette, and [`Color::TRANSPARENT`] ends the flash.
    /// Of a node's own flash and its ancestors', the strongest shows.
    pub fn set_flash(&mut self, flash: Color) -> &mut Self {
        self.set_looks(Looks { flash, ..*self.looks() })
    }

    /// Its own clip rectangle.
    pub fn clip_rect(&self) -> Option<Rect> {
        self.looks().clip
    }

    /// Cuts it and its children off at a rectangle in its own coordinates, within any clip of its
    /// ancestors. If the rectangle is turned, an upright one around it counts.
    pub fn set_clip_rect(&mut self, clip: impl Into<Option<Rect>>) -> &mut Self {
        self.set_looks(Looks { clip: clip.into(), ..*self.looks() })
    }

    /// Its own shader.
    pub fn shader(&self) -> Option<Shader> {
        self.looks().shader
    }

    /// Has a shader colour each sprite and glyph of it and its children. Shapes are drawn as before.
    pub fn set_shader(&mut self, shader: impl Into<Option<Shader>>) -> &mut Self {
        self.set_looks(Looks { shader: shader.into(), ..*self.looks() })
    }

    /// The render target that it was given.
    #[inline]
    pub fn target(&self) -> Option<Image> {
        self.effects.as_ref()?.target
    }

    /// Draws it and its children on a render target instead of the screen, for any sprite to show.
    ///
    /// Its pose then counts from the target's top-left corner, in texels, and all that it inherits
    /// is visibility. While it is hidden, the target keeps its last picture.
    pub fn set_target(&mut self, target: impl Into<Option<Image>>) -> &mut Self {
        let target = target.into();
        if target != self.target() {
            self.effects.get_or_insert_default().target = target;
            self.changes |= Changes::EVERYTHING;
        }
        self
    }

    #[inline]
    pub(crate) fn looks(&self) -> &Looks {
        self.effects.as_ref().map_or(&Looks::PLAIN, |effects| &effects.looks)
    }

    pub(crate) fn set_looks(&mut self, looks: Looks) -> &mut Self {
        if looks != *self.looks() {
            self.effects.get_or_insert_default().looks = looks;
            self.changes |= Changes::COLOR;
        }
        self
    }
}
