//! Three oni on one skeleton: the plain one, one behind a shield, and their lord in armour.

use glam::{Vec2, vec2};

use super::{DENSITY, action::Action, effects::dizzy_stars, oni_moves as moves, sheet::Body};
use crate::{
    hero::moves::Move,
    paint::{Canvas, Color, Shape},
    palette::{AMBER, GOLD, INK, JADE, MOSS, NIGHT, WHITE},
    platformer::enemies::{ONI, draw_oni},
    skeleton::Pose,
    sprite::Sprite,
};

const INDIGO: Color = Color::hex(0x3a55a8);
const LACQUER: Color = Color::hex(0x0c2a2e);
const FUR: Color = Color::hex(0xdcecec);
const SKY: Color = Color::hex(0x9cc8ff);

pub fn sprites() -> Vec<Sprite> {
    let sheets = |name, size: f32, draw, actions: Vec<Action>| {
        let blank = Canvas::new([-130, -190, 170, 30], DENSITY * size);
        let smear = [MOSS.faded(0.55), JADE, JADE.mix(WHITE, 0.8)];
        let body = Body { name, blank, skeleton: ONI, draw, reach: 68., smear };
        actions.iter().map(|action| body.sheet(action)).collect::<Vec<_>>()
    };
    let mut all = sheets("oni", 1.3, plain, moves::plain());
    all.extend(sheets("warden", 1.45, warden, moves::warden()));
    all.extend(sheets("lord", 2.1, lord, moves::lord()));
    all
}

fn plain(canvas: &mut Canvas, motion: &Move, time: f32) {
    draw_oni(canvas, &motion.clip.at(time), [MOSS, JADE], |_| ());
    daze(canvas, motion, time);
}

/// His shield is a temple's door, and stands as upright as his head.
fn warden(canvas: &mut Canvas, motion: &Move, time: f32) {
    let pose = motion.clip.at(time);
    let held = ONI.joints(&pose).arms[1][2] + vec2(5., 0.);
    let on_arm = |shape: Shape| shape.placed(held, pose.lean.z);
    draw_oni(canvas, &pose, [INDIGO, SKY], |canvas| {
        let door = Shape::outline("0,-35 ~9,-35 13,-29 13,27 ~9,33 0,33").mirrored();
        canvas.fill_lit(&on_arm(door.clone()), AMBER.mix(INK, 0.25), GOLD, 1.4);
        canvas.fill(&on_arm(door.warped(|point| point * vec2(0.76, 0.91))), NIGHT);
        let studs = [-24., -16., 15., 23.].map(|y| Shape::circle(vec2(4.5, y), 1.5).mirrored());
        let crest = Shape::ring(Vec2::ZERO, 6., 1.6) + Shape::circle(Vec2::ZERO, 2.4);
        canvas.fill(&on_arm(crest + studs.into_iter().collect()), GOLD);
    });
    daze(canvas, motion, time);
}

/// All his colour is jade, so that one turn of the hue changes all of him.
fn lord(canvas: &mut Canvas, motion: &Move, time: f32) {
    let pose = motion.clip.at(time);
    let joints = ONI.joints(&pose);
    let on_head = |shape: Shape| shape.placed(joints.head + vec2(5., 1.), pose.lean.z);
    let mane = "2,-14 -14,-22 -14,-16 -32,-18 -26,-10 -44,-4 -32,0 -46,14 -32,13 -38,30 -22,20 0,4";
    canvas.fill_lit(&on_head(Shape::outline(mane)), FUR, WHITE, 1.4);
    draw_oni(canvas, &pose, [MOSS.mix(LACQUER, 0.2), JADE.mix(MOSS, 0.3)], |canvas| {
        plates(canvas, joints.hip + vec2(1., -7.), pose.lean.x * 0.4, 17., 3);
        let on_waist = |shape: Shape| shape.placed(joints.waist, pose.lean.y * 0.8);
        let cuirass = Shape::outline("-16,6 ~-21,-20 -6,-25 ~22,-24 19,6");
        canvas.fill_lit(&on_waist(cuirass), LACQUER.mix(MOSS, 0.2), JADE, 1.4);
        let rope =
            Shape::brush("-16,5,3 2,8,3.6 18,5,3") + Shape::brush("13,7,2 16,15,1.6 15,22,3");
        canvas.fill_lit(&on_waist(rope), FUR, WHITE, 1.);
        let helmet = "13,-7 ~10,-18 -2,-17 ~-13,-15 -14,-4 -21,7 -7,5 -3,-6 18,-5";
        canvas.fill_lit(&on_head(Shape::outline(helmet)), LACQUER, JADE, 1.);
        let crest = "8,-11 ~-8,-18 -5,-40 ~0,-23 9,-18 ~20,-24 22,-41 ~28,-18 12,-11";
        canvas.fill_lit(&on_head(Shape::outline(crest)), JADE, WHITE, 1.);
    });
    shoulder_guard(canvas, &pose);
    daze(canvas, motion, time);
}

fn shoulder_guard(canvas: &mut Canvas, pose: &Pose) {
    let [shoulder, ..] = ONI.joints(pose).arms[0];
    let turn = -pose.arms[0].x.min(100.) * 0.5 + pose.lean.y * 0.5;
    plates(canvas, shoulder + vec2(-4., -7.), turn + 8., 8.5, 3);
}

/// Rows of lacquered plates that hang from a point, each wider than the last.
fn plates(canvas: &mut Canvas, top: Vec2, degrees: f32, half_width: f32, rows: u8) {
    for row in (0..rows).rev().map(f32::from) {
        let place = |shape: Shape| {
            let size = vec2(half_width + row * 1.1, 1.);
            shape.warped(|point| point * size + vec2(0., row * 5.)).placed(top, degrees)
        };
        let plate = Shape::outline("-0.95,0 ~0,-2 0.95,0 1.05,6 ~0,8.5 -1.05,6");
        canvas.fill(&place(plate.moved(vec2(0., 1.3))), MOSS.mix(JADE, 0.4));
        canvas.fill(&place(plate), LACQUER);
    }
}

fn daze(canvas: &mut Canvas, motion: &Move, time: f32) {
    if motion.name == "stunned" {
        dizzy_stars(canvas, ONI.joints(&motion.clip.at(time)).head + vec2(4., -6.), time);
    }
}
