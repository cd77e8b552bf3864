//! The physics benchmark's scenes in Box2D v3, with AVX2. Two threads use its own scheduler.

#[path = "../../../../crates/nut-physics/benches/physics/harness.rs"]
mod harness;

use boxdd_sys::ffi as b2;
use harness::{DT, Engine, FRICTION, Pose, SUB_STEPS, Scene};

struct Box2d {
    world: b2::b2WorldId,
    pieces: Vec<b2::b2BodyId>,
}

fn vector([x, y]: [f32; 2]) -> b2::b2Vec2 {
    b2::b2Vec2 { x, y }
}

impl Engine for Box2d {
    fn new(scene: &Scene, threads: u32) -> Self {
        // SAFETY: every definition starts from Box2D's default, and every id comes from Box2D.
        unsafe {
            let mut settings = b2::b2DefaultWorldDef();
            settings.gravity = vector([0.0, -scene.gravity]);
            settings.enableSleep = false;
            settings.workerCount = threads as i32;
            let world = b2::b2CreateWorld(&settings);
            let mut shape = b2::b2DefaultShapeDef();
            shape.material.friction = FRICTION;
            for wall in &scene.walls {
                let mut body = b2::b2DefaultBodyDef();
                body.position = vector(wall.center);
                let outline = b2::b2MakeBox(wall.half_size[0], wall.half_size[1]);
                b2::b2CreatePolygonShape(b2::b2CreateBody(world, &body), &shape, &outline);
            }
            let mut pieces = Vec::new();
            for piece in &scene.pieces {
                let mut body = b2::b2DefaultBodyDef();
                body.type_ = b2::b2BodyType_b2_dynamicBody;
                body.position = vector(piece.position);
                body.linearVelocity = vector(piece.velocity);
                body.motionLocks.angularZ = !scene.rotating;
                let id = b2::b2CreateBody(world, &body);
                if piece.round {
                    let circle = b2::b2Circle { center: vector([0.0; 2]), radius: 0.5 };
                    b2::b2CreateCircleShape(id, &shape, &circle);
                } else {
                    b2::b2CreatePolygonShape(id, &shape, &b2::b2MakeBox(0.5, 0.5));
                }
                pieces.push(id);
            }
            Self { world, pieces }
        }
    }

    fn step(&mut self) {
        // SAFETY: the world is never destroyed.
        unsafe { b2::b2World_Step(self.world, DT, SUB_STEPS as i32) }
    }

    fn poses(&self) -> Vec<Pose> {
        // SAFETY: no body is ever destroyed.
        let transforms = self.pieces.iter().map(|&id| unsafe { b2::b2Body_GetTransform(id) });
        transforms.map(|t| Pose { position: [t.p.x, t.p.y], axis: [t.q.c, t.q.s] }).collect()
    }
}

fn main() {
    harness::main::<Box2d>();
}
