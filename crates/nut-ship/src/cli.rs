use std::env;
use std::process::ExitCode;

use crate::game::Game;
use crate::{Result, Site, desktop};

/// Always the same, since a browser keeps saves by address.
const DEFAULT_PORT: u16 = 8080;

const HELP: &str = "\
Usage: cargo ship COMMAND

  desktop     Make a folder in dist/ that runs on systems like this one
      --debug   from a debug build, which is quicker to make
  web         Make a zip in dist/ for itch.io's browser player
  serve       Build for the browser, and serve that to this machine
      --port N  on this port, and not on 8080

With --yes, Rust's target for the browser is installed without asking if it is missing.
";

/// Runs the command that the program's arguments name, on the game in or above the current folder.
pub fn main() -> ExitCode {
    let args: Vec<_> = env::args_os().skip(1).map(|it| it.to_string_lossy().into_owned()).collect();
    let (yes, args): (Vec<_>, Vec<_>) =
        args.iter().map(String::as_str).partition(|it| *it == "--yes");
    match run(&args, !yes.is_empty()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &[&str], may_install: bool) -> Result {
    match args {
        ["desktop"] => desktop::make(&Game::find()?, "release")?,
        ["desktop", "--debug"] => desktop::make(&Game::find()?, "dev")?,
        ["web"] => {
            let game = Game::find()?;
            let zip = game.dist().join(format!("{}-web.zip", game.name));
            Site::of(&game, may_install)?.write_zip(&zip)?;
            println!("The game is in {}", zip.display());
        }
        ["serve"] => Site::of(&Game::find()?, may_install)?.serve(DEFAULT_PORT, "")?,
        ["serve", "--port", port] => {
            let port = port.parse().map_err(|_| format!("{port:?} is not a port"))?;
            Site::of(&Game::find()?, may_install)?.serve(port, "")?;
        }
        [] | ["help" | "--help" | "-h"] => print!("{HELP}"),
        _ => return Err(format!("there is no command {:?}\n\n{HELP}", args.join(" ")).into()),
    }
    Ok(())
}
