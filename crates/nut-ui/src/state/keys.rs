//! Working a menu by keys or a pad.

use nut_input::Input;
use nut_math::vec2;

use super::navigation::{self, Direction};
use super::{Command, Mode, Outcome, State, Target, buttons};
use crate::MenuEvent;
use crate::widget::Control;

/// The most that one press scrolls by, as a share of the window, so that no text is passed over.
const LONGEST_STRIDE: f32 = 0.75;

impl State {
    pub(super) fn read_keys(&mut self, input: &Input, outcome: &mut Outcome) {
        let is_adjusting = self.mode == Mode::Adjusting;
        if let Some(direction) = buttons::direction(input, self.spent) {
            self.steer(direction, outcome);
        }
        if buttons::is_back(input) {
            self.let_go();
            outcome.event = is_adjusting.then_some(MenuEvent::Back);
            outcome.is_back = !is_adjusting;
        } else if let Some(target) = self.focused().filter(|_| buttons::is_confirm(input)) {
            self.reveal_focus();
            if target.control != Control::Slider {
                self.confirm(target, outcome);
            } else if navigation::has_neighbour(&self.targets, target) {
                self.mode = if is_adjusting { Mode::Browsing } else { Mode::Adjusting };
                outcome.event = Some(MenuEvent::Confirmed);
            }
        }
    }

    fn steer(&mut self, direction: Direction, outcome: &mut Outcome) {
        let focused = self.focused();
        if !direction.is_vertical() && focused.is_some_and(|target| self.takes_steps(target)) {
            outcome.command = Some(Command::Step(direction.sign()));
            return self.reveal_focus();
        }
        // What lies below the window lies below all that scrolls.
        let window = self.scroll.window;
        let place = |target: &Target| {
            let is_below = !target.scrolls && target.rect.min.y >= window.rect.max.y;
            target.rect.translated(vec2(0.0, if is_below { window.range } else { 0.0 }))
        };
        let next = focused.and_then(|from| navigation::next(&self.targets, from, direction, place));
        let ahead = next.filter(|next| !next.wraps).map(|next| self.targets[next.index]);
        if direction.is_vertical() && self.scrolls_first(direction, ahead) {
            return;
        }
        if let Some(next) = next {
            self.move_focus(next.index, outcome);
            self.reveal_focus();
        }
    }

    fn takes_steps(&self, target: Target) -> bool {
        let has_value =
            matches!(target.control, Control::Toggle | Control::Slider | Control::Choice);
        self.mode == Mode::Adjusting
            || has_value && !navigation::has_neighbour(&self.targets, target)
    }

    /// Scrolls instead of moving the focus, if the move would pass over what has not been seen.
    fn scrolls_first(&mut self, direction: Direction, ahead: Option<Target>) -> bool {
        let (window, sign) = (self.scroll.window, f32::from(direction.sign()));
        let stride = window.rect.height() * LONGEST_STRIDE;
        let goal = self.scroll.goal;
        let must_scroll = match ahead.filter(|target| target.scrolls) {
            Some(target) => (self.scroll.showing(target) - goal) * sign > stride.max(window.line),
            None if self.is_leaving_window(ahead) => {
                goal != if direction == Direction::Down { window.range } else { 0.0 }
            }
            None => false,
        };
        if must_scroll {
            self.scroll.aim_at(goal + sign * stride.min(3.0 * window.line));
        }
        must_scroll
    }

    /// Between two controls that stay put the window plays no part, unless it holds only text.
    fn is_leaving_window(&self, ahead: Option<Target>) -> bool {
        let has_controls = self.targets.iter().any(|it| it.scrolls && it.is_enabled);
        match self.focused() {
            Some(focused) if has_controls => focused.scrolls,
            _ => ahead.is_none(),
        }
    }
}
