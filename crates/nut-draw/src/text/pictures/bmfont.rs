//! The meaning of the records in an AngelCode BMFont file.

use std::collections::BTreeMap;

use nut_math::{uvec2, vec2};

use super::design::{Design, Letter, alphas, is_opaque, recolored};
use super::records::{self, Record};
use crate::{FontError, Pixels};

const MAX_FILE_BYTES: usize = 64 << 20;
const MAX_PAGES: usize = 256;
/// Smoothed edges take dozens of levels of opacity. Pixel art has two, or a few for a shadow.
const MAX_PIXEL_ART_OPACITIES: usize = 8;
/// Where the Windows ANSI character set differs from Unicode: from 0x80 to 0x9f.
const ANSI: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// An AngelCode BMFont file that was read, and now needs its images. Give both to
/// [`Resources::add_bitmap_font`](crate::Resources::add_bitmap_font).
#[derive(Default)]
pub struct BmFont {
    size: i32,
    line_height: i32,
    base: i32,
    /// Whether each channel of a page holds glyphs of its own.
    is_packed: bool,
    /// The character set, unless it is Unicode.
    charset: Option<String>,
    files: BTreeMap<i32, String>,
    /// What the `page` of a letter stands for.
    layers: Vec<Layer>,
    letters: Vec<(char, Letter)>,
    kerning: Vec<(char, char, f32)>,
}

/// A page, or one channel of it.
#[derive(Clone, Copy, PartialEq)]
struct Layer {
    page: i32,
    channel: Option<usize>,
}

impl BmFont {
    /// Reads the text or the XML form. `name` is for the error.
    ///
    /// # Errors
    /// If it is neither, or is damaged.
    pub fn parse(name: &str, file: &[u8]) -> Result<Self, FontError> {
        Self::read(name, file).map_err(|cause| FontError::new(name, cause))
    }

    fn read(name: &str, file: &[u8]) -> Result<Self, String> {
        check_form(file)?;
        let text = records::decode(file);
        let mut font = Self::default();
        // A letter depends on the header, wherever in the file that is.
        for record in records::records(&text) {
            font.read_header(&record)?;
        }
        if font.line_height == 0 {
            return Err("it is not a BMFont file: it has no `common` record".into());
        }
        let (mut promised, mut found) = (0, 0);
        for record in records::records(&text) {
            match record.tag {
                "chars" | "kernings" => promised += i64::from(record.number("count")?.unwrap_or(0)),
                "char" => font.read_letter(&record)?,
                "kerning" => font.read_kerning(&record)?,
                _ => {}
            }
            found += i64::from(matches!(record.tag, "char" | "kerning"));
        }
        // People delete lines by hand and leave the count, so this is no error.
        if found < promised {
            log::warn!("font {name:?} has {found} of its {promised} records: it may be cut short");
        }
        Ok(font)
    }

    /// The names of the images that it needs, as the file gives them.
    pub fn page_files(&self) -> impl Iterator<Item = &str> {
        self.layers.iter().map(|layer| self.files[&layer.page].as_str())
    }

    #[track_caller]
    pub(super) fn design(self, images: Vec<Pixels>) -> Design {
        assert_eq!(images.len(), self.layers.len(), "a font needs an image for each page file");
        let white = |alpha| [u8::MAX, u8::MAX, u8::MAX, alpha];
        let page = |(layer, image): (&Layer, Pixels)| match layer.channel {
            Some(channel) => recolored(&image, |pixel| white(pixel[channel])),
            // An export of 8 bits has light letters on black.
            None if is_opaque(&image) => recolored(&image, |[r, g, b, _]| white(r.max(g).max(b))),
            None => image,
        };
        let pages = Vec::from_iter(self.layers.iter().zip(images).map(page));
        let mut is_used = [false; 256];
        pages.iter().flat_map(alphas).for_each(|alpha| is_used[usize::from(alpha)] = true);
        // A negative size means that it is that of the letters, and not of their cells.
        let em = if self.size == 0 { self.line_height } else { self.size.abs() } as f32;
        Design {
            em,
            line_height: self.line_height as f32,
            base: self.base as f32,
            space: (em / 3.0).round(),
            is_pixel_art: is_used.iter().filter(|&&it| it).count() <= MAX_PIXEL_ART_OPACITIES,
            letters: self.letters,
            kerning: self.kerning,
            pages,
        }
    }

