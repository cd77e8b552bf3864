use std::io;
use std::path::{Path, PathBuf};

use web_sys::DomException;
use web_sys::wasm_bindgen::{JsCast, JsValue};

use super::Storage;
use crate::names;

/// The items of the browser's `localStorage` whose names start with a path.
pub(crate) struct Folder(PathBuf);

impl Folder {
    pub fn at(folder: &Path) -> Self {
        Self(folder.to_owned())
    }

    pub fn of_game(title: &str) -> Self {
        Self(Path::new(&names::folder(title)).join("saves"))
    }

    fn item(&self, key: &str) -> String {
        self.0.join(key).to_string_lossy().into_owned()
    }
}

impl Storage for Folder {
    fn place(&self) -> Option<PathBuf> {
        Some(self.0.clone())
    }

    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(items()?.get_item(&self.item(key)).map_err(refusal)?.map(String::into_bytes))
    }

    /// A browser that has no room keeps the old item.
    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        items()?.set_item(&self.item(key), text).map_err(refusal)
    }

    fn remove(&mut self, key: &str) -> io::Result<bool> {
        let was_there = self.read(key)?.is_some();
        items()?.remove_item(&self.item(key)).map_err(refusal)?;
        Ok(was_there)
    }

    fn keys(&self) -> io::Result<Vec<String>> {
        let (items, prefix, mut keys) = (items()?, self.item(""), Vec::new());
        for index in 0..items.length().map_err(refusal)? {
            let item = items.key(index).map_err(refusal)?.unwrap_or_default();
            keys.extend(
                item.strip_prefix(&prefix).filter(|key| !key.contains('/')).map(str::to_owned),
            );
        }
        Ok(keys)
    }
}

/// A player can forbid it, most often for a frame from another site.
fn items() -> io::Result<web_sys::Storage> {
    let items = web_sys::window().map_or(Ok(None), |window| window.local_storage());
    items.map_err(refusal)?.ok_or_else(|| io::Error::other("this browser has no local storage"))
}

fn refusal(thrown: JsValue) -> io::Error {
    let message = thrown.dyn_ref().map(DomException::message);
    io::Error::other(message.unwrap_or_else(|| format!("{thrown:?}")))
}
