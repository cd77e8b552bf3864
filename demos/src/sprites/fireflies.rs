use nut_engine::prelude::*;

use crate::art::fx::FIREFLY;
use crate::palette::{AMBER, CREAM};

const AIR: Rect = Rect::new(-2200.0, -260.0, 4400.0, 520.0);
/// Each swings about its home, at a different rate along each axis, which makes it wander.
const STIFFNESS: Vec2 = vec2(0.35, 0.9);

pub(super) struct Fireflies {
    swarm: NodeId,
    flies: Vec<Firefly>,
}

struct Firefly {
    node: NodeId,
    home: Vec2,
    velocity: Vec2,
}

impl Fireflies {
    pub fn new(graph: &mut Graph) -> Self {
        Self { swarm: graph.add(Group.with_z(1)), flies: Vec::new() }
    }

    pub fn add(&mut self, Stage { graph, rng, .. }: &mut Stage, count: usize) {
        for _ in 0..count {
            let home = rng.point_in(AIR);
            let glow = Animation::new(FIREFLY).with_speed(rng.range(0.4..1.2));
            let tint = AMBER.lerp(CREAM, rng.range(0.0..1.0));
            let node =
                graph.add_to(self.swarm, glow.at(home).scaled(rng.range(0.25..0.6)).tinted(tint));
            self.flies.push(Firefly {
                node,
                home,
                velocity: rng.direction() * rng.range(15.0..70.0),
            });
        }
    }

    pub fn update(&mut self, graph: &mut Graph, dt: f32) {
        for fly in &mut self.flies {
            let node = &mut graph[fly.node];
            fly.velocity += (fly.home - node.position()) * STIFFNESS * dt;
            node.translate(fly.velocity * dt);
        }
    }
}
