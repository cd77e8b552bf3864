//! Turns files into images, fonts, sounds, maps and data, wherever the game is run from, and loads
//! them again when they change.
//!
//! ```
//! # use nut_draw::Pixels;
//! # let folder = tempfile::tempdir()?;
//! # Pixels::filled(16, 24, nut_math::Color::RED).save_png(folder.path().join("hero.png"))?;
//! let mut assets = nut_assets::Assets::new();
//! assets.mount(folder.path());
//! let hero = assets.image("hero.png")?;
//! assert_eq!(hero.size().y, 24.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The features `tiled`, `vat` and `combat`, all on by default, add maps, baked models and skill
//! tables. Sounds are decoded once the program has `nut-audio` with its default features.

mod archive;
mod assets;
mod atlases;
mod bitmap_fonts;
mod data;
mod decode;
mod error;
mod file;
mod folders;
mod loading;
#[cfg(feature = "tiled")]
mod maps;
mod materials;
#[cfg(feature = "vat")]
mod models;
mod reload;
mod shaders;
#[cfg(feature = "combat")]
mod skills;
mod sounds;
mod watched;

pub use assets::Assets;
pub use data::Data;
pub use error::AssetError;
pub use reload::Reloaded;
