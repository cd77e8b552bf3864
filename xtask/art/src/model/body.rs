//! The soldier's shape: stocky, with a wide hat and a tall banner, so that he reads from afar.

use glam::{Affine3A, Vec3, vec3};

use super::{
    loft::{Figure, Weights, bend},
    pose::turn,
    rig::{ARMS, Bone, LEGS},
    texture as paint,
};
use crate::math::{ease, fractions};

pub fn soldier() -> Figure {
    let mut figure = Figure::default();
    head(&mut figure);
    trunk(&mut figure);
    LEGS.into_iter().for_each(|bones| leg(&mut figure, bones));
    ARMS.into_iter().for_each(|bones| arm(&mut figure, bones));
    spear(&mut figure);
    banner(&mut figure);
    figure
}

/// A ring that is a circle about the axis.
const fn round(y: f32, radius: f32) -> [f32; 4] {
    [y, radius, radius, 0.]
}

/// Puts the axis of the next parts through a joint.
fn below(bone: Bone) -> Affine3A {
    Affine3A::from_translation(bone.joint().with_y(0.))
}

fn head(figure: &mut Figure) {
    let skull = [
        [1.72, 0.115, 0.125, 0.01],
        [1.62, 0.128, 0.138, 0.015],
        [1.53, 0.118, 0.13, 0.022],
        [1.46, 0.078, 0.088, 0.04],
        [1.44, 0., 0., 0.04],
    ];
    figure.loft(paint::FACE, Bone::Head, 10, &skull);
    let nose = [[1.63, 0., 0., 0.148], [1.56, 0.026, 0.04, 0.148], [1.545, 0., 0., 0.148]];
    figure.loft(paint::SKIN, Bone::Head, 4, &nose);

    figure.place = Affine3A::from_rotation_translation(turn(vec3(-9., 0., 0.)), Vec3::Y * 1.69);
    let hat = [round(0.2, 0.), round(0.15, 0.06), round(0.06, 0.2), round(0., 0.33)];
    figure.loft(paint::HAT, Bone::Head, 14, &hat);
    figure.loft(paint::STRAW, Bone::Head, 14, &[round(0., 0.33), round(0.03, 0.)]);
    figure.place = Affine3A::IDENTITY;
}

fn trunk(figure: &mut Figure) {
    let scarf = [[1.5, 0.09, 0.09, -0.01], [1.44, 0.135, 0.135, 0.], [1.37, 0.13, 0.15, 0.01]];
    figure.loft(paint::SASH, bend(Bone::Head, 0.08), 8, &scarf);
    let cuirass = [
        [1.43, 0.1, 0.09, 0.],
        [1.37, 0.21, 0.14, 0.],
        [1.22, 0.225, 0.18, 0.015],
        [1.08, 0.195, 0.16, 0.01],
        [0.97, 0.17, 0.135, 0.],
    ];
    figure.loft(paint::CUIRASS, bend(Bone::Chest, 0.12), 10, &cuirass);
    let belt = [[1.02, 0.178, 0.145, 0.], [0.98, 0.205, 0.17, 0.], [0.93, 0.19, 0.155, 0.]];
    figure.loft(paint::CLOTH, bend(Bone::Chest, 0.12), 10, &belt);
    let skirt = [[0.96, 0.18, 0.145, 0.], [0.82, 0.255, 0.2, 0.], [0.66, 0.295, 0.235, 0.]];
    figure.loft(paint::SKIRT, follow_the_thighs, 12, &skirt);
    figure.loft(paint::CLOTH, follow_the_thighs, 12, &[skirt[2], round(0.85, 0.)]);

    let slant = turn(vec3(68., -12., 0.));
    figure.place = Affine3A::from_rotation_translation(slant, vec3(0.21, 0.97, 0.06));
    let sheath = [round(0.22, 0.), round(0.21, 0.026), round(-0.5, 0.024), round(-0.53, 0.)];
    figure.loft(paint::SHEATH, Bone::Hips, 4, &sheath);
}

