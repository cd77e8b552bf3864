use std::time::Duration;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{GamepadId, Gilrs};
use nut_input::Motors;
use web_time::Instant;

/// gilrs looks at its effects every 50 ms, and would miss a rumble shorter than that.
const SHORTEST: Duration = Duration::from_millis(60);
/// Each frame starts the effects afresh, so a game that hangs stops shaking after this long.
const LONGEST_MS: u32 = 250;

/// One pad's two motors.
pub(super) struct Shaker {
    strong: Motor,
    weak: Motor,
}

struct Motor {
    effect: Effect,
    running_since: Option<Instant>,
}

impl Shaker {
    /// `None` for a pad without motors.
    pub fn new(gilrs: &mut Gilrs, id: GamepadId) -> Option<Self> {
        let mut motor = |kind| {
            let effect = EffectBuilder::new()
                .add_effect(BaseEffect { kind, ..BaseEffect::default() })
                .repeat(Repeat::For(Ticks::from_ms(LONGEST_MS)))
                .gamepads(&[id])
                .finish(gilrs);
            effect.ok().map(|effect| Motor { effect, running_since: None })
        };
        Some(Self {
            strong: motor(BaseEffectType::Strong { magnitude: u16::MAX })?,
            weak: motor(BaseEffectType::Weak { magnitude: u16::MAX })?,
        })
    }

    pub fn run(&mut self, motors: Motors) {
        self.strong.run(motors.strong);
        self.weak.run(motors.weak);
    }
}

impl Motor {
    /// The calls fail only when gilrs's thread is gone, and then there is nothing left to do.
    fn run(&mut self, strength: f32) {
        if strength > 0.0 {
            self.running_since.get_or_insert_with(Instant::now);
            let _ = self.effect.set_gain(strength).and_then(|()| self.effect.play());
        } else if self.running_since.take_if(|since| since.elapsed() >= SHORTEST).is_some() {
            let _ = self.effect.stop();
        }
    }
}
