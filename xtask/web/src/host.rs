//! Stands in for itch.io: unpacks a game's zip into a sub-path, and frames it in a longer page.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::thread;

use zip::ZipArchive;

use crate::Result;

pub const WHOLE: &str = "html/4711/";
pub const WITHOUT_ASSETS: &str = "html/without-assets/";
pub const WITH_HALF_THE_ASSETS: &str = "html/half-the-assets/";

const PAGE: &str = r#"<!doctype html><link rel="icon" href="data:,">
<body style="margin: 0; height: 5000px"><iframe style="display: block; border: 0"></iframe>"#;

/// Serves until the program ends, and returns the address of the framing page.
pub fn serve(zip: &Path) -> Result<String> {
    let mut zip = ZipArchive::new(File::open(zip)?)?;
    let mut files = BTreeMap::from([("index.html".to_owned(), PAGE.into())]);
    for index in 0..zip.len() {
        let (mut file, mut bytes) = (zip.by_index(index)?, Vec::new());
        file.read_to_end(&mut bytes)?;
        let name = file.name()?;
        let is_assets = name == "assets.zip";
        let kept = if is_assets { bytes.len() / 2 } else { bytes.len() };
        files.insert(format!("{WITH_HALF_THE_ASSETS}{name}"), bytes[..kept].to_vec());
        files.extend((!is_assets).then(|| (format!("{WITHOUT_ASSETS}{name}"), bytes.clone())));
        files.insert(format!("{WHOLE}{name}"), bytes);
    }
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let address = format!("http://{}/", listener.local_addr()?);
    thread::spawn(move || nut_ship::serve_files(&listener, &files));
    Ok(address)
}
