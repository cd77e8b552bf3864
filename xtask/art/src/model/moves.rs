//! The soldier's clips. He walks and runs on the spot, and a foot lands at the start and half-way.

use super::pose::{
    Control::{
        Banner, Chest, Flag, Grip, Head, Hips, LeftFoot, LeftHand, Pelvis, RightFoot, RightHand,
        Spear, Toes,
    },
    Pose,
};
use crate::math::{ease, fractions, progress, wave};

pub const FPS: f32 = 30.;

pub struct Move {
    pub name: &'static str,
    /// Its length. The poses are one more, as both ends have one.
    frames: usize,
    /// The pose at a time from 0 to 1.
    pose: fn(f32) -> Pose,
}

impl Move {
    pub fn poses(&self) -> impl Iterator<Item = Pose> {
        fractions(self.frames).map(self.pose)
    }
}

pub const MOVES: [Move; 8] = [
    Move { name: "idle", frames: 60, pose: idle },
    Move { name: "walk", frames: 30, pose: walk },
    Move { name: "run", frames: 18, pose: run },
    Move { name: "guard", frames: 30, pose: guard },
    Move { name: "attack", frames: 24, pose: attack },
    Move { name: "hit", frames: 15, pose: hit },
    Move { name: "die", frames: 42, pose: die },
    Move { name: "cheer", frames: 24, pose: cheer },
];

const AT_EASE: Pose = Pose::ZERO
    .with(Hips, [0., 0.865, 0.])
    .with(Banner, [-9., 20., 0.])
    .with(LeftFoot, [0.16, 0.09, 0.03])
    .with(RightFoot, [-0.16, 0.09, -0.03])
    .with(LeftHand, [0.3, 0.04, 0.14])
    .with(RightHand, [-0.38, 0.12, 0.24])
    .with(Spear, [-0.07, 1., 0.05]);

const ON_GUARD: Pose = AT_EASE
    .with(Hips, [0., 0.77, -0.02])
    .with(Pelvis, [4., -22., 0.])
    .with(Chest, [6., -20., 0.])
    .with(Head, [-8., 38., 0.])
    .with(Banner, [-12., 45., 0.])
    .with(LeftFoot, [0.14, 0.09, 0.27])
    .with(RightFoot, [-0.19, 0.09, -0.27])
    .with(RightHand, [-0.27, 0.13, 0.])
    .with(Spear, [0.16, 0.3, 1.])
    .with(Grip, [1., 0., 0.]);

/// Eases from each pose to the next, at their times.
fn keyed(time: f32, keys: &[(f32, Pose)]) -> Pose {
    keys.windows(2).fold(keys[0].1, |pose, key| pose.mix(key[1].1, ease(key[0].0, key[1].0, time)))
}

fn flutter(pose: Pose, turns: f32, degrees: f32) -> Pose {
    pose.plus(Flag, [0., degrees * wave(turns), 0.3 * degrees * wave(turns - 0.2)])
        .plus(Banner, [0.08 * degrees * wave(turns + 0.1), 0.25 * degrees * wave(turns + 0.25), 0.])
}

fn idle(time: f32) -> Pose {
    let pose = AT_EASE
        .plus(Hips, [0.015 * wave(time), 0.008 * wave(time + 0.25), 0.])
        .plus(Chest, [2. * wave(time - 0.1), 0., 1.5 * wave(time)])
        .plus(Head, [-3., 14. * wave(time + 0.15), 0.]);
    flutter(pose, 2. * time, 22.)
}

fn guard(time: f32) -> Pose {
    let pose = ON_GUARD
        .plus(Hips, [0., 0.015 * wave(2. * time), 0.025 * wave(time)])
        .plus(Spear, [0.03 * wave(time), 0.04 * wave(2. * time), 0.]);
    flutter(pose, time, 22.)
}

