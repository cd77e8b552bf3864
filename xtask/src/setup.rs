//! Finds the system packages that a command lacks, and installs them.

mod distro;
pub mod needs;
mod probe;
mod system;
#[cfg(test)]
mod tests;

use distro::Distro;
pub use needs::Need;
use system::{Host, System};

use crate::{Args, Result};

/// What the user has said about installing packages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Consent {
    Given,
    NotAsked,
    Refused,
}

impl Consent {
    pub fn from_args(args: &mut Args) -> Self {
        match (args.flag("--no-setup"), args.flag("--yes")) {
            (true, _) => Self::Refused,
            (_, true) => Self::Given,
            _ => Self::NotAsked,
        }
    }

    /// Whether what is missing is installed without a question.
    pub fn allows_installing(self) -> bool {
        self == Self::Given || self == Self::NotAsked && cfg!(target_os = "linux") && Host.is_root()
    }
}

/// The kind of display that a window opens on, on Linux.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Display {
    Wayland,
    X11,
}

impl Display {
    /// The one that winit will choose, if there is any.
    pub fn current() -> Option<Self> {
        let is_set = |name| Host.variable(name).is_some();
        if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
            Some(Self::Wayland)
        } else {
            is_set("DISPLAY").then_some(Self::X11)
        }
    }

    pub fn needs(self) -> &'static [Need] {
        match self {
            Self::Wayland => needs::WAYLAND,
            Self::X11 => needs::X11,
        }
    }
}

/// Installs what is missing, or fails with the command that would. Only Linux needs anything.
pub fn ensure(needs: &[Need], consent: Consent) -> Result {
    if cfg!(target_os = "linux") { ensure_on(&mut Host, needs, consent) } else { Ok(()) }
}

fn ensure_on(system: &mut impl System, needs: &[Need], consent: Consent) -> Result {
    let lacking = missing(system, needs);
    if lacking.is_empty() || consent == Consent::Refused {
        return Ok(());
    }
    system.say(&format!("This system lacks {}.", names(&lacking)));

    // Where packages and paths are unknown to us, the search may well be wrong too.
    let Some(distro) = Distro::of(system) else {
        let packages = Distro::Debian.packages(&lacking).join(" ");
        system.say(&format!("On Debian the packages are: {packages}\nCarrying on without them."));
        return Ok(());
    };

    let is_root = system.is_root();
    let sudo = !is_root && probe::has_program(system, "sudo");
    let installation = distro.installation(&lacking, sudo);
    let how = format!("run this{}:\n\n    {installation}\n", if sudo { "" } else { " as root" });
    let advice = format!("to install what is missing, {how}\nOr pass --no-setup to try without.");

    if !is_root && !sudo {
        return Err(advice);
    }
    if !is_root && consent == Consent::NotAsked {
        match system.confirm(&format!("May I {how}\n")) {
            Some(true) => {}
            Some(false) => {
                system.say("Carrying on without.");
                return Ok(());
            }
            None => return Err(format!("{advice} With --yes, xtask installs it for you.")),
        }
    }

    system.say(&format!("Running: {installation}"));
    installation.run(system).map_err(|error| format!("{error}; {advice}"))?;
    let lacking = missing(system, needs);
    if !lacking.is_empty() {
        system.say(&format!("Still cannot find {}. Carrying on.", names(&lacking)));
    }
    Ok(())
}

fn missing(system: &impl System, needs: &[Need]) -> Vec<Need> {
    needs.iter().copied().filter(|need| !need.probe.finds(system)).collect()
}

fn names(needs: &[Need]) -> String {
    needs.iter().map(|need| need.name).collect::<Vec<_>>().join(", ")
}
