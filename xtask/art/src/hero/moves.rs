//! The hero's key poses.

use glam::{Vec3, vec2, vec3};

use crate::{
    clip::Clip,
    math::{fractions, wave},
    skeleton::Pose,
    sprite::Timing,
};

pub struct Move {
    pub name: &'static str,
    pub clip: Clip<Pose>,
    pub timing: Timing,
    pub events: Vec<(&'static str, Vec<usize>)>,
    /// Ripples that run down the scarf during the move: a whole number, so that loops close.
    pub ripples: u8,
}

/// One row of a table of keys, in the order of [`Pose`]'s fields.
pub type Key = ([i16; 2], [i16; 3], [[i16; 2]; 2], [[i16; 3]; 2], i16, [i16; 2]);

pub fn pose((hip, lean, arms, feet, grip, wind): Key) -> Pose {
    Pose {
        hip: hip.map(f32::from).into(),
        lean: lean.map(f32::from).into(),
        arms: arms.map(|arm| arm.map(f32::from).into()),
        feet: feet.map(|foot| foot.map(f32::from).into()),
        grip: grip.into(),
        wind: wind.map(f32::from).into(),
    }
}

const STANCE: Key =
    ([0, -76], [4, 3, 3], [[20, 24], [-42, 72]], [[-24, -5, 0], [20, -5, 0]], 24, [166, 24]);

pub fn idle() -> Move {
    let breathe = |time: f32| {
        let (breath, late) = (wave(time), wave(time - 0.15));
        let mut key = pose(STANCE);
        key.hip.y += breath * 1.1;
        key.lean += vec3(0.5 * breath, 1.6 * late, 1.5 * late);
        key.arms = key.arms.map(|arm| arm + vec2(-1., 3.) * late);
        key.grip += 1.5 * wave(time - 0.3);
        key
    };
    let clip = Clip::looping(fractions(8).take(8).map(breathe));
    Move { name: "idle", clip, timing: Timing::looping(20, 15), events: Vec::new(), ripples: 1 }
}

pub fn run() -> Move {
    // One foot's round, from the moment it lands.
    let foot = Clip::<Vec3>::looping([
        vec3(28., -5.5, -6.),
        vec3(-2., -5., 0.),
        vec3(-32., -12., 38.),
        vec3(-58., -30., 95.),
        vec3(-56., -53., 135.),
        vec3(-24., -54., 120.),
        vec3(20., -44., 55.),
        vec3(45., -23., 2.),
    ]);
    let stride = |time: f32| {
        let (bounce, swing) = (wave(2. * time), wave(time + 0.33));
        Pose {
            hip: vec2(0., -73.5 + 4. * bounce),
            lean: vec3(22., 29. + 2. * wave(2. * time - 0.1), 10.),
            // The sword trails behind him while the free arm pumps.
            arms: [vec2(-76. - 7. * swing, 14. - 5. * swing), vec2(5. + 52. * swing, 85.)],
            feet: [foot.at(time), foot.at(time + 0.5)],
            grip: 168. + 4. * wave(time + 0.25),
            wind: vec2(191., 24.),
        }
    };
    let clip = Clip::looping(fractions(16).take(16).map(stride));
    let events = vec![("step", vec![0, 8])];
    Move { name: "run", clip, timing: Timing::looping(16, 24), events, ripples: 2 }
}

/// On the spot, from leaving the ground to reaching for it: the game supplies the height.
pub fn jump() -> Move {
    #[rustfmt::skip]
    let keys = [
        // hip      lean          arms                    feet                              grip wind
        ([0, -78], [12, 12,  -4], [[-40, 20], [ 50, 70]], [[-20,  -9, 55], [ 14, -26, 35]], 140, [140, 16]),
        ([0, -82], [ 8,  5, -10], [[-48, 16], [ 70, 70]], [[-26, -12, 80], [ 18, -50, 55]], 140, [125, 18]),
        ([0, -84], [16, 22,   4], [[-68, 18], [ 62, 65]], [[-26, -42, 100], [12, -58, 60]], 165, [155, 24]),
        ([0, -84], [20, 30,  14], [[-85, 20], [ 65, 50]], [[-14, -56, 90], [ 20, -52, 45]], 185, [190, 26]),
        ([0, -82], [10, 16,  16], [[-92, 22], [ 72, 30]], [[-20, -34, 70], [ 26, -26, 30]], 196, [212, 24]),
        ([0, -79], [ 6, 10,  16], [[-88, 26], [ 80, 22]], [[-18, -20, 55], [ 18, -10, 25]], 198, [220, 22]),
    ];
    let clip = Clip::once(keys.map(pose));
    Move { name: "jump", clip, timing: Timing::once(12, 18), events: Vec::new(), ripples: 2 }
}

/// An overhead cut with a lunge, from the stance and back into it.
pub fn slash() -> Move {
    #[rustfmt::skip]
    let keys = [
        STANCE,
        // hip       lean           arms                    feet                           grip  wind
        ([-6, -74], [-2, -8,  2], [[105, 55], [ 20, 70]], [[-24, -5, 0], [16,  -9,  5]],  -80, [155, 22]),
        ([-3, -73], [-2, -12, 4], [[190, 36], [ 70, 25]], [[-24, -5, 0], [28, -17, -8]], -160, [150, 22]),
        ([20, -60], [24, 30, 12], [[ 92,  4], [-45, 40]], [[-24, -8, 20], [56, -5,  0]],  -12, [182, 26]),
        ([25, -53], [34, 46, 20], [[ 40,  2], [-88, 15]], [[-27, -10, 30], [56, -5, 0]],   30, [205, 30]),
        ([23, -55], [31, 41, 16], [[ 34,  4], [-80, 20]], [[-26, -9, 26], [56, -5,  0]],   32, [195, 28]),
        ([10, -69], [15, 16,  8], [[ 18, 18], [-50, 45]], [[-24, -5, 0], [35, -11,  8]],   28, [170, 26]),
        STANCE,
    ];
    let clip = Clip::once(keys.map(pose));
    let events = vec![("hit", vec![6])];
    Move { name: "slash", clip, timing: Timing::once(15, 28), events, ripples: 1 }
}

/// Feet first and leaning back, at under half his height.
pub fn slide() -> Move {
    #[rustfmt::skip]
    let keys = [
        // hip      lean             arms                     feet                            grip wind
        ([6, -19], [-66, -58, -14], [[-72, 6], [105, 25]], [[74, -9, -48], [36, -6, 5]], 186, [203, 14]),
        ([6, -18], [-68, -60, -12], [[-74, 6], [ 99, 30]], [[75, -9, -44], [37, -6, 5]], 188, [205, 14]),
    ];
    let clip = Clip::looping(keys.map(pose));
    Move { name: "slide", clip, timing: Timing::looping(6, 20), events: Vec::new(), ripples: 1 }
}

/// The free hand whips a star forward.
pub fn throw() -> Move {
    #[rustfmt::skip]
    let keys = [
        // hip      lean          arms                     feet                           grip wind
        ([-4, -74], [ 0, -6, 4], [[ 10, 20], [-95, -70]], [[-26, -5, 0], [22, -5, 0]],  60, [166, 22]),
        ([ 8, -69], [14, 18, 6], [[-45, 16], [ 92,   4]], [[-26, -6, 8], [34, -5, 0]], 135, [182, 26]),
        ([11, -67], [18, 25, 8], [[-62, 14], [ 84,   2]], [[-26, -7, 14], [34, -5, 0]], 155, [194, 28]),
        ([ 5, -72], [10, 12, 5], [[-30, 20], [ 45,  30]], [[-25, -5, 4], [28, -5, 0]], 120, [176, 26]),
    ];
    let clip = Clip::once(keys.map(pose));
    let events = vec![("throw", vec![2])];
    Move { name: "throw", clip, timing: Timing::once(7, 28), events, ripples: 1 }
}

/// Thrown back by a blow from the front.
pub fn hurt() -> Move {
    #[rustfmt::skip]
    let keys = [
        // hip       lean             arms                   feet                             grip wind
        ([-4, -76], [-14, -22, -24], [[50, 30], [75, 30]], [[-8, -12, 40], [26, -20, 15]], -10, [120, 22]),
        ([-8, -76], [-24, -30, -10], [[72, 24], [110, 25]], [[14, -20, 45], [42, -36, 10]], -35, [ 50, 26]),
        ([-6, -74], [ -8,   2,  18], [[48, 30], [80, 40]], [[-4, -12, 35], [30, -22, 15]],  -8, [ 25, 24]),
    ];
    let clip = Clip::once(keys.map(pose));
    Move { name: "hurt", clip, timing: Timing::once(6, 18), events: Vec::new(), ripples: 1 }
}
