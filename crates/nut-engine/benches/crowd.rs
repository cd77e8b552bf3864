//! `cargo xtask bench crowd`: running foxes, all in view and each at its own phase.
//!
//! In case `1000`, `cpu_ms` runs from the tick to the submitted frame. Case `100000` ends with a
//! copy of the instances, which stands for their upload. Both are less the same frame with no fox,
//! and both give `prepared_ns`, the cost of one fox by the second method.
//!
//! Any frame is slower after the long wait for a software rasteriser, so the empty frame that is
//! taken off follows a full one too. `looped_empty_ms` is one that follows other empty ones.

use std::f32::consts::FRAC_PI_4;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use nut_bench::with_heap;
use nut_engine::draw::{Resources, Viewport};
use nut_engine::math::{exact, uvec2};
use nut_engine::model::Model;
use nut_engine::prelude::*;

const FOX: &str = "assets/gltf/Fox/Fox.glb";
const VIEW_HEIGHT: f32 = 720.0;
/// In the model's units.
const SPACING: f32 = 170.0;
const WARM_UP_FRAMES: usize = 10;
const TIMED_FRAMES: usize = 51;
/// Each case's name, its number of foxes, and whether they are rasterised.
const CASES: [(&str, usize, bool); 2] = [("1000", 1000, true), ("100000", 100_000, false)];

fn main() -> Result<()> {
    let cases = nut_bench::chosen(&CASES, |case| case.0);
    let data = std::env::var_os("NUT_TEST_DATA").unwrap_or("../shared".into());
    let fox = nut_packer::Baker::new(Path::new(&data).join(FOX)).bake()?.model;
    let measure = |(_, count, is_drawn)| measure(&fox, nut_bench::sized(count), is_drawn);
    cases.into_iter().try_for_each(measure)
}

fn measure(fox: &Model, count: usize, is_rasterised: bool) -> Result<()> {
    let mut empty = start(fox, 0)?;
    let (full, bytes) = with_heap(|| start(fox, count));
    let (mut full, bytes) = (full?, bytes - with_heap(|| start(fox, 0)).1);

    let (mut bare, mut busy) = (Preparer::default(), Preparer::default());
    let prepared_ms =
        median_ms(|| busy.frame(&mut full, count))? - median_ms(|| bare.frame(&mut empty, 0))?;
    let (mut cpu_ms, mut empty_ms, mut looped_empty_ms) = (prepared_ms, 0.0, 0.0);
    if is_rasterised {
        // A stage is drawn with one set of resources, and those two have had the preparers'.
        let (mut empty, mut full) = (start(fox, 0)?, start(fox, count)?);
        looped_empty_ms = median_ms(|| submit(&mut empty, 0))?;
        empty_ms = median_ms(|| submit(&mut full, count).and(submit(&mut empty, 0)))?;
        cpu_ms = median_ms(|| submit(&mut full, count))? - empty_ms;
    }
    let [fox_ns, prepared_ns] = [cpu_ms, prepared_ms].map(|ms| ms * 1e6 / count as f64);
    println!(
        r#"{{"cpu_ms": {cpu_ms}, "empty_ms": {empty_ms}, "looped_empty_ms": {looped_empty_ms}, "fox_ns": {fox_ns}, "prepared_ns": {prepared_ns}, "bytes": {bytes}, "fox_bytes": {}}}"#,
        bytes / count as i64
    );
    Ok(())
}

/// Every picture of it lies half-way between two ticks, as most do in a window.
fn start(fox: &Model, count: usize) -> Result<Headless> {
    let mut game = App::new("crowd").headless(|cx| {
        let columns = (count as f32).sqrt().ceil();
        let scale = VIEW_HEIGHT / ((columns + 2.0) * SPACING);
        let fox = cx.assets.add_model("fox", fox.clone(), "")?.with_scale(scale);
        let crowd = cx.stage.graph.add(Crowd::tilted(FRAC_PI_4));
        let cell = vec2(1.0, exact::sin(FRAC_PI_4)) * SPACING * scale;
        for number in (0..count).map(|number| number as f32) {
            let place = (vec2(number % columns, (number / columns).floor()) - columns / 2.0) * cell;
            let member = fox.playing("Run").with_phase((number * 0.618).fract());
            cx.stage.spawn().with_member(crowd, member).at(place);
        }
        Ok(|_: &mut Context| {})
    })?;
    game.frame(tick() / 2)?;
    Ok(game)
}

fn tick() -> Duration {
    Duration::from_secs(1) / 60
}

fn submit(game: &mut Headless, count: usize) -> Result<Duration> {
    let (start, ticks) = (Instant::now(), game.ticks());
    let stats = game.frame(tick())?.draw()?;
    let time = start.elapsed();
    game.wait_for_gpu();
    assert!(game.ticks() == ticks + 1 && stats.triangles >= count as u64, "{stats:?}");
    Ok(time)
}

#[derive(Default)]
struct Preparer {
    resources: Resources,
    instances: Vec<nut_engine::draw::internal::Instance>,
    floats: Vec<f32>,
}

impl Preparer {
    fn frame(&mut self, game: &mut Headless, count: usize) -> Result<Duration> {
        let viewport = Viewport::new(uvec2(1280, 720), 1.0, Scaling::Window);
        let start = Instant::now();
        self.instances.clear();
        self.floats.clear();
        game.frame(tick())?.stage_mut().draw(&viewport, 0.5, &mut self.resources, |layer| {
            for batch in layer.list.groups.iter().flat_map(|group| &group.batches) {
                self.instances.extend_from_slice(batch.instances());
                self.floats.extend_from_slice(batch.data());
            }
        });
        black_box((&self.instances, &self.floats));
        assert_eq!(self.instances.len(), count, "some are out of view");
        Ok(start.elapsed())
    }
}

fn median_ms(frame: impl FnMut() -> Result<Duration>) -> Result<f64> {
    let times = std::iter::repeat_with(frame).take(WARM_UP_FRAMES + TIMED_FRAMES);
    let mut times = times.collect::<Result<Vec<_>>>()?.split_off(WARM_UP_FRAMES);
    times.sort_unstable();
    Ok(times[TIMED_FRAMES / 2].as_secs_f64() * 1000.0)
}
