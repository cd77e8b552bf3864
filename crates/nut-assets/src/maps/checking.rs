//! Copies a map, a tileset or a template before the `tiled` crate sees it.
//!
//! That crate cannot read tiles that are stored as XML, refuses some things that Tiled writes, and
//! trusts every size and count. So the copy is in a form that it reads, and within the limits.

use std::fmt::{Display, Write};
use std::path::Path;

use quick_xml::Reader;
use quick_xml::escape::escape;
use quick_xml::events::Event;

use super::encoded::Encoding;
use super::tag::Tag;
use super::{Cause, files};
use crate::AssetError;
use crate::file::{File, line_at};

const MAX_CELLS: u64 = 1 << 24;
/// The smallest chunk takes the memory of this many cells.
const MIN_CHUNK_CELLS: u64 = 16 * 16;
const MAX_DEPTH: usize = 64;
const MAX_NUMBER: f32 = 1e7;
const NUMBERS: &str = "x y width height tilewidth tileheight margin spacing columns rotation opacity \
    offsetx offsety parallaxx parallaxy parallaxoriginx parallaxoriginy pixelsize points";

/// `folder` is the one that the file's name starts with.
pub(super) fn checked(file: &File, folder: &Path) -> Result<String, AssetError> {
    let text = file.text()?.replace("\r\n", "\n").replace('\r', "\n");
    match text.trim_start().chars().next() {
        Some('<') => {}
        Some('{') => return Err(file.invalid("it is JSON; in Tiled, save it as TMX, TSX or TX")),
        Some(_) => return Err(file.invalid("it is not XML, as Tiled's files are")),
        None => return Err(file.invalid("the file is empty")),
    }
    let mut reader = Reader::from_str(&text);
    reader.expand_empty_elements(true);
    let mut copy = Copier { reader, folder, xml: String::new(), is_infinite: false, cells: 0 };
    match copy.root() {
        Ok(()) => Ok(copy.xml),
        Err(cause) => {
            Err(file.invalid_at(line_at(text.as_bytes(), copy.reader.buffer_position()), cause))
        }
    }
}

enum Piece {
    Start(Tag),
    Text(String),
}

struct Copier<'a> {
    reader: Reader<&'a [u8]>,
    folder: &'a Path,
    xml: String,
    is_infinite: bool,
    /// Of all layers so far.
    cells: u64,
}

