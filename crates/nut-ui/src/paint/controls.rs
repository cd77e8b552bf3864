use nut_math::{Rect, vec2};

use super::brush::Brush;
use crate::layout;
use crate::state::{LISTENING_TIME, Mode};
use crate::widget::{Control, Widget};

impl Brush<'_> {
    /// The focused control is given the menu's mode.
    pub(super) fn control(&mut self, widget: &Widget, control: Control, mode: Option<Mode>) {
        let skin = self.skin;
        let surface = match mode {
            None => skin.control,
            Some(Mode::Browsing | Mode::Scrolling { .. }) => skin.focused,
            Some(Mode::Clicking { is_over: false }) => skin.focused,
            Some(_) => skin.pressed,
        };
        self.surface(surface, widget.rect, self.metrics.radius);

        let plain = widget.text.style.with_color(skin.text);
        let lit = if mode.is_some() { plain.with_color(skin.accent) } else { plain };
        if control == Control::Button {
            return self.text(&widget.text.now, lit, widget.field, 0.5);
        }
        self.text(&widget.text.now, lit, widget.rect.grown(-self.metrics.inset), 0.0);

        let (field, value) = (widget.field, widget.value.now.as_str());
        let across = if widget.text.now.is_empty() { 0.5 } else { 1.0 };
        match (control, mode) {
            (Control::Toggle, _) => self.switch(widget, across),
            (Control::Slider, _) => {
                self.slider(widget);
                self.text(value, plain, field, 1.0);
            }
            (Control::Choice, _) => {
                self.text(value, plain, field, 0.5);
                let reach = field.width() * 0.5 - self.metrics.units(0.1);
                for side in [-1.0, 1.0] {
                    self.arrow(field.center() + vec2(side * reach, 0.0), side, lit.color);
                }
            }
            (_, Some(Mode::Listening { seconds_left })) => {
                self.text(&skin.prompt, lit, field, across);
                self.countdown(widget, seconds_left / LISTENING_TIME);
            }
            _ => self.text(value, plain, field, across),
        }
    }

    fn switch(&mut self, toggle: &Widget, across: f32) {
        let mut slot = self.strip(toggle.field, 1.0);
        let width = self.metrics.units(1.9);
        slot.min.x += ((slot.width() - width) * across).round();
        slot.max.x = slot.min.x + width;
        let is_on = toggle.share > 0.0;
        self.pill(slot, if is_on { self.skin.accent } else { self.skin.groove });

        let inside = slot.grown(-self.metrics.units(0.12));
        let (side, travel) = (inside.height(), inside.width() - inside.height());
        let knob = Rect::new(inside.min.x + travel * toggle.share, inside.min.y, side, side);
        self.pill(knob, if is_on { self.skin.groove } else { self.skin.text });
    }

    fn slider(&mut self, slider: &Widget) {
        let track = layout::track(slider, self.metrics);
        let groove = self.strip(track, 0.28);
        let at = (track.min.x + track.width() * slider.share).round();
        self.pill(groove, self.skin.groove);
        self.pill(Rect { max: vec2(at, groove.max.y), ..groove }, self.skin.accent);

        let row = self.strip(track, 0.75);
        let side = row.height();
        self.pill(Rect::new(at - (side * 0.5).floor(), row.min.y, side, side), self.skin.text);
    }

    /// A line along the foot of a binding, which runs out as its wait does.
    fn countdown(&mut self, binding: &Widget, share: f32) {
        let (inset, height) = (self.metrics.inset, self.metrics.units(0.08));
        let Rect { min, max } = binding.rect;
        let width = (max.x - min.x - 2.0 * inset) * share;
        self.pill(Rect::new(min.x + inset, max.y - 2.0 * height, width, height), self.skin.accent);
    }
}
