use std::env;
use std::process::ExitCode;

use crate::game::Game;
use crate::{Result, desktop};

const HELP: &str = "\
Usage: cargo ship COMMAND

  desktop     Make a folder in dist/ that runs on systems like this one
      --debug   from a debug build, which is quicker to make
";

/// Runs the command that the program's arguments name, on the game in or above the current folder.
pub fn main() -> ExitCode {
    let args: Vec<_> = env::args_os().skip(1).map(|it| it.to_string_lossy().into_owned()).collect();
    match run(&Vec::from_iter(args.iter().map(String::as_str))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &[&str]) -> Result {
    match args {
        ["desktop"] => desktop::make(&Game::find()?, "release")?,
        ["desktop", "--debug"] => desktop::make(&Game::find()?, "dev")?,
        [] | ["help" | "--help" | "-h"] => print!("{HELP}"),
        _ => return Err(format!("there is no command {:?}\n\n{HELP}", args.join(" ")).into()),
    }
    Ok(())
}