/// Each foot is on the ground for the share `stance` of a cycle, from `reach` ahead to as far behind.
fn stride(mut pose: Pose, time: f32, stance: f32, reach: f32, lift: f32) -> Pose {
    let mut toes = [0.; 3];
    for (side, (foot, x)) in [(LeftFoot, 0.115), (RightFoot, -0.115)].into_iter().enumerate() {
        let phase = (time + 0.5 * side as f32).fract();
        let swing = progress(stance, 1., phase);
        // The foot leaves and meets the ground while it still moves backwards.
        let forward = ease(0., 1., swing) - 0.22 * wave(swing) * lift / 0.3;
        let z = reach * (1. - 2. * progress(0., stance, phase) + 2. * forward);
        let heel = ease(0.5 * stance, stance, phase) * (1. - ease(0.3, 0.9, swing));
        let air = wave(swing / 2.) * (1.2 - 0.7 * swing);
        pose = pose.with(foot, [x, 0.09 + 0.09 * heel + lift * air, z]);
        toes[side] = 32. * heel + 120. * lift * air * heel;
    }
    pose.with(Toes, toes)
}

fn walk(time: f32) -> Pose {
    let swing = wave(time + 0.25);
    let pose = stride(AT_EASE, time, 0.6, 0.3, 0.07)
        .with(Hips, [0.02 * wave(time), 0.83 + 0.022 * wave(2. * time - 0.3), 0.])
        .with(Pelvis, [2., -7. * swing, 0.])
        .with(Chest, [3., 13. * swing, 0.])
        .with(Head, [-5., -6. * swing, 0.])
        .with(LeftHand, [0.34, -0.02 + 0.03 * swing * swing, 0.04 - 0.24 * swing])
        .with(RightHand, [-0.35, 0.2, 0.27 + 0.04 * swing])
        .with(Spear, [-0.08, 1., 0.2 + 0.03 * wave(2. * time)]);
    flutter(pose, 2. * time, 26.)
}

fn run(time: f32) -> Pose {
    let (swing, bounce) = (wave(time + 0.25), wave(2. * time - 0.55));
    let pose = stride(ON_GUARD, time, 0.35, 0.33, 0.27)
        .with(Hips, [0., 0.81 + 0.04 * bounce, 0.08])
        .with(Pelvis, [12., -6. - 8. * swing, 0.])
        .with(Chest, [9., -22. + 13. * swing, 0.])
        .with(Head, [-20., 26. - 5. * swing, 0.])
        .with(Banner, [-22., 30., 0.])
        .with(RightHand, [-0.28, 0.14, 0.1 + 0.07 * swing])
        .with(Spear, [0.18, 0.32 - 0.04 * bounce, 1.]);
    flutter(pose, 2. * time, 34.)
}

fn attack(time: f32) -> Pose {
    let coiled = ON_GUARD
        .with(Hips, [-0.02, 0.78, -0.14])
        .with(Chest, [-6., -42., 0.])
        .with(Head, [2., 58., 0.])
        .with(LeftFoot, [0.14, 0.17, 0.22])
        .with(RightHand, [-0.25, 0.3, -0.28])
        .with(Spear, [0.12, 0.08, 1.]);
    let lunge = ON_GUARD
        .with(Hips, [0., 0.68, 0.24])
        .with(Pelvis, [16., -14., 0.])
        .with(Chest, [12., -16., 0.])
        .with(Head, [-24., 28., 0.])
        .with(Banner, [-24., 35., 0.])
        .with(LeftFoot, [0.14, 0.09, 0.56])
        .with(RightFoot, [-0.19, 0.15, -0.25])
        .with(Toes, [0., 28., 0.])
        .with(RightHand, [-0.17, 0.3, 0.36])
        .with(Spear, [0.1, 0.1, 1.]);
    let spent = lunge.plus(Hips, [0., -0.015, 0.02]).plus(Banner, [16., 0., 0.]);
    let keys = [(0., ON_GUARD), (0.33, coiled), (0.48, lunge), (0.62, spent), (1., ON_GUARD)];
    let step_back = 0.07 * wave(progress(0.62, 1., time) / 2.);
    flutter(keyed(time, &keys).plus(LeftFoot, [0., step_back, 0.]), 2. * time, 28.)
}

