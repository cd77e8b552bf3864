//! Reads one `nut.toml`, and reports every mistake in it.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use toml::de::{DeTable, DeValue};

use super::settings::{Mark, Pivot, Settings, Timing};
use super::value::{Mistake, Parsed, Value};
use super::{Config, Pattern, Rule};
use crate::marks::Direction;
use crate::scan::parse_cell;
use crate::{Problem, limits};

const SETTINGS: [&str; 10] = [
    "cell",
    "pivot",
    "trim",
    "nine_slice",
    "fps",
    "durations",
    "direction",
    "events",
    "boxes",
    "sockets",
];
const TOP_ONLY: [&str; 4] = ["files", "exclude", "companions", "version"];
const VERSION: u32 = 1;

/// What other tools call our keys.
const SYNONYMS: [(&str, &[&str]); 7] = [
    ("fps", &["framerate", "rate", "speed"]),
    ("cell", &["size", "grid", "framesize", "tilesize"]),
    ("pivot", &["origin", "anchor"]),
    ("exclude", &["ignore", "skip"]),
    ("nine_slice", &["border", "borders", "9slice", "scale9"]),
    ("boxes", &["hitbox", "hitboxes"]),
    ("rename", &["name"]),
];

const PIVOTS: [(&str, [f32; 2]); 11] = [
    ("top-left", [0.0, 0.0]),
    ("top", [0.5, 0.0]),
    ("top-center", [0.5, 0.0]),
    ("top-right", [1.0, 0.0]),
    ("left", [0.0, 0.5]),
    ("center", [0.5, 0.5]),
    ("right", [1.0, 0.5]),
    ("bottom-left", [0.0, 1.0]),
    ("bottom", [0.5, 1.0]),
    ("bottom-center", [0.5, 1.0]),
    ("bottom-right", [1.0, 1.0]),
];

pub fn read(file: &Path, errors: &mut Vec<Problem>) -> Config {
    let config = Config { file: file.to_owned(), ..Config::default() };
    let text = match read_text(file) {
        Ok(text) => text,
        Err(cause) => {
            errors.push(Problem::new(file, cause));
            return config;
        }
    };
    let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
    let mut parser = Parser { config, line_ends, mistakes: Vec::new() };
    match DeTable::parse(&text) {
        Ok(table) => {
            let toml = DeValue::Table(table.into_inner());
            parser.file(Value { key: "", start: 0, toml: &toml });
        }
        Err(error) => {
            let start = error.span().map_or(0, |span| span.start);
            let line = text.lines().nth(parser.line(start) - 1).unwrap_or_default().trim();
            let line: String = line.chars().take(80).collect();
            // Text pasted from a web page or a word processor looks right, but is not.
            let cause = if line.contains(['\u{a0}', '“', '”', '‘', '’']) {
                "a no-break space or a curly quote needs to be typed again as a plain one"
            } else {
                error.message()
            };
            parser.mistakes.push(Mistake(start, format!("{cause}, in `{line}`")));
        }
    }
    for Mistake(start, message) in &parser.mistakes {
        errors.push(Problem::new(file, message).at_line(parser.line(*start)));
    }
    // An exact name is more specific than a wildcard, wherever it stands.
    parser.config.rules.sort_by_key(|rule| rule.pattern.wildcards.is_none());
    parser.config
}

/// Reads UTF-8, or the UTF-16 that Windows tools write, with any line ends.
fn read_text(file: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    fs::File::open(file)?.take(limits::CONFIG_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limits::CONFIG_BYTES {
        return Err(io::Error::other(format!("it is over {} bytes", limits::CONFIG_BYTES)));
    }
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        char::decode_utf16(rest.as_chunks().0.iter().copied().map(unit)).map(Result::ok).collect()
    };
    let text: Option<String> = match bytes.as_slice() {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => String::from_utf8(bytes).ok(),
    };
    let text = text.ok_or_else(|| io::Error::other("it is not Unicode text; save it as UTF-8"))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

struct Parser {
    config: Config,
    line_ends: Vec<usize>,
    mistakes: Vec<Mistake>,
}

impl Parser {
    fn line(&self, byte: usize) -> usize {
        self.line_ends.partition_point(|&end| end < byte) + 1
    }

    /// Reads each entry of a table, and carries on after a mistake.
    fn each(&mut self, table: Value, mut read: impl FnMut(&mut Self, Value) -> Parsed<()>) {
        match table.entries("{ key = \"value\" }") {
            Ok(entries) => entries.into_iter().for_each(|entry| {
                let mistake = read(self, entry).err();
                self.mistakes.extend(mistake);
            }),
            Err(mistake) => self.mistakes.push(mistake),
        }
    }

    /// Another version may have other keys, so then that is the only complaint.
    fn file(&mut self, top: Value) {
        self.each(top, |_, value| match value.key {
            "version" if value.whole() != Some(VERSION) => {
                Err(value.mistake(format!("this nut-packer reads only version {VERSION}")))
            }
            _ => Ok(()),
        });
        if self.mistakes.is_empty() {
            self.each(top, Self::top_entry);
        }
    }

    fn top_entry(&mut self, value: Value) -> Parsed<()> {
        match value.key {
            "version" => {}
            "files" => self.each(value, Self::rule),
            "companions" => self.each(value, Self::companion),
            "exclude" => {
                for item in value.items() {
                    self.config.exclude.push(Pattern::new(item.text()?));
                }
            }
            "rename" => return Err(value.expected("in a table such as [files.\"old name.png\"]")),
            _ => return setting(&mut self.config.settings, value, &TOP_ONLY),
        }
        Ok(())
    }

    fn companion(&mut self, value: Value) -> Parsed<()> {
        let kind = value.key;
        // It becomes part of a file name.
        if kind.is_empty() || !kind.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_')) {
            return Err(value.expected("named with a to z, digits and `_`, as in normal = \"_n\""));
        }
        self.config.companions.push((kind.to_owned(), value.text()?.to_owned()));
        Ok(())
    }

    fn rule(&mut self, table: Value) -> Parsed<()> {
        let mut settings = Settings::default();
        self.each(table, |_, value| match value.key {
            "rename" => value.text().map(|name| settings.rename = Some(name.to_owned())),
            key if TOP_ONLY.contains(&key) => Err(value.expected("above the first [files] table")),
            key if crate::decode::is_image_extension(&key.to_lowercase()) => Err(value.mistake(
                format!("a name with a dot needs quotes: [files.\"{}.{key}\"]", table.key),
            )),
            _ => setting(&mut settings, value, &["rename"]),
        });
        let (pattern, line) = (Pattern::new(table.key), self.line(table.start));
        self.config.rules.push(Rule { pattern, settings, line, used: false.into() });
        Ok(())
    }
}

