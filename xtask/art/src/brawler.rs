//! A temple's court on a festival evening, and those who fight in it.

mod action;
mod court;
mod effects;
mod fox;
mod hero;
mod oni;
mod oni_moves;
mod sheet;

use crate::sprite::Sprite;

/// Image pixels to each displayed one, for fighters and effects.
const DENSITY: f32 = 1.5;

pub fn sprites() -> Vec<Sprite> {
    [hero::sprites, oni::sprites, fox::sprites, court::sprites, effects::sprites]
        .iter()
        .flat_map(|subject| subject())
        .collect()
}
