//! Saving plus restoring 1,000 moving bodies, beside one step of them.

use std::time::{Duration, Instant};

use nut_physics::World;

use crate::Nut;
use crate::harness::{self, Engine};

const ROUNDS: u32 = 300;

pub fn run() {
    let (count, reach) = if nut_bench::is_tenth() { (100, 14.2) } else { (1_000, 45.0) };
    let mut engine = Nut::new(&harness::swarm(count, reach), 1);
    let (mut saved, mut bytes) = (World::new(), Vec::new());
    let mut times = [Duration::ZERO; 3];
    for _ in 0..ROUNDS {
        times[0] += timed(|| engine.step());
        times[1] += timed(|| {
            saved.clone_from(&engine.world);
            engine.world.clone_from(&saved);
        });
        times[2] += timed(|| bytes = postcard::to_stdvec(&saved).expect("a world serialises"));
    }
    let [step, copy, serialise] = times.map(|time| time.as_secs_f64() * 1000.0 / f64::from(ROUNDS));
    println!(
        r#"{{"cpu_ms": {copy:.4}, "step_ms": {step:.4}, "serialise_ms": {serialise:.4}, "saved_bytes": {}, "bytes": {}}}"#,
        bytes.len(),
        nut_bench::heap_of((engine.world, saved))
    );
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}
