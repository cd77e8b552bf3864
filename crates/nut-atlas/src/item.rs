use crate::{Group, Region, Sheet, Tileset};

/// Any entry in the tree of a generated module.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Item {
    /// One image.
    Region(Region),
    /// One animation.
    Sheet(Sheet),
    /// A folder, or an Aseprite file with tags.
    Group(Group),
    /// A folder of images that are never sliced or animated.
    Tileset(Tileset),
}

impl Item {
    /// The original name of the file (without its extension) or folder.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Region(region) => region.name(),
            Self::Sheet(sheet) => sheet.name(),
            Self::Group(group) => group.name(),
            Self::Tileset(tiles) => tiles.name(),
        }
    }

    /// Where the item comes from in the packed folder.
    pub const fn path(&self) -> &'static str {
        match self {
            Self::Region(region) => region.path(),
            Self::Sheet(sheet) => sheet.path(),
            Self::Group(group) => group.path(),
            Self::Tileset(tiles) => tiles.path(),
        }
    }

    /// What a group or tile set holds directly. Empty for a region or a sheet.
    pub const fn children(&self) -> &'static [Item] {
        match self {
            Self::Region(_) | Self::Sheet(_) => &[],
            Self::Group(group) => group.items(),
            Self::Tileset(tiles) => tiles.items(),
        }
    }

    /// The region, if the item is one.
    pub const fn as_region(self) -> Option<Region> {
        if let Self::Region(region) = self { Some(region) } else { None }
    }

    /// The sheet, if the item is one.
    pub const fn as_sheet(self) -> Option<Sheet> {
        if let Self::Sheet(sheet) = self { Some(sheet) } else { None }
    }

    /// The group, if the item is one.
    pub const fn as_group(self) -> Option<Group> {
        if let Self::Group(group) = self { Some(group) } else { None }
    }

    /// The tile set, if the item is one.
    pub const fn as_tileset(self) -> Option<Tileset> {
        if let Self::Tileset(tiles) = self { Some(tiles) } else { None }
    }

    fn is_called(&self, name: &str) -> bool {
        self.name() == name || self.path().rsplit('/').next() == Some(name)
    }

    /// Whether this is a strip whose name is `name` followed by its cell size.
    fn is_strip_called(&self, name: &str) -> bool {
        let before_cell = self.name().rsplit_once('(').map(|(before, _)| before);
        matches!(self, Self::Sheet(_))
            && before_cell.is_some_and(|before| before.trim_end_matches([' ', '_', '-']) == name)
    }
}

/// Finds the first item at `path` below `items` that `pick` accepts.
pub(crate) fn find<T>(items: &[Item], path: &str, pick: fn(Item) -> Option<T>) -> Option<T> {
    let called = |name| items.iter().filter(move |item| item.is_called(name));
    // The whole path is tried first, because an Aseprite tag may have a slash in its name.
    called(path)
        .chain(items.iter().filter(|item| item.is_strip_called(path)))
        .find_map(|item| pick(*item))
        .or_else(|| {
            let (first, rest) = path.split_once('/')?;
            called(first).find_map(|item| find(item.children(), rest, pick))
        })
}
