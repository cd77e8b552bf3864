//! What the renderer costs for 8x8 sprites at 1280x720, beside the least that it could cost.
//!
//! `cpu_ms` is the time that `Frame::draw` and `Frame::finish` take, of which `draw_ms` is the
//! first's. `frame_ms` runs until the GPU is done. A software rasteriser's speed drifts, so what
//! is compared takes turns frame by frame. `bytes` is the heap of the list and the renderer.

mod bare;

use std::time::Instant;

use nut_draw::{Canvas, DrawList, Layer, Pixels, Resources};
use nut_math::{Color, Rect, Rng, Transform, Vec2};
use nut_render::Renderer;

const VIEW: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);
const SPRITES: usize = 100_000;
const WARM_UP_FRAMES: usize = 3;
const FRAMES: usize = 11;

/// A name, and what runs it on a number of sprites.
type Case = (&'static str, fn(usize));

const CASES: [Case; 5] = [
    ("moving", |count| Scene::new(count, VIEW, false).run_beside_bare()),
    ("moving-with-shape", |count| Scene::new(count, VIEW, true).run_beside_bare()),
    ("unchanged", |count| Scene::new(count, VIEW, false).run(usize::MAX, 0.0)),
    ("million-panning", |count| Scene::wide(count * 10).run(usize::MAX, 4.0)),
    ("million-stirring", |count| Scene::wide(count * 10).run(100, 0.0)),
];

fn main() {
    for (name, run) in nut_bench::chosen(&CASES, |(name, _)| name) {
        eprintln!("{name}");
        run(nut_bench::sized(SPRITES));
    }
}

struct Scene {
    renderer: Renderer,
    resources: Resources,
    list: DrawList,
    places: Vec<Vec2>,
    bytes: i64,
}

impl Scene {
    fn new(sprites: usize, area: Rect, has_shape: bool) -> Self {
        let mut rng = Rng::new(1);
        let places = (0..sprites).map(|_| rng.point_in(area)).collect();
        let (scene, bytes) = nut_bench::with_heap(|| Self::of(places, has_shape));
        Self { bytes, ..scene }
    }

    /// One in a hundred is in view.
    fn wide(sprites: usize) -> Self {
        Self::new(sprites, Rect::from_center(Vec2::ZERO, VIEW.size() * 10.0), false)
    }

    /// With every sprite in its place, and drawn once.
    fn of(places: Vec<Vec2>, has_shape: bool) -> Self {
        let mut resources = Resources::default();
        let image = resources.textures.add("dot", Pixels::filled(8, 8, Color::WHITE)).unwrap();
        let (mut canvas, mut list) = (Canvas::new(), DrawList::new());
        for _ in &places {
            canvas.sprite(image, Vec2::ZERO);
        }
        if has_shape {
            canvas.circle(VIEW.center(), 4.0, Color::RED);
        }
        list.paint(&canvas, &mut resources, 1.0);
        let renderer = Renderer::offscreen().unwrap();
        let mut scene = Self { renderer, resources, list, places, bytes: 0 };
        scene.frame(0, 1, 0.0);
        scene
    }

    fn run(mut self, stride: usize, pan: f32) {
        report(["draw_ms", "cpu_ms", "frame_ms"], self.bytes, |index| {
            self.frame(index, stride, pan)
        });
    }

    /// Moves every sprite. Beside it is a bare wgpu draw.
    fn run_beside_bare(mut self) {
        let mut bare_frame = bare::new(self.places.len());
        report(["draw_ms", "cpu_ms", "frame_ms", "times_bare"], self.bytes, |index| {
            let [draw, cpu, frame] = self.frame(index, 1, 0.0);
            let [_, bare] = bare_frame(&self.places);
            [draw, cpu, frame, frame / bare]
        });
    }

    /// Moves one sprite in `stride` and the camera by `pan`, and then times a frame.
    fn frame(&mut self, index: usize, stride: usize, pan: f32) -> [f64; 3] {
        for (key, &place) in (0..).zip(&self.places).skip(stride - 1).step_by(stride) {
            self.list.rope.move_item(key, place + (index % 2) as f32);
        }
        self.list.rope.settle();
        let camera = Transform::from_translation(Vec2::X * pan * index as f32);

        let start = Instant::now();
        let mut frame = self.renderer.frame(Color::BLACK);
        frame.draw(Layer::new(&self.list, camera));
        let drawn = milliseconds(start);
        frame.finish(&self.resources).unwrap();
        let finished = milliseconds(start);
        self.renderer.wait_idle();
        [drawn, finished, milliseconds(start)]
    }
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

/// Prints the median of each figure that `frame` gives.
fn report<const N: usize>(names: [&str; N], bytes: i64, frame: impl FnMut(usize) -> [f64; N]) {
    let all: Vec<_> = (0..WARM_UP_FRAMES + FRAMES).map(frame).collect();
    let figures: [_; N] = std::array::from_fn(|figure| {
        let mut times: Vec<_> = all[WARM_UP_FRAMES..].iter().map(|it| it[figure]).collect();
        times.sort_by(f64::total_cmp);
        format!("{:?}: {:.3}", names[figure], times[FRAMES / 2])
    });
    println!(r#"{{{}, "bytes": {bytes}}}"#, figures.join(", "));
}
