use nut_math::Color;
use serde::{Deserialize, Serialize};

use super::Font;

/// Which part of each line lies on the origin of the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Align {
    /// Lines start at the origin.
    #[default]
    Left,
    /// Lines have their middle at the origin.
    Center,
    /// Lines end at the origin.
    Right,
}

/// Which height in a block of text is level with its origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TextAnchor {
    /// The top of the first line.
    #[default]
    Top,
    /// Halfway between the top and the bottom.
    Middle,
    /// The line that the first row of letters stands on.
    Baseline,
    /// The bottom of the last line.
    Bottom,
}

/// How text looks, and where it lies about its origin.
///
/// ```
/// use nut_draw::TextStyle;
/// use nut_math::Color;
///
/// const TITLE: TextStyle = TextStyle::new().with_size(48.0).with_outline(3.0, Color::BLACK);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TextStyle {
    /// Where characters are looked for first. It also sets the height of a line.
    pub font: Font,
    /// The em size in units, like `font-size` in CSS. Unless it is positive and finite, nothing
    /// is drawn. A pixel-art bitmap font rounds it down to a whole multiple of its own size.
    pub size: f32,
    /// The colour of the letters.
    pub color: Color,
    /// Where lines lie from left to right.
    pub align: Align,
    /// Where the block of lines lies from top to bottom.
    pub anchor: TextAnchor,
    /// The width in units past which a line is broken.
    pub wrap: Option<f32>,
    /// The distance between lines, as a multiple of the font's own.
    pub line_spacing: f32,
    /// How far the outline reaches beyond the letters, in units: 0 for none, and at most half
    /// of `size`.
    pub outline_width: f32,
    /// The colour of the outline.
    pub outline_color: Color,
}

impl TextStyle {
    /// White text of size 20 in the built-in font, with its top-left corner at the origin.
    pub const fn new() -> Self {
        Self {
            font: Font::DEFAULT,
            size: 20.0,
            color: Color::WHITE,
            align: Align::Left,
            anchor: TextAnchor::Top,
            wrap: None,
            line_spacing: 1.0,
            outline_width: 0.0,
            outline_color: Color::BLACK,
        }
    }

    /// The same style in another font.
    #[must_use]
    pub const fn with_font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// The same style with another em size.
    #[must_use]
    pub const fn with_size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// The same style in another colour.
    #[must_use]
    pub const fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The same style with another part of each line on the origin.
    #[must_use]
    pub const fn with_align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// The same style with another height level with the origin.
    #[must_use]
    pub const fn with_anchor(self, anchor: TextAnchor) -> Self {
        Self { anchor, ..self }
    }

    /// The same style, centred on the origin both ways.
    #[must_use]
    pub const fn centered(self) -> Self {
        self.with_align(Align::Center).with_anchor(TextAnchor::Middle)
    }

    /// The same style, with lines broken to fit a width.
    #[must_use]
    pub const fn with_wrap(self, width: f32) -> Self {
        Self { wrap: Some(width), ..self }
    }

    /// The same style with lines this many times their usual distance apart.
    #[must_use]
    pub const fn with_line_spacing(self, line_spacing: f32) -> Self {
        Self { line_spacing, ..self }
    }

    /// The same style with an outline behind the letters.
    #[must_use]
    pub const fn with_outline(self, width: f32, color: Color) -> Self {
        Self { outline_width: width, outline_color: color, ..self }
    }
}

impl Default for TextStyle {
    fn default() -> Self {
        Self::new()
    }
}
