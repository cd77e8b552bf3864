//! The folder to hand out: the program, with its assets beside it.

#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use crate::game::Game;
use crate::{Error, Result};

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
    fs::create_dir_all(folder).map_err(failed("make", folder))?;
    copy(program, &folder.join(program.file_name().unwrap_or_default()), &mut Vec::new())?;
    if assets.symlink_metadata().is_err() {
        return Ok(());
    }
    // A link among the assets must not lead into the copy, which would then never be complete.
    let copy_itself = folder.canonicalize().map_err(failed("read", folder))?;
    copy(assets, &folder.join("assets"), &mut vec![copy_itself])
}

/// Follows links, which would lead nowhere on a player's machine, and leaves out hidden files.
fn copy(from: &Path, to: &Path, folders_above: &mut Vec<PathBuf>) -> Result {
    let real = from.canonicalize().map_err(failed("read", from))?;
    if real.is_file() {
        return fs::copy(from, to).map(drop).map_err(failed("copy", from));
    }
    if folders_above.iter().any(|above| above.starts_with(&real)) {
        return Err(format!("cannot copy {from:?}: it is a link to a folder that holds it").into());
    }
    let entries = fs::read_dir(from).map_err(failed("read", from))?;
    fs::create_dir(to).map_err(failed("make", to))?;
    folders_above.push(real);
    for entry in entries {
        let name = entry.map_err(failed("read", from))?.file_name();
        if !name.as_encoded_bytes().starts_with(b".") {
            copy(&from.join(&name), &to.join(&name), folders_above)?;
        }
    }
    folders_above.pop();
    Ok(())
}

fn remove(folder: &Path) -> Result {
    match fs::remove_dir_all(folder) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result.map_err(failed("replace", folder)),
    }
}

fn failed(verb: &str, path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| format!("cannot {verb} {path:?}: {cause}").into()
}
