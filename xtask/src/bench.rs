//! `cargo xtask bench`

pub mod build_time;
mod report;
mod runner;
mod spec;
#[cfg(test)]
mod tests;
mod xvfb;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use report::Row;
use runner::Runner;
use spec::{Engine, Spec};
pub use xvfb::Xvfb;

use crate::setup::{self, Consent, Need, needs};
use crate::{Args, Result, Workspace, workspace};

/// What one run measured, by name. `cpu_ms` is always among them.
type Figures = BTreeMap<String, f64>;

pub fn run(workspace: &Workspace, args: Args, consent: Consent) -> Result {
    let options = Options::parse(args)?;
    let Some(name) = &options.name else {
        print!("{}", catalogue(&workspace.benches())?);
        return Ok(());
    };
    let spec = load(&workspace.benches(), name)?;
    let engines = with_a_tenth(spec.select(options.peers, options.case.as_deref())?);
    let wants_xvfb = cfg!(target_os = "linux")
        && engines.iter().any(|engine| engine.display)
        && env::var_os("DISPLAY").is_none_or(|display| display.is_empty());
    setup::ensure(&needs_of(workspace, &spec, &engines, wants_xvfb), consent)?;

    // No compiler may still be running once the clocks start.
    let runners: Vec<_> =
        engines.iter().map(|engine| Runner::build(workspace, engine)).collect::<Result<_>>()?;
    if options.build_only {
        return Ok(());
    }

    let xvfb = wants_xvfb.then(Xvfb::start).transpose()?;
    let rows = measure(&engines, options.rounds.unwrap_or(spec.rounds), |engine, case| {
        runners[engine].run(case, xvfb.as_ref().filter(|_| engines[engine].display))
    })?;

    println!("\n{}\n\n{}", spec.about, report::table(&rows));
    let Some(file) = &options.json else { return Ok(()) };
    let folder = file.parent().map_or(Ok(()), fs::create_dir_all);
    folder
        .and_then(|()| fs::write(file, report::json(&rows)))
        .map_err(|error| format!("cannot write {}: {error}", file.display()))
}

struct Options {
    name: Option<String>,
    peers: bool,
    build_only: bool,
    case: Option<String>,
    rounds: Option<usize>,
    json: Option<PathBuf>,
}

impl Options {
    fn parse(mut args: Args) -> Result<Self> {
        let rounds = args.value("--rounds")?.map(|text| {
            let rounds = text.to_str().and_then(|text| text.parse().ok()).filter(|&n| n > 0);
            rounds.ok_or(format!("--rounds needs a whole number above 0, not {text:?}"))
        });
        let options = Self {
            rounds: rounds.transpose()?,
            peers: args.flag("--peers"),
            build_only: args.flag("--build-only"),
            case: args.value("--case")?.map(|case| case.to_string_lossy().into_owned()),
            json: args.value("--json")?.map(PathBuf::from),
            name: args.positional(),
        };
        args.finish().map(|()| options)
    }
}

fn load(folder: &Path, name: &str) -> Result<Spec> {
    let file = folder.join(format!("{name}.toml"));
    if !file.exists() {
        return Err(format!(
            "there is no benchmark {name:?}. These exist:\n{}",
            catalogue(folder)?
        ));
    }
    Spec::read(&file)
}

/// A line for each benchmark in a folder.
fn catalogue(folder: &Path) -> Result<String> {
    let files = workspace::entries(folder)?.into_iter();
    files
        .filter(|file| file.extension().is_some_and(|extension| extension == "toml"))
        .map(|file| {
            let name = file.file_stem().unwrap_or_default().to_string_lossy();
            Ok(format!("{name:<12} {}\n", Spec::read(&file)?.about))
        })
        .collect()
}

/// Adds our engine once more, on a tenth of the work, to show how time and memory grow.
fn with_a_tenth(mut engines: Vec<Engine>) -> Vec<Engine> {
    let ours = engines.iter().find(|engine| engine.name == report::OURS);
    engines.extend(ours.map(Engine::tenth));
    engines
}

fn needs_of(workspace: &Workspace, spec: &Spec, engines: &[Engine], xvfb: bool) -> Vec<Need> {
    let wanted = [
        (needs::BUILD, true),
        // Where one engine needs a display to draw on, all of them draw.
        (needs::ANY_ADAPTER, spec.engines.iter().any(|engine| engine.display)),
        (needs::X11, engines.iter().any(|engine| engine.display)),
        (needs::XVFB, xvfb),
        (needs::NODE, engines.iter().any(|engine| runner::uses_node(workspace, engine))),
    ];
    wanted.iter().filter(|(_, wanted)| *wanted).flat_map(|(needs, _)| *needs).copied().collect()
}

/// Runs each case in each engine that has it, once a round. `run` takes an index into `engines`.
///
/// The engines take turns, and a different one goes first each round, so that a machine which warms
/// up or gets busy slows all of them alike.
fn measure(
    engines: &[Engine],
    rounds: usize,
    mut run: impl FnMut(usize, &str) -> Result<Figures>,
) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for case in spec::cases(engines) {
        let mut samples = vec![Vec::new(); engines.len()];
        let mut turns: Vec<_> = (0..engines.len()).filter(|&i| engines[i].has(case)).collect();
        for round in 1..=rounds {
            for &engine in &turns {
                let name = &engines[engine].name;
                let figures = run(engine, case).map_err(|why| format!("{name}, {case}: {why}"))?;
                eprintln!(
                    "{case} {round}/{rounds} {name}: {} ms",
                    report::number(figures["cpu_ms"])
                );
                samples[engine].push(figures);
            }
            turns.rotate_left(1);
        }
        let measured = engines.iter().zip(&samples).filter(|(_, runs)| !runs.is_empty());
        rows.extend(measured.map(|(engine, runs)| Row::of_medians(case, &engine.name, runs)));
    }
    Ok(rows)
}
