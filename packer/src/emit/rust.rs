//! Writes the Rust module, in version 1 of the format (see `nut-atlas`).
//!
//! It must work both as `mod art;` and inside `include!`, so it has no inner attributes: all of it
//! lies in one private module that carries them.
//!
//! A running game reads the lines of the pages and frames as text to reload the atlas, so their
//! layout is part of the format.

use super::{Atlas, join};
use crate::marks::Span;
use crate::output::{FILE_LIST, OutputFile, SIGNATURE};
use crate::text::printable;
use crate::tree::{Kind, Node, Sheet};
use crate::{Emit, Packer};

const TYPES: &str = "Direction, FrameEvent, Group, Item, Region, Sheet, Tileset";
const TABLE_TYPES: &str = "Atlas, Frame, FrameBox, Page, Socket";
/// The compiler fills the paths in, so the file is the same on every machine.
const ORIGIN: &str = concat!(
    ".v1_origin(cfg!(debug_assertions), file!(), ",
    r#"option_env!("CARGO_MANIFEST_DIR"), option_env!("OUT_DIR"))"#,
);

/// `others` are the files that are written beside it.
pub fn rust(atlas: &Atlas, others: &[OutputFile], packer: &Packer) -> OutputFile {
    let mut code = Code { atlas, text: String::new(), depth: 0 };
    code.line(&format!("// {SIGNATURE}, format 1. Pack again instead of editing."));
    code.line(
        format!("{FILE_LIST} {}", join(others.iter().map(|file| &file.name), " ")).trim_end(),
    );
    code.line("");
    if packer.emit == Emit::Crate {
        code.line(&format!("//! The `{}` atlas.\n", atlas.name));
        code.line("#![no_std]\n#![allow(non_snake_case)]\n");
    }
    code.line("#[rustfmt::skip]\n#[allow(unused_imports)]");
    code.line(&format!("use nut_atlas::{{{TABLE_TYPES}, {TYPES}}};\n"));
    code.line("#[rustfmt::skip]\n#[allow(unused_imports, clippy::wildcard_imports)]");
    code.line("pub use self::__generated::*;\n");
    code.line("#[rustfmt::skip]");
    code.line("// Names and numbers come from the art, and a game need not use all of it.");
    code.line("#[allow(dead_code, unused_imports, unreachable_pub, nonstandard_style)]");
    code.line("#[allow(clippy::module_inception, clippy::approx_constant, clippy::pedantic)]");
    code.block("mod __generated {", "}", |code| {
        code.line(&format!("use super::{{{TABLE_TYPES}, {TYPES}}};\n"));
        code.contents(&atlas.tree.root);
        code.line("");
        code.table(packer.embed);
        if !atlas.tree.script_anchors.is_empty() {
            code.line("\n    // Tells rustc that the use of these scripts is no accident.");
            code.line(&format!("const _{}: () = ();", atlas.tree.script_anchors));
        }
    });
    OutputFile { name: format!("{}.rs", atlas.name), bytes: code.text.into_bytes() }
}

struct Code<'a> {
    atlas: &'a Atlas<'a>,
    text: String,
    depth: usize,
}

