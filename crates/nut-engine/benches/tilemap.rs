//! `cargo xtask bench tilemap`: frames of a small and of a large map, under a camera that circles.
//!
//! Both maps have a full layer with animated tiles and a layer of platforms with colliders, and the
//! camera takes the same way over both. `cpu_ms` runs from the tick to the submitted frame, and
//! `frame_ms` until that is rasterised. They are means, so the frames that repaint chunks count.
//! `bytes` is the heap that the game holds. With `tenth`, a map has a tenth of the cells.

use std::f32::consts::TAU;
use std::time::{Duration, Instant};

use nut_engine::prelude::*;

const TILE: u32 = 32;
/// One lap.
const FRAMES: u32 = 240;
const RADIUS: f32 = 900.0;
const WARM_UP_FRAMES: u32 = 20;
/// Each case, and the cells along a side of its map.
const CASES: [(&str, i32); 2] = [("100x100", 100), ("1000x1000", 1000)];

fn main() -> Result<()> {
    let mut cases = nut_bench::chosen(&CASES, |(name, _)| name).into_iter();
    cases.try_for_each(|(_, side)| measure(nut_bench::sized(side * side).isqrt()))
}

fn measure(side: i32) -> Result<()> {
    let tick = Duration::from_secs(1) / 60;
    let start = || -> Result<_> {
        let mut game = App::new("tilemap").headless(|cx| level(cx, side))?;
        game.frame(tick / 2)?;
        for _ in 0..WARM_UP_FRAMES {
            game.frame(tick)?.draw()?;
            game.wait_for_gpu();
        }
        Ok(game)
    };
    let (game, bytes) = nut_bench::with_heap(start);
    let mut game = game?;

    let (mut cpu, mut whole, mut quads) = (Duration::ZERO, Duration::ZERO, 0);
    for _ in 0..FRAMES {
        let start = Instant::now();
        let stats = game.frame(tick)?.draw()?;
        cpu += start.elapsed();
        game.wait_for_gpu();
        whole += start.elapsed();
        // A tenth of the small map is smaller than the view.
        assert!(stats.quads >= 40 * 22 || side < 100, "the view is not full: {stats:?}");
        quads += stats.quads;
    }
    let [cpu, whole] = [cpu, whole].map(|time| (time / FRAMES).as_secs_f64() * 1000.0);
    let quads = quads / FRAMES as usize;
    println!(r#"{{"cpu_ms": {cpu}, "frame_ms": {whole}, "quads": {quads}, "bytes": {bytes}}}"#);
    Ok(())
}

fn level(cx: &mut Context, side: i32) -> Result<impl Scene + use<>> {
    let hues = Pixels::from_fn(16 * TILE, TILE, |x, _| Color::hsv(x as f32 / 512.0, 0.6, 0.8));
    let tileset = Tileset::grid(cx.assets.add_image("tiles", hues)?, TILE, TILE)
        .with_animation(0, [(0, 0.25), (1, 0.25)])
        .with_solid([15]);
    let mut ground = TileMap::new(tileset, TILE, TILE);
    let mut platforms = ground.clone();
    for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
        ground.set((x, y), Tile::new((x * 7 + y * 3) as u32 % 15));
        platforms.set((x, y), (y % 8 == 0 && x % 16 < 10).then_some(Tile::new(15)));
    }
    cx.stage.graph.add(ground);
    cx.stage.spawn().with_node(platforms).with(TileColliders::new());

    // A whole number of chunks apart in the two maps, so that as many chunks are in view.
    let middle = Vec2::splat(((side / 32 * 16 + 2) as u32 * TILE) as f32);
    Ok(move |cx: &mut Context| {
        let angle = cx.stage.ticks() as f32 * TAU / FRAMES as f32;
        cx.stage.camera.position = middle + Vec2::from_angle(angle) * RADIUS;
    })
}
