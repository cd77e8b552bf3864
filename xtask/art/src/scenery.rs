//! The world: a sky, four layers of land that tile sideways, and things to stand on the ground.

mod buildings;
mod land;
pub mod plants;
pub mod props;
mod sky;

use crate::sprite::Sprite;

pub fn sprites() -> Vec<Sprite> {
    let pictures = [
        ("backdrop/sky", sky::gradient()),
        ("backdrop/sun", sky::sun()),
        ("backdrop/cloud_long", sky::cloud(230, 3)),
        ("backdrop/cloud_wide", sky::cloud(160, 8)),
        ("backdrop/cloud_small", sky::cloud(100, 5)),
        ("backdrop/mountains", land::mountains()),
        ("backdrop/hills", land::hills()),
        ("backdrop/forest", land::forest()),
        ("backdrop/ground", land::ground()),
        ("props/gate", props::gate()),
        ("props/stone_lantern", props::stone_lantern()),
        ("props/pine", props::pine()),
        ("props/bamboo", props::bamboo()),
        ("props/rock", props::rock()),
    ];
    pictures.map(|(name, canvas)| Sprite::still(&format!("sprites/{name}"), &canvas)).into()
}
