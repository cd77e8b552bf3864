//! A pose is written as where the hands and feet go. The elbows and knees follow.

use glam::{EulerRot, Mat3, Quat, Vec3, vec3};

use super::rig::{ARMS, BONES, Bone, LEGS};

/// How far up the spear from the right hand the left one holds it.
const GRIP_WIDTH: f32 = 0.38;

/// Each takes three numbers. Turns are degrees: forward, to his left, and tipping to his right.
#[derive(Clone, Copy)]
pub enum Control {
    /// Where the hips are.
    Hips,
    Pelvis,
    /// These four turn against their parents.
    Chest,
    Head,
    Banner,
    Flag,
    /// Where the ankles are.
    LeftFoot,
    RightFoot,
    /// How far the left foot and the right point down.
    Toes,
    /// Where the hands are, from the hips.
    LeftHand,
    RightHand,
    /// The way that the spear points.
    Spear,
    /// The first number is how much the left hand is on the spear instead.
    Grip,
}

#[derive(Clone, Copy)]
pub struct Pose([Vec3; Control::Grip as usize + 1]);

pub fn turn(degrees: Vec3) -> Quat {
    let [pitch, yaw, roll] = degrees.to_array().map(f32::to_radians);
    Quat::from_euler(EulerRot::YXZ, yaw, pitch, roll)
}

impl Pose {
    pub const ZERO: Self = Self([Vec3::ZERO; _]);

    pub const fn with(mut self, control: Control, [x, y, z]: [f32; 3]) -> Self {
        self.0[control as usize] = vec3(x, y, z);
        self
    }

    pub fn plus(mut self, control: Control, change: [f32; 3]) -> Self {
        self.0[control as usize] += Vec3::from(change);
        self
    }

    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self(std::array::from_fn(|index| self.0[index].lerp(other.0[index], amount)))
    }

    pub fn get(&self, control: Control) -> Vec3 {
        self.0[control as usize]
    }

    pub fn solve(&self) -> Stance {
        let hips = self.get(Control::Hips);
        let mut stance = Stance { hips, turns: [Quat::IDENTITY; _] };
        for (bone, control) in [
            (Bone::Hips, Control::Pelvis),
            (Bone::Chest, Control::Chest),
            (Bone::Head, Control::Head),
            (Bone::Banner, Control::Banner),
            (Bone::Flag, Control::Flag),
        ] {
            stance.turns[bone as usize] = stance.parent_turn(bone) * turn(self.get(control));
        }

        let spear = self.get(Control::Spear).normalize();
        let right = hips + self.get(Control::RightHand);
        let free = hips + self.get(Control::LeftHand);
        let hands = [free.lerp(right + spear * GRIP_WIDTH, self.get(Control::Grip).x), right];
        let feet = [Control::LeftFoot, Control::RightFoot].map(|foot| self.get(foot));
        for (side, out) in [1., -1.].into_iter().enumerate() {
            stance.reach(LEGS[side], feet[side], vec3(0.25 * out, 0., 1.));
            stance.reach(ARMS[side], hands[side], vec3(0.7 * out, -0.5, -0.6));
            let toes = vec3(self.get(Control::Toes)[side], 12. * out, 0.);
            stance.turns[LEGS[side][2] as usize] = turn(toes);
        }
        stance.turns[Bone::RightHand as usize] = Quat::from_rotation_arc(Vec3::Y, spear);
        stance
    }
}

/// Where the hips are, and how each bone is turned in the model's space.
pub struct Stance {
    pub hips: Vec3,
    turns: [Quat; BONES.len()],
}

impl Stance {
    pub fn joint(&self, bone: Bone) -> Vec3 {
        let from = |parent| self.joint(parent) + self.parent_turn(bone) * bone.offset();
        bone.parent().map_or(self.hips, from)
    }

    /// A bone's turn against its parent.
    pub fn local_turn(&self, bone: Bone) -> Quat {
        (self.parent_turn(bone).inverse() * self.turns[bone as usize]).normalize()
    }

    fn parent_turn(&self, bone: Bone) -> Quat {
        bone.parent().map_or(Quat::IDENTITY, |parent| self.turns[parent as usize])
    }

    /// Brings a limb's end as near to `goal` as it can come, bent towards a side of the body.
    fn reach(&mut self, [upper, lower, end]: [Bone; 3], goal: Vec3, towards: Vec3) {
        let (first, second) = (lower.offset().length(), end.offset().length());
        let (way, distance) = (goal - self.joint(upper)).normalize_and_length();
        let distance = distance.min(0.998 * (first + second));
        let along = (distance * distance + first * first - second * second) / (2. * distance);
        let out = (self.parent_turn(upper) * towards).reject_from(way).normalize();
        let middle = way * along + out * (first * first - along * along).sqrt();
        let hinge = out.cross(way) * towards.z.signum();
        let point = |down: Vec3| {
            let up = -down.normalize();
            Quat::from_mat3(&Mat3::from_cols(hinge, up, hinge.cross(up)))
        };
        self.turns[upper as usize] = point(middle);
        self.turns[lower as usize] = point(way * distance - middle);
        self.turns[end as usize] = self.turns[lower as usize];
    }
}
