//! `cargo xtask bench sprites`: frames of many small sprites, through the public API.
//!
//! `cpu_ms` runs from the tick to the submitted frame, and `frame_ms` until that is rasterised.
//! `bytes` is the heap that the game holds, and `sprite_bytes` what each sprite has added to it.

mod case;
mod field;

use std::time::{Duration, Instant};

use nut_engine::prelude::*;

use self::case::{Case, Kind, WARM_UP_FRAMES};
use self::field::{AGING_TICKS, Field};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

fn main() -> Result<()> {
    Case::from_arguments().into_iter().try_for_each(measure)
}

fn measure(case: Case) -> Result<()> {
    let (mut game, empty_bytes) = with_heap(|| {
        let mut game = App::new("sprites").headless(|cx| Field::new(cx, case))?;
        // From here on every picture lies half-way between two ticks, as most do in a window.
        game.frame(TICK / 2)?.draw()?;
        Ok(game)
    })?;
    let ((), aging_bytes) =
        with_heap(|| if case.kind == Kind::Churn { age(&mut game) } else { Ok(()) })?;
    let mut frame = || -> Result<_> {
        let (start, ticks) = (Instant::now(), game.ticks());
        let stats = game.frame(TICK)?.draw()?;
        let submitted = start.elapsed();
        game.wait_for_gpu();
        assert!(game.ticks() == ticks + 1 && stats.quads >= case.least_in_view(), "{stats:?}");
        Ok([submitted, start.elapsed()])
    };
    let (frames, added_bytes) = with_heap(|| {
        (0..WARM_UP_FRAMES + case.timed_frames()).map(|_| frame()).collect::<Result<Vec<_>>>()
    })?;
    let added_bytes = aging_bytes + added_bytes;
    println!(
        r#"{{{}, "bytes": {}, "sprite_bytes": {}}}"#,
        case.figures(&frames[WARM_UP_FRAMES..]),
        empty_bytes + added_bytes,
        added_bytes / case.sprites as i64,
    );
    Ok(())
}

/// Plays until the order of the slots has nothing to do with the order of drawing, as after a long
/// time. The window is tiny meanwhile, to spare the rasteriser.
fn age(game: &mut Headless) -> Result<()> {
    game.resize(1, 1, 1.0);
    for _ in 0..AGING_TICKS {
        game.frame(TICK)?.draw()?;
    }
    game.resize(case::VIEW[0] as u32, case::VIEW[1] as u32, 1.0);
    Ok(())
}

fn with_heap<T>(make: impl FnOnce() -> Result<T>) -> Result<(T, i64)> {
    let (made, bytes) = nut_bench::with_heap(make);
    Ok((made?, bytes))
}
