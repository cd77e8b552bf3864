//! The fox spirit, which floats at the height of a chest and spits fire.

use glam::{Vec2, vec2};

use super::{
    DENSITY,
    action::Beat::{Hold, Live},
    sheet::{crop, timing_lines},
};
use crate::{
    math::{fractions, wave},
    paint::{Canvas, Shape},
    palette::{JADE, MOSS, WHITE},
    platformer::enemies::wisp,
    sprite::{Sprite, Timing},
};

const SIZE: f32 = 1.4;

pub fn sprites() -> Vec<Sprite> {
    let blank = Canvas::new([-70, -50, 70, 50], DENSITY * SIZE);
    let sheet = |name: &str, timing, height: f32, draw: fn(&mut Canvas, f32)| {
        let mut sprite = Sprite::animation(&format!("brawler/fox/{name}"), timing, &blank, draw);
        crop(&mut sprite);
        sprite.pivot.y += height * DENSITY;
        sprite
    };
    let beats = [(10, Hold), (10, Hold), (10, Hold), (10, Hold), (4, Live), (30, Hold)];
    vec![
        sheet("idle", Timing::looping(8, 14), 84., wisp),
        sheet("lie", Timing::once(2, 8), 26., wisp),
        Sprite { settings: timing_lines(&beats), ..sheet("spit", Timing::once(6, 0), 84., spit) },
        sheet("foxfire", Timing::looping(6, 18), 0., foxfire),
    ]
}

/// A ball of fire swells before its mouth, and is gone.
fn spit(canvas: &mut Canvas, time: f32) {
    wisp(canvas, time);
    if time < 0.7 {
        let (at, radius) = (vec2(30., 6.), 4. + 14. * time);
        canvas.fill(&Shape::ring(at, 34. - 26. * time, 1.), WHITE);
        canvas.fill(&Shape::circle(at, radius), MOSS);
        canvas.fill(&Shape::circle(at, radius * 0.8), JADE);
        canvas.fill(&Shape::circle(at, radius * 0.5), WHITE);
    }
}

fn foxfire(canvas: &mut Canvas, time: f32) {
    for (size, color) in [(1., MOSS), (0.78, JADE), (0.48, WHITE)] {
        let dab = |along: f32| {
            let at = Vec2::new(-56. * along, 6. * along * wave(along * 1.3 - time));
            (at * size, 13. * size * (1. - along) * (1. - 0.4 * along) + 0.2)
        };
        canvas.fill(&Shape::stroke(fractions(8).map(dab)), color);
    }
}
