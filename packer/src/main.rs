//! The `nut-packer` command.

mod cli;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Turns sprite folders into texture atlases and Rust that the compiler checks, and bakes models.
///
/// To pack a folder that has the name of a command, write it as ./vat or ./inspect.
#[derive(Parser)]
#[command(version, arg_required_else_help = true)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
struct Command {
    #[command(subcommand)]
    other: Option<Other>,
    #[command(flatten)]
    pack: Option<cli::Pack>,
}

#[derive(Subcommand)]
enum Other {
    /// Bakes a glTF model to vertex animation textures
    Vat(cli::Vat),
    /// Prints a summary of a baked model, or one of its poses
    Inspect(cli::Inspect),
}

fn main() -> ExitCode {
    let command = Command::parse();
    match command.other {
        Some(Other::Vat(vat)) => cli::exit_code(vat.run()),
        Some(Other::Inspect(inspect)) => cli::exit_code(inspect.run()),
        None => command.pack.map_or(ExitCode::FAILURE, |pack| pack.run()),
    }
}
