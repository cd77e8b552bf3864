use crate::{Group, Item, Region, Walk};

/// A folder in which every image is one region. It is the `ALL` of its generated module.
///
/// Names are looked up as in a [`Group`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tileset(pub(crate) Group);

impl Tileset {
    /// The folder's original name. The outermost tile set has the atlas's name.
    pub const fn name(&self) -> &'static str {
        self.0.name()
    }

    /// Where the folder lies in the packed folder.
    pub const fn path(&self) -> &'static str {
        self.0.path()
    }

    /// The regions and tile sets that it holds directly, in natural order of name.
    pub const fn items(&self) -> &'static [Item] {
        self.0.items()
    }

    /// The regions that it holds directly.
    pub fn regions(&self) -> impl DoubleEndedIterator<Item = Region> + Clone + use<> {
        self.items().iter().filter_map(|item| item.as_region())
    }

    /// Everything below the tile set, at any depth.
    pub fn walk(&self) -> Walk {
        self.0.walk()
    }

    /// The first item of any kind at `path`.
    pub fn get(&self, path: &str) -> Option<Item> {
        self.0.get(path)
    }

    /// The region at `path`.
    pub fn region(&self, path: &str) -> Option<Region> {
        self.0.region(path)
    }

    /// The tile set at `path`.
    pub fn tileset(&self, path: &str) -> Option<Tileset> {
        self.0.tileset(path)
    }
}
