//! The game itself, which lasts until all the drums are out, or the oni is.

use nut_engine::prelude::*;

use crate::drum::{self, Drum};
use crate::{oni, ring, title};

/// The name that the best time is saved under.
pub const BEST: &str = "best";

const WIN: Sound = Sound::named("sounds/win.wav");
const DEFEAT: Sound = Sound::named("sounds/defeat.wav");

pub struct Bout {
    pub oni: Entity,
    seconds: f32,
    hud: Menu,
}

impl Bout {
    pub fn new(cx: &mut Context) -> Result<Self> {
        cx.stage.physics.set_gravity(Vec2::ZERO)?;
        ring::add(&mut cx.stage);
        for position in ring::circle(6, 120.0).chain(ring::circle(10, 205.0)) {
            drum::spawn(&mut cx.stage, position);
        }
        let hud = Menu::new(cx).with_anchor(Anchor::TopLeft, 24.0);
        Ok(Self { oni: oni::spawn(cx)?, seconds: 0.0, hud })
    }

    fn win(&self, cx: &mut Context) {
        let best: Option<f32> = cx.saves.load_or_default(BEST);
        if best.is_none_or(|best| self.seconds < best)
            && let Err(error) = cx.saves.save(BEST, &self.seconds)
        {
            eprintln!("the best time was not saved: {error}");
        }
        cx.stage.play(WIN);
        title::go_back(cx, format!("Cleared in {:.1} s!", self.seconds));
    }
}

impl Scene for Bout {
    fn update(&mut self, cx: &mut Context) {
        for cue in cx.stage.cues().filter(|cue| cue.effect() == Some("wave")) {
            oni::show_wave(&mut cx.stage, cue.point);
        }

        self.seconds += cx.dt;
        let drums = cx.stage.entities.iter::<Drum>().count();
        self.hud.update(cx, |ui, _| {
            ui.heading(format_args!("Drums {drums}"));
            ui.label(format_args!("{:.1} s", self.seconds));
        });

        if drums == 0 {
            self.win(cx);
        } else if !cx.stage.position(self.oni).is_some_and(ring::contains) {
            cx.stage.play(DEFEAT);
            title::go_back(cx, "You stepped out!".into());
        }
    }
}
