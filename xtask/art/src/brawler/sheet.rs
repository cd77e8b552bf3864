//! Turns an action into a sheet. The smear that shows a strike also gives its hit box.

use std::fmt::Write;

use glam::{UVec2, Vec2, uvec2, vec2};

use super::action::{Action, Beat};
use crate::{
    hero::moves::Move,
    math::{fractions, heading, wave},
    paint::{Canvas, Color, Image, Shape},
    skeleton::{Pose, Skeleton},
    sprite::Sprite,
};

/// How one kind of fighter is drawn.
pub struct Body {
    pub name: &'static str,
    pub blank: Canvas,
    pub skeleton: Skeleton,
    pub draw: fn(&mut Canvas, &Move, f32),
    /// From the hand to the weapon's tip.
    pub reach: f32,
    /// The smear's colours, from its inside to its edge.
    pub smear: [Color; 3],
}

impl Body {
    pub fn sheet(&self, Action { motion, beats }: &Action) -> Sprite {
        let beat = |time: f32| {
            let frame = (time * (motion.timing.frames - 1) as f32).round() as usize;
            beats.get(frame).map_or(Beat::Hold, |&(_, beat)| beat)
        };
        let path = format!("brawler/{}/{}", self.name, motion.name);
        let mut sprite = Sprite::animation(&path, motion.timing, &self.blank, |canvas, time| {
            for (depth, color) in [0.5, 0.3, 0.16].into_iter().zip(self.smear) {
                if let Some(outline) = self.swept(&motion.clip.at(time), beat(time), depth) {
                    canvas.fill(&Shape::polygon(outline), color);
                }
            }
            (self.draw)(canvas, motion, time);
        });
        let corner = crop(&mut sprite);
        posterise(&mut sprite);
        sprite.events.clone_from(&motion.events);
        sprite.settings = timing_lines(beats);

        let mut boxes = String::new();
        for (frame, time) in motion.timing.times().enumerate() {
            let Some(outline) = self.swept(&motion.clip.at(time), beat(time), 1.) else { continue };
            let points = outline.iter().map(|&point| self.blank.to_pixels(point) - corner);
            let from = points.clone().fold(Vec2::MAX, Vec2::min).max(vec2(sprite.pivot.x, 0.));
            let size = points.fold(Vec2::MIN, Vec2::max) - from;
            let rect = [from.x, from.y, size.x, size.y].map(|number| number.round() as i32);
            let _ = writeln!(boxes, "    {{ name = \"hit\", frames = {frame}, rect = {rect:?} }},");
        }
        if !boxes.is_empty() {
            let _ = writeln!(sprite.settings, "boxes = [\n{boxes}]");
        }
        sprite
    }

    /// The outline of what the weapon has just passed through, to this share of its length.
    fn swept(&self, pose: &Pose, beat: Beat, depth: f32) -> Option<Vec<Vec2>> {
        let [shoulder, _, hand] = self.skeleton.joints(pose).arms[0];
        let tip = hand + heading(pose.grip) * self.reach;
        let (sweep, flat, depth) = match beat {
            Beat::Strike(sweep, flat) => (sweep, flat, depth),
            Beat::Trail(sweep, flat) => (sweep, flat, depth * depth * depth.max(0.7)),
            Beat::Thrust => {
                let spear = [(-230., 0.), (-20., -44.), (50., 0.), (-20., 44.)];
                return Some(spear.map(|(x, y)| tip + vec2(x, y * depth)).into());
            }
            Beat::Hold | Beat::Ease | Beat::Live => return None,
        };
        let squash = vec2(1., flat);
        let spoke = (tip - shoulder) / squash * 1.1;
        let edge = |along: f32, depth: f32| {
            let swell = wave(along * along * along / 2.);
            let spoke = heading(sweep * (along - 1.)).rotate(spoke) * (1. - depth * swell);
            let point = shoulder + spoke * squash;
            vec2(point.x, point.y.min(12.))
        };
        let inside = fractions(48).rev().map(|along| edge(along, depth));
        Some(fractions(48).map(|along| edge(along, 0.)).chain(inside).collect())
    }
}

/// Each frame's duration, and the event `action` over the frames that hit, block or dodge.
pub fn timing_lines(beats: &[(u8, Beat)]) -> String {
    if beats.is_empty() {
        return String::new();
    }
    // Rounded down, so that no frame starts after its tick.
    let seconds = beats.iter().map(|&(ticks, _)| (f32::from(ticks) * 1e4 / 60.).floor() / 1e4);
    let seconds = seconds.map(|seconds| format!("{seconds:.4}"));
    let durations = format!("durations = [{}]\n", seconds.collect::<Vec<_>>().join(", "));
    let is_active = |(_, beat): &(u8, Beat)| beat.is_active();
    match beats.iter().position(is_active).zip(beats.iter().rposition(is_active)) {
        Some((first, last)) => format!("{durations}events.action = \"{first}-{last}\"\n"),
        None => durations,
    }
}

/// Fewer shades along the edges, which the eye does not miss, make the files much smaller.
fn posterise(sprite: &mut Sprite) {
    for pixel in sprite.frames.iter_mut().flat_map(|frame| &mut frame.pixels) {
        let [red, green, blue, alpha] = *pixel;
        let step = if alpha < 100 { 51 } else { 15 };
        let coarse = |shade: u8, step: u16| ((u16::from(shade) + step / 2) / step * step) as u8;
        *pixel = match coarse(alpha, 51) {
            0 => [0; 4],
            alpha => [coarse(red, step), coarse(green, step), coarse(blue, step), alpha],
        };
    }
}

/// Cuts away the margin that no frame uses, and returns the corner of what is left.
pub fn crop(sprite: &mut Sprite) -> Vec2 {
    let whole = sprite.frames[0].size;
    let (mut from, mut to) = (whole, UVec2::ZERO);
    for frame in &sprite.frames {
        for (index, _) in (0..).zip(&frame.pixels).filter(|(_, pixel)| pixel[3] > 0) {
            let at = uvec2(index % whole.x, index / whole.x);
            (from, to) = (from.min(at), to.max(at));
        }
    }
    let (from, to) = (from.saturating_sub(UVec2::ONE), (to + 2).min(whole));
    for frame in &mut sprite.frames {
        let rows = frame.pixels.chunks(whole.x as usize).take(to.y as usize).skip(from.y as usize);
        let pixels = rows.flat_map(|row| &row[from.x as usize..to.x as usize]).copied().collect();
        *frame = Image { size: to - from, pixels };
    }
    sprite.pivot -= from.as_vec2();
    from.as_vec2()
}
