//! The game that `cargo xtask new` writes: its build script, its tests and its desktop folder.

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use super::{Sandbox, Supply, ensure, shared_features};
use crate::bench::Xvfb;
use crate::{Result, files, new, process};

const TITLE: &str = "7 Knights";
const PACKAGE: &str = "game-7-knights";

/// Long enough for a software renderer, without optimisation, on a busy machine.
const PATIENCE: Duration = Duration::from_secs(180);

/// Writes a new game among a supply's projects.
pub fn create(sandbox: &Sandbox, supply: &Supply, title: &str) -> Result<PathBuf> {
    let game = supply.folder.join(title);
    new::create(&sandbox.clone, &game, &supply.source)?;
    let manifest = game.join("Cargo.toml");
    files::write(&manifest, files::read(&manifest)? + &shared_features::table(sandbox))?;
    Ok(game)
}

pub fn test(sandbox: &Sandbox, game: &Path) -> Result {
    let report = process::output(&mut sandbox.cargo(game, ["test", "--quiet"]))?;
    print!("{report}");
    ensure(!report.contains("running 0 tests"), "the game has no tests")
}

pub fn check(sandbox: &Sandbox, supply: &Supply) -> Result {
    let game = create(sandbox, supply, TITLE)?;
    test(sandbox, &game)?;
    process::run(&mut sandbox.cargo(&game, ["ship", "desktop", "--debug"]))?;

    // A player has the folder and nothing else.
    let player = supply.folder.join("player");
    files::copy(&game.join(format!("dist/{PACKAGE}-{}", env::consts::OS)), &player.join("game"))?;
    files::remove(&game)?;
    ensure(player.join("game/assets/sounds/coin.wav").is_file(), "the folder lacks the sounds")?;
    if cfg!(target_os = "linux") {
        return play(&player);
    }
    eprintln!("note: the folder is played only on Linux");
    Ok(())
}

/// Starts it from another folder, and jumps for the first coin until the score is saved.
fn play(home: &Path) -> Result {
    let display = Xvfb::start()?;
    let mut game = Command::new(home.join("game").join(PACKAGE));
    game.current_dir("/").env_remove("CARGO_MANIFEST_DIR");
    display.serve(game.env("XDG_DATA_HOME", home).env("XDG_RUNTIME_DIR", home));
    let mut game = Playing(game.spawn().map_err(|cause| process::cannot_start(&game, &cause))?);

    let mut jump = Command::new("xdotool");
    jump.args([
        "search",
        "--onlyvisible",
        "--name",
        TITLE,
        "windowfocus",
        "key",
        "--window",
        "0",
        "space",
    ]);
    display.serve(&mut jump);
    let (saves, start) = (home.join(TITLE).join("saves"), Instant::now());
    while !fs::read_to_string(saves.join("best.ron")).is_ok_and(|text| text.contains("\n1\n")) {
        ensure(matches!(game.0.try_wait(), Ok(None)), "the shipped game ended by itself")?;
        ensure(start.elapsed() < PATIENCE, format!("no score was saved in {saves:?}"))?;
        // It fails until the window is there.
        process::status(&mut jump)?;
        thread::sleep(Duration::from_millis(300));
    }
    eprintln!("the shipped game took a coin and saved its score");
    Ok(())
}

struct Playing(Child);

impl Drop for Playing {
    fn drop(&mut self) {
        // These fail only if it is gone already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
