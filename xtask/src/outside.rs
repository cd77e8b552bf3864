//! `cargo xtask outside`: uses the last commit in every way that a stranger might.

mod crates;
mod engine;
mod game;
mod project;
mod sandbox;
mod shared_features;
mod supply;
mod tools;
mod tutorial;

use self::sandbox::Sandbox;
use self::supply::Supply;
use crate::ci::Steps;
use crate::setup::{self, Consent, needs};
use crate::{Args, Result, Workspace};

type Part = fn(&Sandbox, &Supply) -> Result;
type MakeSupply = fn(&Sandbox) -> Result<Supply>;

/// The parts that are run once for each supply.
const PARTS: [(&str, Part); 5] = [
    ("engine", engine::check),
    ("crates", crates::check),
    ("packer", tools::install_packer),
    ("game", game::check),
    ("tutorial", tutorial::check),
];

const SUPPLIES: [(&str, MakeSupply); 2] = [("git", Supply::git), ("archives", Supply::archives)];

pub fn run(workspace: &Workspace, mut args: Args, consent: Consent) -> Result {
    let is_exact = args.flag("--exact");
    let from = args.value("--from")?.map(|name| name.to_string_lossy().into_owned());
    let from = Choice::new(from, &SUPPLIES.map(|(name, _)| name))?;
    let part =
        Choice::new(args.positional(), &[&PARTS.map(|(name, _)| name)[..], &["demo"]].concat())?;
    args.finish()?;
    setup::ensure(&needs::OUTSIDE.concat(), consent)?;

    let sandbox = Sandbox::new(workspace, is_exact)?;
    let mut steps = Steps::default();
    if part.allows("demo") {
        steps.run("demo", || tools::play_gallery(&sandbox));
    }
    let parts: Vec<_> = PARTS.iter().filter(|(name, _)| part.allows(name)).collect();
    for (origin, make) in SUPPLIES.iter().filter(|(name, _)| from.allows(name) && !parts.is_empty())
    {
        let mut supply = None;
        steps.run(origin, || make(&sandbox).map(|it| supply = Some(it)));
        let Some(supply) = supply else { continue };
        for (name, check) in &parts {
            steps.run(&format!("{origin}: {name}"), || check(&sandbox, &supply));
        }
    }

    print!("\n{steps}");
    match steps.result() {
        Ok(()) => sandbox.remove(),
        Err(failed) => Err(format!("{failed}\nThe projects are still in {:?}.", sandbox.root)),
    }
}

/// One name that the user has picked, or all of them.
struct Choice(Option<String>);

impl Choice {
    fn new(picked: Option<String>, names: &[&str]) -> Result<Self> {
        match picked {
            Some(name) if !names.contains(&&*name) => {
                Err(format!("there is no {name:?}; try {}", names.join(", ")))
            }
            picked => Ok(Self(picked)),
        }
    }

    fn allows(&self, name: &str) -> bool {
        self.0.as_deref().is_none_or(|picked| picked == name)
    }
}

fn ensure(holds: bool, fault: impl Into<String>) -> Result {
    if holds { Ok(()) } else { Err(fault.into()) }
}
