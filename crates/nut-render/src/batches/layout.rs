use std::ops::Range;

use nut_draw::internal::{Chunk, Move, Quad, Rope};
use nut_math::{Rect, Vec2};

use super::runs::{self, Run};
use super::stale::Stale;
use super::survivors::Survivors;

/// Which quads of a list are near the view, and where they lie in an instance buffer.
#[derive(Default)]
pub(super) struct Layout {
    /// The rope's stamp and the rectangle that this was made for.
    pub made_for: Option<(u64, Rect)>,
    pub runs: Vec<Run>,
    /// How many of its quads belong to items that were removed.
    pub holes: usize,
    pub stale_quads: Stale,
    pub stale_origins: Stale,
    /// Single origins that have changed. Those in stale blocks may be out of place.
    pub patches: Vec<Patch>,
    /// By the chunks' numbers.
    spans: Vec<Span>,
    /// The buffer from end to end.
    pieces: Vec<Piece>,
    survivors: Survivors,
    /// Those of the layout before this one.
    former_survivors: Survivors,
}

#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub index: u32,
    pub origin: Vec2,
}

/// A chunk's part of the buffer.
#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    len: u32,
    /// Where its quads are among the survivors, unless it is whole.
    first_survivor: u32,
    is_whole: bool,
    /// Whether one of the chunk's quads may have come into the area since it was culled.
    needs_culling: bool,
}

/// A stretch of the buffer that is copied from one place.
struct Piece {
    place: Range<usize>,
    source: Source,
}

#[derive(Clone, Copy)]
enum Source {
    Chunk(u32),
    Survivors { first: usize },
}

impl Layout {
    /// Catches up with a rope, and notes what the buffer then lacks.
    pub fn update(&mut self, rope: &Rope, area: Rect) {
        let (seen, old_area) = self.made_for.unwrap_or((0, Rect::NOTHING));
        self.made_for = Some((rope.stamp(), area));
        let moves = rope.moves_since(seen).filter(|_| area == old_area);
        let mut still_holds = moves.is_some() && rope.quads_stamp() <= seen;
        for moved in moves.unwrap_or_default() {
            let chunk = rope.chunk(moved.chunk());
            if chunk.quads_stamp() <= seen {
                still_holds &= self.follow(moved, chunk, area);
            }
        }
        if !still_holds {
            let origins_seen = if moves.is_some() { rope.stamp() } else { seen };
            self.rebuild(rope, area, [seen, origins_seen], area == old_area);
        }
    }

    /// How many quads there are.
    pub fn len(&self) -> usize {
        self.runs.last().map_or(0, |run| run.quads.end)
    }

