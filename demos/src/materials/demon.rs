//! A demon's mask, modelled as a relief so that its colours, normals and masks agree.

use nut_engine::prelude::*;

use super::maps::{Masks, grey};
use crate::palette::{CREAM, GOLD, INK};

const SIZE: (u32, u32) = (260, 340);
/// Texels to one unit of the strokes.
const UNIT: f32 = 165.0;
const LACQUER: Color = Color::hex(0xd8402e);
const REFINEMENTS: u8 = 5;

/// A tapering curve on the right half, which the left half mirrors.
struct Stroke {
    /// Its start, the point that it bends towards, and its end.
    points: [(f32, f32); 3],
    radii: (f32, f32),
    /// How far it stands out, in radii.
    lift: f32,
    color: Color,
}

const fn stroke(points: [(f32, f32); 3], radii: (f32, f32), lift: f32, color: Color) -> Stroke {
    Stroke { points, radii, lift, color }
}

/// The horn, the ear and the face come first, and make the outline.
const SOLIDS: usize = 3;
const STROKES: [Stroke; 14] = [
    stroke([(0.33, -0.3), (0.74, -0.48), (0.6, -0.98)], (0.15, 0.012), 1.0, CREAM),
    stroke([(0.56, 0.25), (0.66, 0.1), (0.74, -0.12)], (0.11, 0.015), 1.0, LACQUER),
    stroke([(0.0, 0.08), (0.0, 0.3), (0.0, 0.62)], (0.6, 0.38), 0.8, LACQUER),
    // Cheek, nose and nostril.
    stroke([(0.3, 0.33), (0.4, 0.31), (0.44, 0.25)], (0.15, 0.13), 0.35, LACQUER),
    stroke([(0.0, 0.03), (0.0, 0.2), (0.0, 0.33)], (0.07, 0.13), 0.7, LACQUER),
    stroke([(0.08, 0.38), (0.11, 0.38), (0.13, 0.36)], (0.08, 0.08), 0.5, LACQUER),
    // Socket, eye, pupil and brow.
    stroke([(0.17, 0.11), (0.3, 0.13), (0.44, -0.01)], (0.085, 0.06), -0.3, INK),
    stroke([(0.18, 0.11), (0.3, 0.125), (0.42, 0.01)], (0.055, 0.03), 0.5, GOLD),
    stroke([(0.27, 0.07), (0.27, 0.09), (0.27, 0.12)], (0.018, 0.018), 0.0, INK),
    stroke([(0.1, 0.02), (0.26, -0.03), (0.5, -0.22)], (0.075, 0.025), 0.7, INK),
    // Mouth, teeth, fang and chin.
    stroke([(0.0, 0.64), (0.24, 0.66), (0.33, 0.53)], (0.1, 0.055), -0.5, INK),
    stroke([(0.0, 0.585), (0.15, 0.595), (0.24, 0.555)], (0.03, 0.022), 0.7, CREAM),
    stroke([(0.2, 0.69), (0.29, 0.6), (0.29, 0.42)], (0.045, 0.006), 1.0, CREAM),
    stroke([(0.0, 0.86), (0.04, 0.86), (0.08, 0.85)], (0.1, 0.09), 0.3, LACQUER),
];

impl Stroke {
    /// How far inside it a point is, as a share of its radius there, and that radius.
    fn depth(&self, point: Vec2) -> (f32, f32) {
        let [start, bend, end] = self.points.map(Vec2::from);
        let at = |t: f32| start.lerp(bend, t).lerp(bend.lerp(end, t), t);
        let radius = |t: f32| self.radii.0.lerp(self.radii.1, t);
        let bounds = Rect { min: start.min(bend).min(end), max: start.max(bend).max(end) };
        if !bounds.grown(self.radii.0.max(self.radii.1) + 1.0 / UNIT).contains(point) {
            return (-1.0, 1.0);
        }
        // Closes in on the place along the curve where the point is deepest.
        let depth = |t: f32| 1.0 - point.distance(at(t)) / radius(t);
        let (mut best, mut step) = (0.5_f32, 0.25);
        for _ in 0..REFINEMENTS {
            let near = [-2.0, -1.0, 0.0, 1.0, 2.0].map(|it| (best + it * step).clamp(0.0, 1.0));
            let deepest =
                near.map(|t| (depth(t), t)).into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
            (best, step) = (deepest.map_or(best, |it| it.1), step / 3.0);
        }
        (depth(best), radius(best))
    }
}

/// The colour and the height at a texel.
fn relief(x: u32, y: u32) -> (Color, f32) {
    let point = (vec2(x as f32, y as f32) + 0.5 - vec2(SIZE.0 as f32, SIZE.1 as f32) / 2.0) / UNIT;
    let (mut color, mut height) = (Color::TRANSPARENT, 0.0_f32);
    for (index, stroke) in STROKES.iter().enumerate() {
        let (depth, radius) = stroke.depth(vec2(point.x.abs(), point.y));
        let cover = (depth * radius * UNIT + 0.5).clamp(0.0, 1.0);
        let (depth, lift) = (depth.max(0.0), radius * stroke.lift);
        if index < SOLIDS {
            height = height.max((depth * (2.0 - depth)).sqrt() * lift);
            let alpha = color.a.max(cover);
            color =
                color.lerp(stroke.color, if color.a > 0.0 { cover } else { 1.0 }).with_alpha(alpha);
        } else {
            height += depth * depth * (3.0 - 2.0 * depth) * lift;
            color = color.lerp(stroke.color, cover).with_alpha(color.a);
        }
    }
    (color, height * UNIT)
}

/// The picture, which has its normal map, and its masks.
pub(super) fn paint(assets: &mut Assets) -> Result<(Image, Masks)> {
    let (width, height) = SIZE;
    let texels: Vec<_> = (0..width * height).map(|it| relief(it % width, it / width)).collect();
    let at = |x: u32, y: u32| texels[(y.min(height - 1) * width + x.min(width - 1)) as usize];
    let normal = |x: u32, y: u32| {
        let right = at(x.saturating_sub(1), y).1 - at(x + 1, y).1;
        let up = at(x, y + 1).1 - at(x, y.saturating_sub(1)).1;
        let [r, g, b] = (vec3(right, up, 2.0).normalize() * 0.5 + 0.5).into();
        Color::rgb(r, g, b)
    };
    let mut add = |name, color: &dyn Fn(u32, u32) -> Color| {
        assets.add_image(name, Pixels::from_fn(width, height, color))
    };
    let only = |wanted: Color| {
        move |x, y| grey(f32::from(at(x, y).0.to_bytes()[..3] == wanted.to_bytes()[..3]))
    };
    let picture = add("demon", &|x, y| at(x, y).0)?;
    add("demon's normals", &normal)?;
    let (glow, skin) = (add("demon's eyes", &only(GOLD))?, add("demon's skin", &only(LACQUER))?);
    assets.resources.textures.set_normal_map("demon", "demon's normals")?;
    Ok((picture, Masks { glow, skin, flow: skin }))
}
