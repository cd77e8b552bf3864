use nut_draw::MaterialId;
use serde::{Deserialize, Serialize};

/// The overlay materials of a troop, each with how many wear it. They are numbered from 1, and 0
/// stands for none. The number of one that nobody wears is given out again.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Overlays(pub Vec<(MaterialId, u32)>);

impl Overlays {
    pub fn get(&self, number: u32) -> Option<MaterialId> {
        number.checked_sub(1).map(|index| self.0[index as usize].0)
    }

    pub fn put_on(&mut self, material: Option<MaterialId>) -> u32 {
        let Some(material) = material else { return 0 };
        let same = self.0.iter().position(|(other, _)| *other == material);
        let index = same.or_else(|| self.0.iter().position(|&(_, wearers)| wearers == 0));
        let index = index.unwrap_or_else(|| {
            self.0.push((material, 0));
            self.0.len() - 1
        });
        self.0[index] = (material, self.0[index].1 + 1);
        index as u32 + 1
    }

    pub fn take_off(&mut self, number: u32) {
        if let Some(index) = number.checked_sub(1) {
            self.0[index as usize].1 -= 1;
        }
    }

    /// Whether its counts are those of these numbers.
    pub fn are_worn_by(&self, mut numbers: impl Iterator<Item = u32>) -> bool {
        let mut counts = vec![0; self.0.len() + 1];
        numbers.all(|it| counts.get_mut(it as usize).map(|count| *count += 1).is_some())
            && self.0.iter().map(|(_, wearers)| wearers).eq(&counts[1..])
    }
}
