//! Depending on `nut-engine` alone: as it comes, with each feature off, and with none.

use super::project::Project;
use super::supply::published;
use super::{Sandbox, Supply, ensure};
use crate::Result;

/// Each feature, with the packages that come and go with it.
const FEATURES: &[(&str, &[&str])] = &[
    ("audio", &["kira", "symphonia", "cpal"]),
    ("combat", &["nut-combat", "csv"]),
    ("gamepad", &["gilrs"]),
    ("physics", &["nut-physics"]),
    ("threads", &["rayon-core"]),
    ("tiled", &["tiled"]),
    ("vat", &["nut-vat"]),
];

/// A game that any set of features must be able to play.
const GAME: &str = include_str!("../../outside/any_features.rs");

pub fn check(sandbox: &Sandbox, supply: &Supply) -> Result {
    let all = defaults(sandbox)?;
    let known = |name: &String| FEATURES.iter().any(|(feature, _)| feature == name);
    ensure(all.iter().all(known), format!("one of {all:?} needs a row in {}", file!()))?;
    let all: Vec<_> = all.iter().map(String::as_str).collect();

    check_with(sandbox, supply, &all, "")?;
    let each_off = all.iter().map(|off| all.iter().copied().filter(|it| it != off).collect());
    each_off.chain([Vec::new()]).try_for_each(|on: Vec<_>| {
        check_with(sandbox, supply, &on, &format!(", default-features = false, features = {on:?}"))
    })
}

fn check_with(sandbox: &Sandbox, supply: &Supply, on: &[&str], keys: &str) -> Result {
    eprintln!("nut-engine with {on:?}");
    let dependency = format!("nut-engine = {{ {}{keys} }}", supply.source.keys("nut-engine")?);
    let project = Project::new(sandbox, supply, dependency);
    let tree = project.tree()?;
    for (feature, packages) in FEATURES {
        // Threads serve other features, and may go with those.
        if *feature == "threads" && on.contains(feature) && !on.contains(&"physics") {
            continue;
        }
        for package in *packages {
            let is_there = tree.contains(*package);
            let fault = if is_there { "stays without" } else { "does not come with" };
            ensure(is_there == on.contains(feature), format!("{package} {fault} `{feature}`"))?;
        }
    }
    if !on.contains(&"audio") && !on.contains(&"gamepad") {
        let library = ["alsa-sys", "libudev-sys"].into_iter().find(|it| tree.contains(*it));
        ensure(library.is_none(), format!("{library:?} is still needed"))?;
    }
    project.run(GAME)
}

fn defaults(sandbox: &Sandbox) -> Result<Vec<String>> {
    let engine = published(sandbox)?.into_iter().find(|package| package["name"] == "nut-engine");
    let defaults = engine.map(|mut package| package["features"]["default"].take());
    serde_json::from_value(defaults.unwrap_or_default())
        .map_err(|cause| format!("cannot read the default features of nut-engine: {cause}"))
}
