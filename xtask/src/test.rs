//! `cargo xtask test`

#[cfg(test)]
mod tests;

use std::process::Command;
use std::{env, path};

use crate::setup::{self, Consent, Need, needs};
use crate::{Args, Result, Workspace, process};

/// Tests that need an adapter or a display live in modules with these names.
const DEVICE_MODULES: [&str; 2] = ["gpu::", "window::"];

/// Names a folder of third-party files that some tests read.
const DATA_VARIABLE: &str = "NUT_TEST_DATA";

pub fn run(workspace: &Workspace, mut args: Args, consent: Consent) -> Result {
    let mut suite = Suite::from_args(&mut args);
    suite.filter = args.positional();
    args.finish()?;
    setup::ensure(&suite.needs(), consent)?;

    let [tests, doctests] = [suite.tests(workspace), suite.doctests(workspace)]
        .map(|mut command| process::run(&mut command));
    tests.and(doctests)
}

/// Which tests to run.
pub struct Suite {
    devices: bool,
    filter: Option<String>,
}

impl Suite {
    pub fn from_args(args: &mut Args) -> Self {
        Self { devices: !args.flag("--no-devices"), filter: None }
    }

    pub fn needs(&self) -> Vec<Need> {
        if self.devices { needs::TESTS.concat() } else { [needs::BUILD, needs::FONTS].concat() }
    }

    pub fn tests(&self, workspace: &Workspace) -> Command {
        let mut cargo = self.cargo(workspace, "--tests");
        if !self.devices {
            cargo.args(DEVICE_MODULES.iter().flat_map(|module| ["--skip", module]));
        }
        cargo
    }

    /// A doctest is named after its item's module too, but needs no device, so none is skipped.
    pub fn doctests(&self, workspace: &Workspace) -> Command {
        self.cargo(workspace, "--doc")
    }

    fn cargo(&self, workspace: &Workspace, targets: &str) -> Command {
        let mut cargo =
            workspace.cargo(["test", "--workspace", "--all-features", "--no-fail-fast", targets]);
        cargo.arg("--").args(&self.filter);
        // Each test runs in its own package's folder, where a relative path would mean another.
        if let Some(data) = env::var_os(DATA_VARIABLE).and_then(|data| path::absolute(data).ok()) {
            cargo.env(DATA_VARIABLE, data);
        }
        cargo
    }
}
