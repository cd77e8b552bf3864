//! The folder to hand out: the program, with its assets beside it.

#[cfg(test)]
mod tests;

use std::path::Path;
use std::{env, fs, io};

use crate::Result;
use crate::assets::{archive_beside, failed, files_in};
use crate::game::Game;

pub(crate) fn make(game: &Game, profile: &str) -> Result {
    let folder = game.dist().join(format!("{}-{}", game.name, env::consts::OS));
    assemble(&game.build(profile)?, &game.assets(), &folder)?;
    println!("{:?} is ready to hand out in {}", game.title, folder.display());
    Ok(())
}

/// Any older folder is replaced, but only by a complete one.
fn assemble(program: &Path, assets: &Path, folder: &Path) -> Result {
    let draft = folder.with_added_extension("partial");
    remove(&draft)?;
    let filled = fill(&draft, program, assets).and_then(|()| remove(folder));
    filled.inspect_err(|_| _ = remove(&draft))?;
    fs::rename(&draft, folder).map_err(failed("make", folder))
}

fn fill(folder: &Path, program: &Path, assets: &Path) -> Result {
    for file in [program.to_owned()].into_iter().chain(archive_beside(assets)) {
        copy(&file, &folder.join(file.file_name().unwrap_or_default()))?;
    }
    let files = files_in(assets, Some(folder))?;
    files.iter().try_for_each(|file| copy(&assets.join(file), &folder.join("assets").join(file)))
}

fn copy(from: &Path, to: &Path) -> Result {
    let folder = to.parent().unwrap_or(to);
    fs::create_dir_all(folder).map_err(failed("make", folder))?;
    fs::copy(from, to).map(drop).map_err(failed("copy", from))
}

fn remove(folder: &Path) -> Result {
    match fs::remove_dir_all(folder) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result.map_err(failed("replace", folder)),
    }
}
