use nut_math::Vec2;
use serde::{Deserialize, Serialize};

use super::Switch;
use crate::InputEvent;

/// What lasts for one tick only.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tick {
    pub events: Vec<InputEvent>,
    pub pressed: Vec<Switch>,
    pub released: Vec<Switch>,
    pub repeated: Vec<Switch>,
    pub text: String,
    pub mouse_delta: Vec2,
    pub wheel: Vec2,
}

impl Tick {
    /// Keeps the lists' memory, so that a steady tick allocates nothing.
    pub fn clear(&mut self) {
        self.events.clear();
        self.pressed.clear();
        self.released.clear();
        self.repeated.clear();
        self.text.clear();
        self.mouse_delta = Vec2::ZERO;
        self.wheel = Vec2::ZERO;
    }
}
