//! A zombie's mind: it rises, chases, winds up and lunges.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::breeds::{Breed, GHOUL, ONI};
use super::health::hurt;
use super::motion::SLIPPERY;
use super::{Health, Level, Walk, layer};

const PALLOR: Color = Color::hex(0xffc0f0);

/// What a zombie is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mood {
    Rise,
    Chase,
    WindUp,
    Lunge,
    Stagger,
    /// There is nobody left to bite.
    Mill,
}

/// The event of being wounded.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot;

/// Makes an entity hunt the hero.
#[derive(Clone, Serialize, Deserialize)]
pub struct Zombie {
    mood: Machine<Mood, Shot>,
    is_oni: bool,
    /// Its speed, as a share of its breed's.
    haste: f32,
}

pub(super) fn spawn(stage: &mut Stage, position: Vec2, is_oni: bool, haste: f32) {
    let zombie = Zombie { mood: Machine::new(Mood::Rise), is_oni, haste };
    let Breed { scale, radius, mass, health, rise, .. } = *zombie.breed();
    let facing = (Level::hero_position(stage) - position).to_angle();
    let body = Body::new(Collider::circle(radius))
        .upright()
        .with_material(SLIPPERY)
        .with_mass(mass)
        .with_layers(layer::ZOMBIE, !layer::CORPSE);
    let pallor = Color::WHITE.lerp(PALLOR, if is_oni { 0.0 } else { stage.rng.range(0.0..1.0) });
    let figure = Animation::once(rise).scaled(scale * stage.rng.range(0.9..1.12)).tinted(pallor);
    let crowd = Level::of(stage).crowd;
    stage
        .spawn()
        .with_node(figure.rotated(facing))
        .under(crowd)
        .with_body(body)
        .with(zombie)
        .with(Walk::new(700.0, 6.0))
        .with(Health::new(health, 0.0))
        .at(position);
}

static MIND: Chart<Zombie> = Chart::new(|states| {
    states.add(Mood::Rise).sequence(|s| s.wait(0.6).go(Mood::Chase));
    states
        .add(Mood::Chase)
        .update(|zombie, cx| zombie.shamble(cx, to_hero(cx)))
        .when(|_, cx| !Level::is_hero_alive(cx.stage), Mood::Mill)
        .when(|zombie, cx| zombie.is_within(cx, 62.0), Mood::WindUp);
    states
        .add(Mood::WindUp)
        .enter(|zombie, cx| cx.animation().play_once(zombie.breed().wind_up))
        .update(|_, cx| Walk::steer(cx, Vec2::ZERO, to_hero(cx)))
        .on(Shot, Mood::Stagger)
        .sequence(|s| s.wait(0.35).go(Mood::Lunge));
    states.add(Mood::Lunge).sequence(|s| s.run(Zombie::leap).wait(0.7).go(Mood::Chase));
    states.add(Mood::Stagger).sequence(|s| s.wait(0.4).go(Mood::Chase));
    states.add(Mood::Mill).update(|zombie, cx| zombie.shamble(cx, to_hero(cx).perp()));
});

impl Zombie {
    pub(super) fn breed(&self) -> &'static Breed {
        if self.is_oni { &ONI } else { &GHOUL }
    }

    /// Whether the hero is no further from its skin than this.
    fn is_within(&self, cx: &Update, distance: f32) -> bool {
        to_hero(cx).length() < distance + self.breed().radius
    }

    fn shamble(&self, cx: &mut Update, way: Vec2) {
        let breed = self.breed();
        Walk::steer(cx, way.normalize_or_zero() * breed.speed * self.haste, way);
        let animation = cx.animation();
        animation.play(breed.walk);
        animation.speed = self.haste;
    }

    fn leap(&mut self, cx: &mut Update) {
        let way = Vec2::from_angle(cx.node().rotation());
        cx.body().set_velocity(way * 330.0);
        let animation = cx.animation();
        animation.play_once(self.breed().lunge);
        animation.speed = 1.0;
    }

    fn bite(&self, cx: &mut Update) {
        let (hero, knock) = (Level::of(cx.stage).hero, to_hero(cx).normalize_or_zero() * 500.0);
        if self.is_within(cx, 30.0) && hurt(cx.stage, hero, self.breed().bite, knock) {
            // The biter hangs on for longer than the hero is held, so that he can get away.
            let stops = [(cx.zone(), 0.3), (cx.stage.zone(hero), 0.05)];
            cx.stage.clocks.local_hit_stop(stops);
            cx.stage.shake(Shake::noise(10.0, 0.3));
        }
    }
}

fn to_hero(cx: &Update) -> Vec2 {
    Level::hero_position(cx.stage) - cx.position()
}

stateful!(Zombie { mood: Machine<Mood, Shot> }, Update<'a>);

impl Component for Zombie {
    fn order(order: &mut Order) {
        order.before::<Walk>();
    }

    fn update(&mut self, cx: &mut Update) {
        MIND.update(self, cx, cx.dt);
        // The artist has marked the frame on which the jaws close.
        while let Some(event) = cx.next_clip_event() {
            if event.name() == "bite" {
                self.bite(cx);
            }
        }
    }
}
