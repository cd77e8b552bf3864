//! Turns any text into a file name that means the same on every system.

use std::fmt::Write;

use crate::SaveError;

/// Escaped and with its endings, the longest name still fits the usual 255 bytes.
pub(crate) const MAX_BYTES: usize = 72;
pub(crate) const EXTENSION: &str = ".ron";

/// The file name of a save, without the extension.
///
/// Some systems ignore letter case or normalise Unicode, so a capital is written as `+a` and
/// anything unusual as `%xx`. There is never a dot, which leaves such names for the kept copies.
pub(crate) fn stem(name: &str) -> Result<String, SaveError> {
    if !(1..=MAX_BYTES).contains(&name.len()) {
        return Err(SaveError::Name { name: name.to_owned() });
    }
    let mut stem = String::new();
    for (at, byte) in name.bytes().enumerate() {
        match byte {
            b'A'..=b'Z' => stem.extend(['+', byte.to_ascii_lowercase().into()]),
            _ if at == 0 && is_device(name) => escape(byte, &mut stem),
            b' ' if at > 0 && at + 1 < name.len() => stem.push(' '),
            b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' => stem.push(byte.into()),
            _ => escape(byte, &mut stem),
        }
    }
    Ok(stem)
}

/// The name of the save that is kept in this file, if it is one.
pub(crate) fn of_file(file: &str) -> Option<String> {
    let written = file.strip_suffix(EXTENSION)?;
    let (mut rest, mut name) = (written.bytes(), Vec::new());
    let digit = |byte: u8| char::from(byte).to_digit(16);
    while let Some(byte) = rest.next() {
        name.push(match byte {
            b'+' => rest.next()?.to_ascii_uppercase(),
            b'%' => (digit(rest.next()?)? * 16 + digit(rest.next()?)?) as u8,
            _ => byte,
        });
    }
    String::from_utf8(name).ok().filter(|name| stem(name).is_ok_and(|stem| stem == written))
}

/// The name of a game's folder. Players look for it, so it stays as close to the title as it can.
pub(crate) fn folder(title: &str) -> String {
    let title = &title[..title.floor_char_boundary(MAX_BYTES)];
    let is_forbidden = |c: char| c.is_control() || r#"<>:"/\|?*"#.contains(c);
    match title.replace(is_forbidden, "_").trim_matches([' ', '.']) {
        folder if folder.is_empty() || is_device(folder) => format!("_{folder}"),
        folder => folder.to_owned(),
    }
}

/// Whether Windows takes a file of this name for a device, as it does with any extension.
fn is_device(name: &str) -> bool {
    let name = name.split('.').next().unwrap_or(name).trim_end().to_ascii_lowercase();
    let port = name.strip_prefix("com").or_else(|| name.strip_prefix("lpt"));
    matches!(name.as_str(), "con" | "prn" | "aux" | "nul")
        || port.is_some_and(|it| it.chars().count() == 1 && it.chars().all(char::is_numeric))
}

fn escape(byte: u8, stem: &mut String) {
    let _ = write!(stem, "%{byte:02x}");
}
