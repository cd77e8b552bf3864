//! Working a menu by mouse.

use nut_input::{Input, InputEvent, MouseButton};
use nut_math::Vec2;

use super::{Command, Mode, Outcome, State, Target};
use crate::widget::Control;

impl State {
    /// Returns whether the mouse is at work, in which case keys and pads must wait.
    pub(super) fn read_pointer(&mut self, input: &Input, at: Vec2, outcome: &mut Outcome) -> bool {
        self.scroll.aim_at(self.scroll.goal - input.wheel().y * self.scroll.window.line);
        let has_moved = input.events().iter().any(|it| matches!(it, InputEvent::MouseMoved(_)));
        let is_pressed = input.pressed(MouseButton::Left);
        let over = self.targets.iter().position(|target| self.is_over(target, at));

        // A pointer at rest leaves the focus to the keys.
        if let Some(index) = over.filter(|_| is_pressed || has_moved && !self.is_mouse_held()) {
            self.move_focus(index, outcome);
        }
        if is_pressed {
            self.mode = self.grab(over.map(|index| self.targets[index]), at);
        }
        if !self.is_mouse_held() {
            return false;
        }

        // Losing the window's focus lets go of the button too, but the player did not.
        let is_click =
            input.released(MouseButton::Left) && !input.events().contains(&InputEvent::FocusLost);
        let held = self.mode;
        if input.up(MouseButton::Left) {
            self.mode = Mode::Browsing;
        }
        match (held, self.focused()) {
            (Mode::Scrolling { grip }, _) => self.scroll.drag_thumb(at.y - grip),
            (Mode::Sliding, Some(Target { field, .. })) if has_moved || is_pressed => {
                outcome.command = Some(Command::Drag((at.x - field.min.x) / field.width()));
            }
            (Mode::Clicking { .. }, Some(target)) if is_click && over == self.focus => {
                self.click(target, at, outcome);
            }
            _ => {}
        }
        if let Mode::Clicking { is_over } = &mut self.mode {
            *is_over = over == self.focus;
        }
        true
    }

    fn is_mouse_held(&self) -> bool {
        matches!(self.mode, Mode::Clicking { .. } | Mode::Sliding | Mode::Scrolling { .. })
    }

    fn is_over(&self, target: &Target, at: Vec2) -> bool {
        let is_over_scrolled = || {
            self.scroll.window.rect.contains(at) && target.rect.contains(at - self.scroll.shift())
        };
        target.is_enabled
            && if target.scrolls { is_over_scrolled() } else { target.rect.contains(at) }
    }

    fn grab(&self, over: Option<Target>, at: Vec2) -> Mode {
        let bar = self.scroll.window.bar;
        match over {
            Some(Target { control: Control::Slider, field, .. }) => {
                // The knob overhangs the ends of its track.
                let reach = field.grown(field.height() * 0.3);
                let is_on_track = (reach.min.x..=reach.max.x).contains(&at.x);
                if is_on_track { Mode::Sliding } else { Mode::Browsing }
            }
            Some(_) => Mode::Clicking { is_over: true },
            None if self.scroll.window.range > 0.0 && bar.grown(bar.width()).contains(at) => {
                let thumb = self.scroll.thumb();
                let is_on_thumb = (thumb.min.y..=thumb.max.y).contains(&at.y);
                Mode::Scrolling {
                    grip: if is_on_thumb { at.y } else { thumb.center().y } - thumb.min.y,
                }
            }
            None => Mode::Browsing,
        }
    }

    fn click(&mut self, target: Target, at: Vec2, outcome: &mut Outcome) {
        let left_arrow = target.field.min.x - target.field.height() * 0.3..target.field.center().x;
        if target.control == Control::Choice && left_arrow.contains(&at.x) {
            outcome.command = Some(Command::Step(-1));
        } else {
            self.confirm(target, outcome);
        }
    }
}
