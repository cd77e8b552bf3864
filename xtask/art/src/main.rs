//! Draws the demos' art: flat silhouettes with rim light and one bright accent, over a dusk.
//!
//! ```sh
//! cargo run -p nut-art -- demos
//! ```
//!
//! Each subject's module returns [`Sprite`]s, which are written as the folders of images that an
//! artist would hand over. Lengths are displayed pixels with y down, and angles are degrees.

mod battlefield;
mod brawler;
mod clip;
mod effects;
mod export;
mod gear;
mod hero;
mod math;
mod model;
mod nut_toml;
mod paint;
mod palette;
mod pinball;
mod platformer;
mod scenery;
mod shooter;
mod skeleton;
mod sound;
mod sprite;
#[cfg(test)]
mod tests;

use std::{env, error::Error, path::Path, process::ExitCode};

use sprite::Sprite;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let folder = match arguments.as_slice() {
        [folder] if !folder.to_string_lossy().starts_with('-') => Path::new(folder),
        _ => {
            eprintln!("usage: nut-art DEMOS_DIR");
            return ExitCode::FAILURE;
        }
    };
    match write_everything(folder) {
        Ok(files) => {
            println!("{files} files in {}", folder.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// What the demos pack goes into `art`, what they bake into `models`, and what they load as they
/// run into `assets`.
fn write_everything(demos: &Path) -> Result<usize, Box<dyn Error>> {
    let packed = export::write(&demos.join("art"), &draw_everything())?;
    let loose = export::write_images(&demos.join("assets"), &platformer::map_pictures())?;
    let sounds = sound::files();
    for (path, bytes) in &sounds {
        export::save(&demos.join("assets").join(path), bytes)?;
    }
    let model = model::files()?;
    for (path, bytes) in &model {
        export::save(&demos.join(path), bytes)?;
    }
    Ok(packed + loose + sounds.len() + model.len())
}

fn draw_everything() -> Vec<Sprite> {
    [
        hero::sprites,
        gear::sprites,
        scenery::sprites,
        effects::sprites,
        pinball::sprites,
        platformer::sprites,
        shooter::sprites,
        brawler::sprites,
        battlefield::sprites,
    ]
    .iter()
    .flat_map(|subject| subject())
    .collect()
}
