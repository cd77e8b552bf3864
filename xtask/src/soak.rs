//! `cargo xtask soak`

use std::process::Command;

use crate::setup::{self, Consent, needs};
use crate::{Args, Result, Workspace, process};

pub fn run(workspace: &Workspace, args: Args, consent: Consent) -> Result {
    let mut tests = command(workspace, args)?;
    setup::ensure(&needs::TESTS.concat(), consent)?;
    process::run(&mut tests)
}

/// The soak is among the demos' tests, which are short unless these variables are set.
fn command(workspace: &Workspace, mut args: Args) -> Result<Command> {
    let ticks = args.number("--ticks")?.unwrap_or(100_000);
    let seed = args.number("--seed")?.unwrap_or(1);
    let has_window = !args.flag("--no-window");
    let demo = args.positional();
    args.finish()?;
    if ticks == 0 {
        return Err("--ticks must be at least 1".into());
    }

    // The same packages and features as `cargo xtask test`, so that nothing is built twice.
    let mut cargo = workspace.cargo(["test", "--workspace", "--all-features", "--test", "demos"]);
    cargo.args(["--", "soak::", "--nocapture", "--quiet"]);
    // The runs without a window take every core, and would try the patience of those with one.
    cargo.arg("--test-threads=1");
    cargo.args(["--skip", "window::"].iter().filter(|_| !has_window));
    cargo.env("NUT_SOAK_TICKS", ticks.to_string()).env("NUT_SOAK_SEED", seed.to_string());
    cargo.envs(demo.map(|name| ("NUT_SOAK_DEMO", name)));
    Ok(cargo)
}
