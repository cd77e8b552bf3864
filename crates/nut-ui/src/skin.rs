use std::borrow::Cow;

use nut_draw::{Font, Paint};
use nut_math::{Color, Vec2};
use nut_scene::NineSlice;
use nut_sound::Sound;

use crate::MenuEvent;

/// The background of a panel or a control.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Surface {
    /// A rounded rectangle. The width of its stroke is in ems.
    Shape(Paint),
    /// A nine-slice image. Its own size and pivot are ignored.
    Patch(NineSlice),
}

impl From<Color> for Surface {
    fn from(color: Color) -> Self {
        Self::Shape(color.into())
    }
}

impl From<Paint> for Surface {
    fn from(paint: Paint) -> Self {
        Self::Shape(paint)
    }
}

impl From<NineSlice> for Surface {
    fn from(patch: NineSlice) -> Self {
        Self::Patch(patch)
    }
}

/// How a menu looks and sounds.
///
/// Lengths are in ems, which are multiples of the text size, and are rounded to whole units. So
/// one skin serves a large window and a small view of pixel art alike.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Skin {
    /// The font of all text.
    pub font: Font,
    /// One em in units. `None` follows the view: 24 at 1280x720, and 9 at 320x180.
    pub text_size: Option<f32>,
    /// The size of a heading.
    pub heading_size: f32,
    /// The colour of text and knobs.
    pub text: Color,
    /// The colour of what is on, filled or focused.
    pub accent: Color,
    /// The colour of the empty part of a slider, a toggle or a scroll bar.
    pub groove: Color,
    /// The outline of labels and headings outside a panel, which stand on the game's picture.
    pub outline: Color,
    /// Behind a panel.
    pub panel: Surface,
    /// Behind a control at rest.
    pub control: Surface,
    /// Behind the control that has the focus.
    pub focused: Surface,
    /// Behind a control that the mouse holds down, or that is open for changing.
    pub pressed: Surface,
    /// The opacity of what is disabled.
    pub disabled_opacity: f32,
    /// Between the edge of a panel and what it holds.
    pub padding: f32,
    /// Between neighbours in a row or a column.
    pub gap: f32,
    /// Of the corners of shapes. With 0, knobs are square too.
    pub radius: f32,
    /// The least width of a column of controls.
    pub width: f32,
    /// The least height of a control.
    pub height: f32,
    /// What a binding says while it waits.
    pub prompt: Cow<'static, str>,
    /// Played when the focus moves or a value changes.
    pub move_sound: Option<Sound>,
    /// Played when a button is pressed or a control is opened.
    pub confirm_sound: Option<Sound>,
    /// Played on going back.
    pub back_sound: Option<Sound>,
}

impl Skin {
    /// The same skin with another accent, which also edges the `focused` and `pressed` shapes.
    #[must_use]
    pub fn with_accent(mut self, accent: Color) -> Self {
        for surface in [&mut self.focused, &mut self.pressed] {
            if let Surface::Shape(paint) = surface {
                paint.stroke = accent;
            }
        }
        Self { accent, ..self }
    }

    /// The same skin with another font, at a size in units that no longer follows the view.
    #[must_use]
    pub fn with_font(self, font: Font, size: f32) -> Self {
        Self { font, text_size: Some(size), ..self }
    }

    /// The same skin with sounds for moving, confirming and going back.
    #[must_use]
    pub fn with_sounds(self, moving: Sound, confirming: Sound, back: Sound) -> Self {
        let [move_sound, confirm_sound, back_sound] = [moving, confirming, back].map(Some);
        Self { move_sound, confirm_sound, back_sound, ..self }
    }

    pub(crate) fn sound(&self, event: MenuEvent) -> Option<Sound> {
        match event {
            MenuEvent::Moved | MenuEvent::Changed => self.move_sound,
            MenuEvent::Confirmed => self.confirm_sound,
            MenuEvent::Back => self.back_sound,
        }
    }

    pub(crate) fn metrics(&self, view_size: Vec2) -> Metrics {
        // Text shrinks more slowly than the view, so that it stays legible in a small one.
        let fitting = || (view_size.y.min(view_size.x * 0.75) / 36.0 + 4.0).round();
        let em = self.text_size.unwrap_or_else(fitting);
        let units = |ems: f32| (ems * em).round();
        Metrics {
            em,
            padding: units(self.padding),
            gap: units(self.gap),
            inset: units(0.65),
            radius: units(self.radius),
            width: units(self.width),
            height: units(self.height),
        }
    }
}

impl Default for Skin {
    fn default() -> Self {
        let accent = Color::hex(0xffb84d);
        let edged = |fill, ems, edge| Surface::Shape(Paint::fill(fill).with_stroke(ems, edge));
        Self {
            font: Font::DEFAULT,
            text_size: None,
            heading_size: 2.0,
            text: Color::hex(0xeceefa),
            accent,
            groove: Color::hex(0x0d0f1c),
            outline: Color::hex(0x0d0f1c),
            panel: edged(Color::hex(0x171a2e).with_alpha(0.96), 0.04, Color::hex(0x3c4366)),
            control: Color::hex(0x292e4b).into(),
            focused: edged(Color::hex(0x3b426e), 0.08, accent),
            pressed: edged(Color::hex(0x20243d), 0.08, accent),
            disabled_opacity: 0.4,
            padding: 0.9,
            gap: 0.3,
            radius: 0.33,
            width: 11.0,
            height: 1.75,
            prompt: Cow::Borrowed("Press a button"),
            move_sound: None,
            confirm_sound: None,
            back_sound: None,
        }
    }
}

/// A skin's lengths in units, for one view.
#[derive(Clone, Copy)]
pub(crate) struct Metrics {
    pub em: f32,
    pub padding: f32,
    pub gap: f32,
    /// Between the side of a control and its text.
    pub inset: f32,
    pub radius: f32,
    pub width: f32,
    pub height: f32,
}

impl Metrics {
    /// A length in whole units, which never rounds away to nothing.
    pub fn units(&self, ems: f32) -> f32 {
        if ems > 0.0 { (ems * self.em).round().max(1.0) } else { 0.0 }
    }
}
