//! The rules on which crate may depend on which.

#[cfg(test)]
mod tests;

use serde_json::Value;

use crate::Result;

/// A crate depends only on crates in earlier rows.
const TIERS: &[&[&str]] = &[
    &["nut-math", "nut-atlas", "nut-model", "nut-save"],
    &["nut-timescale", "nut-draw", "nut-input", "nut-fsm", "nut-components", "nut-physics"],
    &["nut-sound", "nut-vat", "nut-combat"],
    &["nut-scene", "nut-audio"],
    &["nut-render", "nut-assets", "nut-ui", "nut-stage"],
    &["nut-app"],
    &["nut-engine"],
    // Tools and programs, which no engine crate may use.
    &["nut-packer", "nut-ship"],
    &["nut-demos", "nut-tutorial", "nut-art", "nut-bench", "nut-fuzz", "nut-web", "xtask"],
];

/// Libraries that talk to a device, each with the one crate that may know it.
pub const DEVICE_LIBRARIES: &[(&str, &str)] =
    &[("wgpu", "nut-render"), ("winit", "nut-app"), ("kira", "nut-audio")];

/// Checks the output of `cargo metadata`. Tests may use any crate, so dev-dependencies are exempt.
pub fn check(metadata: &Value) -> Result {
    let packages = metadata["packages"].as_array().ok_or("cargo's metadata lists no packages")?;
    let mut faults = Vec::new();
    for package in packages {
        let name = package["name"].as_str().unwrap_or_default();
        if tier(name).is_none() {
            faults.push(format!("{name} has no tier; give it one in xtask/src/tiers.rs"));
        }
        let dependencies = package["dependencies"].as_array().into_iter().flatten();
        for dependency in dependencies.filter(|dependency| dependency["kind"] != "dev") {
            let dependency = dependency["name"].as_str().unwrap_or_default();
            if let Some(rule) = broken_rule(name, dependency) {
                faults.push(format!("{name} depends on {dependency}, but {rule}"));
            }
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n       ")) }
}

fn broken_rule(package: &str, dependency: &str) -> Option<String> {
    // `wgpu-types` is wgpu too.
    let family = dependency.split('-').next().unwrap_or(dependency);
    if package == "nut-atlas" {
        return Some("generated code names it, so it depends on nothing".into());
    }
    if let Some((library, owner)) = DEVICE_LIBRARIES.iter().find(|(name, _)| *name == family) {
        return (package != *owner).then(|| format!("only {owner} knows {library}"));
    }
    if family != "nut" {
        return None;
    }
    if package == "xtask" {
        return Some("it has to build before the system is set up for the engine".into());
    }
    match (tier(package)?, tier(dependency)) {
        (_, None) => Some("that crate has no tier".into()),
        (own, Some(other)) if other >= own => Some(format!("tier {other} is not below tier {own}")),
        _ => None,
    }
}

fn tier(package: &str) -> Option<usize> {
    TIERS.iter().position(|tier| tier.contains(&package))
}
