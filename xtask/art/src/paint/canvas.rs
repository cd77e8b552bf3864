use glam::{UVec2, Vec2, uvec2};

use super::{Color, Ink, Shape, mask::Mask};

/// Towards the light, which is the same in every picture: to the right and a little above.
const SUNWARD: Vec2 = Vec2::new(0.83, -0.55);

/// Finished pixels, row by row, with straight alpha.
#[derive(PartialEq)]
pub struct Image {
    pub size: UVec2,
    pub pixels: Vec<[u8; 4]>,
}

/// A picture being painted, in displayed pixels from its pivot.
#[derive(Clone)]
pub struct Canvas {
    size: UVec2,
    pivot: Vec2,
    density: f32,
    pixels: Vec<Color>,
}

impl Canvas {
    /// Covers `[left, top, right, bottom]` with `density` pixels to each displayed one.
    pub fn new(bounds: [i16; 4], density: f32) -> Self {
        let [left, top, right, bottom] = bounds.map(|edge| f32::from(edge) * density);
        let size = Vec2::new(right - left, bottom - top).as_uvec2();
        let pixels = vec![Color::CLEAR; size.element_product() as usize];
        Self { size, pivot: Vec2::new(0. - left, 0. - top), density, pixels }
    }

    /// A canvas at twice the displayed size, which stays sharp when the camera zooms in.
    pub fn sharp(bounds: [i16; 4]) -> Self {
        Self::new(bounds, 2.)
    }

    /// A [`sharp`](Self::sharp) square that extends `reach` each way from its pivot.
    pub fn centred(reach: i16) -> Self {
        Self::sharp([-reach, -reach, reach, reach])
    }

    /// Where a point falls in the image, from its top left corner.
    pub fn to_pixels(&self, point: Vec2) -> Vec2 {
        point * self.density + self.pivot
    }

    /// Paints the whole canvas.
    pub fn wash(&mut self, ink: impl Ink) {
        self.paint(UVec2::ZERO, self.size, |_, _, point| ink.at(point));
    }

    /// A soft light that fades to nothing at `radius`.
    pub fn glow(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.wash(|point: Vec2| {
            let near = (1. - point.distance(centre) / radius).max(0.);
            color.faded(near * near)
        });
    }

    pub fn fill(&mut self, shape: &Shape, ink: impl Ink) {
        self.fill_lit(shape, ink, Color::CLEAR, 0.);
    }

    /// Fills a shape, with a rim of light `width` deep inside the edges that face the sun.
    pub fn fill_lit(&mut self, shape: &Shape, ink: impl Ink, rim: impl Ink, width: f32) {
        let corners = || shape.polygons.iter().flatten().map(|&corner| self.to_pixels(corner));
        let from = corners().fold(Vec2::MAX, Vec2::min).floor().as_uvec2();
        let to = corners().fold(Vec2::MIN, Vec2::max).ceil().as_uvec2().min(self.size);
        if from.cmpge(to).any() {
            return;
        }
        let mask =
            |shift| Mask::new(shape, to - from, |p| self.to_pixels(p + shift) - from.as_vec2());
        let body = mask(Vec2::ZERO);
        let shade = (width > 0.).then(|| mask(-SUNWARD * width));
        self.paint(from, to - from, |x, y, point| {
            let covered = body.coverage(x, y);
            if covered == 0. {
                return Color::CLEAR;
            }
            let lit = shade.as_ref().map_or(0., |shade| (covered - shade.coverage(x, y)).max(0.));
            rim.at(point).faded(lit / covered).over(ink.at(point)).faded(covered)
        });
    }

    /// Lays another canvas over this one, with its top left corner on a pixel.
    pub fn paste(&mut self, other: &Self, corner: UVec2) {
        self.paint(corner, other.size, |x, y, _| other.pixels[(y * other.size.x + x) as usize]);
    }

    /// The same picture with half as many pixels each way.
    pub fn halved(&self) -> Self {
        let size = self.size / 2;
        let mean = |index: u32| {
            let first = 2 * (index / size.x * self.size.x + index % size.x);
            let four = [0, 1, self.size.x, self.size.x + 1].map(|step| (first + step) as usize);
            four.into_iter().fold(Color::CLEAR, |sum, at| sum + self.pixels[at] * 0.25)
        };
        let pixels = (0..size.element_product()).map(mean).collect();
        Self { size, pivot: self.pivot / 2., density: self.density / 2., pixels }
    }

    pub fn image(&self) -> Image {
        Image {
            size: self.size,
            pixels: self.pixels.iter().map(|color| color.to_rgba8()).collect(),
        }
    }

    /// Lays a colour over each pixel of a rectangle, given its column and row there and its point.
    fn paint(&mut self, from: UVec2, size: UVec2, color: impl Fn(u32, u32, Vec2) -> Color) {
        for y in 0..size.y {
            for x in 0..size.x {
                let pixel = from + uvec2(x, y);
                let point = (pixel.as_vec2() + 0.5 - self.pivot) / self.density;
                let below = &mut self.pixels[(pixel.y * self.size.x + pixel.x) as usize];
                *below = color(x, y, point).over(*below);
            }
        }
    }
}
