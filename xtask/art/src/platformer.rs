//! A mountain road at dusk: what moves on it, and the pictures that its Tiled map is made of.

pub mod enemies;
mod ground;
mod things;
mod tileset;
mod trim;

use crate::{hero, scenery::props, sprite::Sprite};

/// What the game packs.
pub fn sprites() -> Vec<Sprite> {
    [hero::platformer_sprites, enemies::sprites, things::sprites]
        .iter()
        .flat_map(|subject| subject())
        .collect()
}

/// The loose pictures that the map names.
pub fn map_pictures() -> Vec<Sprite> {
    let pictures = [
        ("tiles", tileset::sheet()),
        ("props/bamboo", props::bamboo().halved()),
        ("props/gate", props::gate().halved()),
        ("props/pine", props::pine().halved()),
        ("props/rock", props::rock().halved()),
    ];
    pictures.map(|(name, canvas)| Sprite::still(&format!("platformer/{name}"), &canvas)).into()
}
