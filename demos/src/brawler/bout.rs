//! The scene that is played. Its own fields are what a rewind must not take back.

use nut_engine::prelude::*;

use super::cast::Cast;
use super::court::{self, ZOOM};
use super::menus::{Choice, Dialog, Interlude, Title};
use super::status::Status;
use super::waves::STRIDE;
use super::{Act, Foe, Kind, Progress, effects};
use crate::hud::{self, VIEW};
use crate::palette::INK;
use crate::sound;

/// How far back a full meter reaches.
const REWIND_SECONDS: f32 = 6.0;
const REWIND_SPEED: f32 = 2.0;
const REFILL_SECONDS: f32 = 30.0;
/// How long the court is still shown after the last blow.
const LAST_SECONDS: f32 = 2.5;
/// How long a combo waits for its next hit.
const COMBO_SECONDS: f32 = 1.5;

/// The fight through the court.
pub struct Bout {
    cast: Cast,
    status: Status,
    /// How much rewinding is left, from 0 to 1.
    pub charge: f32,
    combo: u32,
    best_combo: u32,
    since_hit: f32,
    seconds: f32,
}

impl Bout {
    /// Starts at one of the [`WAVES`](super::WAVES).
    pub fn at_wave(cx: &mut Context, wave: usize) -> Result<Self> {
        court::build(cx)?;
        let cast = Cast::load(cx)?;
        let start = vec2(wave as f32 * STRIDE - 200.0, 160.0);
        let hero = cast.spawn_hero(&mut cx.stage, start);
        cx.stage.entities.insert_resource(Progress::new(hero, wave));
        cx.stage.camera.teleport((start.x + 130.0, 0.0));
        cx.stage.keep_history(REWIND_SECONDS);
        cx.audio.play_music(sound::LEVEL, 1.0);
        let status = Status::new(cx);
        status.show(cx, 1.0, 0);
        Ok(Self {
            cast,
            status,
            charge: 1.0,
            combo: 0,
            best_combo: 0,
            since_hit: 0.0,
            seconds: 0.0,
        })
    }

    /// Returns whether this tick goes back.
    fn rewind(&mut self, cx: &mut Context) -> bool {
        if !cx.input.down(Act::Rewind) {
            self.charge = (self.charge + cx.dt / REFILL_SECONDS).min(1.0);
        } else if self.charge > 0.0 && cx.stage.history_seconds() > 0.0 {
            self.charge = (self.charge - cx.dt * REWIND_SPEED / REWIND_SECONDS).max(0.0);
            self.combo = 0;
            cx.stage.rewind(REWIND_SPEED);
        }
        cx.stage.is_rewinding()
    }

    fn follow_hits(&mut self, cx: &mut Context, hero: Entity) {
        self.since_hit += cx.dt;
        if self.since_hit > COMBO_SECONDS {
            self.combo = 0;
        }
        for hit in cx.stage.hits().filter(|hit| hit.amount > 0.0) {
            cx.input.rumble(Rumble::new((hit.amount / 25.0).min(1.0), 0.12));
            if hit.outcome != Outcome::Blocked {
                self.combo = if hit.victim == hero { 0 } else { self.combo + 1 };
                (self.best_combo, self.since_hit) = (self.best_combo.max(self.combo), 0.0);
            }
            let is_minion =
                cx.stage.entities.get::<Foe>(hit.victim).is_some_and(|it| it.kind != Kind::Lord);
            if hit.is_fatal() && !is_minion {
                cx.stage
                    .clocks
                    .request(ZoneId::GLOBAL, ScaleRequest::constant(0.25).lasting(1.2))
                    .ok();
                cx.stage.play(sound::DEFEAT);
            }
        }
    }

    fn open(&self, cx: &mut Context, interlude: Interlude) {
        let summary =
            format!("{:.0} seconds, and a best combo of {} hits", self.seconds, self.best_combo);
        cx.scenes.push(move |cx| Dialog::new(cx, interlude, summary)).with_fade(0.2);
    }
}

/// Whether bullet time is on.
pub(super) fn is_slow(stage: &Stage) -> bool {
    stage.clocks.speed(ZoneId::GLOBAL) < 1.0
}

/// The camera stays within the fight's place, and leans in while time is slow.
fn follow_hero(stage: &mut Stage, progress: &Progress) {
    let zoom = if is_slow(stage) { ZOOM * 1.08 } else { ZOOM };
    let (bounds, margin) = (progress.bounds(), VIEW.x / 2.0 / zoom - 190.0);
    let hero = stage.position(progress.hero).unwrap_or_default();
    let x = hero.x.clamp(bounds.min.x + margin, bounds.max.x - margin);
    let camera = &mut stage.camera;
    camera.zoom += (zoom - camera.zoom) * 0.12;
    camera.position.x += (x - camera.position.x) * 0.08;
    // The near edge of the floor stays where it is.
    camera.position.y = VIEW.y / 2.0 * (1.0 / ZOOM - 1.0 / camera.zoom);
}

impl Scene for Bout {
    fn update(&mut self, cx: &mut Context) {
        self.seconds += cx.dt;
        let progress = Progress::of(&cx.stage);
        if !self.rewind(cx) {
            effects::show(&mut cx.stage);
            self.follow_hits(cx, progress.hero);
            Progress::advance(&mut cx.stage, &self.cast, cx.dt);
        }
        follow_hero(&mut cx.stage, &progress);
        self.status.show(cx, self.charge, self.combo);

        if progress.since_end > LAST_SECONDS {
            let has_lost = cx.stage.fighter(progress.hero).is_none_or(|hero| hero.is_defeated());
            self.open(cx, if has_lost { Interlude::Defeat } else { Interlude::Victory });
        } else if cx.input.pressed(Act::Pause) {
            self.open(cx, Interlude::Pause);
        }
        hud::watch_fullscreen_key(cx);
    }

    fn resume(&mut self, cx: &mut Context) {
        let Some(choice) = cx.scenes.result() else { return };
        let wave = if matches!(choice, Choice::Retry) { Progress::of(&cx.stage).wave } else { 0 };
        match choice {
            Choice::Leave => cx.scenes.replace(Title::new).with_fade_through(INK, 0.6),
            _ => cx.scenes.replace(move |cx| Self::at_wave(cx, wave)).with_fade_through(INK, 0.6),
        };
    }
}
