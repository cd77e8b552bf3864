//! Snapshots, the history and scrubbing, for 1,000 entities that collide in a walled box.

use std::time::Instant;

use nut_bench::{heap_of, sized};
use nut_draw::Shape;
use nut_input::Input;
use nut_math::{Color, Vec2, vec2};
use nut_physics::{Body, Collider, PhysicsMaterial};
use nut_stage::{Component, Stage, Update};
use serde::{Deserialize, Serialize};

const ENTITIES: u16 = 1000;
const TICKS: u32 = 600;
const MAX_HISTORY_BYTES: usize = 64_000_000;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Wear {
    age: f32,
    hits: u32,
}

impl Component for Wear {
    fn update(&mut self, cx: &mut Update) {
        self.age += cx.dt;
        while let Some(contact) = cx.next_contact() {
            self.hits += u32::from(contact.began());
        }
    }
}

fn main() {
    let cases = [("snapshot", snapshot as fn()), ("history", history), ("scrub", scrub)];
    nut_bench::chosen(&cases, |(name, _)| name).into_iter().for_each(|(_, run)| run());
}

/// Saving plus restoring, beside a tick without a history.
fn snapshot() {
    let mut stage = crowd();
    let (mut saved, mut tick, mut copy) = (stage.snapshot(), 0.0, 0.0);
    for _ in 0..TICKS {
        tick += mean_ms(1, || step(&mut stage)) / f64::from(TICKS);
        copy += mean_ms(1, || {
            stage.snapshot_into(&mut saved);
            stage.restore(&saved);
        }) / f64::from(TICKS);
    }
    let (ratio, bytes) = (copy / tick, heap_of((stage, saved)));
    println!(
        r#"{{"cpu_ms": {copy:.4}, "tick_ms": {tick:.4}, "ticks": {ratio:.2}, "bytes": {bytes}}}"#
    );
    assert!(ratio < 2.0, "a snapshot and a restore cost two ticks or more");
}

/// What a full history of ten seconds adds to a tick, and to memory.
fn history() {
    let (mut plain, mut stage) = (crowd(), crowd());
    stage.keep_history_within(10.0, MAX_HISTORY_BYTES);
    for stage in [&mut plain, &mut stage] {
        (0..=TICKS).for_each(|_| step(stage));
    }
    let oldest = stage.hash();
    let [tick, recorded] = [&mut plain, &mut stage].map(|stage| mean_ms(TICKS, || step(stage)));
    let (cost, megabytes) = (recorded - tick, stage.history_bytes() as f64 / 1e6);
    assert!(stage.physics.stats().awake == usize::from(sized(ENTITIES)), "not all of them move");
    assert!(stage.history_seconds() >= 10.0, "ten seconds do not fit in 64 MB");
    stage.rewind(f32::INFINITY);
    step(&mut stage);
    assert_eq!(stage.hash(), oldest, "the oldest tick did not come back exactly");
    (0..TICKS).for_each(|_| step(&mut stage));
    let bytes = heap_of(stage);
    println!(
        r#"{{"cpu_ms": {cost:.4}, "tick_ms": {tick:.4}, "megabytes": {megabytes:.1}, "bytes": {bytes}}}"#
    );
}

/// A whole tick that goes back by one, with one entity exempt.
fn scrub() {
    let mut stage = crowd();
    let hero = stage.entities.entities().next().expect("there is a crowd");
    stage.set_exempt(hero, true);
    stage.keep_history(10.0);
    (0..=TICKS).for_each(|_| step(&mut stage));
    let cost = mean_ms(TICKS, || {
        stage.rewind(1.0);
        step(&mut stage);
    });
    println!(r#"{{"cpu_ms": {cost:.4}, "bytes": {}}}"#, heap_of(stage));
}

/// Elastic balls that cover a fifth of the box, and have begun to mingle.
fn crowd() -> Stage {
    let mut stage = Stage::new(60);
    stage.physics.set_gravity(Vec2::ZERO).expect("zero is finite");
    let (count, material) = (sized(ENTITIES), PhysicsMaterial::DEFAULT.with_restitution(1.0));
    let columns = if count == ENTITIES { 40 } else { 10 };
    let size = vec2(columns.into(), (count / columns).into()) * 32.0;
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let wall = Body::fixed(Collider::aabb(size.x, size.y)).at(size * (side + 0.5));
        stage.physics.add(wall).expect("the wall is sound");
    }
    for index in 0..count {
        let velocity = stage.rng.direction() * stage.rng.range(60.0..180.0);
        let body = Body::new(Collider::circle(8.0)).with_velocity(velocity);
        stage
            .spawn()
            .with_node(Shape::circle(8.0, Color::WHITE))
            .with_body(body.with_material(material.with_friction(0.0, 0.0)))
            .with(Wear::default())
            .at(vec2(f32::from(index % columns), f32::from(index / columns)) * 32.0 + 16.0);
    }
    (0..60).for_each(|_| step(&mut stage));
    stage
}

fn step(stage: &mut Stage) {
    stage.step(&Input::new()).expect("there is no cycle");
}

fn mean_ms(times: u32, mut work: impl FnMut()) -> f64 {
    let start = Instant::now();
    (0..times).for_each(|_| work());
    start.elapsed().as_secs_f64() * 1000.0 / f64::from(times)
}
