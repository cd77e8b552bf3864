//! One demo, started from the gallery and kept in play.

use nut_demos::gallery::{self, Gallery};
use nut_demos::{brawler, pause, pinball, platformer};
use nut_engine::prelude::*;

use super::monkey::Monkey;
use super::{Plan, numbers};

/// A random player seldom gets far, so every other stretch of so many ticks is a script's.
const STRETCH: u32 = 4000;
/// The ticks between two rewinds of a demo that has no key for it.
const REWIND_CYCLE: u32 = 1200;
/// How long the gallery's own run stays in a demo, on average.
const VISIT: f32 = 300.0;

pub struct Session {
    name: &'static str,
    game: Headless,
    monkey: Monkey,
    rng: Rng,
    draws: bool,
    is_leaving: bool,
    was_playing: bool,
    pub played: u32,
    pub pauses: u32,
    pub rewound: u32,
}

fn has_rewind_key(name: &str) -> bool {
    matches!(name, "shooter" | "brawler")
}

impl Session {
    /// Its saves are in memory, as those of every headless game are.
    pub fn new(name: &'static str, plan: &Plan) -> Self {
        let mut game = gallery::app().headless(Gallery::new).unwrap();
        assert_eq!(game.saves().folder(), None);
        game.resize(320, 180, 1.0);
        let mut rng = Rng::new(plan.seed);
        Self {
            name,
            game,
            monkey: Monkey::new(rng.bits()),
            rng,
            draws: plan.is_long,
            is_leaving: false,
            was_playing: false,
            played: 0,
            pauses: 0,
            rewound: 0,
        }
    }

    pub fn play(&mut self, tick: u32) {
        let is_playing = !self.is_in_a_menu();
        self.played += u32::from(is_playing);
        self.pauses += u32::from(self.was_playing && !is_playing);
        self.was_playing = is_playing;
        if is_playing {
            self.play_the_demo(tick);
        } else {
            self.monkey.let_go(&mut self.game);
            self.work_the_menu();
        }

        self.game.run(1).unwrap();
        self.rewound += u32::from(self.game.stage().is_rewinding());
        if tick.is_multiple_of(10) {
            numbers::assert_finite(self.game.stage(), tick);
        }
        if self.draws && tick.is_multiple_of(250) {
            self.game.draw().unwrap();
            self.game.wait_for_gpu();
        }
    }

    fn is_in_a_menu(&self) -> bool {
        let game = &self.game;
        game.scene::<Gallery>().is_some()
            || game.scene::<pause::Pause>().is_some()
            || game.scene::<brawler::Title>().is_some()
            || game.scene::<brawler::Dialog>().is_some()
            || game.scene::<platformer::Title>().is_some()
            || game.scene::<platformer::Pause>().is_some()
            || game.scene::<platformer::Arrival>().is_some()
            || game.scene::<platformer::OptionsMenu>().is_some()
    }

    fn play_the_demo(&mut self, tick: u32) {
        let game = &mut self.game;
        let script: Option<fn(&mut Headless)> = match self.name {
            "brawler" => Some(brawler::script::play),
            "platformer" => Some(platformer::script::play),
            "pinball" => Some(pinball::script),
            _ => None,
        };
        match script.filter(|_| tick / STRETCH % 2 == 1) {
            Some(script) => script(self.monkey.let_go(game)),
            None => self.monkey.play(game),
        }

        self.is_leaving |= self.name == "gallery" && self.rng.chance(1.0 / VISIT);
        if self.is_leaving || self.rng.chance(0.002) {
            // The player may have bound the key to something else.
            game.tap(Key::Escape).tap(PadButton::Start);
        }
        if !has_rewind_key(self.name) {
            match tick % REWIND_CYCLE {
                1000 => game.stage_mut().keep_history(1.0),
                1100..1130 => game.stage_mut().rewind(self.rng.range(0.0..4.0)),
                1190 => game.stage_mut().keep_history(0.0),
                _ => {}
            }
        }
    }

    /// Mostly takes the way back into the game, and now and then any other.
    fn work_the_menu(&mut self) {
        use Key::{Down, Enter, Escape, Left, Q, Right, Up, X};
        if !self.rng.chance(0.2) {
            return;
        }
        let game = &mut self.game;
        let keys: &[Key] = if let Some(gallery) = game.scene::<Gallery>() {
            self.is_leaving = false;
            let chosen = gallery.chosen().name;
            // Below the last demo lies "Quit", for which that one is still shown.
            match (self.name, chosen) {
                ("gallery", "controls") => &[Up],
                ("gallery", "brawler") => &[Down, Enter],
                ("gallery", _) => &[Up, Up, Down, Down, Down, Enter],
                (name, chosen) if name == chosen => &[Enter],
                _ => &[Down],
            }
        } else if game.scene::<pause::Pause>().is_some() {
            if self.is_leaving { &[Q] } else { &[Escape] }
        } else if game.scene::<platformer::OptionsMenu>().is_some() {
            &[Up, Down, Down, Left, Right, Enter, X, Escape]
        } else if self.is_leaving {
            &[Up, Enter]
        } else {
            &[Enter, Enter, Enter, Escape, Escape, Escape, Escape, Down]
        };
        game.tap(*self.rng.pick(keys).unwrap());
    }
}
