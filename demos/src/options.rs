use std::path::PathBuf;

use clap::builder::ArgPredicate::IsPresent;

/// Runs one of NutEngine's demos.
#[derive(Debug, clap::Parser)]
#[command(bin_name = "cargo xtask demo")]
pub struct Options {
    /// Which demo
    #[arg(default_value = "gallery", default_value_ifs = [
        ("folder", IsPresent, "sprites"),
        ("map", IsPresent, "tilemap"),
        ("skills", IsPresent, "preview"),
        ("model", IsPresent, "crowd"),
        ("count", IsPresent, "crowd"),
    ])]
    pub name: String,

    /// Name the demos
    #[arg(long)]
    pub list: bool,

    /// Open no window, and without --replay play a built-in script
    #[arg(long)]
    pub headless: bool,

    /// Stop after this many ticks; implies --headless [default: 120]
    #[arg(long, value_name = "N")]
    pub frames: Option<u32>,

    /// Save the last frame; implies --headless
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,

    /// Record the input to this file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,

    /// Play a recording, to its end unless --frames says otherwise
    #[arg(long, value_name = "FILE")]
    pub replay: Option<PathBuf>,

    /// Print the hash of the final state as the last line
    #[arg(long)]
    pub hash: bool,

    /// For `sprites`: pack this folder of sprites and show it
    #[arg(long, value_name = "DIR")]
    pub folder: Option<PathBuf>,

    /// For `tilemap`: open this Tiled map
    #[arg(long, value_name = "FILE.tmx")]
    pub map: Option<PathBuf>,

    /// For `preview`: open this table of skills, TOML or CSV
    #[arg(long, value_name = "FILE")]
    pub skills: Option<PathBuf>,

    /// For `crowd`: bake this glTF file, and make the armies of it
    #[arg(long, value_name = "FILE")]
    pub model: Option<PathBuf>,

    /// For `crowd`: how many members the armies have together [default: 500]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=100_000))]
    pub count: Option<u32>,
}
