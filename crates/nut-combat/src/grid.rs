use nut_math::{IVec2, Vec2, ivec2};

/// The broad phase: points hashed by their cell, and sorted anew each time by counting.
#[derive(Default)]
pub(crate) struct Grid {
    cells_per_pixel: f32,
    /// Where each bucket starts in `entries`. There is a power of two of them, and one more.
    starts: Vec<u32>,
    entries: Vec<(IVec2, u32)>,
}

impl Grid {
    pub fn fill(&mut self, cell_size: f32, points: impl ExactSizeIterator<Item = Vec2> + Clone) {
        self.cells_per_pixel = 1.0 / cell_size.max(1e-3);
        self.starts.clear();
        self.starts.resize((points.len() * 2).next_power_of_two() + 1, 0);
        self.entries.resize(points.len(), (IVec2::ZERO, 0));
        for point in points.clone() {
            let bucket = self.bucket(self.cell(point));
            self.starts[bucket] += 1;
        }
        let mut total = 0;
        for end in &mut self.starts {
            total += *end;
            *end = total;
        }
        // Filling each bucket from its end leaves the number of its start behind.
        for (index, point) in points.enumerate() {
            let cell = self.cell(point);
            let bucket = self.bucket(cell);
            self.starts[bucket] -= 1;
            self.entries[self.starts[bucket] as usize] = (cell, index as u32);
        }
    }

    /// The number of every point, with those of one cell together.
    pub fn by_cell(&self) -> impl Iterator<Item = usize> {
        self.entries.iter().map(|&(_, index)| index as usize)
    }

    /// Visits once the number of each point within `reach` along both axes, and some further off.
    #[inline]
    pub fn around(&self, center: Vec2, reach: Vec2, mut visit: impl FnMut(usize)) {
        let (min, max) = (self.cell(center - reach), self.cell(center + reach));
        let size = max.as_vec2() - min.as_vec2() + 1.0;
        if size.x * size.y > self.entries.len() as f32 {
            return self.entries.iter().for_each(|&(_, index)| visit(index as usize));
        }
        for y in min.y..=max.y {
            for cell in (min.x..=max.x).map(|x| ivec2(x, y)) {
                let bucket = self.bucket(cell);
                let entries = self.starts[bucket] as usize..self.starts[bucket + 1] as usize;
                let in_cell = self.entries[entries].iter().filter(|entry| entry.0 == cell);
                in_cell.for_each(|&(_, index)| visit(index as usize));
            }
        }
    }

    #[inline]
    fn cell(&self, point: Vec2) -> IVec2 {
        // Rounding towards zero makes the cells at the axes wider, which does no harm.
        (point * self.cells_per_pixel).clamp(Vec2::splat(-1e6), Vec2::splat(1e6)).as_ivec2()
    }

    /// Neighbours in a row get neighbouring buckets.
    #[inline]
    fn bucket(&self, cell: IVec2) -> usize {
        let row = (cell.y as u32).wrapping_mul(0x9e37_79b9) >> 8;
        row.wrapping_add(cell.x as u32) as usize & (self.starts.len() - 2)
    }
}
