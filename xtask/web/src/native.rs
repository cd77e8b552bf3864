//! The demos as they are built for this machine.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::Result;

/// Plays a recording, saves the last frame, and returns the hash of the final state.
pub fn replay(demo: &str, recording: &Path, picture: &Path) -> Result<String> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["xtask", "demo", demo, "--no-setup", "--hash", "--replay"]).arg(recording);
    let output = cargo.arg("--screenshot").arg(picture).stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("the native build could not replay {recording:?}").into());
    }
    Ok(String::from_utf8_lossy(&output.stdout).lines().last().unwrap_or_default().to_owned())
}
