//! The foes' minds. They stand around the hero, and attack in turns.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::court::BELT;
use super::{Kind, Progress, WAVES, effects};

/// How many ticks the defeated lie before they go up in smoke.
const LINGERS: u32 = 45;
/// How much faster an enraged foe's clock runs.
const RAGE_SPEED: f32 = 1.2;

/// Drives a fighter against the hero.
#[derive(Clone, Serialize, Deserialize)]
pub struct Foe {
    /// What it is.
    pub kind: Kind,
    /// Whether it is walking up to the hero, or striking.
    pub has_turn: bool,
    /// The seconds until it wants a turn, or until it may give one up.
    wait: f32,
    /// Where it waits, from the usual place, so that several spread out.
    offset: Vec2,
}

impl Foe {
    pub(super) fn new(kind: Kind, rng: &mut Rng) -> Self {
        let mut foe = Self { kind, has_turn: false, wait: 0.0, offset: Vec2::ZERO };
        foe.rest(rng);
        foe
    }

    fn rest(&mut self, rng: &mut Rng) {
        self.has_turn = false;
        self.wait = self.kind.habits().rest * rng.range(0.6..1.4);
        self.offset = vec2(rng.range(-30.0..90.0), rng.range(-75.0..75.0));
    }

    fn take_turn(&mut self, cx: &mut Update) {
        let attacks = self.kind.habits().attacks[usize::from(cx.fighter().has_buff("rage"))];
        let attack = attacks[cx.stage.rng.range(0..attacks.len())];
        cx.fighter().request(attack);
        (self.has_turn, self.wait) = (true, 0.5);
    }

    fn bide(&self, me: &mut Fighter, hero: Vec2, bounds: Rect) {
        let to_hero = hero - me.position();
        if self.kind == Kind::Warden && (0.0..260.0).contains(&(to_hero.x * me.facing().x)) {
            return me.hold("block");
        }
        let distance = self.kind.habits().distance + self.offset.x;
        let post = hero + vec2(-distance.copysign(to_hero.x), self.offset.y);
        let post =
            vec2(post.x.clamp(bounds.min.x, bounds.max.x), post.y.clamp(BELT.start, BELT.end));
        // It stands its ground when the hero comes for it. Only the fox shrinks from him.
        let is_cornered = to_hero.length() < 190.0 && self.kind != Kind::Fox;
        if me.position().distance(post) > 45.0 && !is_cornered {
            me.walk((post - me.position()).normalize() * 0.75);
        } else if me.is_ready() {
            me.face(to_hero);
        }
    }
}

impl Component for Foe {
    fn update(&mut self, cx: &mut Update) {
        let progress = Progress::of(cx.stage);
        let me = cx.fighter();
        let (is_idle, is_reeling) = (me.is_ready() && !me.is_approaching(), me.stagger().is_some());
        if me.is_defeated() {
            self.has_turn = false;
            if !me.is_airborne() && me.age() > LINGERS && self.kind != Kind::Lord {
                let feet = me.position();
                effects::smoke(cx.stage, feet);
                cx.despawn();
            }
            return;
        }
        if me.has_buff("rage") {
            let zone = cx.zone();
            cx.stage.clocks.set_scale(zone, RAGE_SPEED).ok();
        } else if self.kind == Kind::Lord && me.health < me.stats().health / 2.0 {
            return me.request("roar");
        }

        self.wait -= cx.dt;
        if self.has_turn {
            if is_reeling || (is_idle && self.wait <= 0.0) {
                self.rest(&mut cx.stage.rng);
            }
            return;
        }
        let entities = &cx.stage.entities;
        let Some(hero) = entities.get::<Fighter>(progress.hero) else { return };
        let attackers = entities.iter::<Self>().filter(|(_, foe)| foe.has_turn).count();
        let is_fair = attackers < WAVES[progress.wave].turns && hero.stagger().is_none();
        if self.wait <= 0.0 && is_fair && !is_reeling {
            self.take_turn(cx);
        } else {
            let hero = hero.position();
            self.bide(cx.fighter(), hero, progress.bounds());
        }
    }
}
