//! The parts of the command.

mod inspect;
mod pack;
mod progress;
mod vat;
mod watch;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

pub use inspect::Inspect;
pub use pack::Pack;
pub use vat::Vat;

/// Reports the error of a command that has ended.
pub fn exit_code(result: Result<(), impl Display>) -> ExitCode {
    result
        .map_err(|error| complain("error", error))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// Prints a line of results. Unlike `println!`, it does not panic when the reader has gone.
fn say(line: impl Display) {
    _ = writeln!(io::stdout(), "{line}");
}

fn complain(level: &str, message: impl Display) {
    _ = writeln!(io::stderr(), "{level}: {message}");
}