    /// The quads and the origins that belong in a stretch of the buffer, piece by piece.
    pub fn contents<'a>(
        &'a self,
        rope: &'a Rope,
        Range { start, end }: Range<usize>,
    ) -> impl Iterator<Item = (&'a [Quad], &'a [Vec2])> {
        let pieces = &self.pieces[self.pieces.partition_point(|it| it.place.end <= start)..];
        pieces.iter().take_while(move |it| it.place.start < end).map(move |piece| {
            let (quads, origins, first) = match piece.source {
                Source::Chunk(it) => (rope.chunk(it).local_quads(), rope.chunk(it).origins(), 0),
                Source::Survivors { first } => {
                    (&self.survivors.quads[..], &self.survivors.origins[..], first)
                }
            };
            let index =
                |at: usize| at.clamp(piece.place.start, piece.place.end) - piece.place.start;
            let wanted = first + index(start)..first + index(end);
            (&quads[wanted.clone()], &origins[wanted])
        })
    }

    /// Takes in one move, and returns whether its chunk's span can stay as it is. A survivor that
    /// leaves the area stays until its chunk is culled for another reason.
    #[inline]
    fn follow(&mut self, moved: &Move, chunk: &Chunk, area: Rect) -> bool {
        let span = &mut self.spans[moved.chunk() as usize];
        let is_near = area.overlaps(chunk.reach().translated(moved.origin));
        let mut patch = |quads: Range<usize>| match shifted(quads, span.start) {
            one if one.len() == 1 => {
                self.patches.push(Patch { index: one.start as u32, origin: moved.origin })
            }
            many => self.stale_origins.mark(many),
        };
        if span.is_whole {
            patch(moved.quads());
            return is_near;
        }
        let kept = self.survivors.among(span.survivors(), moved.quads());
        if !kept.is_empty() {
            self.survivors.origins[shifted(kept.clone(), span.first_survivor)].fill(moved.origin);
            patch(kept.clone());
        }
        if moved.origin == Chunk::HOLE {
            self.holes += kept.len();
        }
        span.needs_culling |= is_near && kept.len() < moved.quads().len();
        !span.needs_culling
    }

    /// Lays a rope out afresh. Changes to its quads, and to its origins, are accounted for up to
    /// the stamps in `seen`.
    fn rebuild(&mut self, rope: &Rope, area: Rect, seen: [u64; 2], is_same_area: bool) {
        std::mem::swap(&mut self.survivors, &mut self.former_survivors);
        self.survivors.clear();
        self.pieces.clear();
        self.runs.clear();
        self.holes = 0;
        for &number in rope.order() {
            if self.spans.len() <= number as usize {
                self.spans.resize(number as usize + 1, Span::default());
            }
            let (chunk, old) = (rope.chunk(number), self.spans[number as usize]);
            let (start, first_survivor) = (self.len(), self.survivors.len());
            let is_whole = area.contains_rect(chunk.bounds());
            let mut has_quads = chunk.quads_stamp() <= seen[0] && is_whole == old.is_whole;
            let has_origins = chunk.stamp() <= seen[1];
            if is_whole {
                for &(texture, count) in chunk.textures() {
                    runs::extend(&mut self.runs, texture, count as usize);
                }
                self.add_piece(start, Source::Chunk(number));
                self.holes += chunk.holes();
            } else {
                has_quads &= has_origins && is_same_area && !old.needs_culling;
                self.add_survivors(chunk, area, has_quads.then(|| old.survivors()));
                self.add_piece(start, Source::Survivors { first: first_survivor });
            }

            let place = start..self.len();
            has_quads &= old.start as usize == start;
            if !has_quads {
                self.stale_quads.mark(place.clone());
            }
            if !(has_quads && has_origins) {
                self.stale_origins.mark(place.clone());
            }
            let [start, len, first_survivor] =
                [start, place.len(), first_survivor].map(|it| it as u32);
            self.spans[number as usize] =
                Span { start, len, first_survivor, is_whole, needs_culling: false };
        }
    }

    /// Culls a chunk, unless it is known where the outcome lies among the former survivors.
    fn add_survivors(&mut self, chunk: &Chunk, area: Rect, known: Option<Range<usize>>) {
        let first = self.survivors.len();
        match known {
            Some(known) => self.survivors.copy(&self.former_survivors, known),
            None => self.survivors.cull(chunk, area),
        }
        self.holes +=
            self.survivors.origins[first..].iter().filter(|&&it| it == Chunk::HOLE).count();
        for run in self.survivors.quads[first..].chunk_by(|a, b| a.texture == b.texture) {
            runs::extend(&mut self.runs, run[0].texture, run.len());
        }
    }

    fn add_piece(&mut self, start: usize, source: Source) {
        let end = self.len();
        match (self.pieces.last_mut(), source) {
            (Some(Piece { place, source: Source::Survivors { .. } }), Source::Survivors { .. }) => {
                place.end = end;
            }
            _ => self.pieces.push(Piece { place: start..end, source }),
        }
    }
}

impl Span {
    fn survivors(self) -> Range<usize> {
        shifted(0..self.len as usize, self.first_survivor)
    }
}

#[inline]
fn shifted(range: Range<usize>, by: u32) -> Range<usize> {
    range.start + by as usize..range.end + by as usize
}
