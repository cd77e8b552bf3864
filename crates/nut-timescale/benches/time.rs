//! Cases `history` (ten seconds of 1,000 moving entities) and `clocks` (100,000 zones).

#[path = "../tests/it/crowd.rs"]
mod crowd;

use std::hint::black_box;
use std::time::Instant;

use nut_bench::{heap_of, sized};
use nut_timescale::{Clocks, History, ZoneId};

fn main() {
    let cases = [("history", history as fn()), ("clocks", clocks)];
    nut_bench::chosen(&cases, |(name, _)| name).into_iter().for_each(|(_, run)| run());
}

fn ms<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

fn median(sample: impl FnMut(usize) -> f64) -> f64 {
    let mut samples: Vec<_> = (0..600).map(sample).collect();
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

fn history() {
    let mut crowd = crowd::Crowd::new(sized(1000));
    let mut history = History::new(64_000_000, 600);
    let first = crowd.bytes();
    history.push(&first).unwrap();
    let push = median(|_| {
        crowd.tick();
        let state = crowd.bytes();
        ms(|| history.push(&state).unwrap())
    });
    let bytes = history.memory();
    let (state_kb, memory_mb) = (first.len() / 1000, bytes as f64 / 1e6);
    let clone = median(|_| ms(|| history.clone()));
    let step_back = median(|_| ms(|| history.step_back(1).is_some()));
    assert!(history.newest() == Some(&first), "the oldest state did not come back");
    println!(
        r#"{{"cpu_ms": {push:.4}, "step_back_ms": {step_back:.4}, "clone_ms": {clone:.4}, "state_kb": {state_kb}, "memory_mb": {memory_mb:.1}, "bytes": {bytes}}}"#
    );
}

fn clocks() {
    let mut clocks = Clocks::new(60);
    let zones: Vec<_> = (0..sized(100_000)).map(|_| clocks.add(ZoneId::GLOBAL)).collect();
    let plain = median(|_| ms(|| clocks.tick()));
    let read = median(|_| ms(|| zones.iter().map(|&zone| clocks.dt(zone)).sum::<f32>()));
    let global = median(|tick| {
        clocks.set_scale(ZoneId::GLOBAL, 1.0 / (tick + 2) as f32).unwrap();
        ms(|| clocks.tick())
    });
    let hits = sized(100);
    let stops = median(|tick| {
        let hit = (0..hits).map(|hit| (zones[(tick * hits + hit) * 7919 % zones.len()], 0.2));
        ms(|| (clocks.local_hit_stop(hit), clocks.tick()))
    });
    println!(
        r#"{{"cpu_ms": {plain:.6}, "read_all_ms": {read:.4}, "change_all_ms": {global:.4}, "hundred_stops_ms": {stops:.4}, "bytes": {}}}"#,
        heap_of(clocks)
    );
}