/// Reads a key that may stand both at the top and in a `[files]` table.
fn setting(settings: &mut Settings, value: Value, other_keys: &[&str]) -> Parsed<()> {
    match value.key {
        "cell" => settings.cell = Some(cell(value)?),
        "pivot" if value.toml.is_str() => {
            settings.pivot = Some(Pivot::Share(value.choice(&PIVOTS)?))
        }
        "pivot" => {
            let point = value
                .numbers()
                .ok_or_else(|| value.expected("[x, y] or a name such as \"bottom\""))?;
            settings.pivot = Some(Pivot::Pixels(point));
        }
        "trim" => {
            settings.trim =
                Some(value.toml.as_bool().ok_or_else(|| value.expected("true or false"))?)
        }
        "nine_slice" => {
            let expected = || value.expected("[left, top, right, bottom] in whole pixels");
            settings.nine_slice = Some(value.wholes().ok_or_else(expected)?);
        }
        "fps" | "durations" if settings.timing.is_some() => {
            return Err(value.mistake("`fps` and `durations` contradict each other".into()));
        }
        "fps" => settings.timing = Some(Timing::Rate(positive(value)?)),
        "durations" => {
            let seconds = value.items().into_iter().map(positive).collect::<Parsed<_>>()?;
            settings.timing = Some(Timing::Durations(seconds));
        }
        "direction" => {
            settings.direction = Some(value.choice(&Direction::ALL.map(|d| (d.word(), d)))?)
        }
        "events" => {
            let events = settings.events.insert(Vec::new());
            for event in value.entries("{ hit = 4 }")? {
                events.extend(event.spans()?.into_iter().map(|span| (event.key.to_owned(), span)));
            }
        }
        "boxes" => settings.boxes = Some(marks(value, "rect", "[x, y, width, height]")?),
        "sockets" => settings.sockets = Some(marks(value, "at", "[x, y]")?),
        _ => return Err(unknown_setting(value, other_keys)),
    }
    if settings.trim == Some(true) && settings.nine_slice.is_some() {
        settings.trim = None;
        return Err(value.mistake(
            "`trim = true` contradicts `nine_slice`, which keeps the whole frame".into(),
        ));
    }
    Ok(())
}

fn unknown_setting(value: Value, other_keys: &[&str]) -> Mistake {
    let bare = value.key.to_lowercase().replace(['_', '-', ' '], "");
    match SYNONYMS.iter().find(|(_, words)| words.contains(&bare.as_str())) {
        Some((key, _)) => {
            value.mistake(format!("unknown key `{}`; did you mean `{key}`?", value.key))
        }
        None => value.unknown_key(&[&SETTINGS, other_keys].concat()),
    }
}

fn positive(value: Value) -> Parsed<f32> {
    value.number().filter(|n| *n >= 1e-6).ok_or_else(|| value.expected("a number above 0"))
}

fn cell(value: Value) -> Parsed<Option<[u32; 2]>> {
    if value.toml.as_bool() == Some(false) {
        return Ok(None);
    }
    let size = value.wholes().or_else(|| parse_cell(value.toml.as_str()?));
    let size = size.filter(|size| !size.contains(&0));
    size.map(Some).ok_or_else(|| value.expected("[width, height] in whole pixels, or false"))
}

/// Reads a list of tables that each have a `name`, `N` numbers under `key`, and perhaps `frames`.
fn marks<const N: usize>(list: Value, key: &str, form: &str) -> Parsed<Vec<Mark<N>>> {
    let example = format!("{{ name = \"a\", {key} = {form} }}");
    let mark = |table: Value| {
        let (mut name, mut frames, mut numbers) = (None, None, None);
        for value in table.entries(&example)? {
            match value.key {
                "name" => name = Some(value.text()?.to_owned()),
                "frames" => frames = Some(value.spans()?),
                other if other == key => {
                    let sizes_hold = |n: &[f32; N]| n[2..].iter().all(|size| *size >= 0.0);
                    numbers = Some(
                        value.numbers().filter(sizes_hold).ok_or_else(|| value.expected(form))?,
                    );
                }
                _ => return Err(value.unknown_key(&["name", key, "frames"])),
            }
        }
        let missing =
            || table.mistake(format!("each of `{}` needs a `name` and `{key}`", list.key));
        let (name, numbers) = name.zip(numbers).ok_or_else(missing)?;
        Ok(Mark { name, frames, numbers })
    };
    list.items().into_iter().map(mark).collect()
}
