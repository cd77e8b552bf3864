//! Depending on one subsystem.

use super::project::Project;
use super::supply::published;
use super::{Sandbox, Supply, ensure};
use crate::tiers::DEVICE_LIBRARIES;
use crate::{Result, files};

/// Their job is to join all the others.
const WHOLE_ENGINES: [&str; 2] = ["nut-app", "nut-engine"];

pub fn check(sandbox: &Sandbox, supply: &Supply) -> Result {
    let dependency =
        |name, keys| supply.source.keys(name).map(|it| format!("{name} = {{ {it}{keys} }}\n"));
    let packages = published(sandbox)?;
    let names = packages.iter().filter_map(|package| package["name"].as_str());
    for name in names.filter(|name| !WHOLE_ENGINES.contains(name)) {
        let project = Project::new(sandbox, supply, dependency(name, "")?);
        let tree = project.tree()?;
        eprintln!("{name} alone takes {} other packages", tree.len() - 2);
        for (library, owner) in DEVICE_LIBRARIES {
            let is_there = tree.contains(*library);
            let fault = if is_there { "pulls in" } else { "lacks" };
            ensure(is_there == (name == *owner), format!("{name} {fault} {library}"))?;
        }
        project.build_library(&format!("pub use {};", name.replace('-', "_")))?;
    }

    eprintln!("nut-render on the program's own device");
    let dependencies = [
        dependency("nut-draw", "")?,
        dependency("nut-math", "")?,
        dependency("nut-render", ", features = [\"wgpu-31\"]")?,
        "pollster = \"1\"\nwgpu = \"31\"".to_owned(),
    ];
    let example =
        files::read(&sandbox.clone.root.join("crates/nut-render/examples/own_device.rs"))?;
    Project::new(sandbox, supply, dependencies.concat()).run(&example)
}
