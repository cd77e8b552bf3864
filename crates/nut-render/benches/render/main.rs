//! What the renderer costs for 8x8 sprites at 1280x720, beside the least that it could cost.
//!
//! `cpu_ms` is the time that `Frame::draw` and `Frame::finish` take, of which `draw_ms` is the
//! first's. `frame_ms` runs until the GPU is done. A software rasteriser's speed drifts, so what
//! is compared takes turns frame by frame.

mod bare;

use std::hint::black_box;
use std::time::Instant;

use nut_draw::internal::Quad;
use nut_draw::{Canvas, DrawList, Layer, Pixels, Resources};
use nut_math::{Color, Rect, Rng, Transform, Vec2};
use nut_render::Renderer;

const VIEW: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);
const SPRITES: usize = 100_000;
const WARM_UP_FRAMES: usize = 3;
const FRAMES: usize = 11;

type Case = (&'static str, fn());

const CASES: [Case; 5] = [
    ("moving", || Scene::new(SPRITES, VIEW, false).run_beside_bare()),
    ("moving-with-shape", || Scene::new(SPRITES, VIEW, true).run_beside_bare()),
    ("unchanged", || Scene::new(SPRITES, VIEW, false).run(usize::MAX, 0.0)),
    ("million-panning", || Scene::million().run(usize::MAX, 4.0)),
    ("million-stirring", || Scene::million().run(100, 0.0)),
];

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| argument != "--bench");
    let is_wanted = |(name, _): &&Case| wanted.as_ref().is_none_or(|wanted| wanted == name);
    assert!(CASES.iter().any(|case| is_wanted(&case)), "there is no case {wanted:?}");
    for (name, run) in CASES.iter().filter(is_wanted) {
        eprintln!("{name}");
        run();
    }
}

struct Scene {
    renderer: Renderer,
    resources: Resources,
    list: DrawList,
    places: Vec<Vec2>,
}

impl Scene {
    fn new(sprites: usize, area: Rect, has_shape: bool) -> Self {
        let mut resources = Resources::default();
        let image = resources.textures.add("dot", Pixels::filled(8, 8, Color::WHITE)).unwrap();
        let places = scatter(sprites, area);
        let (mut canvas, mut list) = (Canvas::new(), DrawList::new());
        for &place in &places {
            canvas.sprite(image, place);
        }
        if has_shape {
            canvas.circle(area.center(), 4.0, Color::RED);
        }
        list.paint(&canvas, &mut resources, 1.0);
        Self { renderer: Renderer::offscreen().unwrap(), resources, list, places }
    }

    /// One in a hundred is in view.
    fn million() -> Self {
        Self::new(1_000_000, Rect::from_center(Vec2::ZERO, VIEW.size() * 10.0), false)
    }

    fn run(mut self, stride: usize, pan: f32) {
        report(["draw_ms", "cpu_ms", "frame_ms"], |index| self.frame(index, stride, pan));
    }

    /// Moves every sprite. Beside it are a bare wgpu draw and one copy of as many bytes.
    fn run_beside_bare(mut self) {
        let mut bare_frame = bare::new();
        let [mut source, mut target] = [(); 2].map(|()| vec![1_u8; SPRITES * size_of::<Quad>()]);
        report(["draw_ms", "cpu_ms", "frame_ms", "memcpy_ms", "times_bare"], |index| {
            let [draw, cpu, frame] = self.frame(index, 1, 0.0);
            let bare = bare_frame();
            source.fill(index as u8);
            let start = Instant::now();
            black_box(&mut target).copy_from_slice(black_box(&source));
            [draw, cpu, frame, milliseconds(start), frame / bare]
        });
    }

    /// Moves one sprite in `stride` and the camera by `pan`, and then times a frame.
    fn frame(&mut self, index: usize, stride: usize, pan: f32) -> [f64; 3] {
        for (key, &place) in (0..).zip(&self.places).skip(stride - 1).step_by(stride) {
            let square = Rect::from_center(place + (index % 2) as f32, Vec2::splat(8.0));
            self.list.rope.move_item(key, [Quad::corners_of(square)]);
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

fn scatter(count: usize, area: Rect) -> Vec<Vec2> {
    let mut rng = Rng::new(1);
    (0..count).map(|_| rng.point_in(area)).collect()
}

/// Prints the median of each figure that `frame` gives.
fn report<const N: usize>(names: [&str; N], frame: impl FnMut(usize) -> [f64; N]) {
    let all: Vec<_> = (0..WARM_UP_FRAMES + FRAMES).map(frame).collect();
    let figures: [_; N] = std::array::from_fn(|figure| {
        let mut times: Vec<_> = all[WARM_UP_FRAMES..].iter().map(|it| it[figure]).collect();
        times.sort_by(f64::total_cmp);
        format!("{:?}: {:.3}", names[figure], times[FRAMES / 2])
    });
    println!("{{{}}}", figures.join(", "));
}
