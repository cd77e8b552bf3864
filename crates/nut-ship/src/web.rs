//! Builds a game for the browser.

mod bindgen;
mod compile;
mod server;
#[cfg(test)]
mod tests;
mod toolchain;
mod zipping;

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::{fmt, fs};

use self::compile::Module;
pub use self::server::serve_files;
use self::toolchain::Toolchain;
use crate::Result;
use crate::assets::ARCHIVE;
use crate::game::Game;

/// Contents by path, with `/` between folders.
type Files = BTreeMap<String, Vec<u8>>;

const PAGE: &str = include_str!("web/page.html");
const SCRIPT: &str = include_str!("web/page.mjs");

/// A game's page and all that it loads. It works in any folder of any static server.
pub struct Site {
    files: Files,
}

impl Site {
    /// Compiles the package in a folder with the profile `web`, and packs its folder `assets`.
    ///
    /// If Rust's wasm32 target is missing, this installs it, after asking unless `may_install`.
    ///
    /// # Errors
    /// If that target cannot be had, the game does not compile, or an asset cannot be read.
    pub fn build(package: impl AsRef<Path>, may_install: bool) -> Result<Self> {
        Self::of(&Game::at(package.as_ref())?, may_install)
    }

    pub(crate) fn of(game: &Game, may_install: bool) -> Result<Self> {
        // A folder of its own, so that another toolchain never makes the usual build start over.
        let scratch = game.target.join("web");
        let assets = zipping::assets(&game.assets())?;
        let toolchain = Toolchain::find(&scratch, may_install)?;
        let module = Module::compile(game, &scratch, &toolchain)?;
        let mut files = bindgen::bind(&module, &scratch, &toolchain)?;
        files.insert(ARCHIVE.into(), assets);
        files.insert("index.html".into(), page(&game.title).into_bytes());
        Ok(Self { files })
    }

    /// Writes an archive with `index.html` at its root, as itch.io's browser player takes it. If
    /// that fails, an older one is left whole.
    pub fn write_zip(&self, path: impl AsRef<Path>) -> Result {
        let (path, bytes) = (path.as_ref(), zipping::zip(&self.files)?);
        let draft = path.with_added_extension("part");
        let written = path.parent().map_or(Ok(()), fs::create_dir_all);
        let written =
            written.and_then(|()| fs::write(&draft, bytes)).and_then(|()| fs::rename(&draft, path));
        written.map_err(|cause| {
            let _ = fs::remove_file(&draft);
            format!("cannot write {path:?}: {cause}").into()
        })
    }

    /// Prints an address that ends in `query`, and serves the site there, to this machine only,
    /// until the program is stopped. Port 0 is any that is free.
    pub fn serve(&self, port: u16, query: &str) -> Result {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .map_err(|cause| format!("cannot serve on port {port}: {cause}"))?;
        println!("Open http://{}/{query} in a browser. Ctrl+C stops.", listener.local_addr()?);
        serve_files(&listener, &self.files);
        Ok(())
    }
}

impl fmt::Debug for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.files.keys()).finish()
    }
}

fn page(title: &str) -> String {
    PAGE.replace("{script}", SCRIPT)
        .replace("{title}", &title.replace('&', "&amp;").replace('<', "&lt;"))
}
