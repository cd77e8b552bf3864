//! A soldier's mind. Each state plays a clip, and the clip's notifies say when things happen.

use std::f32::consts::PI;

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::cast::{Cast, Role};
use super::{METRE, Tally, effects};

/// From one soldier to the next behind him.
pub(super) const RANK: f32 = 1.5 * METRE;
const SPEAR: f32 = 2.2 * METRE;
/// The speeds at which his feet do not slide.
const WALK: f32 = METRE;
const RUN: f32 = 3.15 * METRE;

/// What a soldier is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Duty {
    Run,
    Walk,
    Wait,
    Cheer,
    Guard,
    Attack,
    Reel,
    Fall,
}

/// The event of being hit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Struck;

/// Makes a member of the crowd fight.
#[derive(Clone, Serialize, Deserialize)]
pub struct Soldier {
    /// The way along x that he faces: 1 for the red army, and -1 for the blue.
    pub way: f32,
    duty: Machine<Duty, Struck>,
    health: i32,
    /// A comrade, or for the first rank an enemy.
    ahead: Option<Entity>,
    rank: usize,
}

pub(super) fn spawn(stage: &mut Stage, army: usize, distance: f32, y: f32) -> Entity {
    let (cast, way) = (Cast::of(stage).clone(), [1.0, -1.0][army]);
    let member = cast
        .visual
        .playing(cast.clip(Role::Run))
        .with_phase(stage.rng.range(0.0..1.0))
        .with_heading(PI * army as f32 + stage.rng.range(-0.15..0.15))
        .with_scale(stage.rng.range(0.94..1.06));
    let health = stage.rng.range(1..4);
    let soldier = Soldier { way, duty: Machine::new(Duty::Run), health, ahead: None, rank: 0 };
    let entity =
        stage.spawn().with_member(cast.crowd, member).with(soldier).at((-way * distance, y)).id();
    if let Some(mut member) = stage.member(entity) {
        let Color { r, g, b, a } = cast.dyes[army];
        member.floats().copy_from_slice(&[r, g, b, a]);
    }
    entity
}

static MIND: Chart<Soldier> = Chart::new(|states| {
    states.any().on_if(Struck, |it, _| it.health <= 0, Duty::Fall).on(Struck, Duty::Reel);
    states
        .add(Duty::Run)
        .enter(|_, cx| repeat(cx, Role::Run))
        .update(|it, cx| it.advance(cx, RUN))
        .when(|it, cx| it.room(cx) < -0.2 * METRE, Duty::Guard);
    states
        .add(Duty::Walk)
        .enter(|_, cx| repeat(cx, Role::Walk))
        .update(|it, cx| it.advance(cx, WALK))
        .when(|it, cx| it.room(cx) > 1.5 * METRE, Duty::Run)
        .when(|it, cx| it.room(cx) < 0.0, Duty::Guard);
    states
        .add(Duty::Guard)
        .enter(|_, cx| repeat(cx, Role::Guard))
        .when(|it, cx| it.room(cx) > 0.6 * METRE, Duty::Walk)
        .update(Soldier::watch);
    for (duty, role) in [(Duty::Wait, Role::Idle), (Duty::Cheer, Role::Cheer)] {
        states
            .add(duty)
            .enter(move |_, cx| repeat(cx, role))
            .when(|it, cx| it.room(cx) > 0.6 * METRE, Duty::Walk)
            .sequence(|s| s.wait(1.6).run(Soldier::decide));
    }
    for (duty, role, seconds) in [(Duty::Attack, Role::Attack, 0.8), (Duty::Reel, Role::Hit, 0.5)] {
        states.add(duty).sequence(move |s| {
            s.run(move |_, cx| perform(cx, role, seconds)).wait(seconds).go(Duty::Guard)
        });
    }
    states
        .add(Duty::Fall)
        .sealed()
        .enter(|_, cx| perform(cx, Role::Die, 1.4))
        .update(Soldier::fade);
});

fn repeat(cx: &mut Update, role: Role) {
    let (clip, speed) = (Cast::of(cx.stage).clip(role), cx.stage.rng.range(0.92..1.08));
    cx.member().play(PlayClip::looping(clip).with_speed(speed).keep_old_playing());
}

/// Plays a clip once in so many seconds, however long the model's is.
fn perform(cx: &mut Update, role: Role, seconds: f32) {
    let clip = Cast::of(cx.stage).clip(role);
    let length = cx.member().find_clip(clip).map_or(seconds, |clip| clip.duration());
    cx.member().play(PlayClip::once(clip).with_speed(length / seconds));
}

impl Soldier {
    /// Whether he is out of the fight.
    pub fn has_fallen(&self) -> bool {
        self.duty.state() == Duty::Fall
    }

    pub(super) fn fall_in(&mut self, ahead: Entity, rank: usize) {
        (self.ahead, self.rank) = (Some(ahead), rank);
    }

    /// How far he can go before he is in his place.
    fn room(&self, cx: &Update) -> f32 {
        let ahead = self.ahead.and_then(|it| cx.stage.position(it)).unwrap_or_default();
        (ahead.x - cx.position().x) * self.way - if self.rank == 0 { SPEAR } else { RANK }
    }

    fn advance(&self, cx: &mut Update, speed: f32) {
        let step = vec2(self.way * speed * cx.dt, 0.0);
        cx.member().translate(step);
    }

    /// Those who are driven back strike sooner, which keeps the front near the middle.
    fn watch(&mut self, cx: &mut Update) -> Option<Duty> {
        let zeal = (3.0 - self.way * cx.position().x / (2.0 * METRE)).max(0.5);
        if cx.stage.rng.chance(zeal * cx.dt) { self.decide(cx) } else { None }
    }

    fn decide(&mut self, cx: &mut Update) -> Option<Duty> {
        Some(match self.rank {
            0 => Duty::Attack,
            1 | 2 => Duty::Guard,
            _ if cx.stage.rng.chance(0.35) => Duty::Cheer,
            _ => Duty::Wait,
        })
    }

    fn strike(&self, cx: &mut Update) {
        let Some(enemy) = self.ahead.and_then(|it| cx.stage.entities.get_mut::<Self>(it)) else {
            return;
        };
        enemy.health -= 1;
        enemy.duty.post(Struck);
        if let Some(mut enemy) = self.ahead.and_then(|it| cx.stage.member(it)) {
            enemy.flash_rim(Color::WHITE, 0.3);
        }
        Tally::of(cx.stage).hits += 1;
        effects::blow(cx, self.way * SPEAR);
    }

    fn fade(&mut self, cx: &mut Update) {
        let left = 3.0 - self.duty.time_in_state();
        if left <= 0.0 {
            cx.despawn();
        } else if left < 0.3 {
            cx.member().set_scale(left / 0.3).set_shadow(0.0);
        }
    }
}

stateful!(Soldier { duty: Machine<Duty, Struck> }, Update<'a>);

impl Component for Soldier {
    fn update(&mut self, cx: &mut Update) {
        while let Some(event) = cx.next_clip_event() {
            match event.name() {
                "footstep" => {
                    Tally::of(cx.stage).footsteps += 1;
                    effects::footstep(cx);
                }
                "hit" if self.duty.state() == Duty::Attack => self.strike(cx),
                "thud" => effects::thud(cx),
                _ => {}
            }
        }
        MIND.update(self, cx, cx.dt);
    }
}
