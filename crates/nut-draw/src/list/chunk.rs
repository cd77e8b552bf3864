use std::ops::Range;

use nut_math::{Rect, Vec2, fetch_all};

use super::extent::Extent;
use crate::quad::Quad;
use crate::textures::TextureId;

/// A run of neighbours in a draw list: the unit that is culled and uploaded.
///
/// Each quad counts from an origin in a column of its own, so a move writes 8 bytes and not 40.
// In this order, what a move touches lies in two cache lines.
#[repr(C, align(64))]
pub struct Chunk {
    pub(super) origins: Vec<Vec2>,
    /// How many moves have widened `spread` since it was last made tight.
    moves: u32,
    pub(super) is_edited: bool,
    /// Whether corners have changed.
    pub(super) is_turned: bool,
    /// Whether anything but origins and corners has changed.
    pub(super) is_restyled: bool,
    /// Whether it still has the keys and quads of items that were removed.
    pub(super) has_gaps: bool,
    /// Holds the origins.
    spread: Extent,
    /// Holds the quads, each from its origin.
    reach: Extent,
    stamp: u64,
    quads_stamp: u64,
    pub(super) quads: Vec<Quad>,
    /// While it is set aside for a refill, how many of its keys have not been taken. Otherwise 0.
    pub(super) left_aside: u32,
    /// How many rounds of turns have widened `reach` since it was last made tight.
    turned_rounds: u8,
    /// Whether all its quads were plain pictures when it was last settled.
    pub(super) is_all_plain: bool,
    /// How many of its quads are [holes](Self::HOLE).
    pub(super) holes: u32,
    textures: Vec<TextureRun>,
    pub(super) keys: Vec<u32>,
}

/// Neighbouring quads with one texture, and how many they are.
type TextureRun = (TextureId, u32);

const TURNED_ROUNDS_PER_REFIT: u8 = 32;
const FETCHED_AHEAD: usize = 256;

impl Chunk {
    /// The origin of a quad that belongs to no item. So far away, all its corners are one point.
    pub const HOLE: Vec2 = Vec2::splat(Extent::FAR);

    pub(super) fn new() -> Self {
        Self {
            origins: Vec::new(),
            moves: 0,
            is_edited: false,
            is_turned: false,
            is_restyled: false,
            has_gaps: false,
            spread: Extent::NOTHING,
            reach: Extent::NOTHING,
            stamp: 0,
            quads_stamp: 0,
            quads: Vec::new(),
            left_aside: 0,
            turned_rounds: 0,
            is_all_plain: false,
            holes: 0,
            textures: Vec::new(),
            keys: Vec::new(),
        }
    }

    /// The quads where they are drawn, back to front.
    pub fn quads(&self) -> impl Iterator<Item = Quad> {
        let all = self.quads.iter().zip(&self.origins);
        all.filter(|(_, origin)| **origin != Self::HOLE).map(|(quad, &origin)| quad.moved(origin))
    }

    /// How many of the [local quads](Self::local_quads) are [holes](Self::HOLE).
    #[inline]
    pub fn holes(&self) -> usize {
        self.holes as usize
    }

    /// The quads, each from its origin, with any holes.
    #[inline]
    pub fn local_quads(&self) -> &[Quad] {
        &self.quads
    }

    /// One for each quad.
    #[inline]
    pub fn origins(&self) -> &[Vec2] {
        &self.origins
    }

    /// A rectangle that holds every quad, perhaps with room to spare.
    #[inline]
    pub fn bounds(&self) -> Rect {
        self.spread.plus(self.reach).rect()
    }

    /// A rectangle that holds the [local quads](Self::local_quads).
    #[inline]
    pub fn reach(&self) -> Rect {
        self.reach.rect()
    }

    /// The texture and the length of each run of quads that share one.
    #[inline]
    pub fn textures(&self) -> &[TextureRun] {
        &self.textures
    }

    /// Within one [`Rope`](super::Rope), an equal stamp means the same chunk with the same quads
    /// in the same places.
    #[inline]
    pub fn stamp(&self) -> u64 {
        self.stamp
    }

    /// The stamp of the last edit that was more than a move.
    #[inline]
    pub fn quads_stamp(&self) -> u64 {
        self.quads_stamp
    }

    /// As many as are worth fetching ahead.
    #[inline]
    pub(super) fn first_origins(&self) -> &[Vec2] {
        &self.origins[..self.origins.len().min(FETCHED_AHEAD)]
    }

    /// Brings it into the cache.
    pub(super) fn fetch(&self) {
        fetch_all(self.first_origins());
        fetch_all(&self.quads[..self.first_origins().len()]);
    }

    #[inline]
    pub(super) fn set_origin(&mut self, quads: Range<usize>, origin: Vec2) {
        if quads.len() == 1 {
            self.origins[quads.start] = origin;
        } else {
            self.origins[quads].fill(origin);
        }
    }

    #[inline]
    pub(super) fn turn_quad(&mut self, index: usize, origin: Vec2, corners: [Vec2; 3]) {
        (self.origins[index], self.quads[index].corners) = (origin, corners);
        self.reach = self.reach.including_corners(corners);
    }

    /// Widens the bounds for an origin that has moved.
    #[inline]
    pub(super) fn follow(&mut self, origin: Vec2) {
        self.spread = self.spread.including(origin);
        self.moves = self.moves.saturating_add(1);
    }

    /// Brings what is derived from the quads up to date. `is_followed` says that every move has
    /// been [followed](Self::follow).
    #[inline]
    pub(super) fn settle(&mut self, stamp: u64, is_followed: bool) {
        if self.is_restyled {
            let runs = self.quads.chunk_by(|a, b| a.texture == b.texture);
            self.textures.clear();
            self.textures.extend(runs.map(|run| (run[0].texture, run.len() as u32)));
            self.is_all_plain = self.textures.iter().all(|&(texture, _)| is_plain(texture));
        }
        let has_new_quads = self.is_restyled || self.is_turned;
        if has_new_quads {
            (self.quads_stamp, self.turned_rounds) = (stamp, self.turned_rounds + 1);
            if self.is_restyled || self.turned_rounds == TURNED_ROUNDS_PER_REFIT {
                (self.reach, self.turned_rounds) = (Extent::of_quads(&self.quads), 0);
            }
        }
        if has_new_quads || !is_followed || self.moves as usize >= self.origins.len() {
            (self.spread, self.moves) = (Extent::of_points(&self.origins), 0);
        }
        self.stamp = stamp;
        (self.is_edited, self.is_turned, self.is_restyled) = (false, false, false);
    }

    /// Empties it, and keeps its memory.
    pub(super) fn clear(&mut self) {
        self.keys.clear();
        self.quads.clear();
        self.origins.clear();
        (self.is_edited, self.has_gaps, self.holes, self.left_aside) = (false, false, 0, 0);
    }
}

/// Whether quads with this texture are pictures with no draw state.
pub(super) fn is_plain(texture: TextureId) -> bool {
    texture != TextureId::NONE && texture.state().is_none()
}
