use crate::item::find;
use crate::{Item, Region, Sheet, Tileset, Walk};

/// What a folder holds: sheets, regions and further folders. Each generated module has one, `ALL`.
///
/// The look-ups take an original name, with or without its extension, or several joined by `/`.
/// A strip's cell size may be left out. They search item by item, so prefer the constants where the
/// name is known in advance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Group {
    pub(crate) name: &'static str,
    pub(crate) path: &'static str,
    pub(crate) items: &'static [Item],
}

impl Group {
    /// The folder's original name. The outermost group has the atlas's name.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Where the folder lies in the packed folder. Empty for the outermost group.
    pub const fn path(&self) -> &'static str {
        self.path
    }

    /// What the group holds directly, in natural order of name.
    pub const fn items(&self) -> &'static [Item] {
        self.items
    }

    /// Everything below the group, at any depth.
    pub fn walk(&self) -> Walk {
        Walk::new(self.items)
    }

    /// The first item of any kind at `path`.
    pub fn get(&self, path: &str) -> Option<Item> {
        find(self.items, path, Some)
    }

    /// The region at `path`.
    pub fn region(&self, path: &str) -> Option<Region> {
        find(self.items, path, Item::as_region)
    }

    /// The sheet at `path`.
    pub fn sheet(&self, path: &str) -> Option<Sheet> {
        find(self.items, path, Item::as_sheet)
    }

    /// The group at `path`.
    pub fn group(&self, path: &str) -> Option<Group> {
        find(self.items, path, Item::as_group)
    }

    /// The tile set at `path`.
    pub fn tileset(&self, path: &str) -> Option<Tileset> {
        find(self.items, path, Item::as_tileset)
    }
}
