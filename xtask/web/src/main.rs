//! What `cargo xtask web` runs. It is apart from xtask, which has to build quickly.

mod checks;
mod chromium;
mod host;
mod native;
mod picture;
mod player;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use nut_ship::Site;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() -> ExitCode {
    let args: Vec<_> = env::args().skip(1).collect();
    let result = run(&args.iter().map(String::as_str).collect::<Vec<_>>());
    result
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// xtask starts it in the workspace's root.
fn run(args: &[&str]) -> Result {
    let build = |consent: &str| Site::build("demos", consent == "install");
    match *args {
        [consent, "serve", port, query] => {
            let port = port.parse().map_err(|_| format!("{port:?} is not a port"))?;
            build(consent)?.serve(port, query)
        }
        [consent, "test", folder, filter] => {
            let zip = Path::new(folder).join("demos.zip");
            build(consent)?.write_zip(&zip)?;
            checks::run(&zip, folder.as_ref(), filter)
        }
        _ => Err("run `cargo xtask web` instead".into()),
    }
}
