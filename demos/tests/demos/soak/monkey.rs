//! A player who presses anything but pause.

use nut_engine::prelude::*;

use Key::*;

/// What some demo listens to. Those that lead on come more often.
const KEYS: &[Key] = &[
    W, A, S, D, D, Up, Down, Left, Right, Right, Space, Space, J, J, K, L, I, X, C, Z, R, Q, E, O,
    H, B, LeftShift, Enter, Tab, Backspace, Digit1, Digit2, Digit3, F1, F11,
];

const PADS: u8 = 3;

pub struct Monkey {
    rng: Rng,
    /// Each with the ticks until it is let go.
    held: Vec<(Button, u32)>,
    /// The pads whose stick it has pushed. One that stays so would run through a menu.
    pushed: Vec<u8>,
    /// Each press adds 10,000 sprites for good.
    swarms_left: u32,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        let (held, pushed) = (Vec::with_capacity(64), Vec::with_capacity(PADS.into()));
        Self { rng: Rng::new(seed), held, pushed, swarms_left: 1 }
    }

    pub fn let_go<'a>(&mut self, game: &'a mut Headless) -> &'a mut Headless {
        self.pushed.drain(..).for_each(|pad| _ = game.move_stick(pad, Stick::Left, Vec2::ZERO));
        self.held.drain(..).fold(game, |game, (button, _)| game.release(button))
    }

    pub fn play(&mut self, game: &mut Headless) {
        self.held.retain_mut(|(button, ticks)| {
            *ticks -= 1;
            if *ticks == 0 {
                game.release(*button);
            }
            *ticks > 0
        });
        let rng = &mut self.rng;
        let button = match rng.range(0..1000) {
            0..150 => Button::from(*rng.pick(KEYS).unwrap()),
            150..190 => (*rng.pick(&[MouseButton::Left, MouseButton::Right]).unwrap()).into(),
            190..220 => (*rng.pick(PadButton::ALL).unwrap()).into(),
            220 if self.swarms_left > 0 => {
                self.swarms_left -= 1;
                F.into()
            }
            _ => return self.meddle(game),
        };
        if button != PadButton::Start.into() {
            game.press(button);
            self.held.push((button, rng.range(1..40)));
        }
    }

    fn meddle(&mut self, game: &mut Headless) {
        let rng = &mut self.rng;
        let pad = rng.range(0..u32::from(PADS)) as u8;
        match rng.range(0..2000) {
            0..200 => game.move_mouse(rng.point_in(Rect::new(-100.0, -100.0, 1480.0, 920.0))),
            200..230 => game.send(InputEvent::Wheel(vec2(0.0, rng.range(-5.0..5.0)))),
            230..250 => {
                self.pushed.retain(|&other| other != pad);
                self.pushed.push(pad);
                game.move_stick(pad, Stick::Left, rng.direction() * rng.range(0.0..1.0))
            }
            250..330 => game.move_stick(pad, Stick::Left, Vec2::ZERO),
            330..340 => game.type_text(rng.pick(&["a", "ж", "\u{301}", "語", "\0"]).unwrap()),
            340..344 => game.unplug_pad(pad),
            344..348 => game.send(InputEvent::FocusLost),
            348..352 => {
                // Each new size adds to the glyph cache, whose slow filling would hide a leak.
                let width = rng.range(1..400_u32).next_multiple_of(100);
                let height = rng.range(1..240_u32).next_multiple_of(60);
                game.resize(width, height, rng.range(0.5..2.0))
            }
            // The debug overlay.
            352 => game.tap(F3),
            _ => game,
        };
    }
}
