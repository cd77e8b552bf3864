use std::fmt;

use nut_atlas::{Atlas, Region};
use nut_math::{UVec2, Vec2, uvec2, vec2};
use serde::{Deserialize, Serialize};

/// How a picture is sampled when it is scaled or turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Filter {
    /// Smooth, for painted art.
    #[default]
    Linear,
    /// Blocky, for pixel art.
    Nearest,
}

/// A `Copy` name for a picture or a part of one: a loose image or a frame of a packed atlas.
///
/// It holds no pixels. One whose picture was removed draws nothing.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Image {
    pub(crate) source: Source,
    /// The left, top, width and height of the part that shows, within the untrimmed picture.
    pub(crate) part: [u16; 4],
    pub(crate) filter: Option<Filter>,
    /// Lets a generated constant be drawn with no loading step.
    #[serde(skip)]
    pub(crate) atlas: Option<&'static Atlas>,
    /// Whether it was cropped, and so keeps its size when its picture is reloaded.
    #[serde(skip)]
    pub(crate) is_cut: bool,
}

/// Both kinds are named by a hash of their name, which is the same in every run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    Loose { name: u64 },
    Packed { atlas: u64, index: u32 },
}

impl Image {
    pub(crate) fn whole(source: Source, size: UVec2) -> Self {
        let side = |pixels| u16::try_from(pixels).unwrap_or(u16::MAX);
        let part = [0, 0, side(size.x), side(size.y)];
        Self { source, part, filter: None, atlas: None, is_cut: false }
    }

    /// The width and height in pixels, transparent margins included.
    pub fn size(&self) -> Vec2 {
        vec2(self.part[2].into(), self.part[3].into())
    }

    /// A rectangle of this image, from its top-left corner. What lies outside the image is left out.
    #[must_use]
    pub fn crop(self, x: u32, y: u32, width: u32, height: u32) -> Self {
        let [left, top, old_width, old_height] = self.part;
        let within = |wanted: u32, room: u16| wanted.min(room.into()) as u16;
        let (x, y) = (within(x, old_width), within(y, old_height));
        let (width, height) = (within(width, old_width - x), within(height, old_height - y));
        let part = [left.saturating_add(x), top.saturating_add(y), width, height];
        Self { part, is_cut: true, ..self }
    }

    /// The whole cells of a strip or a grid, row by row. If not one fits, a warning is logged.
    pub fn cells(self, width: u32, height: u32) -> impl ExactSizeIterator<Item = Self> + Clone {
        let fit = |room: u16, cell: u32| u32::from(room).checked_div(cell).unwrap_or(0);
        let (columns, rows) = (fit(self.part[2], width), fit(self.part[3], height));
        if columns * rows == 0 {
            let [.., room_across, room_down] = self.part;
            log::warn!("an image of {room_across}x{room_down} has no cell of {width}x{height}");
        }
        (0..columns * rows).map(move |cell| {
            self.crop(cell % columns * width, cell / columns * height, width, height)
        })
    }

    /// The same image with a filter of its own, in place of the game's.
    #[must_use]
    pub fn with_filter(self, filter: Filter) -> Self {
        Self { filter: Some(filter), ..self }
    }

    /// The frame of a packed atlas that this is the whole of, with its pivot, sockets and boxes.
    pub fn region(&self) -> Option<Region> {
        let Source::Packed { index, .. } = self.source else { return None };
        self.atlas?.region(index).filter(|region| Self::from(*region).part == self.part)
    }

    /// The packed atlas that it is part of.
    #[doc(hidden)]
    pub fn atlas(&self) -> Option<&'static Atlas> {
        self.atlas
    }

    /// Gives a deserialised image its atlas back. Returns false if it needs one that is not there.
    #[doc(hidden)]
    pub fn link(&mut self, atlases: &[&'static Atlas]) -> bool {
        let Source::Packed { atlas: id, .. } = self.source else { return true };
        self.atlas = self.atlas.or_else(|| atlases.iter().copied().find(|atlas| atlas.id() == id));
        self.atlas.is_some()
    }
}

impl From<Region> for Image {
    fn from(region: Region) -> Self {
        let source = Source::Packed { atlas: region.atlas().id(), index: region.index() };
        let [width, height] = region.size();
        Self { atlas: Some(region.atlas()), ..Self::whole(source, uvec2(width, height)) }
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        (self.source, self.part, self.filter) == (other.source, other.part, other.filter)
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.region() {
            Some(region) => write!(f, "Image({:?})", region.path()),
            None => write!(f, "Image({:x?}, {:?})", self.source, self.part),
        }
    }
}
