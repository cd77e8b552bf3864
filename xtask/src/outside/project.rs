//! A stranger's package, with a few dependencies and one source file.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

use super::{Sandbox, Supply, ensure, shared_features};
use crate::{Result, files, process};

pub struct Project<'a> {
    sandbox: &'a Sandbox,
    folder: PathBuf,
    /// Lines of a manifest.
    dependencies: String,
}

impl<'a> Project<'a> {
    pub fn new(sandbox: &'a Sandbox, supply: &Supply, dependencies: String) -> Self {
        Self { sandbox, folder: supply.folder.join("project"), dependencies }
    }

    /// The names of all the packages that building it takes.
    pub fn tree(&self) -> Result<BTreeSet<String>> {
        self.write("lib.rs", "", "")?;
        let args = ["tree", "--quiet", "--edges", "normal,build", "--prefix", "none"];
        let tree = process::output(&mut self.sandbox.cargo(&self.folder, args))?;
        Ok(tree.lines().filter_map(|line| Some(line.split_once(' ')?.0.to_owned())).collect())
    }

    pub fn build_library(&self, source: &str) -> Result {
        self.build("lib.rs", source).map(drop)
    }

    /// Builds a program and runs it.
    pub fn run(&self, source: &str) -> Result {
        let messages = self.build("main.rs", source)?;
        let program = messages.iter().find_map(|message| message["executable"].as_str());
        let mut program = Command::new(program.ok_or("cargo made no program")?);
        process::run(program.current_dir(&self.folder))
    }

    /// Fails on a warning too. Cargo shows those of the archives, which it takes for local code.
    fn build(&self, file: &str, source: &str) -> Result<Vec<Value>> {
        self.write(file, source, &shared_features::table(self.sandbox))?;
        let mut cargo =
            self.sandbox.cargo(&self.folder, ["build", "--quiet", "--message-format=json"]);
        let output = cargo.output().map_err(|cause| process::cannot_start(&cargo, &cause))?;
        let lines = output.stdout.split(|&byte| byte == b'\n');
        let messages: Vec<Value> = lines.filter_map(|it| serde_json::from_slice(it).ok()).collect();
        let complaints = messages.iter().filter_map(|it| it["message"]["rendered"].as_str());
        let complaints = String::from_iter(complaints);
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure(
            output.status.success() && complaints.is_empty(),
            format!("\n{complaints}{errors}"),
        )?;
        Ok(messages)
    }

    fn write(&self, file: &str, source: &str, more: &str) -> Result {
        let head = "[package]\nname = \"project\"\nedition = \"2024\"\n\n[dependencies]";
        files::remove(&self.folder)?;
        files::write(
            &self.folder.join("Cargo.toml"),
            format!("{head}\n{}\n{more}", self.dependencies),
        )?;
        files::copy(&self.sandbox.clone.root.join("Cargo.lock"), &self.folder.join("Cargo.lock"))?;
        files::write(&self.folder.join("src").join(file), source)
    }
}
