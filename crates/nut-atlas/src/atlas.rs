use core::fmt;

use crate::{Frame, Origin, Page, Region};

/// The pages of one packed atlas, and where every frame lies on them.
///
/// A generated module holds one, as `ATLAS`.
pub struct Atlas {
    pub(crate) name: &'static str,
    pub(crate) id: u64,
    pub(crate) pages: &'static [Page],
    pub(crate) len: usize,
    pub(crate) table: Table,
    pub(crate) origin: Option<Origin>,
}

pub(crate) enum Table {
    Direct(&'static [Frame]),
    /// rustc checks everything that a constant refers to, anew for each constant, but does not look
    /// behind a function. Without one, the time to compile grows with the square of the frames.
    Indirect(fn() -> &'static [Frame]),
}

impl Atlas {
    /// The name that the packer was given.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// A hash of the name. It stays the same when the art changes, so it tells which atlas a
    /// repacked one replaces. Give the atlases of one game different names.
    pub const fn id(&self) -> u64 {
        self.id
    }

    /// The textures, indexed by [`Region::page`].
    pub const fn pages(&self) -> &'static [Page] {
        self.pages
    }

    /// The number of regions, counting every frame of every sheet's source.
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether the atlas has no regions.
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The region with this [`Region::index`].
    pub fn region(&'static self, index: u32) -> Option<Region> {
        self.frames().get(index as usize).map(|frame| Region { atlas: self, frame, index })
    }

    /// Every region, in order of index.
    pub fn regions(
        &'static self,
    ) -> impl ExactSizeIterator<Item = Region> + DoubleEndedIterator + Clone {
        let region = move |(frame, index)| Region { atlas: self, frame, index };
        self.frames().iter().zip(0..self.len as u32).map(region)
    }

    /// Known only in a debug build.
    #[doc(hidden)]
    pub const fn origin(&self) -> Option<Origin> {
        self.origin
    }

    fn frames(&self) -> &'static [Frame] {
        match self.table {
            Table::Direct(frames) => frames,
            Table::Indirect(frames) => frames(),
        }
    }
}

impl fmt::Debug for Atlas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Atlas")
            .field("name", &self.name)
            .field("pages", &self.pages)
            .field("len", &self.len())
            .finish()
    }
}
