use nut_math::Vec2;
use serde::{Deserialize, Serialize};

/// All that a frame reads of a member besides its clip.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Place {
    pub stance: Stance,
    pub tint: [u8; 4],
    pub rim: [u8; 4],
    /// The radius of its shadow, or 0.
    pub shadow: f32,
    /// One more than the index of its overlay in its troop, or 0.
    pub overlay: u32,
    pub is_visible: bool,
    /// These two come from the node or the body that it follows.
    pub is_led_unseen: bool,
    pub is_turned_round: bool,
    /// Whether it came to be where it is with no way there, on the tick of `moved_on`.
    #[serde(skip)]
    pub has_jumped: bool,
    /// The registry's last tick on which its stance changed. It is not simulation state.
    #[serde(skip)]
    pub moved_on: u32,
}

/// What is drawn on its way between two ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stance {
    pub ground: Vec2,
    pub height: f32,
    /// The node's units to each of the model's.
    pub scale: f32,
    /// A unit vector in the node's coordinates.
    pub facing: Vec2,
}

impl Place {
    pub fn new(scale: f32, shadow: f32) -> Self {
        Self {
            stance: Stance { ground: Vec2::ZERO, height: 0.0, scale, facing: Vec2::X },
            tint: [u8::MAX; 4],
            rim: [0; 4],
            shadow,
            overlay: 0,
            is_visible: true,
            is_led_unseen: false,
            is_turned_round: false,
            has_jumped: false,
            moved_on: 0,
        }
    }
}

impl Stance {
    /// The stance that lies `lag` of the way back to an earlier one.
    #[inline]
    pub fn lagging(&self, earlier: &Self, lag: f32) -> Self {
        // Half-way through an about-turn there is no direction.
        let turn = if self.facing.dot(earlier.facing) > -0.5 { lag } else { 0.0 };
        Self {
            ground: self.ground + (earlier.ground - self.ground) * lag,
            height: self.height + (earlier.height - self.height) * lag,
            scale: self.scale + (earlier.scale - self.scale) * lag,
            facing: self.facing + (earlier.facing - self.facing) * turn,
        }
    }
}
