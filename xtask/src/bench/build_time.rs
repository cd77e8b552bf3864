//! `cargo xtask build-time`: the edit loop of the first program, in each engine.

use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{fs, io};

use super::report::{self, OURS, Row};
use super::{Figures, runner};
use crate::setup::{self, Consent, needs};
use crate::{Args, Result, Workspace, process};

const PEERS: [&str; 2] = ["macroquad", "bevy"];
/// The first of these builds only fills the incremental cache.
const EDITS: usize = 4;
/// A debug build of the game over the optimised dependencies that are there already.
const GAME_IN_DEBUG: [&str; 4] = [
    "--config=profile.release.package.first-program.opt-level=0",
    "--config=profile.release.package.first-program.incremental=true",
    "--config=profile.release.package.first-program.debug=true",
    "--config=profile.release.package.first-program.strip=false",
];

pub fn run(workspace: &Workspace, mut args: Args, consent: Consent) -> Result {
    let peers = if args.flag("--peers") { &PEERS[..] } else { &[] };
    let only = args.positional();
    args.finish()?;
    setup::ensure(needs::BUILD, consent)?;

    let all: Vec<_> = [OURS].iter().chain(peers).copied().collect();
    let engines = only.as_deref().map_or(all, |engine| vec![engine]);
    let rows = engines.into_iter().map(|engine| {
        let figures = measure(workspace, engine)?;
        Ok(Row { case: "first program".into(), engine: engine.into(), figures })
    });
    print!("\n{}", report::table(&rows.collect::<Result<Vec<_>>>()?));
    Ok(())
}

fn measure(workspace: &Workspace, engine: &str) -> Result<Figures> {
    let package = workspace.root.join("xtask").join("first-programs").join(engine);
    if !package.is_dir() {
        return Err(format!("there is no engine {engine:?}; try {OURS}, {}", PEERS.join(" or ")));
    }
    let target = workspace.target_folder("build-time")?.join(engine);
    if target.exists() {
        fs::remove_dir_all(&target).map_err(at(&target))?;
    }
    process::run(workspace.cargo(["fetch"]).current_dir(&package))?;
    let build = |flags: &[&str]| {
        let mut cargo = workspace.cargo(["build", "--release", runner::NAME_ARTIFACTS]);
        timed(cargo.args(flags).current_dir(&package).env("CARGO_TARGET_DIR", &target))
    };

    let clean = build(&[])?;
    let program = runner::executable(&clean.messages, "bin")?;
    let megabytes = fs::metadata(&program).map_err(at(&program))?.len() as f64 / 1e6;
    let crates = clean.messages.matches(r#""kind":["lib"]"#).count();

    let source = package.join("src").join("main.rs");
    let edits = (0..EDITS).map(|_| {
        // Saving it again is enough for cargo to compile and link it.
        fs::read(&source).and_then(|text| fs::write(&source, text)).map_err(at(&source))?;
        build(&GAME_IN_DEBUG)
    });
    let mut edits = edits.collect::<Result<Vec<_>>>()?.split_off(1);
    edits.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let edit = &edits[edits.len() / 2];

    let figures = [
        ("clean_s", Some(clean.seconds)),
        ("clean_cpu_s", clean.cpu_seconds),
        ("edit_s", Some(edit.seconds)),
        ("edit_cpu_s", edit.cpu_seconds),
        ("stripped_mb", Some(megabytes)),
        ("libraries", Some(crates as f64)),
    ];
    Ok(figures.into_iter().filter_map(|(name, value)| Some((name.into(), value?))).collect())
}

struct Build {
    messages: String,
    seconds: f64,
    /// Of all cores together, where the system tells. Other work on the machine barely changes it.
    cpu_seconds: Option<f64>,
}

fn timed(cargo: &mut Command) -> Result<Build> {
    let cpu = || children_seconds(&fs::read_to_string("/proc/self/stat").ok()?);
    let (start, cpu_before) = (Instant::now(), cpu());
    let messages = process::output(cargo)?;
    let cpu_seconds = cpu().zip(cpu_before).map(|(after, before)| after - before);
    Ok(Build { messages, seconds: start.elapsed().as_secs_f64(), cpu_seconds })
}

/// Adds `cutime` and `cstime`, fields 16 and 17 of Linux's `stat`, which count hundredths.
pub fn children_seconds(stat: &str) -> Option<f64> {
    let mut fields = stat.rsplit_once(')')?.1.split_whitespace().skip(13);
    let mut next = || fields.next()?.parse::<f64>().ok();
    Some((next()? + next()?) / 100.0)
}

fn at(path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("{}: {error}", path.display())
}
