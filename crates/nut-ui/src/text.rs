use std::fmt::{Display, Write};

use nut_draw::{Fonts, TextStyle};
use nut_math::Vec2;

/// Text that is written anew on every tick, and measured only when it has changed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Text {
    pub now: String,
    pub style: TextStyle,
    pub size: Vec2,
    measured: String,
    font_epoch: u64,
}

impl Text {
    pub fn push(&mut self, text: impl Display) {
        // A string takes anything, and a `Display` that gives up leaves what it wrote.
        let _ = write!(self.now, "{text}");
    }

    /// Brings `size` up to date and returns it: whole units, and zero for no text.
    pub fn measure(&mut self, style: TextStyle, fonts: &mut Fonts) -> Vec2 {
        if (&self.measured, self.style, self.font_epoch) != (&self.now, style, fonts.epoch()) {
            self.measured.clone_from(&self.now);
            (self.style, self.font_epoch) = (style, fonts.epoch());
            self.size = match self.now.as_str() {
                "" => Vec2::ZERO,
                text => fonts.measure_in_place(text, &style).size().ceil(),
            };
        }
        self.size
    }
}
