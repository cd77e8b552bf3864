//! Turns sprite folders into texture atlases and Rust that the compiler checks.
//!
//! A whole `build.rs`:
//!
//! ```no_run
//! # #![allow(clippy::needless_doctest_main)]
//! fn main() {
//!     nut_packer::Packer::new("art").dir("art").build();
//! }
//! ```
//!
//! The game then says `nut_atlas::include_atlas!(art);`, and `art/hud/coin.png` is
//! `art::hud::COIN`. Anywhere else, name an output folder and call [`Packer::pack`]:
//!
//! ```
//! # let scratch = tempfile::tempdir()?;
//! # let (art, assets) = (scratch.path().join("art"), scratch.path().join("assets"));
//! # std::fs::create_dir(&art)?;
//! # image::RgbaImage::from_pixel(64, 16, [255; 4].into()).save(art.join("Run (16x16).png"))?;
//! let report = nut_packer::Packer::new("art").dir(&art).output(&assets).json(true).pack()?;
//! assert_eq!(report.frames, 4);
//! assert!(assets.join("art-0.png").exists());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `docs/packer.md` describes the names, `nut.toml` and the limits.
//!
//! Both features are on by default. `vat` adds `Baker`, which bakes glTF models for crowds
//! (`docs/baking.md`). `cli` builds the `nut-packer` command; a build script does not need it.

mod bitmap;
mod build_script;
mod config;
mod decode;
mod emit;
mod error;
mod layout;
mod limits;
mod load;
mod marks;
mod natural;
mod output;
mod packer;
mod parallel;
mod recipe;
mod report;
mod run;
mod scan;
mod text;
mod tree;
#[cfg(feature = "vat")]
mod vat;

pub use error::{Error, Problem};
#[cfg(feature = "vat")]
pub use nut_model::Mode;
pub use packer::{Emit, Packer};
pub use report::{Progress, Report};
#[cfg(feature = "vat")]
pub use vat::{Baked, Baker};
