//! The scene that is played: a Tiled map, an entity for each of its objects, and the HUD.

use nut_engine::prelude::*;

use super::art::{COIN, HEART};
use super::hero::{self, HEARTS, Hero, feel};
use super::menus::{Arrival, Choice, Pause, Title};
use super::{Act, enemies, things};
use crate::palette::INK;
use crate::{backdrop, hud, sound};

const MAP: &str = "platformer/level.tmx";

/// The road to the gate.
pub struct Level {
    /// The player's entity.
    pub hero: Entity,
    seconds: f32,
    all_coins: usize,
    hud: Menu,
}

impl Level {
    /// Sets the scene up.
    pub fn new(cx: &mut Context) -> Result<Self> {
        let map = cx.assets.map(MAP)?;
        let missing = |what| Error::new(format!("{MAP} has no {what}"));
        let stage = &mut cx.stage;
        stage.physics.set_gravity(vec2(0.0, feel::GRAVITY))?;
        backdrop::add_distance(stage, map.bounds.max.y - 60.0);
        backdrop::add_leaves(&mut stage.graph);

        let level = stage.add_map(&map);
        let actors = stage.map_layer(level, "Actors").ok_or_else(|| missing("layer `Actors`"))?;
        for object in map.objects().filter(|object| !object.class.is_empty()) {
            let spawn = stage.spawn().under(actors).at(object.position);
            match object.class.as_str() {
                "coin" => things::coin(spawn),
                "checkpoint" => things::checkpoint(spawn),
                "lift" => things::lift(spawn, object),
                "river" => things::river(spawn, object),
                "goal" => things::goal(spawn, object),
                "hint" => things::hint(spawn, object),
                "oni" => enemies::oni(spawn, object),
                "wisp" => enemies::wisp(spawn, object),
                other => return Err(Error::new(format!("{MAP}: unknown class {other:?}"))),
            }
        }
        let start = map.object("start").ok_or_else(|| missing("object `start`"))?.position;
        let hero = hero::spawn(stage, actors, start);

        stage.camera.dead_zone = vec2(40.0, 110.0);
        stage.camera.smoothing = 0.15;
        stage.camera.bounds = Some(map.bounds);
        cx.audio.play_music(sound::LEVEL, 1.0);

        let all_coins = map.objects().filter(|object| object.class == "coin").count();
        let hud = hud::menu(cx).with_anchor(Anchor::TopLeft, 20.0);
        Ok(Self { hero, seconds: 0.0, all_coins, hud })
    }
}

impl Scene for Level {
    fn update(&mut self, cx: &mut Context) {
        let hero = cx.stage.entities.get::<Hero>(self.hero).expect("he is never despawned");
        let Hero { hearts, coins, has_arrived, .. } = *hero;
        self.seconds += cx.dt;
        self.hud.update(cx, |ui, _| {
            ui.row(|ui| {
                for heart in 0..HEARTS {
                    let opacity = if heart < hearts { 1.0 } else { 0.2 };
                    ui.icon(HEART, 1.6, Color::WHITE.with_alpha(opacity));
                }
                ui.space(0.5);
                ui.icon(COIN.frames()[7], 1.5, Color::WHITE);
                ui.label(format_args!("{coins} / {}", self.all_coins));
            });
        });

        if has_arrived {
            let summary = format!("{coins} of {} coins in {:.1} s", self.all_coins, self.seconds);
            cx.scenes.push(|cx| Arrival::new(cx, summary)).with_fade(0.5);
        } else if cx.input.pressed(Act::Pause) {
            cx.scenes.push(Pause::new).with_fade(0.15);
        }
        hud::watch_fullscreen_key(cx);
    }

    fn resume(&mut self, cx: &mut Context) {
        match cx.scenes.result() {
            Some(Choice::Restart) => cx.scenes.replace(Self::new).with_fade_through(INK, 0.6),
            Some(Choice::Leave) => cx.scenes.replace(Title::new).with_fade_through(INK, 0.6),
            None => return,
        };
    }
}
