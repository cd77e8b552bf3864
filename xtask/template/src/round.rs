//! The one scene: it lasts until a wisp catches the hero.

use nut_engine::prelude::*;

use crate::hero::{self, Hero};
use crate::scenery::{self, GROUND};
use crate::{VIEW, sounds, things};

/// The name that the best score is saved under.
pub const BEST: &str = "best";

const CREAM: Color = Color::hex(0xfff3d6);
const INK: Color = Color::hex(0x120f26);

pub struct Round {
    pub hero: Entity,
    best: u32,
    next_wisp: Timer,
    score: NodeId,
}

impl Round {
    pub fn new(cx: &mut Context) -> Result<Self> {
        sounds::load(&mut cx.assets)?;
        let stage = &mut cx.stage;
        stage.physics.set_gravity(vec2(0.0, 2400.0))?;
        scenery::add(stage)?;
        things::spawn_coin(stage, vec2(0.0, GROUND - 240.0));

        let help = text("Arrows run. Space jumps. Mind the wisps!", 22.0).centered();
        stage.graph.add_to_screen(help.at((VIEW.x / 2.0, VIEW.y - 36.0)));
        Ok(Self {
            hero: hero::spawn(stage, vec2(0.0, GROUND)),
            best: cx.saves.load_or_default(BEST),
            next_wisp: Timer::repeating(2.5),
            score: stage.graph.add_to_screen(text("", 34.0).at((28.0, 20.0))),
        })
    }
}

impl Scene for Round {
    fn update(&mut self, cx: &mut Context) {
        let Some(&Hero { coins, is_caught }) = cx.stage.entities.get(self.hero) else { return };
        if coins > self.best {
            self.best = coins;
            if let Err(error) = cx.saves.save(BEST, &coins) {
                eprintln!("the best score was not saved: {error}");
            }
        }
        let score = cx.stage.graph.label(self.score);
        score.set_text(format_args!("Coins {coins}     Best {}", self.best));

        if is_caught {
            cx.scenes.replace(Self::new).with_fade_through(INK, 1.0);
        } else if self.next_wisp.advance(cx.dt) > 0 {
            things::spawn_wisp(&mut cx.stage, 220.0 + 12.0 * coins as f32);
        }
    }
}

fn text(text: &str, size: f32) -> Label {
    Label::new(text).with_size(size).with_color(CREAM).with_outline(3.0, INK)
}
