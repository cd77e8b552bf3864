//! The engine `bare` of `cargo xtask bench sprites`: the case `moving` with no engine at all.

#[path = "render/bare.rs"]
mod bare;

use std::time::Instant;

use nut_math::{Rect, Rng, Vec2};

/// Where the middle of a sprite may be.
const ROOM: Rect = Rect::new(4.0, 4.0, 1272.0, 712.0);
const SPEEDS: Rect = Rect::new(-100.0, -100.0, 200.0, 200.0);
const WARM_UP_FRAMES: usize = 3;
const TIMED_FRAMES: usize = 11;

fn main() {
    let count = nut_bench::sized(100_000);
    let mut rng = Rng::new(1);
    let [mut places, mut velocities] =
        [ROOM, SPEEDS].map(|area| Vec::from_iter((0..count).map(|_| rng.point_in(area))));
    let mut draw = bare::new(count);
    let frame = || {
        let start = Instant::now();
        for (place, velocity) in places.iter_mut().zip(&mut velocities) {
            let next = *place + *velocity / 60.0;
            let is_outside = next.cmplt(ROOM.min) | next.cmpgt(ROOM.max);
            *velocity = Vec2::select(is_outside, -*velocity, *velocity);
            *place += *velocity / 60.0;
        }
        let moving = start.elapsed().as_secs_f64() * 1000.0;
        draw(&places).map(|drawing| moving + drawing)
    };
    let mut frames: Vec<_> =
        std::iter::repeat_with(frame).take(WARM_UP_FRAMES + TIMED_FRAMES).collect();
    let timed = &mut frames[WARM_UP_FRAMES..];
    let [cpu, whole] = [0, 1].map(|column| {
        timed.sort_by(|a, b| a[column].total_cmp(&b[column]));
        timed[TIMED_FRAMES / 2][column]
    });
    println!(r#"{{"cpu_ms": {cpu}, "frame_ms": {whole}}}"#);
}
