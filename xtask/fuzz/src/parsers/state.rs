//! The saved parts of a simulation.

use nut_components::{Component, Simulation, World};
use nut_math::{Ease, vec2};
use nut_physics::{Body, Collider};
use nut_timescale::{Clocks, History, ScaleRequest, Span, ZoneId};
use serde::{Deserialize, Serialize};

use super::{BY_LIMITS, MODEST};
use crate::Parser;

pub const CLOCKS: Parser = Parser {
    name: "clocks",
    samples: || {
        let mut clocks = Clocks::new(60);
        let [slow, spared, gone] = [(); 3].map(|()| clocks.add(ZoneId::GLOBAL));
        clocks.remove(gone);
        clocks.set_scale(slow, 0.5).unwrap();
        let request = ScaleRequest::curve(0.1, 1.0, Ease::SineIn, Span::Ticks(9)).sparing(spared);
        clocks.request(ZoneId::GLOBAL, request).unwrap();
        clocks.tick();
        vec![postcard::to_stdvec(&clocks).unwrap()]
    },
    read: |bytes| {
        let mut clocks: Clocks = postcard::from_bytes(bytes)?;
        clocks.add(ZoneId::GLOBAL);
        _ = clocks.bullet_time(ZoneId::GLOBAL, 0.5, Span::Ticks(2));
        (0..12).for_each(|_| clocks.tick());
        assert!(clocks.zones().all(|zone| clocks.dt(zone).is_finite()));
        Ok(())
    },
    memory: MODEST,
};

pub const HISTORY: Parser = Parser {
    name: "history",
    samples: || {
        let mut history = History::new(1 << 16, 10);
        for state in ["the cat sat on the mat", "the cat sat on the hat", "a cat sat on the hat!"] {
            history.push(state.repeat(3).as_bytes()).unwrap();
        }
        vec![postcard::to_stdvec(&history).unwrap()]
    },
    read: |bytes| {
        let mut history: History = postcard::from_bytes(bytes)?;
        assert_eq!(history.oldest().is_some(), history.newest().is_some());
        _ = history.push(b"the cat left");
        history.step_back(3);
        Ok(())
    },
    memory: BY_LIMITS,
};

pub const ENTITIES: Parser = Parser {
    name: "entities",
    samples: || vec![postcard::to_stdvec(&peopled().world).unwrap()],
    read: |bytes| {
        let (mut world, mut game): (World<_>, _) = (postcard::from_bytes(bytes)?, peopled());
        world.link(&game.world)?;
        game.world = world;
        let newcomer = game.world.spawn();
        game.world.add(newcomer, Path(Vec::new()));
        game.flush();
        postcard::to_stdvec(&game.world).unwrap();
        Ok(())
    },
    memory: MODEST,
};

pub const PHYSICS: Parser = Parser {
    name: "physics",
    samples: || {
        let mut world = nut_physics::World::new();
        for x in [0.0, 15.0] {
            world.add(Body::new(Collider::circle(8.0)).at(vec2(x, 0.0))).unwrap();
        }
        world.step(1.0 / 60.0);
        vec![postcard::to_stdvec(&world).unwrap(), serde_json::to_vec(&world).unwrap()]
    },
    read: |bytes| {
        let mut world: nut_physics::World =
            postcard::from_bytes(bytes).or_else(|_| serde_json::from_slice(bytes))?;
        world.link(&[])?;
        world.step(1.0 / 60.0);
        Ok(())
    },
    memory: MODEST,
};

#[derive(Clone, Serialize, Deserialize)]
struct Path(Vec<u32>);

impl Component for Path {}

/// With a free slot, a resource, and hooks that wait.
fn peopled() -> Simulation {
    let mut game = Simulation::new(());
    let entities = [(); 4].map(|()| game.world.spawn());
    for entity in &entities[..3] {
        game.world.add(*entity, Path(vec![1, 2]));
    }
    game.flush();
    game.world.despawn(entities[0]);
    game.world.add(entities[3], Path(vec![3]));
    game.world.insert_resource(40_u32);
    game
}
