//! The bones. In the pose that the skin is bound in, none is turned and the limbs hang down.

use glam::{Vec3, vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bone {
    Hips,
    Chest,
    Head,
    Banner,
    Flag,
    LeftThigh,
    LeftShin,
    LeftFoot,
    RightThigh,
    RightShin,
    RightFoot,
    LeftArm,
    LeftForearm,
    LeftHand,
    RightArm,
    RightForearm,
    RightHand,
}

/// Each bone, in the order above, with its parent and the place of its joint.
pub const BONES: [(Bone, Option<Bone>, Vec3); 17] = [
    (Bone::Hips, None, vec3(0., 0.88, 0.)),
    (Bone::Chest, Some(Bone::Hips), vec3(0., 1.02, 0.)),
    (Bone::Head, Some(Bone::Chest), vec3(0., 1.43, 0.)),
    (Bone::Banner, Some(Bone::Chest), vec3(0., 1.1, -0.19)),
    (Bone::Flag, Some(Bone::Banner), vec3(0., 2.1, -0.36)),
    (Bone::LeftThigh, Some(Bone::Hips), vec3(0.11, 0.84, 0.)),
    (Bone::LeftShin, Some(Bone::LeftThigh), vec3(0.11, 0.47, 0.)),
    (Bone::LeftFoot, Some(Bone::LeftShin), vec3(0.11, 0.09, 0.)),
    (Bone::RightThigh, Some(Bone::Hips), vec3(-0.11, 0.84, 0.)),
    (Bone::RightShin, Some(Bone::RightThigh), vec3(-0.11, 0.47, 0.)),
    (Bone::RightFoot, Some(Bone::RightShin), vec3(-0.11, 0.09, 0.)),
    (Bone::LeftArm, Some(Bone::Chest), vec3(0.25, 1.33, 0.)),
    (Bone::LeftForearm, Some(Bone::LeftArm), vec3(0.25, 1.05, 0.)),
    (Bone::LeftHand, Some(Bone::LeftForearm), vec3(0.25, 0.76, 0.)),
    (Bone::RightArm, Some(Bone::Chest), vec3(-0.25, 1.33, 0.)),
    (Bone::RightForearm, Some(Bone::RightArm), vec3(-0.25, 1.05, 0.)),
    (Bone::RightHand, Some(Bone::RightForearm), vec3(-0.25, 0.76, 0.)),
];

/// The left one, and then the right.
pub const LEGS: [[Bone; 3]; 2] = [
    [Bone::LeftThigh, Bone::LeftShin, Bone::LeftFoot],
    [Bone::RightThigh, Bone::RightShin, Bone::RightFoot],
];
pub const ARMS: [[Bone; 3]; 2] = [
    [Bone::LeftArm, Bone::LeftForearm, Bone::LeftHand],
    [Bone::RightArm, Bone::RightForearm, Bone::RightHand],
];

impl Bone {
    pub fn parent(self) -> Option<Self> {
        BONES[self as usize].1
    }

    pub fn joint(self) -> Vec3 {
        BONES[self as usize].2
    }

    /// From its parent's joint to its own.
    pub fn offset(self) -> Vec3 {
        self.joint() - self.parent().map_or(Vec3::ZERO, Self::joint)
    }
}
