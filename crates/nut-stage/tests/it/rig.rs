//! What the tests share: ticking, a few components, and reading what a stage would draw.

use nut_components::Entity;
use nut_draw::{Resources, Scaling, Shape, Viewport};
use nut_input::Input;
use nut_math::{Color, Rect, Vec2, uvec2, vec2};
use nut_physics::{Body, Collider, ContactPhase};
use nut_stage::{Component, Stage, Update};
use serde::{Deserialize, Serialize};

pub const DT: f32 = 1.0 / 60.0;

/// Runs a tick, with `update` in the place of a scene's.
pub fn tick<R>(stage: &mut Stage, update: impl FnOnce(&mut Stage) -> R) -> R {
    stage.begin_tick();
    let result = update(stage);
    stage.end_tick(&Input::new()).unwrap();
    result
}

pub fn run(stage: &mut Stage, ticks: u32) {
    (0..ticks).for_each(|_| tick(stage, |_| ()));
}

pub fn scrub(stage: &mut Stage, speed: f32, ticks: u32) {
    (0..ticks).for_each(|_| tick(stage, |stage| stage.rewind(speed)));
}

pub fn weightless() -> Stage {
    let mut stage = Stage::new(60);
    stage.physics.set_gravity(Vec2::ZERO).unwrap();
    stage
}

pub fn with_history() -> Stage {
    let mut stage = weightless();
    stage.keep_history(10.0);
    stage
}

pub fn ball() -> Body {
    Body::new(Collider::circle(8.0))
}

/// A ball that goes one pixel to the right in a tick.
pub fn drifter() -> Body {
    ball().with_velocity(vec2(60.0, 0.0))
}

/// Its top is at y = 0.
pub fn floor() -> Body {
    Body::fixed(Collider::aabb(4000.0, 40.0)).at(vec2(0.0, 20.0))
}

pub fn square() -> Shape {
    Shape::rect(Rect::new(-1.0, -1.0, 2.0, 2.0), Color::WHITE)
}

pub fn get<T: Component>(stage: &Stage, entity: Entity) -> T {
    stage.entities.get::<T>(entity).unwrap().clone()
}

pub fn x(stage: &Stage, entity: Entity) -> f32 {
    stage.position(entity).unwrap().x
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32) {
    assert!((actual - expected).abs() <= 0.002, "{actual} is not {expected}");
}

#[track_caller]
pub fn assert_at(actual: Vec2, expected: impl Into<Vec2>) {
    let expected = expected.into();
    assert!(actual.distance(expected) <= 0.01, "{actual} is not {expected}");
}

/// Counts its updates and its entity's time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Age {
    pub updates: u32,
    pub seconds: f32,
}

impl Component for Age {
    fn update(&mut self, cx: &mut Update) {
        (self.updates, self.seconds) = (self.updates + 1, self.seconds + cx.dt);
    }
}

/// Keeps the begins and ends of its entity's contacts.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Touched(pub Vec<ContactPhase>);

impl Component for Touched {
    fn update(&mut self, cx: &mut Update) {
        let phases = std::iter::from_fn(|| cx.next_contact()).map(|contact| contact.phase);
        self.0.extend(phases.filter(|&phase| phase != ContactPhase::Stay));
    }
}

#[derive(Default)]
pub struct Eye(Resources);

impl Eye {
    /// The middle of each quad of the world, from the middle of the view.
    pub fn sees(&mut self, stage: &mut Stage, blend: f32) -> Vec<Vec2> {
        let viewport = Viewport::new(uvec2(320, 180), 1.0, Scaling::Window);
        stage.camera.set_view_size(viewport.size());
        self.0.begin_frame();
        let mut seen = None;
        stage.draw(&viewport, blend, &mut self.0, |layer| {
            let quads = layer.list.rope.quads();
            let place = |center| layer.to_pixels.point(center) - viewport.size() / 2.0;
            seen.get_or_insert_with(|| quads.map(|quad| place(quad.bounds().center())).collect());
        });
        seen.unwrap()
    }
}
