mod allocation;
mod behaviors;
mod bodies;
mod characters;
mod clocks;
mod closed_forms;
mod events;
mod fast;
mod joints;
mod queries;
mod refusals;
mod rewind;
mod riding;
mod saving;
mod shapes;
mod swift;
mod terrain;
mod threads;

use nut_math::{Rect, Rng, Vec2, vec2};

use crate::{Body, BodyId, Collider, PhysicsMaterial, World};

const DT: f32 = 1.0 / 60.0;
const G: f32 = 980.0;
const ICE: PhysicsMaterial = PhysicsMaterial::DEFAULT.with_friction(0.0, 0.0);
const ELASTIC: PhysicsMaterial = ICE.with_restitution(1.0);

#[track_caller]
fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected} ± {tolerance}");
}

fn run(world: &mut World, steps: u32) {
    (0..steps).for_each(|_| world.step(DT));
}

fn add(world: &mut World, body: Body) -> BodyId {
    world.add(body).unwrap()
}

fn weightless() -> World {
    let mut world = World::new();
    world.set_gravity(Vec2::ZERO).unwrap();
    world
}

/// A world with a wide floor whose top is at y = 0.
fn with_floor() -> (World, BodyId) {
    let mut world = World::new();
    let floor = add(&mut world, block(-5000.0, 0.0, 10_000.0, 40.0));
    (world, floor)
}

/// A static box, from its top-left corner.
fn block(x: f32, y: f32, width: f32, height: f32) -> Body {
    Body::fixed(Collider::aabb(width, height)).at(Rect::new(x, y, width, height).center())
}

fn ball(x: f32, y: f32) -> Body {
    Body::new(Collider::circle(8.0)).at(vec2(x, y))
}

fn crate_at(x: f32, y: f32) -> Body {
    Body::new(Collider::rect(32.0, 32.0)).at(vec2(x, y))
}

fn random_shape(rng: &mut Rng, size: f32) -> Collider {
    let (a, b) = (rng.range(0.4 * size..size), rng.range(0.4 * size..size));
    match rng.range(0..4) {
        0 => Collider::circle(0.5 * a),
        1 => Collider::rect(a, b),
        2 => Collider::capsule(vec2(-0.5 * a, 0.0), vec2(0.5 * a, 0.0), 0.3 * b),
        _ => {
            let corners = [vec2(-a, b), vec2(a, b), vec2(0.6 * a, -0.5 * b), vec2(-0.2 * a, -b)];
            Collider::polygon(&corners.map(|corner| 0.5 * corner)).unwrap()
        }
    }
}

fn random_point(rng: &mut Rng, reach: f32) -> Vec2 {
    rng.point_in(Rect::new(-reach, -reach, 2.0 * reach, 2.0 * reach))
}
