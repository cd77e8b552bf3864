use std::fmt::Display;
use std::ops::RangeInclusive;

use nut_input::{Bindings, Button, Scheme};

use super::Ui;
use crate::MenuEvent;
use crate::state::Command;
use crate::widget::{Control, Kind, Widget};

/// How many steps a slider has unless it is told otherwise.
const STEPS: f32 = 20.0;
const MOST_DECIMALS: usize = 4;

/// The widgets that the player works. A control with empty text shows its value alone.
impl Ui<'_> {
    /// A button. Returns whether it was pressed.
    pub fn button(&mut self, text: impl Display) -> bool {
        let is_pressed = self.next_command() == Some(Command::Confirm);
        self.control(Control::Button, text);
        self.report(is_pressed, MenuEvent::Confirmed)
    }

    /// A switch. Returns whether the player flipped it.
    pub fn toggle(&mut self, text: impl Display, is_on: &mut bool) -> bool {
        let is_flipped = matches!(self.next_command(), Some(Command::Confirm | Command::Step(_)));
        *is_on ^= is_flipped;
        self.control(Control::Toggle, text).share = f32::from(*is_on);
        self.report(is_flipped, MenuEvent::Changed)
    }

    /// A slider from 0 to 1, shown as a percentage, in steps of 5%. Returns whether the player
    /// changed it.
    pub fn slider(&mut self, text: impl Display, value: &mut f32) -> bool {
        let (has_changed, widget) = self.slide(text, value, [0.0, 1.0], 1.0 / STEPS);
        widget.value.push(format_args!("{:.0}%", *value * 100.0));
        widget.extremes.push("100%");
        has_changed
    }

    /// A slider over any range, shown with as many decimals as `step` has. A step that is not
    /// positive stands for a twentieth of the range. Returns whether the player changed it.
    pub fn slider_in(
        &mut self,
        text: impl Display,
        value: &mut f32,
        range: RangeInclusive<f32>,
        step: f32,
    ) -> bool {
        let (min, max) = range.into_inner();
        let step = if step > 0.0 { step } else { (max - min) / STEPS };
        let decimals = decimals(step).max(decimals(min));
        let (has_changed, widget) = self.slide(text, value, [min, max], step);
        widget.value.push(format_args!("{value:.decimals$}"));
        widget.extremes.push(format_args!("{min:.decimals$}\n{max:.decimals$}"));
        has_changed
    }

    /// One of several options, by its place among them. Returns whether the player changed it.
    pub fn choice(
        &mut self,
        text: impl Display,
        chosen: &mut usize,
        options: &[impl Display],
    ) -> bool {
        let (old, count) = (*chosen, options.len());
        *chosen = match self.next_command().filter(|_| count > 0) {
            Some(Command::Step(..0)) => old.min(count).checked_sub(1).unwrap_or(count - 1),
            Some(Command::Confirm | Command::Step(_)) => (old.min(count - 1) + 1) % count,
            _ => old,
        };
        let widget = self.control(Control::Choice, text);
        options.get(*chosen).into_iter().for_each(|option| widget.value.push(option));
        options.iter().for_each(|option| widget.extremes.push(format_args!("{option}\n")));
        self.report(*chosen != old, MenuEvent::Changed)
    }

    /// Shows the button that something is bound to, if any. When pressed it waits for a key, a
    /// mouse button or a pad button, and returns that. Escape, or five seconds of nothing, cancels.
    pub fn binding(
        &mut self,
        text: impl Display,
        bound: impl Into<Option<Button>>,
    ) -> Option<Button> {
        self.capture(text, bound.into(), None)
    }

    /// A [`binding`](Self::binding) for an action's first button in a scheme, which it
    /// [rebinds](Bindings::rebind). A button of another scheme cancels the wait. Returns whether
    /// the player chose a button.
    ///
    /// # Panics
    /// If there is no such action.
    #[track_caller]
    pub fn action(
        &mut self,
        text: impl Display,
        bindings: &mut Bindings,
        action: impl AsRef<str>,
        scheme: Scheme,
    ) -> bool {
        let bound = bindings.buttons(&action, scheme).first().copied();
        let new = self.capture(text, bound, Some(scheme)).filter(|&new| scheme.accepts(new));
        new.map(|new| bindings.rebind(action, scheme, new)).is_some()
    }

    fn capture(
        &mut self,
        text: impl Display,
        bound: Option<Button>,
        scheme: Option<Scheme>,
    ) -> Option<Button> {
        let new = match self.next_command() {
            Some(Command::Bind(button)) => Some(button),
            _ => None,
        };
        let widget = self.control(Control::Binding, text);
        widget.scheme = scheme;
        match new.or(bound) {
            Some(button) => widget.value.push(button),
            None => widget.value.push('-'),
        }
        self.report(new.is_some(), MenuEvent::Changed);
        new
    }

    fn slide(
        &mut self,
        text: impl Display,
        value: &mut f32,
        [min, max]: [f32; 2],
        step: f32,
    ) -> (bool, &mut Widget) {
        // Unlike `clamp`, this turns NaN into `min`, and takes an empty range.
        let within = |value: f32| value.max(min).min(max);
        let steps_to = |value: f32| ((within(value) - min) / step).round();
        let new = match self.next_command() {
            Some(Command::Drag(1.0..)) => Some(max),
            Some(Command::Drag(share)) => Some(min + steps_to(min + (max - min) * share) * step),
            Some(Command::Step(by)) => Some(min + (steps_to(*value) + f32::from(by)) * step),
            _ => None,
        };
        let new = new.map(within).filter(|new| new != value);
        *value = new.unwrap_or(*value);
        let has_changed = self.report(new.is_some(), MenuEvent::Changed);
        let widget = self.control(Control::Slider, text);
        widget.share = if max > min { (within(*value) - min) / (max - min) } else { 0.0 };
        (has_changed, widget)
    }

    fn control(&mut self, control: Control, text: impl Display) -> &mut Widget {
        self.controls += 1;
        let widget = self.add(Kind::Control(control));
        widget.text.push(text);
        widget
    }
}

/// How many decimals it takes to write a number.
fn decimals(number: f32) -> usize {
    let shifted = std::iter::successors(Some(number), |number| Some(number * 10.0));
    let has_fraction = |number: &f32| (number - number.round()).abs() > 1e-4 * number.abs();
    shifted.take(MOST_DECIMALS).take_while(has_fraction).count()
}
