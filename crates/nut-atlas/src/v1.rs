//! The constructors that version 1 of the generated code calls.
//!
//! People commit generated modules, so these signatures never change. A later format adds its own
//! constructors beside them. `tests/v1` holds a sample that must always compile.

use crate::atlas::Table;
use crate::{
    Atlas, Borders, Direction, Frame, FrameBox, FrameEvent, Group, Item, Origin, Page, PixelRect,
    Region, Sheet, Socket, Tileset,
};

/// 64-bit FNV-1a.
const fn hash(text: &str) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    let mut rest = text.as_bytes();
    while let [byte, tail @ ..] = rest {
        hash = (hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3);
        rest = tail;
    }
    hash
}

#[doc(hidden)]
impl Atlas {
    pub const fn v1(name: &'static str, pages: &'static [Page], frames: &'static [Frame]) -> Self {
        let (len, table) = (frames.len(), Table::Direct(frames));
        Self { name, id: hash(name), pages, len, table, origin: None }
    }

    /// For an atlas with many constants, which are then made by `Region::v1_indirect`.
    pub const fn v1_indirect(
        name: &'static str,
        pages: &'static [Page],
        len: usize,
        frames: fn() -> &'static [Frame],
    ) -> Self {
        Self { name, id: hash(name), pages, len, table: Table::Indirect(frames), origin: None }
    }

    /// The compiler evaluates this, so unless `is_debug`, none of the paths reaches the program.
    pub const fn v1_origin(
        self,
        is_debug: bool,
        module: &'static str,
        package: Option<&'static str>,
        out_dir: Option<&'static str>,
    ) -> Self {
        let origin = if is_debug { Some(Origin { module, package, out_dir }) } else { None };
        Self { origin, ..self }
    }
}

#[doc(hidden)]
impl Page {
    pub const fn v1(
        name: &'static str,
        size: [u32; 2],
        png: &'static [u8],
        companions: &'static [(&'static str, Page)],
    ) -> Self {
        Self { name, size, png, companions }
    }
}

#[doc(hidden)]
impl Frame {
    pub const fn v1(
        name: &'static str,
        path: &'static str,
        page: u32,
        [x, y, width, height]: [u32; 4],
        offset: [u32; 2],
        size: [u32; 2],
        pivot: [f32; 2],
    ) -> Self {
        let rect = PixelRect { x, y, width, height };
        let (boxes, sockets, nine_slice) = (&[], &[], None);
        Self { name, path, page, rect, offset, size, pivot, boxes, sockets, nine_slice }
    }

    pub const fn v1_boxes(self, boxes: &'static [FrameBox]) -> Self {
        Self { boxes, ..self }
    }

    pub const fn v1_sockets(self, sockets: &'static [Socket]) -> Self {
        Self { sockets, ..self }
    }

    pub const fn v1_nine_slice(self, [left, top, right, bottom]: [u32; 4]) -> Self {
        Self { nine_slice: Some(Borders { left, top, right, bottom }), ..self }
    }
}

#[doc(hidden)]
impl FrameBox {
    pub const fn v1(name: &'static str, [x, y, width, height]: [f32; 4]) -> Self {
        Self { name, position: [x, y], size: [width, height] }
    }
}

#[doc(hidden)]
impl Socket {
    pub const fn v1(name: &'static str, position: [f32; 2]) -> Self {
        Self { name, position }
    }
}

#[doc(hidden)]
impl Region {
    pub const fn v1(atlas: &'static Atlas, index: u32) -> Self {
        let Table::Direct(frames) = atlas.table else { panic!("this atlas needs `v1_indirect`") };
        Self::v1_indirect(atlas, frames, index)
    }

    pub const fn v1_indirect(atlas: &'static Atlas, frames: &'static [Frame], index: u32) -> Self {
        Self { atlas, frame: &frames[index as usize], index }
    }
}

#[doc(hidden)]
impl Sheet {
    pub const fn v1(
        name: &'static str,
        path: &'static str,
        frames: &'static [Region],
        durations: &'static [f32],
        direction: Direction,
        events: &'static [FrameEvent],
    ) -> Self {
        assert!(frames.len() == durations.len(), "a sheet needs one duration for each frame");
        Self { name, path, frames, durations, direction, events }
    }
}

#[doc(hidden)]
impl FrameEvent {
    pub const fn v1(name: &'static str, frame: u32, last_frame: Option<u32>) -> Self {
        Self { name, frame, last_frame }
    }
}

#[doc(hidden)]
impl Group {
    pub const fn v1(name: &'static str, path: &'static str, items: &'static [Item]) -> Self {
        Self { name, path, items }
    }
}

#[doc(hidden)]
impl Tileset {
    pub const fn v1(name: &'static str, path: &'static str, items: &'static [Item]) -> Self {
        Self(Group::v1(name, path, items))
    }
}
