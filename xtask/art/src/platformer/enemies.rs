//! What haunts the road. Both are jade, which nothing harmless is.

use glam::{Vec2, vec2, vec3};

use crate::{
    math::{fractions, heading, wave},
    paint::{Canvas, Color, Shape, radial},
    palette::{ACCENT, AMBER, CREAM, CRIMSON, FOREST, GOLD, INK, JADE, MOSS, NIGHT, WHITE},
    skeleton::{Pose, Skeleton},
    sprite::{Sprite, Timing},
};

pub const ONI: Skeleton = Skeleton { spine: [13., 22., 11.], arm: [17., 16.], leg: [17., 16.] };

pub fn sprites() -> Vec<Sprite> {
    let (tall, wide) = (Canvas::sharp([-60, -116, 48, 4]), Canvas::sharp([-64, -44, 36, 36]));
    vec![
        Sprite::animation("platformer/oni", Timing::looping(12, 14), &tall, oni),
        Sprite::animation("platformer/wisp", Timing::looping(8, 14), &wide, wisp),
    ]
}

/// He stamps along with a club on his shoulder.
fn oni(canvas: &mut Canvas, time: f32) {
    let foot = |phase: f32| {
        let lift = wave(time + phase + 0.25).max(0.);
        vec3(13. * wave(time + phase), -4. - 8. * lift, 0.)
    };
    let pose = Pose {
        hip: vec2(0., -32. + 1.6 * wave(2. * time + 0.75)),
        lean: vec3(6., 20. + 3. * wave(2. * time), 4. + 4. * wave(2. * time - 0.15)),
        arms: [vec2(20. + 4. * wave(2. * time), 105.), vec2(5. + 32. * wave(time), 30.)],
        feet: [foot(0.), foot(0.5)],
        grip: -152. + 5. * wave(2. * time - 0.2),
        wind: Vec2::ZERO,
    };
    draw_oni(canvas, &pose, [MOSS, JADE], |_| ());
}

