//! The hero's state machine.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::{HEARTS, HEIGHT, Hero, SLIDING_HEIGHT, WIDTH, feel, standing_on_origin};
use crate::art::fx::SLASH as SWORD_TRAIL;
use crate::art::hero::{IDLE, JUMP, RUN, SLASH};
use crate::platformer::art::hero::{HURT, SLIDE, THROW};
use crate::platformer::effects::{DUST, SPRAY};
use crate::platformer::{Act, enemies, layer};
use crate::sound;

/// What the hero is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Move {
    Stand,
    Run,
    Jump,
    Fall,
    Slide,
    Shoot,
    Melee,
    Hurt,
    Faint,
}

/// What the level can do to him.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mishap {
    Blow,
    Drowning,
}

pub(super) static CHART: Chart<Hero> = Chart::new(|states| {
    use Move::{Faint, Fall, Hurt, Jump, Melee, Run, Shoot, Slide, Stand};

    states
        .any()
        .on_if(Mishap::Blow, |hero, _| hero.mercy.is_finished(), Hurt)
        .on(Mishap::Drowning, Faint);
    for free in [Stand, Run, Jump, Fall] {
        states
            .add(free)
            .when(|hero, _| hero.may_jump(), Jump)
            .when(|_, cx| cx.input.pressed(Act::Slash), Melee)
            .when(|_, cx| cx.input.pressed(Act::Throw), Shoot)
            .update(Hero::steer);
    }
    for on_foot in [Stand, Run] {
        states
            .add(on_foot)
            .when(|_, cx| !cx.is_grounded(), Fall)
            .when(|_, cx| cx.input.pressed(Act::Slide), Slide);
    }
    states
        .add(Stand)
        .enter(|_, cx| cx.animation().play(IDLE))
        .when(|_, cx| steering(cx) != 0.0, Run);
    states
        .add(Run)
        .enter(|_, cx| cx.animation().play(RUN))
        .when(|_, cx| steering(cx) == 0.0, Stand);
    states.add(Jump).enter(Hero::jump).when(|_, cx| cx.velocity().y >= 0.0, Fall);
    states
        .add(Fall)
        .enter(Hero::fall)
        .sequence(|s| s.wait_until(|_, cx| cx.is_grounded()).run(Hero::land).run(Hero::recover));
    states
        .add(Slide)
        .enter(Hero::duck)
        .update(Hero::slide)
        .when(|hero, cx| hero.may_jump() && has_headroom(cx), Jump)
        .when(|_, cx| !cx.is_grounded() && has_headroom(cx), Fall)
        .sequence(|s| {
            s.wait(feel::SLIDE_TIME).wait_until(|_, cx| has_headroom(cx)).run(Hero::recover)
        })
        .exit(|_, cx| cx.body().set_colliders([standing_on_origin(HEIGHT)]));
    states.add(Shoot).enter(|_, cx| cx.animation().play_once(THROW)).update(Hero::attack);
    states.add(Melee).enter(|_, cx| cx.animation().play_once(SLASH)).update(Hero::attack);
    states.add(Hurt).enter(Hero::reel).sequence(|s| s.wait(0.35).run(Hero::recover));
    states
        .add(Faint)
        .sealed()
        .enter(Hero::faint)
        .sequence(|s| s.wait(0.8).run(Hero::wake).go(Stand));
});

fn steering(cx: &Update) -> f32 {
    cx.input.axis(Act::Left, Act::Right)
}

fn has_headroom(cx: &Update) -> bool {
    let head = Rect::new(-WIDTH / 2.0, -HEIGHT, WIDTH, HEIGHT - SLIDING_HEIGHT).grown(-1.0);
    let physics = &cx.stage.physics;
    let ground = QueryFilter::SOLID.on_layers(layer::GROUND);
    physics.in_area(head.translated(cx.position()), ground).all(|it| physics[it.body].is_one_way())
}

fn accelerate(cx: &mut Update, speed: f32) {
    let grip = if cx.is_grounded() { feel::GROUND_ACCELERATION } else { feel::AIR_ACCELERATION };
    let speed = cx.velocity().x.move_towards(speed, grip * cx.dt);
    cx.body().set_velocity_x(speed);
}

fn kick_up_dust(cx: &mut Update, puffs: u32) {
    cx.stage.graph.add(DUST.burst(puffs).at(cx.position()));
}

impl Hero {
    fn may_jump(&self) -> bool {
        !self.jump_buffer.is_finished() && !self.coyote.is_finished()
    }

