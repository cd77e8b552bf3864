//! A graph with all that it takes to tick it and to read what it would draw.

use nut_draw::internal::Quad;
use nut_draw::{Pixels, Resources, Scaling, Sprite, Viewport};
use nut_math::{Color, Rect, Rng, Vec2, uvec2, vec2};
use nut_scene::{Camera, Graph, IntoNode, NewNode};

pub const DT: f32 = 1.0 / 60.0;
pub const CENTER: Vec2 = vec2(160.0, 90.0);
pub const BLENDS: [f32; 4] = [0.0, 0.25, 0.7, 1.0];

pub struct Rig {
    pub graph: Graph,
    pub camera: Camera,
    pub resources: Resources,
    pub viewport: Viewport,
    /// White, and 2 pixels a side.
    pub dot: Sprite,
}

impl Rig {
    pub fn new() -> Self {
        let mut resources = Resources::default();
        let dot = resources.textures.add("dot", Pixels::filled(2, 2, Color::WHITE)).unwrap();
        let viewport = Viewport::new(uvec2(320, 180), 1.0, Scaling::Window);
        let mut camera = Camera::new();
        camera.set_view_size(viewport.size());
        Self { graph: Graph::new(), camera, resources, viewport, dot: dot.into() }
    }

    pub fn tick<R>(&mut self, update: impl FnOnce(&mut Graph, &mut Camera) -> R) -> R {
        self.tick_of(DT, update)
    }

    pub fn tick_of<R>(&mut self, dt: f32, update: impl FnOnce(&mut Graph, &mut Camera) -> R) -> R {
        self.graph.begin_tick(dt, &mut self.camera);
        let result = update(&mut self.graph, &mut self.camera);
        self.graph.end_tick(&mut self.camera);
        result
    }

    pub fn idle(&mut self, ticks: usize) -> &mut Self {
        (0..ticks).for_each(|_| self.tick(|_, _| ()));
        self
    }

    pub fn frame(&mut self, blend: f32) -> &mut Self {
        self.resources.begin_frame();
        self.graph.prepare(&self.camera, &self.viewport, blend, &mut self.resources);
        self
    }

    /// Those of the world (0) or of the screen (1), back to front.
    pub fn quads(&self, layer: usize) -> Vec<Quad> {
        self.graph.layers()[layer].list.rope.quads().collect()
    }

    pub fn stamps(&self) -> Vec<u64> {
        self.graph.layers()[0].list.rope.chunks().map(|chunk| chunk.stamp()).collect()
    }

    /// The middle of each quad of the world, in the world's units.
    pub fn places(&self) -> Vec<Vec2> {
        self.quads(0).iter().map(|quad| quad.bounds().center()).collect()
    }

    /// The middle of each quad of the world, in the target's pixels.
    pub fn pixels(&self) -> Vec<Vec2> {
        let to_pixels = self.graph.layers()[0].to_pixels;
        self.places().into_iter().map(|place| to_pixels.point(place)).collect()
    }

    /// The [`lettered`] nodes of the world, back to front.
    pub fn letters(&mut self) -> String {
        let mut letters: Vec<_> = self.frame(1.0).quads(0).iter().map(|it| it.color[0]).collect();
        letters.dedup();
        String::from_utf8(letters).unwrap()
    }
}

/// Hides a letter in a node's red. Its parent must not have one.
pub fn lettered(letter: char, node: impl IntoNode) -> NewNode {
    node.tinted(letter_color(letter))
}

pub fn letter_color(letter: char) -> Color {
    Color::from_bytes([letter as u8, 255, 255, 255])
}

pub fn somewhere(rng: &mut Rng) -> Vec2 {
    rng.point_in(Rect::new(-100.0, -100.0, 200.0, 200.0))
}

#[track_caller]
pub fn assert_near(actual: Vec2, expected: impl Into<Vec2>) {
    let expected = expected.into();
    assert!(actual.distance(expected) <= 0.001, "{actual} is not {expected}");
}
