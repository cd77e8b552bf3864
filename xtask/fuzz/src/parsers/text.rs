//! Saves, shaders, bitmap fonts and single words.

use std::collections::BTreeMap;

use nut_draw::{BmFont, Label, Pixels, Resources, Scaling, Shaders, Viewport};
use nut_input::Key;
use nut_math::{Color, uvec2};
use nut_save::Saves;
use nut_scene::{Camera, Graph};

use super::MODEST;
use crate::Parser;
use crate::scratch::Scratch;

pub const SAVE: Parser = Parser {
    name: "save",
    samples: || files!["crates/nut-save/tests/it/samples/format-1.ron"],
    read: |bytes| {
        #[derive(serde::Deserialize)]
        #[expect(dead_code, reason = "it is only read from the file")]
        struct Progress {
            level: u32,
            hero: String,
            #[serde(default)]
            bag: BTreeMap<String, Vec<f32>>,
        }
        let scratch = Scratch::new().with("progress.ron", bytes);
        let loaded = Saves::in_folder(scratch.folder()).load::<Progress>("progress");
        assert_eq!(std::fs::read(scratch.file("progress.ron")).unwrap(), bytes);
        assert!(loaded?.is_some());
        Ok(())
    },
    memory: MODEST,
};

pub const SHADER: Parser = Parser {
    name: "shader",
    samples: || files!["demos/assets/soldier/dye.wgsl", "xtask/fuzz/samples/loops.wgsl"],
    read: |bytes| {
        Shaders::default().add("test.wgsl", &String::from_utf8_lossy(bytes))?;
        Ok(())
    },
    memory: MODEST,
};

pub const BITMAP_FONT: Parser = Parser {
    name: "bitmap_font",
    samples: || files!["xtask/fuzz/samples/text.fnt", "xtask/fuzz/samples/xml.fnt"],
    read: |bytes| {
        let (file, mut resources) = (BmFont::parse("tiny.fnt", bytes)?, Resources::default());
        let pages = file.page_files().map(|_| Pixels::filled(12, 4, Color::WHITE)).collect();
        let font = resources.add_bitmap_font("tiny.fnt", file, pages)?;
        let mut graph = Graph::new();
        let label = Label::new("HЖ H\n?").with_font(font).with_size(4.0).with_wrap(9.0);
        graph.add_to_screen(label.with_outline(1.0, Color::BLACK));
        let viewport = Viewport::new(uvec2(320, 180), 1.0, Scaling::Window);
        graph.prepare(&Camera::new(), &viewport, 1.0, &mut resources);
        Ok(())
    },
    memory: 4 * MODEST,
};

/// Colours, and the names of keys.
pub const WORDS: Parser = Parser {
    name: "words",
    samples: || ["#ff8800", "#ff8800cc", "LeftShift", "F24"].map(Vec::from).into(),
    read: |bytes| {
        let word = String::from_utf8_lossy(bytes);
        if word.parse::<Key>().is_err() {
            word.parse::<Color>()?;
        }
        Ok(())
    },
    memory: MODEST,
};
