//! The two places that a stranger gets the engine from.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use super::{Sandbox, ensure};
use crate::new::{Source, quoted};
use crate::{Result, files, process};

/// What crates.io takes at most.
const LARGEST_ARCHIVE: u64 = 10 << 20;

pub struct Supply {
    pub source: Source,
    /// Where its projects go.
    pub folder: PathBuf,
}

impl Supply {
    pub fn git(sandbox: &Sandbox) -> Result<Self> {
        Ok(Self {
            source: Source::Git(file_url(&sandbox.clone.root)),
            folder: sandbox.root.join("git"),
        })
    }

    /// Unpacks every archive, and has cargo take them for the registry's.
    pub fn archives(sandbox: &Sandbox) -> Result<Self> {
        let supply = Self { source: Source::Registry, folder: sandbox.root.join("archives") };
        let mut cargo = sandbox.cargo(&sandbox.clone.root, ["package", "--workspace", "--locked"]);
        // Cargo would also build those that are not published, which read other folders.
        for package in packages(sandbox)?.iter().filter(|it| !is_published(it)) {
            cargo.args(["--exclude", package["name"].as_str().unwrap_or_default()]);
        }
        process::run(cargo.args((!sandbox.is_exact).then_some("--no-verify")).arg("--quiet"))?;

        let mut patches = "[patch.crates-io]\n".to_owned();
        files::make_folder(&supply.folder)?;
        for package in published(sandbox)? {
            let name = package["name"].as_str().unwrap_or_default();
            let archive = sandbox.target.join("package").join(stem(name) + ".crate");
            process::run(
                Command::new("tar").arg("-xmf").arg(&archive).current_dir(&supply.folder),
            )?;
            let unpacked = supply.unpacked(name);
            check_archive(&package, &archive, &unpacked).map_err(|it| format!("{name} {it}"))?;
            patches += &format!("{name}.path = {}\n", quoted(&unpacked.to_string_lossy()));
        }
        files::write(&supply.folder.join(".cargo").join("config.toml"), patches)?;
        Ok(supply)
    }

    /// Where a package's archive is unpacked.
    pub fn unpacked(&self, package: &str) -> PathBuf {
        self.folder.join(stem(package))
    }
}

/// The metadata of the packages that are meant for a registry.
pub fn published(sandbox: &Sandbox) -> Result<Vec<Value>> {
    Ok(packages(sandbox)?.into_iter().filter(is_published).collect())
}

fn packages(sandbox: &Sandbox) -> Result<Vec<Value>> {
    Ok(sandbox.clone.metadata()?["packages"].as_array().cloned().unwrap_or_default())
}

fn is_published(package: &Value) -> bool {
    package["publish"].is_null()
}

fn check_archive(package: &Value, archive: &Path, unpacked: &Path) -> Result {
    for key in ["description", "keywords", "categories", "license", "readme", "rust_version"] {
        let value = &package[key];
        ensure(value.is_string() || value[0].is_string(), format!("has no {key}"))?;
    }
    let texts = [
        ("LICENSE-MIT", "Permission is"),
        ("LICENSE-APACHE", "Version 2.0"),
        ("README.md", "NutEngine"),
    ];
    for (file, words) in texts {
        let text = files::read(&unpacked.join(file)).unwrap_or_default();
        ensure(text.contains(words), format!("has no {file} in its archive"))?;
    }
    let bytes = archive.metadata().map_or(0, |it| it.len());
    ensure(bytes <= LARGEST_ARCHIVE, format!("has an archive of {bytes} bytes"))
}

fn stem(package: &str) -> String {
    format!("{package}-{}", env!("CARGO_PKG_VERSION"))
}

fn file_url(path: &Path) -> String {
    let path = path.to_string_lossy().replace('\\', "/");
    let encode = |byte: u8| match byte {
        _ if byte.is_ascii_alphanumeric() || b"/:-_.".contains(&byte) => char::from(byte).into(),
        _ => format!("%{byte:02X}"),
    };
    format!("file:///{}", String::from_iter(path.trim_start_matches('/').bytes().map(encode)))
}
