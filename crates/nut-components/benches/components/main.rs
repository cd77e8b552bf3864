//! 100,000 entities with three dependent components, each of which reads a sibling.

mod harness;

use harness::{DT, Engine, Form, Pair, drag, integrate};
use nut_components::{Component, Entity, Order, Simulation, Update};
use serde::{Deserialize, Serialize};

struct Settings {
    form: Form,
    dts: Vec<f32>,
}

type Game = Simulation<Settings>;

// Each type comes in two kinds, since one that has a batch update never updates singly.
#[derive(Clone, Serialize, Deserialize)]
struct Force<const BATCH: bool>(Pair);
#[derive(Clone, Serialize, Deserialize)]
struct Velocity<const BATCH: bool>(Pair);
#[derive(Clone, Serialize, Deserialize)]
struct Position<const BATCH: bool>(Pair);

impl Component<Settings> for Force<true> {
    fn update_all(game: &mut Game, _: f32) {
        let forces = game.world.due::<Self>();
        forces.each_with(|_, force, velocity: &mut Velocity<true>| drag(&mut force.0, &velocity.0));
    }
}

impl Component<Settings> for Velocity<true> {
    fn order(order: &mut Order<Game>) {
        order.after::<Force<true>>().before::<Position<true>>();
    }

    fn update_all(game: &mut Game, dt: f32) {
        batch(game, dt, |velocity: &mut Self, force: &Force<true>, dt| {
            integrate(&mut velocity.0, &force.0, dt);
        });
    }
}

impl Component<Settings> for Position<true> {
    fn update_all(game: &mut Game, dt: f32) {
        batch(game, dt, |position: &mut Self, velocity: &Velocity<true>, dt| {
            integrate(&mut position.0, &velocity.0, dt);
        });
    }
}

fn batch<A: 'static, B: 'static>(game: &mut Game, dt: f32, update: impl Fn(&mut A, &B, f32)) {
    let (due, dts) = (game.world.due::<A>(), &game.context.dts[..]);
    match game.context.form {
        Form::LocalDt => due.each_with(|entity, a, b| update(a, b, dts[entity.index()])),
        _ => due.each_with(|_, a, b| update(a, b, dt)),
    }
}

impl Component<Settings> for Force<false> {
    fn update(&mut self, cx: &mut Update<Settings>) {
        if let Some(velocity) = cx.get::<Velocity<false>>() {
            drag(&mut self.0, &velocity.0);
        }
    }
}

impl Component<Settings> for Velocity<false> {
    fn order(order: &mut Order<Game>) {
        order.after::<Force<false>>().before::<Position<false>>();
    }

    fn update(&mut self, cx: &mut Update<Settings>) {
        if let Some(force) = cx.get::<Force<false>>() {
            integrate(&mut self.0, &force.0, cx.dt);
        }
    }
}

impl Component<Settings> for Position<false> {
    fn update(&mut self, cx: &mut Update<Settings>) {
        if let Some(velocity) = cx.get::<Velocity<false>>() {
            integrate(&mut self.0, &velocity.0, cx.dt);
        }
    }
}

fn assemble<const BATCH: bool>(game: &mut Game, velocity: Pair, has_force: bool) -> Entity
where
    Force<BATCH>: Component<Settings>,
    Velocity<BATCH>: Component<Settings>,
    Position<BATCH>: Component<Settings>,
{
    let entity = game.world.spawn();
    if has_force {
        game.world.add(entity, Force::<BATCH>([0.0; 2]));
    }
    game.world.add(entity, Velocity::<BATCH>(velocity));
    game.world.add(entity, Position::<BATCH>([0.0; 2]));
    entity
}

impl Engine for Game {
    type Entity = Entity;

    fn new(form: Form, dts: Vec<f32>) -> Self {
        Simulation::new(Settings { form, dts })
    }

    fn spawn(&mut self, velocity: Pair, has_force: bool) -> Entity {
        match self.context.form {
            Form::OneAtATime => assemble::<false>(self, velocity, has_force),
            _ => assemble::<true>(self, velocity, has_force),
        }
    }

    fn despawn(&mut self, entity: Entity) {
        self.world.despawn(entity);
    }

    fn tick(&mut self) {
        self.update(DT).expect("the order has no cycle");
    }

    fn position(&self, entity: Entity) -> Pair {
        let single = || self.world.get::<Position<false>>(entity).map(|it| it.0);
        self.world.get::<Position<true>>(entity).map(|it| it.0).or_else(single).expect("it has one")
    }

    fn into_bytes(self) -> Option<u64> {
        Some(nut_bench::heap_of(self))
    }
}

fn main() {
    harness::main::<Game>();
}
