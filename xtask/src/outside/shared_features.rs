//! Lets all projects share one build of the third-party crates.
//!
//! Cargo builds a crate again for each set of features, and all that depends on it too: one feature
//! less in `libc` costs another wgpu. So each project also depends on an empty package that asks for
//! the features which the clone's demos are built with. That could hide a feature which one of our
//! manifests forgets to ask for, so `--exact` does without it.

use std::collections::BTreeSet;

use super::Sandbox;
use crate::new::quoted;
use crate::{Result, files, process};

const NAME: &str = "shared-features";

/// What to append to a project's manifest.
pub fn table(sandbox: &Sandbox) -> String {
    if sandbox.is_exact {
        return String::new();
    }
    let path = quoted(&sandbox.root.join(NAME).to_string_lossy());
    format!("\n[dependencies.{NAME}]\npath = {path}\n")
}

pub fn write(sandbox: &Sandbox) -> Result {
    let in_programs = third_parties(sandbox, "normal,no-proc-macro")?;
    let all = third_parties(sandbox, "normal,build")?;
    let manifest = format!(
        "[package]\nname = \"{NAME}\"\nedition = \"2024\"\n\n[dependencies]\n{}\n[build-dependencies]\n{}",
        dependencies(in_programs.iter()),
        dependencies(all.difference(&in_programs)),
    );
    files::write(&sandbox.root.join(NAME).join("Cargo.toml"), manifest)?;
    files::write(&sandbox.root.join(NAME).join("src/lib.rs"), "")
}

/// A name, a version, and features with commas between them.
type Package = [String; 3];

fn third_parties(sandbox: &Sandbox, edges: &str) -> Result<BTreeSet<Package>> {
    let mut tree = sandbox.cargo(&sandbox.clone.root, ["tree", "--workspace", "--edges", edges]);
    let tree = process::output(tree.args(["--prefix", "none", "--format", "{p}|{f}|"]))?;
    Ok(tree.lines().filter_map(third_party).collect())
}

/// Reads `syn v2.0.1|default,full|`. One of our own has its folder after the version.
fn third_party(line: &str) -> Option<Package> {
    let mut columns = line.split('|');
    let (name, version) = columns.next()?.trim_end_matches(" (proc-macro)").split_once(" v")?;
    let package = [name, version.split('+').next()?, columns.next()?];
    (!version.contains(' ')).then(|| package.map(str::to_owned))
}

fn dependencies<'a>(packages: impl Iterator<Item = &'a Package>) -> String {
    let line = |[name, version, features]: &Package| {
        let features = Vec::from_iter(features.split(',').filter(|it| !it.is_empty()));
        format!(
            "{name}-{} = {{ package = {name:?}, version = \"={version}\", \
             default-features = false, features = {features:?} }}\n",
            version.replace('.', "-")
        )
    };
    packages.map(line).collect()
}
