//! Where the panels are, and how they write.

use nut_engine::prelude::*;

use crate::palette::{INK, NIGHT};

pub(super) const LIST: Rect = Rect::new(0.0, 0.0, 200.0, 410.0);
pub(super) const ARENA: Rect = Rect::new(200.0, 0.0, 740.0, 410.0);
pub(super) const REPORT: Rect = Rect::new(940.0, 0.0, 340.0, 410.0);
pub(super) const TIMELINE: Rect = Rect::new(0.0, 410.0, 1280.0, 310.0);
pub(super) const MARGIN: f32 = 14.0;

pub(super) const SKY_BLUE: Color = Color::hex(0x6cb8ff);

pub(super) fn draw_panels(canvas: &mut Canvas) {
    canvas.rect(LIST, NIGHT).rect(REPORT, NIGHT).rect(TIMELINE, INK);
}

/// For one line, about its middle.
pub(super) const fn line(size: f32, color: Color) -> TextStyle {
    TextStyle::new().with_size(size).with_color(color).with_anchor(TextAnchor::Middle)
}

pub(super) fn is_clicked(input: &Input, rect: Rect) -> bool {
    input.pressed(MouseButton::Left) && rect.contains(input.mouse_position())
}

/// Writes paragraphs one below the other.
pub(super) struct Column<'a> {
    pub canvas: &'a mut Canvas,
    pub assets: &'a Assets,
    /// The room that is left.
    pub room: Rect,
}

impl Column<'_> {
    /// Says whether there was room for it.
    pub fn write(&mut self, text: &str, size: f32, color: Color) -> bool {
        let style = TextStyle::new().with_size(size).with_color(color).with_wrap(self.room.width());
        let height = self.assets.resources.fonts.measure(text, &style).height();
        let fits = height <= self.room.height();
        if fits {
            self.canvas.text(text, self.room.min, style);
            self.room.min.y += height + 3.0;
        }
        fits
    }
}
