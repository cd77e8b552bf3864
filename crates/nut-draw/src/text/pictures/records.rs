//! The records of a BMFont file. Its text and XML forms differ only in what surrounds a record.
//!
//! An XML parser would refuse what some tools write, such as `letter="<"` and `letter="""`.

use std::borrow::Cow;

/// Far past any real font, and small enough that sums of them stay exact.
const MAX_NUMBER: f32 = 2_000_000.0;

/// A tag and its attributes, such as `page id=0 file="a.png"`.
pub(super) struct Record<'a> {
    pub tag: &'a str,
    pub line: usize,
    attributes: Vec<(&'a str, &'a str)>,
    is_xml: bool,
}

impl<'a> Record<'a> {
    pub fn text(&self, key: &str) -> Option<Cow<'a, str>> {
        let &(_, value) = self.attributes.iter().find(|it| it.0.eq_ignore_ascii_case(key))?;
        Some(if self.is_xml && value.contains('&') {
            unescaped(value).into()
        } else {
            value.into()
        })
    }

    /// Some tools write fractions, which are rounded.
    pub fn number(&self, key: &str) -> Result<Option<i32>, String> {
        let Some(text) = self.text(key) else { return Ok(None) };
        match text.trim().parse::<f32>() {
            Ok(number) if number.abs() <= MAX_NUMBER => Ok(Some(number.round() as i32)),
            Ok(_) => Err(self.fault(&format!("{key} is {text:?}, which is out of range"))),
            Err(_) => Err(self.fault(&format!("{key} is {text:?}, which is not a number"))),
        }
    }

    pub fn required(&self, key: &str) -> Result<i32, String> {
        self.number(key)?.ok_or_else(|| self.fault(&format!("`{}` has no {key}", self.tag)))
    }

    pub fn unsigned(&self, key: &str) -> Result<u32, String> {
        let number = self.required(key)?;
        number.try_into().map_err(|_| self.fault(&format!("{key} is {number}, which is negative")))
    }

    pub fn fault(&self, cause: &str) -> String {
        format!("line {}: {cause}", self.line)
    }
}

/// Reads UTF-8, UTF-16 with a byte order mark, or else Latin-1.
pub(super) fn decode(file: &[u8]) -> String {
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(rest.as_chunks().0.iter().copied().map(unit)))
    };
    let text = match (file, str::from_utf8(file)) {
        ([0xff, 0xfe, rest @ ..], _) => wide(rest, u16::from_le_bytes),
        ([0xfe, 0xff, rest @ ..], _) => wide(rest, u16::from_be_bytes),
        (_, Ok(text)) => text.to_owned(),
        (_, Err(_)) => file.iter().copied().map(char::from).collect(),
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

pub(super) fn records(text: &str) -> impl Iterator<Item = Record<'_>> {
    let mut scanner = Scanner { rest: text, line: 1, is_xml: text.trim_start().starts_with('<') };
    std::iter::from_fn(move || scanner.record())
}

struct Scanner<'a> {
    rest: &'a str,
    line: usize,
    is_xml: bool,
}

impl<'a> Scanner<'a> {
    fn record(&mut self) -> Option<Record<'a>> {
        self.take_until(|it| !it.is_whitespace());
        if self.is_xml {
            self.take(self.rest.find('<')?);
            while self.rest.starts_with("<!--") {
                self.take(self.rest.find("-->")?);
                self.take(self.rest.find('<')?);
            }
            self.take(1);
        }
        self.rest.chars().next()?;
        let (is_xml, line, end) = (self.is_xml, self.line, if self.is_xml { '>' } else { '\n' });
        let ends_word = |it: char| it.is_whitespace() || it == end;
        let tag = self.take_until(ends_word);
        let mut attributes = Vec::new();
        loop {
            self.take_until(|it| it == end || !it.is_whitespace());
            if self.rest.is_empty() || self.rest.starts_with(end) {
                return Some(Record { tag, line, attributes, is_xml });
            }
            let key = self.take_until(|it| it == '=' || ends_word(it));
            self.skip_blanks();
            if self.rest.starts_with('=') {
                self.take(1);
                self.skip_blanks();
                attributes.push((key, self.quoted().unwrap_or_else(|| self.take_until(ends_word))));
            }
        }
    }

    /// A quotation mark ends the value only where an attribute can end, and on the same line.
    fn quoted(&mut self) -> Option<&'a str> {
        let quote = self.rest.chars().next().filter(|&it| it == '"' || it == '\'')?;
        self.take(1);
        let rest = self.rest;
        let may_follow = |it: char| it.is_whitespace() || matches!(it, '/' | '>' | '?');
        let closes = |&(at, it): &(usize, char)| {
            it == '\n' || it == quote && rest[at + 1..].chars().next().is_none_or(may_follow)
        };
        let value = self.take(rest.char_indices().find(closes).map_or(rest.len(), |it| it.0));
        self.take(self.rest.starts_with(quote).into());
        Some(value)
    }

    fn skip_blanks(&mut self) {
        self.take_until(|it| it != ' ' && it != '\t');
    }

    fn take_until(&mut self, is_end: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(is_end).unwrap_or(self.rest.len()))
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }
}

/// An ampersand that starts no entity stays as it is.
fn unescaped(value: &str) -> String {
    let character_of = |entity: &str| match entity {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => match entity.strip_prefix("#x") {
            Some(digits) => char::from_u32(u32::from_str_radix(digits, 16).ok()?),
            None => char::from_u32(entity.strip_prefix('#')?.parse().ok()?),
        },
    };
    let mut parts = value.split('&');
    let mut text = String::from_iter(parts.next());
    for part in parts {
        let entity =
            part.split_once(';').and_then(|(name, rest)| Some((character_of(name)?, rest)));
        let (character, rest) = entity.unwrap_or(('&', part));
        text.push(character);
        text.push_str(rest);
    }
    text
}
