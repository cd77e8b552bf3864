use core::iter::FusedIterator;

use crate::Item;

/// More than the packer's limit on nested folders, so a walk needs no allocation.
const MAX_DEPTH: usize = 40;

/// An iterator over everything below a [`Group`](crate::Group) or [`Tileset`](crate::Tileset).
/// A folder comes just before what it holds.
#[derive(Clone, Debug)]
pub struct Walk {
    /// What is left of each open folder, outermost first.
    open: [&'static [Item]; MAX_DEPTH],
    depth: usize,
}

impl Walk {
    pub(crate) fn new(items: &'static [Item]) -> Self {
        let mut open: [&[Item]; MAX_DEPTH] = [&[]; MAX_DEPTH];
        open[0] = items;
        Self { open, depth: 0 }
    }

    /// Only the regions. Frames that belong to nothing but a sheet are not among them.
    pub fn regions(self) -> impl Iterator<Item = crate::Region> {
        self.filter_map(Item::as_region)
    }

    /// Only the sheets.
    pub fn sheets(self) -> impl Iterator<Item = crate::Sheet> {
        self.filter_map(Item::as_sheet)
    }
}

impl Iterator for Walk {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        while self.open[self.depth].is_empty() {
            self.depth = self.depth.checked_sub(1)?;
        }
        let item = *self.open[self.depth].split_off_first()?;
        self.depth += 1;
        self.open[self.depth] = item.children();
        Some(item)
    }
}

impl FusedIterator for Walk {}
