//! One entry to each of NutEngine's parsers. This package's tests feed them seeded mutations, and
//! the package in `targets` hands them to `cargo fuzz`.

mod parsers;
mod scratch;

use std::path::PathBuf;
use std::{env, fs};

pub use parsers::PARSERS;

/// Whether a parser took its input, or else its message.
pub type Verdict = Result<(), Box<dyn std::error::Error>>;

/// A reader of bytes from outside.
pub struct Parser {
    /// Also the name of its fuzz target.
    pub name: &'static str,
    /// Valid inputs.
    pub samples: fn() -> Vec<Vec<u8>>,
    /// Reads the bytes, and then uses what it got, since a value that was wrongly accepted
    /// often fails only then.
    read: fn(&[u8]) -> Verdict,
    /// The most memory that an input of some kilobytes may take, in MiB.
    memory: u64,
}

impl Parser {
    /// # Panics
    /// If there is none of this name.
    pub fn named(name: &str) -> &'static Self {
        PARSERS.iter().find(|parser| parser.name == name).expect("there is no such parser")
    }

    /// Reads any bytes.
    ///
    /// # Panics
    /// If the parser does, or if it takes too much memory.
    pub fn read(&self, bytes: &[u8]) -> Verdict {
        let mut verdict = Ok(());
        let peak = allocation_counter::measure(|| verdict = (self.read)(bytes)).bytes_max;
        assert!(peak <= self.memory << 20, "{} bytes of input took {peak}", bytes.len());
        if let Err(error) = &verdict {
            assert_ne!(error.to_string(), "");
        }
        verdict
    }

    /// Puts its samples into the corpus that a fuzz target was given on its command line.
    pub fn seed_corpus(&self) {
        let mut folders = env::args_os().skip(1).map(PathBuf::from).filter(|path| path.is_dir());
        let Some(corpus) = folders.next() else { return };
        for (index, sample) in (self.samples)().iter().enumerate() {
            fs::write(corpus.join(format!("sample-{index}")), sample).unwrap();
        }
    }
}
