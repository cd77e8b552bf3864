//! Opens a glTF file. Every index and size in it is checked where it is used, which the readers of
//! the `gltf` crate do not do: they panic on a file that contradicts itself.

mod accessor;
mod container;
mod json;
pub mod schema;

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::fs;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use percent_encoding::percent_decode_str;

use super::Outcome;
use schema::{Header, Root};

/// The extensions that a file may require.
const SUPPORTED: [&str; 4] = [
    "KHR_texture_transform",
    "KHR_materials_emissive_strength",
    "KHR_mesh_quantization",
    "EXT_texture_webp",
];

/// The most bytes of all files of a model together.
const MAX_BYTES: u64 = 1 << 30;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

#[derive(Default)]
pub struct Gltf {
    pub root: Root,
    folder: PathBuf,
    buffers: Vec<Vec<u8>>,
    bytes_read: Cell<u64>,
    numbers_read: Cell<usize>,
    inputs: RefCell<Vec<PathBuf>>,
    warnings: RefCell<Vec<String>>,
}

impl Gltf {
    pub fn open(path: &Path) -> Outcome<Self> {
        let mut gltf = Self { folder: path.with_file_name(""), ..Self::default() };
        let file = gltf.file(path).map_err(|cause| format!("cannot read it: {cause}"))?;
        let (json, mut binary) = container::split(&file)?;
        check_header(&json::parse(&json)?)?;
        gltf.root = json::parse(&json)?;
        let buffers =
            gltf.root.buffers.iter().enumerate().map(|(index, buffer)| match &buffer.uri {
                Some(uri) => gltf.resource(uri).map_err(|cause| format!("buffer {index}: {cause}")),
                None => Ok(binary.take().unwrap_or_default().to_vec()),
            });
        gltf.buffers = buffers.collect::<Outcome<_>>()?;
        Ok(gltf)
    }

    pub fn warn(&self, warning: String) {
        let mut warnings = self.warnings.borrow_mut();
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }

    /// The files that were read, and the warnings.
    pub fn finish(self) -> (Vec<PathBuf>, Vec<String>) {
        (self.inputs.into_inner(), self.warnings.into_inner())
    }

    /// The encoded bytes of an image.
    pub fn image(&self, index: usize) -> Outcome<Cow<'_, [u8]>> {
        let image = item(&self.root.images, index, "image")?;
        match (&image.uri, image.buffer_view) {
            (Some(uri), _) => self.resource(uri).map(Cow::Owned),
            (None, Some(view)) => self.view(view).map(Cow::Borrowed),
            (None, None) => Err("it has no data".into()),
        }
    }

    fn view(&self, index: usize) -> Outcome<&[u8]> {
        let view = item(&self.root.buffer_views, index, "buffer view")?;
        let buffer = item(&self.buffers, view.buffer, "buffer")?;
        let bytes = buffer.get(view.byte_offset..).and_then(|rest| rest.get(..view.byte_length));
        bytes.ok_or_else(|| format!("buffer {} is too short for buffer view {index}", view.buffer))
    }

    fn resource(&self, uri: &str) -> Outcome<Vec<u8>> {
        if let Some((kind, data)) = uri.strip_prefix("data:").and_then(|rest| rest.split_once(','))
        {
            if !kind.ends_with(";base64") {
                return Ok(percent_decode_str(data).collect());
            }
            return BASE64.decode(data).map_err(|cause| format!("its base64 is damaged: {cause}"));
        }
        // Exporters also write backslashes, and names with a `%` that they did not encode.
        let written = uri.replace('\\', "/");
        let decoded = percent_decode_str(&written).decode_utf8_lossy();
        if decoded.starts_with(['/', '\\'])
            || decoded.split('/').next().is_some_and(|first| first.contains(':'))
        {
            let uri: String = uri.chars().take(200).collect();
            return Err(format!("`{uri}` is not a relative path; put the file beside the model"));
        }
        let paths = [&*decoded, &written].map(|name| self.folder.join(name));
        let path = paths.iter().find(|path| path.exists()).unwrap_or(&paths[0]);
        self.file(path).map_err(|cause| format!("cannot read {}: {cause}", path.display()))
    }

    fn file(&self, path: &Path) -> Outcome<Vec<u8>> {
        let metadata = fs::metadata(path).map_err(|cause| cause.to_string())?;
        if !metadata.is_file() {
            return Err("it is not a file".into());
        }
        self.bytes_read.update(|bytes| bytes.saturating_add(metadata.len()));
        if self.bytes_read.get() > MAX_BYTES {
            return Err("the model's files pass the limit of 1 GiB".into());
        }
        self.inputs.borrow_mut().push(path.to_owned());
        let bytes = fs::read(path).map_err(|cause| cause.to_string())?;
        if bytes.starts_with(b"version https://git-lfs") {
            return Err("it is a Git LFS pointer; run `git lfs pull`".into());
        }
        Ok(bytes)
    }
}

fn check_header(Header { asset, extensions_required }: &Header) -> Outcome<()> {
    if asset.version.split('.').next() != Some("2") {
        return Err(format!("this is glTF {}; export it as glTF 2.0", asset.version));
    }
    let required = extensions_required.iter().map(String::as_str);
    let missing: Vec<_> = required.filter(|name| !SUPPORTED.contains(name)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    Err(format!("it requires {}, which is not supported; export it without", missing.join(" and ")))
}

/// Follows an index from the file.
pub fn item<'a, T>(items: &'a [T], index: usize, kind: &str) -> Outcome<&'a T> {
    items.get(index).ok_or_else(|| format!("it refers to {kind} {index}, which does not exist"))
}

/// Names a thing in a message.
pub fn label(kind: &str, index: usize, name: &str) -> String {
    if name.is_empty() { format!("{kind} {index}") } else { format!("{kind} `{name}`") }
}
