use nut_draw::internal::{MaterialTable, Wardrobe, Wearer};

/// Copies of the layers' materials and wearers, which may change before the frame is finished.
#[derive(Default)]
pub(crate) struct Wardrobes {
    /// Those past `count` are kept for their memory.
    copies: Vec<(MaterialTable, Vec<Wearer>)>,
    count: usize,
}

impl Wardrobes {
    pub(super) fn clear(&mut self) {
        self.count = 0;
    }

    /// Returns the copy's index.
    pub fn add(&mut self, wardrobe: Wardrobe<'_>) -> usize {
        self.count += 1;
        self.copies.resize_with(self.copies.len().max(self.count), Default::default);
        let (materials, wearers) = &mut self.copies[self.count - 1];
        materials.copy_from(wardrobe.materials);
        wardrobe.wearers.clone_into(wearers);
        self.count - 1
    }

    pub fn materials(&self, index: Option<usize>) -> Option<&MaterialTable> {
        Some(&self.copies[index?].0)
    }

    pub fn wearer(&self, index: Option<usize>, key: Option<u32>) -> Wearer {
        let found = index.zip(key).and_then(|(index, key)| {
            let (_, wearers) = &self.copies[index];
            Some(wearers[wearers.binary_search_by_key(&key, |wearer| wearer.key).ok()?])
        });
        found.unwrap_or(Wearer::NOBODY)
    }
}