/// `dress` paints what he wears, over all but his near arm.
pub fn draw_oni(
    canvas: &mut Canvas,
    pose: &Pose,
    [skin, sheen]: [Color; 2],
    dress: impl Fn(&mut Canvas),
) {
    let joints = ONI.joints(pose);
    let arm = |[shoulder, elbow, hand]: [Vec2; 3]| {
        Shape::stroke([(shoulder, 8.), (elbow, 5.)])
            + Shape::stroke([(elbow, 5.4), (hand, 4.)])
            + Shape::circle(hand, 5.4)
    };
    let leg = |[hip, knee, ankle]: [Vec2; 3]| {
        Shape::stroke([(hip, 8.5), (knee, 6.)])
            + Shape::stroke([(knee, 6.), (ankle, 3.8)])
            + Shape::outline("-4,-2 4,-2 ~11,0 11,4 -5,4").moved(ankle)
    };
    let on_head = |shape: Shape| shape.placed(joints.head + vec2(5., 1.), pose.lean.z);
    let in_hand = |shape: Shape| shape.placed(joints.arms[0][2], pose.grip);

    canvas.fill_lit(&(arm(joints.arms[1]) + leg(joints.legs[1])), skin.mix(INK, 0.5), skin, 1.2);
    let studs =
        (0..4).map(|n| Shape::outline("-3,0 0,-11 3,0 0,11").moved(Vec2::X * n as f32 * 8.));
    canvas.fill(&in_hand(studs.collect::<Shape>().moved(vec2(38., 0.))), GOLD);
    canvas.fill_lit(&in_hand(Shape::brush("-6,0,2.4 20,0,3.6 62,0,8")), INK, AMBER, 1.);

    let chest = joints.waist.lerp(joints.neck, 0.6);
    let body = Shape::stroke([(joints.hip, 12.), (joints.waist + vec2(2., 0.), 16.), (chest, 16.)]);
    canvas.fill_lit(&(body + leg(joints.legs[0])), skin, sheen, 2.);
    let pelt = Shape::outline("-15,-7 ~0,-3 17,-6 15,6 9,4 5,12 -1,7 -8,12 -11,5 -17,6");
    canvas.fill_lit(&pelt.moved(joints.hip), AMBER, GOLD, 1.);
    let stripes = [-9., -1., 7.].map(|x| Shape::outline("-2,-5 2,-5 1,5").moved(vec2(x, 0.)));
    canvas.fill(&stripes.into_iter().collect::<Shape>().moved(joints.hip), INK);

    let mane = "6,-12 -4,-17 -6,-13 -18,-15 -15,-8 -25,-5 -17,0 -22,8 -10,7 0,0";
    canvas.fill_lit(&on_head(Shape::outline(mane)), NIGHT, FOREST, 1.);
    let horns = Shape::outline("-4,-9 ~-7,-18 -2,-26 ~-1,-16 3,-11")
        + Shape::outline("5,-11 ~8,-17 7,-25 ~14,-17 11,-7");
    canvas.fill_lit(&on_head(horns), GOLD, CREAM, 1.);
    let skull = Shape::outline("~-10,-12 ~12,-14 14,-3 17,1 14,3 ~18,15 ~-2,15 ~-12,4");
    canvas.fill_lit(&on_head(skull), skin.mix(sheen, 0.3), sheen, 1.8);
    canvas.fill(
        &on_head(Shape::outline("2,-7 14,-3 ~8,3 3,-1") + Shape::brush("3,6,0.6 14,7,1.4")),
        INK,
    );
    canvas.fill(&on_head(Shape::outline("4,-4.6 12,-2.2 ~7,1.4")), ACCENT.mix(GOLD, 0.4));
    canvas.fill(
        &on_head(Shape::outline("5,8 6,1.5 8.4,8") + Shape::outline("11,8 13,3 14,8")),
        CREAM,
    );
    dress(canvas);
    canvas.fill_lit(&arm(joints.arms[0]), skin.mix(sheen, 0.15), sheen, 1.4);
}

/// A fox's mask in a ghostly flame.
pub fn wisp(canvas: &mut Canvas, time: f32) {
    let flame = |radius: f32, length: f32, degrees: f32, phase: f32| {
        let dab = |along: f32| {
            let flicker = 6. * along * wave(along * 1.1 - time + phase);
            let at = heading(degrees).rotate(vec2(length * along, flicker));
            (at, radius * (1. - along) * (1. - 0.35 * along) + 0.2)
        };
        Shape::stroke(fractions(8).map(dab))
    };
    let fire = |size: f32| {
        flame(21. * size, 58. * size, 195., 0.)
            + flame(15. * size, 42. * size, 232., 0.4)
            + flame(14. * size, 44. * size, 164., 0.7)
    };
    canvas.fill(&fire(1.), MOSS.faded(0.85));
    canvas.fill(&fire(0.8), radial(Vec2::ZERO, [(12., JADE), (50., JADE.mix(MOSS, 0.5))]));
    let nodding = |shape: Shape| shape.mirrored().placed(vec2(3., 0.), -10. + 4. * wave(time));
    let mask = Shape::outline("0,-10 4,-10 12,-21 ~15,-10 13,-2 ~14,6 5,11 ~3,16 0,16");
    canvas.fill(&nodding(mask.scaled(1.12)), MOSS.mix(INK, 0.4));
    canvas.fill(&nodding(mask), CREAM.mix(WHITE, 0.5));
    let paint = Shape::outline("7,-10 11.4,-16.5 11.6,-8")
        + Shape::outline("0,-8 1.6,-5 0,-1.5")
        + Shape::brush("6,6,0.3 11,3.6,0.7");
    canvas.fill(&nodding(paint), CRIMSON.mix(ACCENT, 0.6));
    canvas.fill(
        &nodding(Shape::outline("3,2 ~5,-3 11,-3 ~8,2") + Shape::outline("0,12 2.4,12 0,15")),
        INK,
    );
}