const REELING: Pose = ON_GUARD
    .with(Hips, [0., 0.79, -0.17])
    .with(Pelvis, [-8., -15., 0.])
    .with(Chest, [-17., -6., 5.])
    .with(Head, [-16., 12., 0.])
    .with(Banner, [6., 30., 0.])
    .with(LeftFoot, [0.14, 0.14, 0.22])
    .with(Toes, [-22., 0., 0.])
    .with(LeftHand, [0.45, 0.42, 0.2])
    .with(RightHand, [-0.42, 0.25, 0.05])
    .with(Spear, [-0.1, 0.9, 0.8])
    .with(Grip, [0.; 3]);

fn hit(time: f32) -> Pose {
    let hunched = ON_GUARD.plus(Hips, [0., -0.05, -0.08]).plus(Chest, [12., 0., 0.]);
    let keys = [(0., ON_GUARD), (0.2, REELING), (0.68, hunched), (1., ON_GUARD)];
    flutter(keyed(time, &keys), time, 35.)
}

/// He falls on his face, which leaves the banner in sight.
fn die(time: f32) -> Pose {
    let kneeling = REELING
        .with(Hips, [0., 0.51, -0.02])
        .with(Pelvis, [4., -5., 0.])
        .with(Chest, [16., 0., -5.])
        .with(Head, [22., 0., 0.])
        .with(Banner, [-10., 20., 0.])
        .with(LeftFoot, [0.15, 0.17, -0.3])
        .with(RightFoot, [-0.17, 0.17, -0.34])
        .with(Toes, [80., 80., 0.])
        .with(LeftHand, [0.08, 0.22, 0.25])
        .with(RightHand, [-0.42, 0.3, 0.3])
        .with(Spear, [-0.2, 0.8, 0.7]);
    let fallen = kneeling
        .with(Hips, [0., 0.2, 0.35])
        .with(Pelvis, [86., 0., 0.])
        .with(Chest, [2., 8., 0.])
        .with(Head, [-28., 35., 0.])
        .with(Banner, [-14., 62., 0.])
        .with(LeftFoot, [0.26, 0.11, -0.44])
        .with(RightFoot, [-0.16, 0.11, -0.48])
        .with(Toes, [140., 150., 0.])
        .with(LeftHand, [0.5, -0.12, 0.15])
        .with(RightHand, [-0.52, -0.12, 0.72])
        .with(Spear, [-0.35, 0., 1.]);
    let slumped = kneeling.plus(Chest, [10., 0., 0.]).plus(Hips, [0., -0.01, 0.09]);
    let bounce = fallen.plus(Hips, [0., 0.04, 0.]).plus(Chest, [-8., 0., 0.]);
    let sinking = [(0., ON_GUARD), (0.1, REELING), (0.38, kneeling), (0.54, slumped)];
    let keys = [&sinking[..], &[(0.76, fallen), (0.84, bounce), (0.96, fallen)]].concat();
    // He topples about his knees, so the hips go down in an arc.
    let arc = 0.07 * wave(ease(0.54, 0.76, time) / 2.);
    flutter(keyed(time, &keys).plus(Hips, [0., arc, arc]), 3. * time, 30. * (1. - time))
}

fn cheer(time: f32) -> Pose {
    let crouched = AT_EASE
        .with(Hips, [0., 0.75, -0.03])
        .with(Chest, [10., 0., 0.])
        .with(LeftHand, [0.36, 0.42, 0.27])
        .with(RightHand, [-0.42, 0.42, 0.27])
        .with(Spear, [-0.12, 1., 0.12]);
    let aloft = AT_EASE
        .with(Hips, [0., 0.96, 0.])
        .with(Chest, [-9., 0., -4.])
        .with(Head, [-7., 0., 0.])
        .with(LeftHand, [0.55, 0.9, 0.1])
        .with(RightHand, [-0.52, 0.95, 0.12])
        .with(Spear, [-0.18, 1., 0.]);
    let hop = wave(progress(0.25, 0.75, time) / 2.);
    let pose = keyed(time, &[(0., crouched), (0.38, aloft), (0.6, aloft), (1., crouched)])
        .plus(Hips, [0., 0.09 * hop, 0.])
        .plus(LeftFoot, [0., 0.22 * hop, 0.])
        .plus(RightFoot, [0., 0.2 * hop, 0.])
        .with(Toes, [35. * hop, 35. * hop, 0.]);
    flutter(pose, 2. * time, 30.)
}
