//! `cargo xtask new`

mod names;
mod source;
#[cfg(test)]
mod tests;

use std::path::Path;

use self::names::Names;
pub use self::source::{Source, quoted};
use crate::{Args, Result, Workspace, files, workspace};

/// What a new game borrows from the demos, and where it goes.
const BORROWED: [(&str, &str); 11] = [
    ("demos/art/sprites/backdrop", "art/backdrop"),
    ("demos/art/sprites/hero/idle", "art/hero/idle"),
    ("demos/art/sprites/hero/jump", "art/hero/jump"),
    ("demos/art/sprites/hero/run", "art/hero/run"),
    ("demos/art/platformer/coin", "art/coin"),
    ("demos/art/platformer/wisp", "art/wisp"),
    ("demos/art/platformer/spark.png", "art/spark.png"),
    ("demos/assets/sounds/coin.wav", "assets/sounds/coin.wav"),
    ("demos/assets/sounds/hurt.wav", "assets/sounds/hurt.wav"),
    ("demos/assets/sounds/jump.wav", "assets/sounds/jump.wav"),
    // It starts with the versions that the engine was tested with.
    ("Cargo.lock", "Cargo.lock"),
];

/// Each has the ending `.in` in the template, where cargo would take it for a package.
const MANIFESTS: [&str; 2] = ["Cargo.toml", "ship/Cargo.toml"];

pub fn run(workspace: &Workspace, mut args: Args) -> Result {
    let source = match args.value("--git")? {
        Some(url) => Source::git(&url)?,
        None => Source::Checkout(workspace.root.clone()),
    };
    let folder = args.path().ok_or("name a folder for the game: `cargo xtask new ../my-game`")?;
    args.finish()?;
    create(workspace, &folder, &source)?;
    println!("The game is in {folder:?}. There, `cargo run` plays it; README.md has the rest.");
    Ok(())
}

/// Writes a game into a folder that is new or empty. If that fails, the folder is left as it was.
pub fn create(workspace: &Workspace, folder: &Path, source: &Source) -> Result {
    // `missing/../taken` would pass for a new folder, and turn out to be an old one.
    if folder.ancestors().any(|above| above.ends_with("..") && !above.exists()) {
        return Err(format!("{folder:?} leads through a folder that does not exist"));
    }
    let folder = &folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    let names = Names::of(folder)?;
    let is_new = folder.symlink_metadata().is_err();
    if !is_new && (!folder.is_dir() || !workspace::entries(folder)?.is_empty()) {
        return Err(format!("{folder:?} is there already, and is not an empty folder"));
    }
    write(workspace, folder, &names, source).inspect_err(|_| {
        let written = if is_new { Ok(vec![folder.clone()]) } else { workspace::entries(folder) };
        written.iter().flatten().for_each(|path| _ = files::remove(path));
    })
}

fn write(workspace: &Workspace, folder: &Path, names: &Names, source: &Source) -> Result {
    files::copy(&workspace.root.join("xtask").join("template"), folder)?;
    for (from, to) in BORROWED {
        files::copy(&workspace.root.join(from), &folder.join(to))?;
    }
    drop_generator_notes(&folder.join("art"))?;

    let mut blanks = vec![("name", quoted(&names.package)), ("title", quoted(&names.title))];
    for package in ["nut-engine", "nut-packer", "nut-ship"] {
        blanks.push((package, source.keys(package)?));
    }
    for manifest in MANIFESTS.map(|name| folder.join(name)) {
        let template = manifest.with_added_extension("in");
        files::write(&manifest, fill_in(&files::read(&template)?, &blanks))?;
        files::remove(&template)?;
    }
    Ok(())
}

/// Replaces each `{blank}`, in one pass, so that what a user wrote is never taken for another.
fn fill_in(template: &str, blanks: &[(&str, String)]) -> String {
    let mut pieces = template.split('{');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| {
        let filled = piece.split_once('}').and_then(|(blank, rest)| {
            Some(blanks.iter().find(|(name, _)| *name == blank)?.1.clone() + rest)
        });
        text + &filled.unwrap_or_else(|| format!("{{{piece}"))
    })
}

/// The demos' `nut.toml` files say that they are generated, but a game's own are for editing.
fn drop_generator_notes(path: &Path) -> Result {
    if path.is_dir() {
        return workspace::entries(path)?.iter().try_for_each(|path| drop_generator_notes(path));
    }
    if path.ends_with("nut.toml") {
        let text = files::read(path)?;
        let is_note = |line: &&str| line.starts_with('#') || line.trim().is_empty();
        files::write(path, String::from_iter(text.split_inclusive('\n').skip_while(is_note)))?;
    }
    Ok(())
}
