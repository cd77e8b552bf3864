//! Sticks and triggers, and when they count as buttons.

use nut_math::Vec2;
use serde::{Deserialize, Serialize};

use crate::{InputEvent, PadButton, Stick, Trigger};

/// A trigger at rest often reports a little more than nothing.
const TRIGGER_DEAD_ZONE: f32 = 0.05;
/// How far each has to move, past its dead zone, to go down.
const STICK_PRESS: f32 = 0.5;
const TRIGGER_PRESS: f32 = 0.3;
/// A button comes up this much short of where it went down, so a trembling thumb is one press.
const HYSTERESIS: f32 = 0.1;

/// The travel that stands behind a button.
#[derive(Clone, Copy)]
pub(crate) enum Travel {
    Stick(Stick, Vec2),
    Trigger(Trigger),
}

impl Travel {
    pub fn all() -> impl Iterator<Item = (PadButton, Travel)> {
        let of = |stick: Stick| stick.directions().map(|(it, way)| (it, Self::Stick(stick, way)));
        let triggers = [Trigger::Left, Trigger::Right].map(|it| (it.button(), Self::Trigger(it)));
        of(Stick::Left).into_iter().chain(of(Stick::Right)).chain(triggers)
    }

    pub fn of(button: PadButton) -> Option<Self> {
        Self::all().find(|(other, _)| *other == button).map(|(_, travel)| travel)
    }

    /// The value from which on its button is down.
    pub fn threshold(self, is_held: bool) -> f32 {
        let press = if matches!(self, Self::Stick(..)) { STICK_PRESS } else { TRIGGER_PRESS };
        if is_held { press - HYSTERESIS } else { press }
    }
}

/// Where one pad's sticks and triggers are, as the pad reports them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Analog {
    sticks: [Vec2; 2],
    triggers: [f32; 2],
}

impl Analog {
    /// The dead zone is round, so it bends no direction, and the value rises from 0 at its rim.
    pub fn stick(&self, stick: Stick, dead_zone: f32) -> Vec2 {
        let raw = self.sticks[stick as usize];
        raw.normalize_or_zero() * past(dead_zone, raw.length())
    }

    pub fn value(&self, travel: Travel, dead_zone: f32) -> f32 {
        match travel {
            Travel::Stick(stick, way) => self.stick(stick, dead_zone).dot(way).max(0.0),
            Travel::Trigger(trigger) => past(TRIGGER_DEAD_ZONE, self.triggers[trigger as usize]),
        }
    }

    /// Where they are after an event, or `None` if it is not about them.
    pub fn after(mut self, event: InputEvent) -> Option<Self> {
        match event {
            InputEvent::PadStick(_, stick, position) => {
                self.sticks[stick as usize] = position.clamp(Vec2::NEG_ONE, Vec2::ONE);
            }
            InputEvent::PadTrigger(_, trigger, pull) => self.triggers[trigger as usize] = pull,
            InputEvent::PadDown(_, button) => self.set(Travel::of(button)?, 1.0),
            InputEvent::PadUp(_, button) => self.set(Travel::of(button)?, 0.0),
            _ => return None,
        }
        Some(self)
    }

    fn set(&mut self, travel: Travel, value: f32) {
        match travel {
            Travel::Stick(stick, way) => {
                let raw = &mut self.sticks[stick as usize];
                // Letting go of left must not undo a push to the right.
                if value > 0.0 || raw.dot(way) > 0.0 {
                    *raw = *raw * (Vec2::ONE - way.abs()) + way * value;
                }
            }
            Travel::Trigger(trigger) => self.triggers[trigger as usize] = value,
        }
    }
}

fn past(dead_zone: f32, travel: f32) -> f32 {
    ((travel - dead_zone) / (1.0 - dead_zone)).clamp(0.0, 1.0)
}
