//! The project's commands. `cargo xtask` lists them, and `docs/contributing.md` explains them.

mod args;
mod bench;
mod ci;
mod demo;
mod files;
mod fuzz;
mod new;
mod outside;
mod process;
mod setup;
mod soak;
mod test;
mod tiers;
mod web;
mod workspace;

use std::process::ExitCode;

use args::Args;
use setup::{Consent, needs};
use workspace::Workspace;

/// An error is the message that the user reads.
type Result<T = ()> = std::result::Result<T, String>;

const HELP: &str = "\
Usage: cargo xtask COMMAND

  demo [NAME] [ARGS]  Build and run a demo, or the gallery of all
      --list            name the demos
      --folder DIR      pack a sprite folder of your own and show it
      --release         build with full optimisation
      --help            show the demos' own options, such as --headless and --screenshot
  new DIR             Write a small game of your own into a new folder
      --git URL         take the engine from there, and not from this checkout
  test [FILTER]       Run every test, or those whose name contains FILTER
      --no-devices      skip the tests that need a graphics adapter or a display
  web [NAME]          Build a demo for the browser, and serve it to this machine
      --port N          serve on this port, and not on 8080
      --test            play the demos in headless Chromium; NAME then picks checks
  ci                  Check formatting, crate tiers, lints and docs, and run every test
      --no-devices      as above
  outside [PART]      Use the last commit from another folder: demo, engine, crates, packer, game
      --from SUPPLY     only from `git` or only from `archives`
      --exact           share no features between the projects, which is much slower
  soak [DEMO]         Play the demos with random input, without a window and in one
      --ticks N         how long each is played [default: 100000]
      --seed N          another random player [default: 1]
      --no-window       leave the windows out
  fuzz [PARSER]       Fuzz the parsers; needs cargo-fuzz
      --seconds N       for how long each [default: 30]
  bench [NAME]        Run a benchmark, or list them
      --peers           also build and run other engines
      --case CASE       run one case only
      --rounds N        how many runs each median is taken from
      --json FILE       write the medians to a file
      --build-only      stop after building
  build-time [ENGINE] Time a clean build and an edit of the first program
      --peers           also in macroquad and Bevy
  art                 Redraw the demos' art
  setup               Install the system packages that the tests and checks need

A command first looks for the system packages that it needs.
      --yes             install what is missing without asking
      --no-setup        do not look
";

fn main() -> ExitCode {
    run(Args::new(std::env::args_os().skip(1))).unwrap_or_else(|message| {
        eprintln!("error: {message}");
        ExitCode::FAILURE
    })
}

fn run(mut args: Args) -> Result<ExitCode> {
    let workspace = Workspace::find();
    let consent = Consent::from_args(&mut args);
    match args.positional().as_deref() {
        Some("demo") => return demo::run(&workspace, args, consent),
        _ if args.flag("--help") || args.flag("-h") => print!("{HELP}"),
        Some("new") => new::run(&workspace, args)?,
        Some("test") => test::run(&workspace, args, consent)?,
        Some("web") => web::run(&workspace, args, consent)?,
        Some("ci") => ci::run(&workspace, args, consent)?,
        Some("outside") => outside::run(&workspace, args, consent)?,
        Some("soak") => soak::run(&workspace, args, consent)?,
        Some("fuzz") => fuzz::run(&workspace, args, consent)?,
        Some("bench") => bench::run(&workspace, args, consent)?,
        Some("build-time") => bench::build_time::run(&workspace, args, consent)?,
        Some("art") => {
            args.finish()?;
            let mut art = workspace.cargo(["run", "--package", "nut-art", "--"]);
            process::run(art.arg(workspace.root.join("demos")))?;
        }
        Some("setup") => {
            args.finish()?;
            setup::ensure(&[&needs::TESTS.concat(), needs::NODE].concat(), consent)?;
        }
        None | Some("help") => {
            args.finish()?;
            print!("{HELP}");
        }
        Some(other) => return Err(format!("there is no command {other:?}\n\n{HELP}")),
    }
    Ok(ExitCode::SUCCESS)
}