fn follow_the_thighs(point: Vec3) -> Weights {
    let (legs, left) = (0.7 * ease(0.96, 0.66, point.y), ease(-0.16, 0.16, point.x));
    let thighs = [(Bone::LeftThigh, legs * left), (Bone::RightThigh, legs * (1. - left))];
    [(Bone::Hips, 1. - legs)].into_iter().chain(thighs).collect()
}

fn leg(figure: &mut Figure, [thigh, shin, foot]: [Bone; 3]) {
    figure.place = below(thigh);
    let trousers = [
        round(0.84, 0.08),
        round(0.6, 0.118),
        round(0.49, 0.115),
        round(0.42, 0.1),
        round(0.38, 0.06),
    ];
    figure.loft(paint::CLOTH, bend(shin, 0.09), 7, &trousers);
    let greave = [round(0.41, 0.07), [0.3, 0.075, 0.082, -0.005], round(0.07, 0.05)];
    figure.loft(paint::GREAVE, bend(foot, 0.03), 6, &greave);
    let shoe = [round(0.12, 0.045), [0.05, 0.068, 0.135, 0.055], [0., 0.072, 0.145, 0.055]];
    figure.loft(paint::SANDAL, foot, 6, &shoe);
    figure.loft(paint::STRAW, foot, 6, &[shoe[2], [0., 0., 0., 0.055]]);
}

fn arm(figure: &mut Figure, [upper, forearm, hand]: [Bone; 3]) {
    figure.place = below(upper);
    let sleeve = [round(1.34, 0.07), round(1.14, 0.085), round(1.06, 0.085), round(1.03, 0.04)];
    figure.loft(paint::CLOTH, bend(forearm, 0.07), 6, &sleeve);
    let bare = [round(1.09, 0.05), round(0.97, 0.062), round(0.79, 0.042)];
    figure.loft(paint::FOREARM, bend(forearm, 0.07), 6, &bare);
    let fist = [round(0.83, 0.), round(0.8, 0.06), round(0.73, 0.06), round(0.7, 0.)];
    figure.loft(paint::SKIN, hand, 5, &fist);
    let guard = [round(1.42, 0.), round(1.38, 0.085), round(1.29, 0.112), round(1.17, 0.125)];
    figure.loft(paint::PLATES, upper, 7, &guard);
    figure.loft(paint::CLOTH, upper, 7, &[guard[3], round(1.22, 0.)]);
}

fn spear(figure: &mut Figure) {
    let hand = Bone::RightHand;
    figure.place = Affine3A::from_translation(hand.joint());
    let shaft = [round(1.2, 0.02), round(-0.8, 0.023), round(-0.85, 0.)];
    figure.loft(paint::WOOD, hand, 4, &shaft);
    figure.loft(paint::SASH, hand, 5, &[round(1.21, 0.), round(1.12, 0.055), round(1.06, 0.)]);
    figure.loft(paint::STEEL, hand, 4, &[round(1.55, 0.), [1.28, 0.03, 0.05, 0.], round(1.17, 0.)]);
}

fn banner(figure: &mut Figure) {
    figure.place = below(Bone::Banner);
    let pole = [round(2.56, 0.), round(2.5, 0.017), round(1.02, 0.019)];
    figure.loft(paint::WOOD, Bone::Banner, 4, &pole);

    // It hangs from a yard at the top, so the lower corner flies the most.
    let fly = |point: Vec3| {
        let share = ease(-0.3, -0.62, point.z) * (0.25 + 0.75 * ease(2.5, 1.9, point.y));
        vec![(Bone::Banner, 1. - share), (Bone::Flag, share)]
    };
    for side in [-1., 1.] {
        let point = |across: f32, down: f32| {
            vec3(0.002 * side, 2.48 - 0.68 * down, -0.21 - 0.42 * side * (across - 0.5))
        };
        let row = |down| fractions(2).map(|across| point(across, down)).collect();
        figure.grid(paint::FLAG, fly, &fractions(3).map(row).collect::<Vec<_>>());
    }
}
