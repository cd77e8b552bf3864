//! The physics benchmark's scenes in rapier, with SIMD, on one thread.

#[path = "../../../../crates/nut-physics/benches/physics/harness.rs"]
mod harness;

use harness::{DT, Engine, FRICTION, Pose, SUB_STEPS, Scene};
use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle};

struct Rapier {
    world: PhysicsWorld,
    pieces: Vec<RigidBodyHandle>,
}

impl Engine for Rapier {
    fn new(scene: &Scene, threads: u32) -> Self {
        assert_eq!(threads, 1, "this build of rapier has no threads");
        let mut world = PhysicsWorld::new();
        world.gravity = [0.0, -scene.gravity].into();
        world.integration_parameters.dt = DT;
        world.integration_parameters.num_solver_iterations = SUB_STEPS as usize;
        for wall in &scene.walls {
            let shape = ColliderBuilder::cuboid(wall.half_size[0], wall.half_size[1]);
            let body = RigidBodyBuilder::fixed().translation(wall.center.into());
            world.insert(body, shape.friction(FRICTION));
        }
        let mut pieces = Vec::new();
        for piece in &scene.pieces {
            let body = RigidBodyBuilder::dynamic()
                .translation(piece.position.into())
                .linvel(piece.velocity.into())
                .can_sleep(false);
            let body = if scene.rotating { body } else { body.lock_rotations() };
            let shape = if piece.round {
                ColliderBuilder::ball(0.5)
            } else {
                ColliderBuilder::cuboid(0.5, 0.5)
            };
            pieces.push(world.insert(body, shape.friction(FRICTION)).0);
        }
        Self { world, pieces }
    }

    fn step(&mut self) {
        self.world.step();
    }

    fn poses(&self) -> Vec<Pose> {
        let pose = |&handle: &RigidBodyHandle| {
            let body = &self.world.bodies[handle];
            let axis = [body.rotation().re, body.rotation().im];
            Pose { position: body.translation().into(), axis }
        };
        self.pieces.iter().map(pose).collect()
    }
}

fn main() {
    harness::main::<Rapier>();
}