impl Copier<'_> {
    fn root(&mut self) -> Result<(), Cause> {
        loop {
            if let Some(Piece::Start(tag)) = self.next()? {
                return self.element(tag, 0);
            }
        }
    }

    /// Gives `None` at the end of an element.
    fn next(&mut self) -> Result<Option<Piece>, Cause> {
        loop {
            return Ok(Some(match self.reader.read_event().map_err(bad_xml)? {
                Event::Start(start) => Piece::Start(Tag::read(&start).map_err(bad_xml)?),
                Event::Text(text) => Piece::Text(text.unescape().map_err(bad_xml)?.into_owned()),
                Event::CData(text) => Piece::Text(String::from_utf8_lossy(&text).into_owned()),
                Event::End(_) => return Ok(None),
                Event::Eof => return Err("the file ends too early".into()),
                _ => continue,
            }));
        }
    }

    fn skip_to_end(&mut self) -> Result<(), Cause> {
        let mut depth = 1_usize;
        while depth > 0 {
            match self.next()? {
                Some(Piece::Start(_)) => depth += 1,
                Some(Piece::Text(_)) => {}
                None => depth -= 1,
            }
        }
        Ok(())
    }

    fn write(&mut self, xml: impl Display) {
        // A string takes anything.
        let _ = write!(self.xml, "{xml}");
    }

    fn element(&mut self, mut tag: Tag, depth: usize) -> Result<(), Cause> {
        if depth > MAX_DEPTH {
            return Err(format!("elements are nested more than {MAX_DEPTH} deep"));
        }
        check_numbers(&tag)?;
        if !self.mend(&mut tag)? {
            return self.skip_to_end();
        }
        if tag.name == "tileset" && tag.get("source").is_some() {
            self.write(format_args!("<{tag}/>"));
            return self.skip_to_end();
        }
        self.write(format_args!("<{tag}>"));
        while let Some(piece) = self.next()? {
            match piece {
                Piece::Start(data) if tag.name == "layer" && data.name == "data" => {
                    let layer = tag.get("name").unwrap_or_default();
                    self.data(data, &tag).map_err(|cause| format!("layer {layer:?}: {cause}"))?;
                }
                Piece::Start(child) => self.element(child, depth + 1)?,
                Piece::Text(text) => self.write(escape(&text)),
            }
        }
        self.write(format_args!("</{}>", tag.name));
        Ok(())
    }

    /// Returns whether the element is wanted.
    fn mend(&mut self, tag: &mut Tag) -> Result<bool, Cause> {
        for key in ["source", "template"] {
            if let Some(path) = tag.remove(key) {
                tag.set(key, path.replace('\\', "/"));
            }
        }
        let value = tag.get("value").unwrap_or_default();
        match (tag.name.as_str(), tag.get("type").unwrap_or_default()) {
            ("map", _) => {
                check_map(tag)?;
                self.is_infinite = tag.get("infinite") == Some("1");
                tag.set_default("version", "1.0");
            }
            ("tileset", _) if tag.get("source").is_none() => {
                tag.whole_number::<u32>("tilewidth").and(tag.whole_number::<u32>("tileheight"))?;
                // The image decides how many tiles there are.
                tag.set("tilecount", "0");
                tag.set_default("columns", "0");
            }
            ("image", _) => {
                tag.set_default("width", "0");
                tag.set_default("height", "0");
                let embedded = "an image is stored inside the file; save it as a file of its own";
                return Ok(!tag.get("source").ok_or(embedded)?.is_empty());
            }
            // Or the class of its template would win.
            ("object", _) => tag.remove("class").into_iter().for_each(|it| tag.set("type", it)),
            ("property" | "item", "color") => return Ok(!value.is_empty()),
            ("property" | "item", "file") if !value.is_empty() => {
                tag.set("value", files::tidy(&self.folder.join(value)));
            }
            ("wangsets", _) => return Ok(false),
            _ => {}
        }
        Ok(true)
    }

    fn data(&mut self, mut data: Tag, layer: &Tag) -> Result<(), Cause> {
        let encoding = Encoding::of(&data)?;
        data.attributes.retain(|(_, value)| !value.is_empty());
        data.set_default("encoding", "csv");
        if encoding == Encoding::Zstd {
            data.remove("compression");
        }
        self.write(format_args!("<{data}>"));
        if self.is_infinite {
            while let Some(piece) = self.next()? {
                match piece {
                    Piece::Start(chunk) if chunk.name == "chunk" => {
                        check_numbers(&chunk)?;
                        self.write(format_args!("<{chunk}>"));
                        self.cells(&chunk, encoding)?;
                        self.write("</chunk>");
                    }
                    Piece::Text(text) if text.trim().is_empty() => {}
                    _ => return Err("the map is infinite, but these tiles are in no chunk".into()),
                }
            }
        } else {
            self.cells(layer, encoding)?;
        }
        self.write("</data>");
        Ok(())
    }

    /// Copies the cells of a layer or a chunk.
    fn cells(&mut self, block: &Tag, encoding: Encoding) -> Result<(), Cause> {
        let (width, height) = (block.whole_number::<u64>("width")?, block.whole_number("height")?);
        let wanted = width.saturating_mul(height);
        self.cells += wanted.max(MIN_CHUNK_CELLS);
        if self.cells > MAX_CELLS {
            let size = format!("with {width}x{height} more");
            return Err(format!("{size}, the map has over the limit of {MAX_CELLS} cells"));
        }
        let mut text = String::new();
        while let Some(piece) = self.next()? {
            match piece {
                Piece::Text(more) => text.push_str(&more),
                Piece::Start(tile) if tile.name == "tile" && encoding == Encoding::Csv => {
                    text.extend([tile.get("gid").unwrap_or("0"), ","]);
                    self.skip_to_end()?;
                }
                Piece::Start(other) => return Err(format!("<{}> is out of place", other.name)),
            }
        }
        let found = encoding.count(&mut text, wanted)?;
        if found != wanted {
            let found = if found > wanted { "more".to_owned() } else { found.to_string() };
            return Err(format!(
                "{width}x{height} cells need {wanted} tiles, but there are {found}"
            ));
        }
        self.write(text);
        Ok(())
    }
}

fn check_map(map: &Tag) -> Result<(), Cause> {
    let orientation = map.get("orientation").ok_or("<map> has no orientation")?;
    if orientation != "orthogonal" {
        return Err(format!(
            "the orientation {orientation:?} is not supported, only \"orthogonal\""
        ));
    }
    for key in ["tilewidth", "tileheight"] {
        if map.whole_number::<u32>(key)? == 0 {
            return Err(map.refuse(key, "0", "at least 1"));
        }
    }
    Ok(())
}

fn check_numbers(tag: &Tag) -> Result<(), Cause> {
    let is_sane = |number: &str| number.parse().is_ok_and(|it: f32| it.abs() <= MAX_NUMBER);
    for (key, value) in
        tag.attributes.iter().filter(|(key, _)| NUMBERS.split(' ').any(|it| it == key))
    {
        let is_sane =
            if key == "points" { value.split([' ', ',']).all(is_sane) } else { is_sane(value) };
        if !is_sane {
            return Err(tag.refuse(key, value, &format!("numeric and within ±{MAX_NUMBER}")));
        }
    }
    Ok(())
}

fn bad_xml(error: quick_xml::Error) -> Cause {
    format!("the XML is damaged: {error}")
}
