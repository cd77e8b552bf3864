//! `cargo xtask fuzz`

use std::process::Stdio;

use crate::setup::{self, Consent, needs};
use crate::{Args, Result, Workspace, files, process};

const PACKAGE: &str = "xtask/fuzz/targets";
/// Stable Rust has no sanitizers, and the parsers have no `unsafe` for one to watch.
const BUILD: [&str; 4] = ["--fuzz-dir", PACKAGE, "--sanitizer=none", "--debug-assertions"];

pub fn run(workspace: &Workspace, mut args: Args, consent: Consent) -> Result {
    let seconds = args.number("--seconds")?.unwrap_or(30).max(1);
    let only = args.positional();
    args.finish()?;
    setup::ensure(needs::BUILD, consent)?;

    let list = process::output(&mut workspace.cargo(["fuzz", "list", "--fuzz-dir", PACKAGE]))
        .map_err(|error| format!("{error}; it needs `cargo install cargo-fuzz`"))?;
    let is_wanted = |name: &&str| only.as_ref().is_none_or(|only| only == name);
    let names: Vec<_> = list.lines().filter(is_wanted).collect();
    if names.is_empty() {
        return Err(format!("there is no such parser; try one of\n{list}"));
    }
    // What is fuzzed has the versions that are tested.
    let lock = files::read(&workspace.root.join("Cargo.lock"))?;
    files::write(&workspace.root.join(PACKAGE).join("Cargo.lock"), lock)?;
    let target = workspace.target_folder("fuzz")?;
    let cargo_fuzz = |command: &str| {
        let mut cargo = workspace.cargo(["fuzz", command]);
        cargo.args(BUILD).arg("--target-dir").arg(&target);
        cargo
    };
    process::run(cargo_fuzz("build").args(&only))?;

    let mut failed = Vec::new();
    for name in names {
        let mut fuzzer = cargo_fuzz("run");
        fuzzer.args([name, "--", "-timeout=20", "-verbosity=0", "-print_final_stats=1"]);
        let output = fuzzer.arg(format!("-max_total_time={seconds}")).stdin(Stdio::null()).output();
        let output = output.map_err(|error| process::cannot_start(&fuzzer, &error))?;
        let log = String::from_utf8_lossy(&output.stderr);
        let runs = log.lines().find_map(|it| it.strip_prefix("stat::number_of_executed_units:"));
        println!("{name:16}{:>10} runs", runs.unwrap_or("?").trim());
        if !output.status.success() {
            eprintln!("{log}");
            failed.push(name);
        }
    }
    if failed.is_empty() { Ok(()) } else { Err(format!("these failed: {}", failed.join(", "))) }
}
