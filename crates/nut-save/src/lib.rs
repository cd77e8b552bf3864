//! Saved games and settings, by name and version.
//!
//! ```
//! #[derive(Default, serde::Serialize, serde::Deserialize)]
//! struct Progress {
//!     level: u32,
//! }
//!
//! let mut saves = nut_save::Saves::for_game("Cave");
//! # let mut saves = nut_save::Saves::in_memory();
//! let mut progress: Progress = saves.load("slot 1")?.unwrap_or_default();
//! progress.level += 1;
//! saves.save("slot 1", &progress)?;
//! assert_eq!(saves.names()?, ["slot 1"]);
//! # Ok::<(), nut_save::SaveError>(())
//! ```
//!
//! A save is a text file that people can read. A write is atomic, and a file that the game cannot
//! read is never lost.

mod envelope;
mod error;
mod names;
mod saves;
mod storage;

pub use envelope::OldSave;
pub use error::SaveError;
pub use saves::Saves;
