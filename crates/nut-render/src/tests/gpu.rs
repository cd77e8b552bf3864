//! Tests that need an adapter. Each runs on every backend, and fails if one is missing.

mod batching;
mod crowds;
mod failures;
mod frames;
#[cfg(feature = "wgpu-31")]
mod guest;
mod looks;
mod materials;
mod pictures;
mod shaders;
mod shapes;
mod targets;
mod window;

use std::sync::{LazyLock, Mutex, PoisonError};

use nut_atlas::{Atlas, Frame, Page, Region};
use nut_draw::{Canvas, DrawList, Image, Layer, Pivot, Pixels, Resources, Shader, Sprite};
use nut_math::{Color, Rect, Rng, Transform, UVec2, Vec2};

use crate::{Backend, FrameStats, RenderError, Renderer};

const BACKENDS: &[Backend] =
    if cfg!(target_os = "linux") { &[Backend::Vulkan, Backend::Gl] } else { &[Backend::Auto] };
const SIDE: u32 = 64;
const TARGET: Rect = Rect::new(0.0, 0.0, SIDE as f32, SIDE as f32);

/// A small off-screen target, and what is needed to draw on it.
struct Rig<'a> {
    renderer: &'a mut Renderer,
    resources: Resources,
    clear: Color,
}

/// Tests take turns with one renderer for each backend, since shaders are slow to compile.
fn on_each_backend(mut test: impl FnMut(&mut Rig)) {
    static RENDERERS: LazyLock<Mutex<Vec<Renderer>>> =
        LazyLock::new(|| Mutex::new(fresh_renderers().collect()));
    for renderer in RENDERERS.lock().unwrap_or_else(PoisonError::into_inner).iter_mut() {
        test(&mut Rig::new(renderer));
    }
}

fn fresh_renderers() -> impl Iterator<Item = Renderer> {
    BACKENDS.iter().map(|&it| Renderer::offscreen_on(it).unwrap_or_else(|error| panic!("{error}")))
}

impl<'a> Rig<'a> {
    fn new(renderer: &'a mut Renderer) -> Self {
        println!("on {}", renderer.adapter_name());
        renderer.resize(UVec2::splat(SIDE));
        Self { renderer, resources: Resources::default(), clear: Color::BLACK }
    }

    fn add(&mut self, name: &str, pixels: Pixels) -> Image {
        self.resources.textures.add(name, pixels).unwrap()
    }

    /// A shader whose function has this body.
    fn shader(&mut self, name: &str, body: &str) -> Shader {
        let source = format!("fn fragment(in: Fragment) -> vec4f {{ {body} }}");
        self.resources.shaders.add(name, &source).unwrap()
    }

    fn list(&mut self, draw: impl FnOnce(&mut Canvas) -> &mut Canvas) -> DrawList {
        let mut list = DrawList::new();
        list.paint(draw(&mut Canvas::new()), &mut self.resources, 1.0);
        list
    }

    fn try_frame(
        &mut self,
        record: impl for<'f, 'r> FnOnce(&'f mut crate::Frame<'r>) -> &'f mut crate::Frame<'r>,
    ) -> Result<FrameStats, RenderError> {
        let mut frame = self.renderer.frame(self.clear);
        record(&mut frame);
        frame.finish(&self.resources)
    }

    fn show(&mut self, list: &DrawList, to_pixels: Transform) -> FrameStats {
        self.try_frame(|frame| frame.draw(Layer::new(list, to_pixels))).unwrap()
    }

    fn screenshot(&self) -> Pixels {
        self.renderer.screenshot().unwrap()
    }

    fn picture(
        &mut self,
        to_pixels: Transform,
        draw: impl FnOnce(&mut Canvas) -> &mut Canvas,
    ) -> Pixels {
        let list = self.list(draw);
        self.show(&list, to_pixels);
        self.screenshot()
    }
}

/// Turns, stretches, shears and mirrors about the middle of the target, off the pixel grid.
fn poses(count: usize) -> impl Iterator<Item = Transform> {
    let mut rng = Rng::new(5);
    (0..count).map(move |index| {
        let mirror = if index % 2 == 0 { 1.0 } else { -1.0 };
        let scale = Vec2::new(rng.range(0.7..1.4) * mirror, rng.range(0.7..1.4));
        let [outer, inner] = [(); 2].map(|()| if index < 2 { 0.0 } else { rng.range(0.0..6.3) });
        Transform::new(TARGET.center() + rng.direction(), outer, scale)
            * Transform::from_rotation(inner)
    })
}

fn noise(width: u32, height: u32) -> Pixels {
    let mut rng = Rng::new(1);
    Pixels::from_fn(width, height, |_, _| Color::hex(rng.bits() as u32))
}

fn corner(image: Image) -> Sprite {
    Sprite::new(image).with_pivot(Pivot::TOP_LEFT)
}

fn all_pixels(picture: &Pixels) -> impl Iterator<Item = [u8; 4]> {
    picture.bytes().as_chunks().0.iter().copied()
}

fn difference(a: &[u8], b: &[u8]) -> u8 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| a.abs_diff(*b)).max().unwrap_or(0)
}

#[track_caller]
fn assert_near(found: [u8; 4], expected: [u8; 4]) {
    assert!(difference(&found, &expected) <= 1, "found {found:?}, expected {expected:?}");
}

fn encode_png(pixels: &Pixels) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.size().x, pixels.size().y);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(pixels.bytes()).unwrap();
    file
}

/// The only frame of an atlas whose one page is `page.png`.
fn packed(page_size: UVec2, png: Vec<u8>, frame: Frame) -> Region {
    let pages = vec![Page::v1("page.png", page_size.into(), png.leak(), &[])].leak();
    Region::v1(Box::leak(Box::new(Atlas::v1("test", pages, vec![frame].leak()))), 0)
}
