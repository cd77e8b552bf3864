//! The demos, and the packer as a command.

use std::process::Command;

use super::{Sandbox, Supply, ensure};
use crate::new::Source;
use crate::{Result, files, process};

/// A PNG of one colour is far smaller.
const LEAST_PICTURE_BYTES: u64 = 50_000;

pub fn play_gallery(sandbox: &Sandbox) -> Result {
    let picture = sandbox.root.join("gallery.png");
    let args = ["xtask", "demo", "--no-setup", "--frames", "30", "--screenshot"];
    process::run(sandbox.cargo(&sandbox.clone.root, args).arg(&picture))?;
    let bytes = picture.metadata().map_or(0, |it| it.len());
    ensure(bytes >= LEAST_PICTURE_BYTES, format!("{picture:?} is missing or blank"))
}

pub fn install_packer(sandbox: &Sandbox, supply: &Supply) -> Result {
    let folder = supply.folder.join("packing");
    files::copy(&sandbox.clone.root.join("demos/art/platformer/coin"), &folder.join("art/coin"))?;

    let mut install = sandbox.cargo(&folder, ["install", "--quiet", "--debug", "--root", "."]);
    match &supply.source {
        Source::Git(url) => {
            install.args(["--locked", "--git", url, "nut-packer", "--config"]).arg(sandbox.config())
        }
        _ => install.args(["--locked", "--path"]).arg(supply.unpacked("nut-packer")),
    };
    process::run(&mut install)?;

    let mut packer = Command::new(folder.join("bin").join("nut-packer"));
    process::run(packer.current_dir(&folder).args(["art", "--name", "art", "--output", "out"]))?;
    let module = files::read(&folder.join("out/art.rs"))?;
    ensure(module.contains("COIN") && folder.join("out/art-0.png").is_file(), "no coin was packed")
}
