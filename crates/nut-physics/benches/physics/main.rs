//! One step of large scenes, and the cost of saving and restoring a world.

mod harness;
mod snapshot;

use harness::{DT, Engine, FRICTION, Pose, SUB_STEPS, Scene};
use nut_math::{Vec2, exact, vec2};
use nut_physics::{Body, BodyId, Collider, PhysicsError, PhysicsMaterial, World};

/// Pixels to a unit, with y turned to point down.
const UNIT: Vec2 = vec2(32.0, -32.0);

struct Nut {
    world: World,
    pieces: Vec<BodyId>,
}

impl Nut {
    fn build(scene: &Scene, threads: u32) -> Result<Self, PhysicsError> {
        let mut world = World::new();
        world.set_gravity(vec2(0.0, -scene.gravity) * UNIT)?;
        world.set_sub_steps(SUB_STEPS)?;
        world.set_threads(threads)?;
        world.set_can_sleep(false);
        let material = PhysicsMaterial::DEFAULT.with_friction(FRICTION, FRICTION);
        for wall in &scene.walls {
            let size = 2.0 * UNIT.x * Vec2::from(wall.half_size);
            let body = Body::fixed(Collider::aabb(size.x, size.y)).with_material(material);
            world.add(body.at(Vec2::from(wall.center) * UNIT))?;
        }
        let mut pieces = Vec::new();
        for piece in &scene.pieces {
            let shape = match (piece.round, scene.rotating) {
                (true, _) => Collider::circle(0.5 * UNIT.x),
                (false, true) => Collider::rect(UNIT.x, UNIT.x),
                (false, false) => Collider::aabb(UNIT.x, UNIT.x),
            };
            let mut body = Body::new(shape)
                .at(Vec2::from(piece.position) * UNIT)
                .with_velocity(Vec2::from(piece.velocity) * UNIT)
                .with_material(material);
            body.set_rotates(scene.rotating);
            pieces.push(world.add(body)?);
        }
        Ok(Self { world, pieces })
    }
}

impl Engine for Nut {
    fn new(scene: &Scene, threads: u32) -> Self {
        Self::build(scene, threads).expect("the scene is sound")
    }

    fn step(&mut self) {
        self.world.step(DT);
    }

    fn poses(&self) -> Vec<Pose> {
        let pose = |&id: &BodyId| {
            let (sin, cos) = exact::sin_cos(-self.world[id].rotation());
            Pose { position: (self.world[id].position() / UNIT).into(), axis: [cos, sin] }
        };
        self.pieces.iter().map(pose).collect()
    }

    fn into_bytes(self) -> Option<u64> {
        Some(nut_bench::heap_of(self.world))
    }
}

fn main() {
    if nut_bench::case().is_some_and(|case| case == "snapshot") {
        snapshot::run();
    } else {
        harness::main::<Nut>();
    }
}
