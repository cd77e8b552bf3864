//! `cargo xtask web`. The work is done by the package in `xtask/web`.

use crate::setup::{self, Consent, needs};
use crate::{Args, Result, Workspace, process};

/// Always the same, since a browser keeps saves by address.
const DEFAULT_PORT: &str = "8080";

pub fn run(workspace: &Workspace, mut args: Args, consent: Consent) -> Result {
    let is_test = args.flag("--test");
    let port = if is_test { None } else { args.value("--port")? };
    let name = args.positional();
    args.finish()?;

    // With `--bin` cargo picks features for the whole workspace, and so builds nothing twice.
    let mut web = workspace.cargo(["run", "--bin", "nut-web", "--"]);
    web.arg(if consent.allows_installing() { "install" } else { "ask" });
    if is_test {
        setup::ensure(&[needs::BUILD, needs::ANY_ADAPTER, needs::CHROMIUM].concat(), consent)?;
        web.arg("test")
            .arg(workspace.target_folder("web")?.join("test"))
            .arg(name.unwrap_or_default());
    } else {
        setup::ensure(needs::BUILD, consent)?;
        let query = name.map(|name| format!("?{name}")).unwrap_or_default();
        web.arg("serve").arg(port.unwrap_or(DEFAULT_PORT.into())).arg(query);
    }
    process::run(&mut web)
}
