use std::path::PathBuf;

use clap::{Args, ValueEnum};
use nut_model::Mode;
use nut_packer::Baker;

use super::inspect::headline;
use super::{complain, say};

#[derive(Clone, Copy, ValueEnum)]
enum ModeChoice {
    /// The smaller of the two that can hold the model
    Auto,
    /// A position and a normal for each vertex in each frame
    Vertex,
    /// A matrix for each bone in each frame
    Bone,
}

#[derive(Args)]
pub struct Vat {
    /// A .glb or .gltf file
    model: PathBuf,
    /// The .nutvat file to write
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    /// Frames a second, from 1 to 1000
    #[arg(long, value_name = "N", default_value_t = 30.0)]
    fps: f32,
    /// What a frame stores
    #[arg(long, value_enum, default_value = "auto")]
    mode: ModeChoice,
    /// Bake only these clips, by name or index
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    clips: Vec<String>,
}

impl Vat {
    pub fn run(&self) -> Result<(), nut_packer::Error> {
        let mode = match self.mode {
            ModeChoice::Auto => None,
            ModeChoice::Vertex => Some(Mode::Vertex),
            ModeChoice::Bone => Some(Mode::Bone),
        };
        let baked = Baker::new(&self.model).fps(self.fps).mode(mode).clips(&self.clips).bake()?;
        baked.warnings.iter().for_each(|warning| complain("warning", warning));
        let bytes = baked.write(&self.output)?;
        say(headline(&baked.model, bytes));
        Ok(())
    }
}
