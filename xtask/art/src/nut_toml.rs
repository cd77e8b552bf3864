//! The `nut.toml` files that tell the packer each sprite's pivot, frame rate, events and sockets.

use std::collections::BTreeMap;

use crate::sprite::Sprite;

const HEADER: &str = "# Written by `cargo xtask art`, together with the images.\n";

/// The text of each `nut.toml`, by its path.
pub fn files(sprites: &[Sprite]) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for sprite in sprites {
        // An animation has a folder to itself, while stills share theirs.
        let (folder, table) = match (sprite.timing, sprite.folder_and_name()) {
            (Some(_), _) => (sprite.path.as_str(), String::new()),
            (None, (folder, name)) => (folder, format!("[files.\"{name}.png\"]\n")),
        };
        let text = files.entry(format!("{folder}/nut.toml")).or_insert_with(|| HEADER.to_owned());
        *text += &format!("\n{table}{}", settings(sprite));
    }
    files
}

fn settings(sprite: &Sprite) -> String {
    let mut text = format!("pivot = {}\n", sprite.pivot);
    if let Some(timing) = sprite.timing.filter(|timing| timing.fps > 0) {
        text += &format!("fps = {}\n", timing.fps);
    }
    for (name, frames) in &sprite.events {
        text += &format!("events.{name} = {frames:?}\n");
    }
    if !sprite.sockets.is_empty() {
        text += "sockets = [\n";
        for (name, positions) in &sprite.sockets {
            for (frame, at) in positions.iter().enumerate() {
                text += &format!("    {{ name = \"{name}\", frames = {frame}, at = {at:.1} }},\n");
            }
        }
        text += "]\n";
    }
    text + &sprite.settings
}
