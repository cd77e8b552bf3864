use std::ops::Range;

use nut_draw::internal::{Chunk, Quad};
use nut_math::{Rect, Vec2};

/// What is left of the chunks that straddle the edge of the culling area, in three columns. A
/// chunk that only shifts in the buffer is copied from here instead of being culled again.
#[derive(Default)]
pub(super) struct Survivors {
    pub quads: Vec<Quad>,
    pub origins: Vec<Vec2>,
    /// Each one's index in its chunk.
    picks: Vec<u32>,
}

impl Survivors {
    pub fn len(&self) -> usize {
        self.picks.len()
    }

    pub fn clear(&mut self) {
        self.quads.clear();
        self.origins.clear();
        self.picks.clear();
    }

    /// Adds those of a chunk's quads that touch an area.
    pub fn cull(&mut self, chunk: &Chunk, area: Rect) {
        if !area.overlaps(chunk.bounds()) {
            return;
        }
        // Most are ruled out by their origin, without a look at the larger column.
        let reach = chunk.reach();
        let near = Rect { min: area.min - reach.max, max: area.max - reach.min };
        for (index, &origin) in chunk.origins().iter().enumerate() {
            if near.overlaps(Rect { min: origin, max: origin }) {
                let quad = &chunk.local_quads()[index];
                if area.overlaps(quad.moved(origin).bounds()) {
                    self.quads.push(*quad);
                    self.origins.push(origin);
                    self.picks.push(index as u32);
                }
            }
        }
    }

    pub fn copy(&mut self, other: &Self, range: Range<usize>) {
        self.quads.extend_from_slice(&other.quads[range.clone()]);
        self.origins.extend_from_slice(&other.origins[range.clone()]);
        self.picks.extend_from_slice(&other.picks[range]);
    }

    /// Which of one chunk's survivors, counted from its first, are among some of its quads.
    #[inline]
    pub fn among(&self, of_chunk: Range<usize>, quads: Range<usize>) -> Range<usize> {
        let picks = &self.picks[of_chunk];
        let before = |quad: usize| picks.partition_point(|&pick| (pick as usize) < quad);
        before(quads.start)..before(quads.end)
    }
}
