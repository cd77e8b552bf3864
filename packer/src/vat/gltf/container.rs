//! Tells `.glb` from `.gltf` by the contents.

use std::borrow::Cow;

use crate::vat::Outcome;

/// The JSON of a file, and its binary chunk if it has one.
pub fn split(file: &[u8]) -> Outcome<(Cow<'_, str>, Option<&[u8]>)> {
    let (json, binary) = if file.starts_with(b"glTF") { chunks(file)? } else { (file, None) };
    let json = text(json);
    if !json.trim_start().starts_with('{') {
        return Err("this is not a glTF file; export the model as .glb or .gltf".into());
    }
    Ok((json, binary))
}

fn chunks(file: &[u8]) -> Outcome<(&[u8], Option<&[u8]>)> {
    let cut = || "the file is cut short".to_owned();
    let word = |at: usize| {
        let bytes = file.get(at..).and_then(|rest| rest.first_chunk()).ok_or_else(cut)?;
        Ok::<_, String>(u32::from_le_bytes(*bytes) as usize)
    };
    let chunk = |at: usize| {
        let length = word(at)?;
        file.get(at + 8..).and_then(|rest| rest.get(..length)).ok_or_else(cut)
    };
    match word(4)? {
        2 => {}
        version => return Err(format!("this is glTF {version}; export it as glTF 2.0")),
    }
    if word(8)? > file.len() {
        return Err(cut());
    }
    let json = chunk(12)?;
    let next = 20 + json.len();
    let binary = (file.get(next + 4..next + 8) == Some(b"BIN\0")).then(|| chunk(next));
    // Some exporters pad the JSON with zeros instead of spaces.
    let padding = json.iter().rev().take_while(|&&byte| byte == 0).count();
    Ok((&json[..json.len() - padding], binary.transpose()?))
}

/// glTF is UTF-8, but a text editor may have saved it with a byte order mark, or as UTF-16.
fn text(bytes: &[u8]) -> Cow<'_, str> {
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = rest.as_chunks().0.iter().copied().map(unit).collect();
        Cow::Owned(String::from_utf16_lossy(&units))
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest),
    }
}
