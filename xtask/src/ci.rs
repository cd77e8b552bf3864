//! `cargo xtask ci`

#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fmt};

use crate::setup::{self, Consent};
use crate::test::Suite;
use crate::{Args, Result, Workspace, process, tiers, workspace};

pub fn run(workspace: &Workspace, mut args: Args, consent: Consent) -> Result {
    let suite = Suite::from_args(&mut args);
    args.finish()?;
    setup::ensure(&suite.needs(), consent)?;

    // The quick checks come first, so that their failures show early.
    let mut steps = Steps::default();
    steps.run("rustfmt", || rustfmt(workspace));
    steps.run("crate tiers", || tiers::check(&workspace.metadata()?));
    if process::output(&mut process::npm(&workspace.root, ["--version"])).is_ok() {
        steps.run("JavaScript", || javascript(workspace));
    } else {
        steps.skip("JavaScript", "Node.js and npm are not installed");
    }
    steps.run("clippy", || clippy(workspace));
    steps.run("no features", || without_features(workspace));
    steps.run("rustdoc", || rustdoc(workspace));
    steps.run("tests", || process::run(&mut suite.tests(workspace)));
    steps.run("doctests", || process::run(&mut suite.doctests(workspace)));
    steps.run("release", || golden_hashes_in_release(workspace));

    print!("\n{steps}");
    steps.result()
}

fn rustfmt(workspace: &Workspace) -> Result {
    let mut result = process::run(&mut workspace.cargo(["fmt", "--all", "--check"]));
    let samples = ["template/build.rs", "template/src/main.rs", "outside/any_features.rs"];
    let mut rustfmt = Command::new("rustfmt");
    rustfmt.current_dir(workspace.root.join("xtask")).args(["--check", "--edition=2024"]);
    result = result.and(process::run(rustfmt.args(samples)));
    let first_programs = workspace::entries(&workspace.root.join("xtask").join("first-programs"))?;
    for peer in peers_with(workspace, "Cargo.toml")?.into_iter().chain(first_programs) {
        let mut cargo = workspace.cargo(["fmt", "--check", "--manifest-path"]);
        result = result.and(process::run(cargo.arg(peer.join("Cargo.toml"))));
    }
    result
}

/// Lints and type-checks the npm peers, and the script of a game's web page.
fn javascript(workspace: &Workspace) -> Result {
    let page = workspace.root.join("crates").join("nut-ship");
    peers_with(workspace, "package.json")?.iter().chain([&page]).try_for_each(|package| {
        process::run(&mut process::npm_install(package))
            .and_then(|()| process::run(&mut process::npm(package, ["run", "check"])))
            .map_err(|error| format!("{}: {error}", package.display()))
    })
}

fn clippy(workspace: &Workspace) -> Result {
    let mut cargo = workspace.cargo(["clippy", "--workspace", "--all-targets", "--all-features"]);
    process::run(cargo.args(["--keep-going", "--", "-D", "warnings"]))
}

/// `cargo xtask outside` switches them off one at a time.
fn without_features(workspace: &Workspace) -> Result {
    let mut cargo = workspace.cargo(["clippy", "--package", "nut-engine", "--no-default-features"]);
    process::run(cargo.args(["--", "-D", "warnings"]))?;
    let mut cargo = workspace.cargo(["test", "--package", "nut-stage", "--no-default-features"]);
    process::run(cargo.arg("--lib"))
}

fn rustdoc(workspace: &Workspace) -> Result {
    let flags = env::var("RUSTDOCFLAGS").unwrap_or_default() + " -D warnings";
    let mut cargo = workspace.cargo(["doc", "--workspace", "--no-deps", "--all-features"]);
    process::run(cargo.arg("--keep-going").env("RUSTDOCFLAGS", flags))
}

/// A simulation must give the same hashes with and without optimisation.
fn golden_hashes_in_release(workspace: &Workspace) -> Result {
    let mut cargo = workspace.cargo(["test", "--release", "--tests", "--package", "nut-stage"]);
    process::run(cargo.arg("golden"))
}

fn peers_with(workspace: &Workspace, manifest: &str) -> Result<Vec<PathBuf>> {
    let mut peers = workspace::entries(&workspace.peers())?;
    peers.retain(|peer| peer.join(manifest).is_file());
    Ok(peers)
}

/// How each step went. A failure stops nothing, so that one run shows every problem.
#[derive(Default)]
pub struct Steps(Vec<(String, Outcome)>);

enum Outcome {
    Passed(Duration),
    Failed(Duration),
    Skipped(&'static str),
}

impl Steps {
    pub fn run(&mut self, name: &str, step: impl FnOnce() -> Result) {
        eprintln!("\n==> {name}");
        let start = Instant::now();
        let outcome = match step() {
            Ok(()) => Outcome::Passed(start.elapsed()),
            Err(message) => {
                eprintln!("error: {message}");
                Outcome::Failed(start.elapsed())
            }
        };
        self.0.push((name.to_owned(), outcome));
    }

    fn skip(&mut self, name: &str, reason: &'static str) {
        self.0.push((name.to_owned(), Outcome::Skipped(reason)));
    }

    pub fn result(&self) -> Result {
        let failed = self.0.iter().filter(|(_, outcome)| matches!(outcome, Outcome::Failed(_)));
        let names: Vec<_> = failed.map(|(name, _)| name.as_str()).collect();
        if names.is_empty() { Ok(()) } else { Err(format!("failed: {}", names.join(", "))) }
    }
}

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(name, outcome)| match outcome {
            Outcome::Passed(time) => writeln!(f, "{name:<16} ok     {:>7.1} s", time.as_secs_f64()),
            Outcome::Failed(time) => writeln!(f, "{name:<16} FAILED {:>7.1} s", time.as_secs_f64()),
            Outcome::Skipped(reason) => writeln!(f, "{name:<16} SKIPPED: {reason}"),
        })
    }
}
