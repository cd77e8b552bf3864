//! Stands in for itch.io: unpacks a game's zip into a sub-path, and frames it in a longer page.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::thread;

use flate2::bufread::DeflateDecoder;
use rawzip::ZipArchive;

use crate::Result;

pub const WHOLE: &str = "html/4711/";
pub const WITHOUT_ASSETS: &str = "html/without-assets/";
pub const WITH_HALF_THE_ASSETS: &str = "html/half-the-assets/";

const PAGE: &str = r#"<!doctype html><link rel="icon" href="data:,">
<body style="margin: 0; height: 5000px"><iframe style="display: block; border: 0"></iframe>"#;

/// Serves until the program ends, and returns the address of the framing page.
pub fn serve(zip: &Path) -> Result<String> {
    let zip = ZipArchive::from_slice(fs::read(zip)?)?;
    let mut files = BTreeMap::from([("index.html".to_owned(), PAGE.into())]);
    for listed in zip.entries() {
        let listed = listed?;
        let (file, mut bytes) = (zip.get_entry(listed.wayfinder())?, Vec::new());
        file.verifying_reader(DeflateDecoder::new(file.data())).read_to_end(&mut bytes)?;
        let name = String::from_utf8(listed.file_path().as_bytes().to_vec())?;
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