    fn read_header(&mut self, record: &Record<'_>) -> Result<(), String> {
        match record.tag {
            "info" => {
                self.size = record.number("size")?.unwrap_or(0);
                // Hiero says that it is not Unicode, names no other set, and is Unicode.
                let is_unicode = record.text("unicode").is_none_or(|flag| flag != "0");
                let charset = record.text("charset").filter(|name| !is_unicode && !name.is_empty());
                self.charset = charset.map(String::from);
            }
            "common" => {
                self.line_height = record.required("lineHeight")?;
                if self.line_height <= 0 {
                    return Err(record.fault("lineHeight must be positive"));
                }
                self.base = record.number("base")?.unwrap_or(self.line_height);
                self.is_packed = record.number("packed")? == Some(1);
            }
            "page" => {
                let file = record.text("file").filter(|file| !file.is_empty());
                let file = file.ok_or_else(|| record.fault("`page` has no file"))?;
                self.files.insert(record.number("id")?.unwrap_or(0), file.into());
                if self.files.len() > MAX_PAGES {
                    return Err(format!("it has more than {MAX_PAGES} pages"));
                }
            }
            "distanceField" => {
                return Err("its images are distance fields; export it as plain pictures".into());
            }
            _ => {}
        }
        Ok(())
    }

    fn read_letter(&mut self, record: &Record<'_>) -> Result<(), String> {
        let Some(character) = self.character(record, "id")? else { return Ok(()) };
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|key| record.unsigned(key));
        let [left, top, advance] =
            ["xoffset", "yoffset", "xadvance"].map(|key| record.required(key));
        let mut letter = Letter {
            page: 0,
            corner: uvec2(x?, y?),
            size: uvec2(width?, height?),
            offset: vec2(left? as f32, (top? - self.base) as f32),
            advance: advance? as f32,
        };
        if letter.place().is_some() {
            letter.page = self.layer_of(record)?;
        }
        self.letters.push((character, letter));
        Ok(())
    }

    fn layer_of(&mut self, letter: &Record<'_>) -> Result<usize, String> {
        let page = letter.number("page")?.unwrap_or(0);
        if !self.files.contains_key(&page) {
            return Err(letter.fault(&format!("no `page` record has the id {page}")));
        }
        // The bits for red, green, blue and alpha.
        let bit = letter.number("chnl")?.filter(|_| self.is_packed);
        let layer = Layer { page, channel: [4, 2, 1, 8].iter().position(|&it| Some(it) == bit) };
        Ok(self.layers.iter().position(|&known| known == layer).unwrap_or_else(|| {
            self.layers.push(layer);
            self.layers.len() - 1
        }))
    }

    fn read_kerning(&mut self, record: &Record<'_>) -> Result<(), String> {
        let pair = self.character(record, "first")?.zip(self.character(record, "second")?);
        let amount = record.required("amount")? as f32;
        self.kerning.extend(pair.map(|(left, right)| (left, right, amount)));
        Ok(())
    }

    /// Gives `None` for a number that is no character, such as the -1 of a tool's own box.
    fn character(&self, record: &Record<'_>, key: &str) -> Result<Option<char>, String> {
        let Ok(code) = u32::try_from(record.required(key)?) else { return Ok(None) };
        match (self.charset.as_deref(), code) {
            (Some("ANSI"), 0x80..=0x9f) => Ok(ANSI.chars().nth(code as usize - 0x80)),
            (None | Some("ANSI"), _) | (_, ..0x80) => Ok(char::from_u32(code)),
            (Some(charset), _) => Err(record.fault(&format!(
                "{code} is in the character set {charset:?}; export it as Unicode"
            ))),
        }
    }
}

fn check_form(file: &[u8]) -> Result<(), &'static str> {
    match file.trim_ascii_start() {
        _ if file.len() > MAX_FILE_BYTES => Err("it is larger than the limit of 64 MiB"),
        [] => Err("the file is empty"),
        [b'B', b'M', b'F', ..] => Err("it is a binary BMFont file; export it as text or XML"),
        [b'{', ..] => Err("it is JSON; export it as BMFont text or XML"),
        [0x89, b'P', b'N', b'G', ..] => {
            Err("it is an image; give the .fnt file, or load the image as a grid font")
        }
        _ => Ok(()),
    }
}

impl std::fmt::Debug for BmFont {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("BmFont")
            .field("size", &self.size)
            .field("files", &self.files)
            .finish_non_exhaustive()
    }
}