impl Code<'_> {
    fn line(&mut self, line: &str) {
        if !line.is_empty() && !line.starts_with('\n') {
            self.text += &"    ".repeat(self.depth);
        }
        self.text += line;
        self.text.push('\n');
    }

    fn block(&mut self, open: &str, close: &str, inside: impl FnOnce(&mut Self)) {
        self.line(open);
        self.depth += 1;
        inside(self);
        self.depth -= 1;
        self.line(close);
    }

    fn contents(&mut self, module: &Node) {
        let children = module.children().unwrap_or_default();
        children.iter().enumerate().for_each(|(at, child)| self.item(child, &children[..at]));
        let (kind, Node { name, path, .. }) = (type_name(module), module);
        self.line("/// Everything in this module, to walk or to search by name.");
        self.block(
            &format!("pub const ALL: {kind} = {kind}::v1({name:?}, {path:?}, &["),
            "]);",
            |code| {
                for child in children.iter().filter(|c| !matches!(c.kind, Kind::Shortcut(_))) {
                    let all = if child.children().is_some() { "::ALL" } else { "" };
                    code.line(&format!("Item::{}({}{all}),", type_name(child), child.ident));
                }
            },
        );
    }

    fn item(&mut self, node: &Node, earlier: &[Node]) {
        let (ident, source) = (&node.ident, code_span(&node.path));
        match &node.kind {
            Kind::Region(index) => {
                let [width, height] = self.atlas.art.frames[*index].size;
                self.line(&format!("/// {source}, {width}x{height}."));
                self.line(&format!("pub const {ident}: Region = __region({index});"));
            }
            Kind::Sheet(sheet) => self.sheet(node, sheet),
            Kind::Shortcut(index) => {
                let mut folders = earlier.iter().rev().filter(|other| other.path == node.path);
                let (module, sheet) = folders
                    .find_map(|folder| Some((&folder.ident, &folder.children()?[*index])))
                    .expect("a shortcut follows its folder");
                self.line(&format!("/// {}, by its folder's name.", code_span(&sheet.path)));
                self.line(&format!("pub const {ident}: Sheet = self::{module}::{};", sheet.ident));
            }
            Kind::Group(_) | Kind::Tileset(_) => {
                self.line(&format!("/// {source}"));
                self.block(&format!("pub mod {ident} {{"), "}", |code| {
                    code.line(&format!("use super::{{__region, {TYPES}}};"));
                    code.contents(node);
                });
            }
        }
    }

    fn sheet(&mut self, Node { name, path, ident, .. }: &Node, sheet: &Sheet) {
        let (count, first) = (sheet.frames.len(), &self.atlas.art.frames[sheet.frames[0]]);
        let ([width, height], plural) = (first.size, if count == 1 { "" } else { "s" });
        self.line(&format!("/// {}, {count} frame{plural} of {width}x{height}.", code_span(path)));
        self.block(&format!("pub const {ident}: Sheet = Sheet::v1("), ");", |code| {
            code.line(&format!("{name:?}, {path:?},"));
            let frames = sheet.frames.iter().map(|index| format!("__region({index})"));
            code.line(&format!("&[{}],", join(frames, ", ")));
            let events = sheet.events.iter().map(|(name, Span { first, last })| {
                format!("FrameEvent::v1({name:?}, {first}, {last:?})")
            });
            let Sheet { durations, direction, .. } = sheet;
            code.line(&format!(
                "&{durations:?}, Direction::{direction:?}, &[{}],",
                join(events, ", ")
            ));
        });
    }

    fn table(&mut self, embed: bool) {
        let (atlas, count) = (self.atlas, self.atlas.art.frames.len());
        self.line("/// The pages, and where every frame lies on them.");
        let open = format!("pub static ATLAS: Atlas = Atlas::v1_indirect({:?}, &[", atlas.name);
        self.block(&open, &format!("], {count}, || &__FRAMES){ORIGIN};\n"), |code| {
            (0..atlas.layout.pages.len()).for_each(|index| code.page(index, embed));
        });
        self.block("const fn __region(index: u32) -> Region {", "}\n", |code| {
            code.line("Region::v1_indirect(&ATLAS, &__FRAMES, index)");
        });
        self.line("// Name, path, page, rectangle, offset, untrimmed size, pivot.");
        self.block(&format!("static __FRAMES: [Frame; {count}] = ["), "];", |code| {
            (0..count).for_each(|index| code.frame(index));
        });
    }

    fn page(&mut self, index: usize, embed: bool) {
        let atlas = self.atlas;
        let page = |kind, companions: &str| {
            let (name, size) = (atlas.page_name(index, kind), atlas.layout.pages[index].size);
            let bytes = if embed { format!("include_bytes!({name:?})") } else { "&[]".into() };
            format!("Page::v1({name:?}, {size:?}, {bytes}, &[{companions}])")
        };
        let companion = |kind| format!("({kind:?}, {})", page(Some(kind), ""));
        let companions = join(atlas.companion_kinds(index).into_iter().map(companion), ", ");
        self.line(&format!("{},", page(None, &companions)));
    }

    fn frame(&mut self, index: usize) {
        let (frame, (page, rect)) =
            (&self.atlas.art.frames[index], self.atlas.layout.frames[index]);
        let (rect, marks) = ([rect.x, rect.y, rect.width, rect.height], &frame.marks);
        let mut line = format!(
            "Frame::v1({:?}, {:?}, {page}, {rect:?}, {:?}, {:?}, {:?})",
            frame.name,
            frame.path,
            frame.offset,
            frame.size,
            frame.pivot()
        );
        line += &marks_call("v1_boxes", "FrameBox", &marks.boxes);
        line += &marks_call("v1_sockets", "Socket", &marks.sockets);
        line.extend(marks.nine_slice.map(|borders| format!(".v1_nine_slice({borders:?})")));
        self.line(&(line + ","));
    }
}

fn marks_call<const N: usize>(method: &str, kind: &str, marks: &[(String, [f32; N])]) -> String {
    let items = marks.iter().map(|(name, numbers)| format!("{kind}::v1({name:?}, {numbers:?})"));
    if marks.is_empty() { String::new() } else { format!(".{method}(&[{}])", join(items, ", ")) }
}

fn type_name(node: &Node) -> &'static str {
    match node.kind {
        Kind::Region(_) => "Region",
        Kind::Sheet(_) | Kind::Shortcut(_) => "Sheet",
        Kind::Group(_) => "Group",
        Kind::Tileset(_) => "Tileset",
    }
}

/// Markdown that shows `text` as it is. Three backticks could open a doctest, so a name that has
/// any is shown with them escaped.
fn code_span(text: &str) -> String {
    format!("`{}`", printable(text).replace('`', "\\u{60}"))
}
