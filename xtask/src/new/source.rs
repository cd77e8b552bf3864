use std::ffi::OsStr;
use std::path::PathBuf;

use crate::Result;

/// Where a package outside the checkout gets the engine's crates.
pub enum Source {
    Checkout(PathBuf),
    Git(String),
    Registry,
}

impl Source {
    /// Git also takes a folder and `user@host:path`, but cargo does not.
    pub fn git(url: &OsStr) -> Result<Self> {
        let text = url.to_str().filter(|text| text.contains("://"));
        let fault = || format!("{url:?} is no URL; start it with https://, ssh:// or file://");
        Ok(Self::Git(text.ok_or_else(fault)?.into()))
    }

    /// The inside of a dependency's table.
    pub fn keys(&self, package: &str) -> Result<String> {
        Ok(match self {
            Self::Checkout(root) => {
                let path = match package {
                    "nut-packer" => root.join("packer"),
                    _ => root.join("crates").join(package),
                };
                let text = path.to_str().ok_or(format!("a manifest cannot name {path:?}"))?;
                format!("path = {}", quoted(text))
            }
            Self::Git(url) => format!("git = {}", quoted(url)),
            Self::Registry => format!("version = {}", quoted(env!("CARGO_PKG_VERSION"))),
        })
    }
}

/// Any text as a TOML string.
pub fn quoted(text: &str) -> String {
    let escape = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() => format!("\\u{:04X}", u32::from(letter)),
        _ => letter.to_string(),
    };
    format!("\"{}\"", String::from_iter(text.chars().map(escape)))
}
