//! The work that every engine does: who exists, the arithmetic, and the timing.

use std::time::Instant;

pub const DT: f32 = 1.0 / 60.0;
const ENTITIES: usize = 100_000;
const TICKS: usize = 300;

pub type Pair = [f32; 2];

/// The first update: a force that opposes the velocity.
#[inline]
pub fn drag(force: &mut Pair, velocity: &Pair) {
    *force = [-0.1 * velocity[0], 9.8 - 0.1 * velocity[1]];
}

/// The second and third: the velocity follows the force, and the position the velocity.
#[inline]
pub fn integrate(value: &mut Pair, rate: &Pair, dt: f32) {
    *value = [value[0] + rate[0] * dt, value[1] + rate[1] * dt];
}

/// How the three updates are run.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Batch,
    /// A batch that looks each entity's `dt` up in a table.
    LocalDt,
    /// Each update looks its sibling up.
    OneAtATime,
}

pub trait Engine: Sized {
    type Entity: Copy;
    /// `dts` has a `dt` for each entity slot.
    fn new(form: Form, dts: Vec<f32>) -> Self;
    /// An entity with a velocity and a position, and perhaps a force.
    fn spawn(&mut self, velocity: Pair, has_force: bool) -> Self::Entity;
    fn despawn(&mut self, entity: Self::Entity);
    fn tick(&mut self);
    fn position(&self, entity: Self::Entity) -> Pair;
    /// Drops the engine, and gives the bytes of heap that it held, if it can tell.
    fn into_bytes(self) -> Option<u64> {
        None
    }
}

/// The same numbers for every engine.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % limit
    }
}

pub fn main<E: Engine>() {
    let all = ["update", "shuffled", "varied", "churn", "local-dt", "one-at-a-time"];
    nut_bench::chosen(&all, |name| name).into_iter().for_each(run::<E>);
}

fn run<E: Engine>(case: &str) {
    let form = match case {
        "local-dt" => Form::LocalDt,
        "one-at-a-time" => Form::OneAtATime,
        _ => Form::Batch,
    };
    let count = nut_bench::sized(ENTITIES);
    let mut engine = E::new(form, vec![DT; 2 * count]);
    let mut dice = Dice(1);
    let spawn = |engine: &mut E, dice: &mut Dice| {
        // A quarter lack a force, scattered among the rest.
        let has_force = case != "varied" || dice.below(4) > 0;
        engine.spawn([dice.below(100) as f32, 0.0], has_force)
    };
    let mut entities: Vec<_> = (0..count).map(|_| spawn(&mut engine, &mut dice)).collect();
    if case == "shuffled" {
        // Half as many again come and go at random, three times over, which leaves holes.
        for _ in 0..3 {
            entities.extend((0..count / 2).map(|_| spawn(&mut engine, &mut dice)));
            while entities.len() > count {
                engine.despawn(entities.swap_remove(dice.below(entities.len())));
            }
        }
    }

    let replaced_each_tick = if case == "churn" { count / 100 } else { 0 };
    let mut times: Vec<_> = (0..TICKS)
        .map(|_| {
            let start = Instant::now();
            for _ in 0..replaced_each_tick {
                let which = dice.below(count);
                engine.despawn(entities[which]);
                entities[which] = spawn(&mut engine, &mut dice);
            }
            engine.tick();
            start.elapsed()
        })
        .collect();
    times.sort();
    let cpu_ms = times[TICKS / 2].as_secs_f64() * 1e3;
    // Equal between engines if they did the same work.
    let total: f64 = entities.iter().map(|&entity| f64::from(engine.position(entity)[1])).sum();
    let bytes = engine.into_bytes().map_or(String::new(), |it| format!(r#", "bytes": {it}"#));
    println!(r#"{{"cpu_ms": {cpu_ms:.5}, "mean_fall": {:.4}{bytes}}}"#, total / count as f64);
}