    /// Where to go when a move is over.
    fn recover(&mut self, cx: &mut Update) -> Option<Move> {
        let on_foot = if steering(cx) == 0.0 { Move::Stand } else { Move::Run };
        let next = if cx.is_grounded() { on_foot } else { Move::Fall };
        Some(if self.hearts == 0 { Move::Faint } else { next })
    }

    fn steer(&mut self, cx: &mut Update) {
        let way = steering(cx);
        if way != 0.0 {
            self.facing = way.signum();
        }
        accelerate(cx, way * feel::RUN_SPEED);
        if cx.next_clip_event().is_some_and(|event| event.name() == "step") {
            cx.stage.play(sound::STEP);
            kick_up_dust(cx, 3);
        }
    }

    fn jump(&mut self, cx: &mut Update) {
        self.coyote.finish();
        self.jump_buffer.finish();
        cx.body().set_velocity_y(-feel::JUMP_SPEED);
        cx.animation().play_once(JUMP);
        cx.stage.play(sound::JUMP);
        kick_up_dust(cx, 6);
    }

    /// A fall is the second half of the jump's clip.
    fn fall(&mut self, cx: &mut Update) {
        let animation = cx.animation();
        animation.play_once(JUMP);
        animation.seek(0.35);
    }

    fn land(&mut self, cx: &mut Update) {
        cx.stage.play(sound::LAND);
        kick_up_dust(cx, 10);
    }

    fn duck(&mut self, cx: &mut Update) {
        cx.body().set_colliders([standing_on_origin(SLIDING_HEIGHT)]);
        cx.animation().play(SLIDE);
        cx.stage.play(sound::SLIDE);
    }

    fn slide(&mut self, cx: &mut Update) {
        cx.body().set_velocity_x(self.facing * feel::SLIDE_SPEED);
        kick_up_dust(cx, 1);
    }

    /// The artist has marked the frames on which the sword cuts and the star leaves his hand.
    fn attack(&mut self, cx: &mut Update) -> Option<Move> {
        accelerate(cx, if cx.is_grounded() { 0.0 } else { steering(cx) * feel::RUN_SPEED });
        let chest = cx.position() - vec2(0.0, 0.6 * HEIGHT);
        match cx.next_clip_event().as_ref().map(|event| event.name()) {
            Some("hit") => self.cut(cx, chest),
            Some("throw") => enemies::throw_star(cx.stage, chest, self.facing),
            _ => {}
        }
        if cx.animation().is_finished() || self.may_jump() { self.recover(cx) } else { None }
    }

    fn cut(&self, cx: &mut Update, chest: Vec2) {
        let trail = Animation::once(SWORD_TRAIL).then_remove().at((70.0, -200.0));
        cx.stage.graph.add_to(cx.node_id(), trail);
        cx.stage.play(sound::SLASH);
        let middle = chest + vec2(self.facing * feel::SWORD_REACH / 2.0, 0.0);
        let arc = Rect::from_center(middle, vec2(feel::SWORD_REACH, 1.2 * HEIGHT));
        if enemies::strike(cx.stage, arc, 2) {
            cx.stage.clocks.hit_stop(feel::HIT_STOP);
            cx.stage.shake(Shake::kick(vec2(self.facing * 8.0, 0.0), 0.2));
        }
    }

    fn reel(&mut self, cx: &mut Update) {
        self.hearts -= 1;
        self.mercy.restart();
        cx.body().set_velocity(feel::KNOCKBACK * vec2(self.facing, 1.0));
        cx.animation().play_once(HURT);
        let blink = Tween::new(1.0, 0.3, feel::MERCY_TIME / 12.0).yoyo().repeat(6);
        cx.stage.tween_opacity(cx.node_id(), blink);
        cx.stage.play(sound::HURT);
        cx.stage.shake(Shake::noise(10.0, 0.3));
        cx.stage.emit(Rumble::new(0.7, 0.2));
    }

    /// With hearts left, only the river can have done it.
    fn faint(&mut self, cx: &mut Update) {
        if self.hearts > 0 {
            self.hearts -= 1;
            cx.stage.graph.add(SPRAY.burst(40).at(cx.position()));
            cx.stage.play(sound::SPLASH);
        }
        cx.body().set_velocity_x(0.0);
        cx.stage.tween_opacity(cx.node_id(), Tween::new(1.0, 0.0, 0.3));
    }

    fn wake(&mut self, cx: &mut Update) {
        if self.hearts == 0 {
            self.hearts = HEARTS;
        }
        self.mercy.restart();
        cx.body().set_velocity(Vec2::ZERO);
        cx.stage.teleport(cx.entity, self.checkpoint);
        cx.stage.tween_opacity(cx.node_id(), Tween::new(0.0, 1.0, 0.4));
    }
}
