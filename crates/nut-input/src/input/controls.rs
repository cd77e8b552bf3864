use nut_math::{Vec2, vec2};

use super::{Input, Switch};
use crate::analog::Travel;
use crate::control::Target;
use crate::{Control, Device, Key, PadButton, Scheme, Stick};

/// One player's share of the [`Input`]: the same queries, answered from one device.
///
/// [`Input::player`] and [`Input::device`] give one.
#[derive(Clone, Copy, Debug)]
pub struct Controls<'a> {
    pub(super) input: &'a Input,
    pub(super) owner: Owner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Owner {
    Anyone,
    Only(Device),
    Nobody,
}

impl Owner {
    fn has(self, pad: Option<u8>) -> bool {
        self == Self::Anyone || matches!(self, Self::Only(device) if device.pad() == pad)
    }

    fn goes_by(self, scheme: Scheme) -> bool {
        self == Self::Anyone || matches!(self, Self::Only(device) if device.scheme() == scheme)
    }
}

impl Controls<'_> {
    /// The device, unless the player has not joined.
    pub fn device(&self) -> Option<Device> {
        if let Owner::Only(device) = self.owner { Some(device) } else { None }
    }

    /// Whether the player has a device, and it is plugged in. If not, nothing is ever held.
    pub fn is_connected(&self) -> bool {
        let is_plugged_in = |pad| self.input.analog(pad).is_some();
        self.device().is_some_and(|device| device.pad().is_none_or(is_plugged_in))
    }

    /// See [`Input::down`].
    #[track_caller]
    pub fn down(&self, control: impl Control) -> bool {
        self.input.held.iter().map(|held| &held.switch).any(self.works(control.target()))
    }

    /// See [`Input::up`].
    #[track_caller]
    pub fn up(&self, control: impl Control) -> bool {
        !self.down(control)
    }

    /// See [`Input::was_down`].
    #[track_caller]
    pub fn was_down(&self, control: impl Control) -> bool {
        self.input.previous.iter().any(self.works(control.target()))
    }

    /// See [`Input::pressed`].
    #[track_caller]
    pub fn pressed(&self, control: impl Control) -> bool {
        self.input.tick.pressed.iter().any(self.works(control.target()))
    }

    /// See [`Input::released`].
    #[track_caller]
    pub fn released(&self, control: impl Control) -> bool {
        let (Input { held, tick, .. }, works) = (self.input, self.works(control.target()));
        // One that went down on this tick is a new press, and does not carry the old one on.
        let mut carried_on =
            held.iter().filter(|it| !it.silent && !tick.pressed.contains(&it.switch));
        tick.released.iter().any(&works) && !carried_on.any(|held| works(&held.switch))
    }

    /// See [`Input::repeated`].
    #[track_caller]
    pub fn repeated(&self, control: impl Control) -> bool {
        let tick = &self.input.tick;
        tick.pressed.iter().chain(&tick.repeated).any(self.works(control.target()))
    }

    /// See [`Input::value`].
    #[track_caller]
    pub fn value(&self, control: impl Control) -> f32 {
        let target = control.target();
        if let Target::Name(name) = target
            && let Some(axis) = self.input.in_force.axis(name).or(self.input.bindings.axis(name))
        {
            return self.pull(Target::Name(&axis.positive))
                - self.pull(Target::Name(&axis.negative));
        }
        self.pull(target)
    }

    /// See [`Input::axis`].
    #[track_caller]
    pub fn axis(&self, negative: impl Control, positive: impl Control) -> f32 {
        self.pull(positive.target()) - self.pull(negative.target())
    }

    /// See [`Input::vector`].
    #[track_caller]
    pub fn vector<C: Control>(&self, left: C, right: C, up: C, down: C) -> Vec2 {
        vec2(self.axis(left, right), self.axis(up, down)).clamp_length_max(1.0)
    }

    /// See [`Input::arrows`].
    pub fn arrows(&self) -> Vec2 {
        let pull = |(key, pad, stick)| self.value(key).max(self.value(pad)).max(self.value(stick));
        direction(ARROWS.map(pull)).clamp_length_max(1.0)
    }

    /// See [`Input::menu_step`].
    pub fn menu_step(&self) -> Vec2 {
        let step = |(key, pad, stick)| {
            f32::from(self.repeated(key) || self.repeated(pad) || self.repeated(stick))
        };
        direction(ARROWS.map(step))
    }

    /// See [`Input::stick`].
    pub fn stick(&self, stick: Stick) -> Vec2 {
        let pads = self.input.pads().filter(|&pad| self.owner.has(Some(pad)));
        pads.filter_map(|pad| self.input.analog(pad))
            .map(|analog| analog.stick(stick, self.input.in_force.dead_zone()))
            .max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
            .unwrap_or_default()
    }

    /// Tells the switches of this owner that work a button or an action.
    #[track_caller]
    pub(super) fn works(&self, target: Target<'_>) -> impl Fn(&Switch) -> bool + use<'_> {
        let (button, action) = match target {
            Target::Button(button) => (Some(button), None),
            Target::Name(name) => (None, self.input.action(name)),
        };
        move |switch| {
            let is_bound = |scheme| {
                self.owner.goes_by(scheme) && action.is_some_and(|it| it.has(scheme, switch.button))
            };
            self.owner.has(switch.pad)
                && button
                    .map_or_else(|| Scheme::ALL.into_iter().any(is_bound), |it| it == switch.button)
        }
    }

    /// How far the furthest of a target's buttons is pushed, from 0 to 1.
    #[track_caller]
    fn pull(&self, target: Target<'_>) -> f32 {
        let (input, works) = (self.input, self.works(target));
        let held = input.held.iter().map(|held| &held.switch);
        let mut tapped = input.tick.pressed.iter().filter(|&&switch| !input.is_held(switch));
        if held.filter(|it| works(it)).any(|it| !it.has_travel()) || tapped.any(&works) {
            return 1.0;
        }
        let mut furthest = 0.0_f32;
        for (pad, analog) in (0..=u8::MAX).zip(&input.pads) {
            let Some(analog) = analog else { continue };
            for (_, travel) in Travel::all().filter(|it| works(&Switch::on_pad(pad, it.0))) {
                furthest = furthest.max(analog.value(travel, input.in_force.dead_zone()));
            }
        }
        furthest
    }
}

const ARROWS: [(Key, PadButton, PadButton); 4] = [
    (Key::Left, PadButton::Left, PadButton::LeftStickLeft),
    (Key::Right, PadButton::Right, PadButton::LeftStickRight),
    (Key::Up, PadButton::Up, PadButton::LeftStickUp),
    (Key::Down, PadButton::Down, PadButton::LeftStickDown),
];

fn direction([left, right, up, down]: [f32; 4]) -> Vec2 {
    vec2(right - left, down - up)
}
