//! Divides quads into draw calls. Shapes and several textures each take a slower shader, so they
//! share a call only where that saves calls which would be short.

use std::ops::Range;

use nut_draw::internal::TextureId;

use super::Palette;

/// So many pictures of one texture are worth a draw call of their own.
const LONG: usize = 1024;

/// Neighbouring quads that have one draw state, one texture or a palette of textures.
#[derive(Clone)]
pub(crate) struct Run {
    pub quads: Range<usize>,
    /// With a palette, that of the last picture.
    pub texture: TextureId,
    pub palette: Option<Palette>,
    pub has_shapes: bool,
    /// How many quads at its end are pictures of `texture`.
    tail: usize,
}

impl Run {
    fn new(quads: Range<usize>, texture: TextureId) -> Self {
        let has_shapes = texture == TextureId::NONE;
        let tail = if has_shapes { 0 } else { quads.len() };
        Self { quads, texture, palette: None, has_shapes, tail }
    }

    /// Whether it is not to be joined to another.
    pub fn stands_alone(&self) -> bool {
        self.palette.is_some() || (self.tail >= LONG && self.texture.state().is_none())
    }

    /// Returns whether it has taken the quads. Plain shapes need no texture, so they go with any.
    #[inline]
    fn take(&mut self, texture: TextureId, count: usize) -> bool {
        if texture != self.texture {
            let is_welcome = match &mut self.palette {
                _ if texture.state().or(self.texture.state()).is_some() => false,
                _ if texture == TextureId::NONE => self.tail < LONG,
                Some(palette) => palette.add(texture),
                None => self.texture == TextureId::NONE,
            };
            if !is_welcome {
                return false;
            }
            self.tail = 0;
        }
        self.quads.end += count;
        if texture == TextureId::NONE {
            self.has_shapes = true;
        } else {
            (self.texture, self.tail) = (texture, self.tail + count);
        }
        true
    }
}

/// Adds quads at the end.
#[inline]
pub(super) fn extend(runs: &mut Vec<Run>, texture: TextureId, count: usize) {
    let Some(last) = runs.last_mut() else { return runs.push(Run::new(0..count, texture)) };
    let start = last.quads.end;
    if !last.take(texture, count) {
        runs.push(Run::new(start..start + count, texture));
        join_short_runs(runs);
    } else if last.tail >= LONG && (last.has_shapes || last.palette.is_some()) {
        let tail = last.quads.end - last.tail..last.quads.end;
        (last.quads.end, last.tail) = (tail.start, 0);
        runs.push(Run::new(tail, texture));
    }
}

/// Makes one run with a palette of the last few, if they are plain and short.
fn join_short_runs(runs: &mut Vec<Run>) {
    let Some(few) = runs.last_chunk::<{ Palette::SIZE }>() else { return };
    let [first, .., last] = few;
    let quads = first.quads.start..last.quads.end;
    let is_plain = |run: &Run| run.palette.is_none() && run.texture.state().is_none();
    if quads.len() >= LONG || !few.iter().all(is_plain) {
        return;
    }
    let mut palette = Palette::EMPTY;
    few.iter().for_each(|run| _ = palette.add(run.texture));
    let has_shapes = few.iter().any(|run| run.has_shapes);
    let joined = Run { quads, palette: Some(palette), has_shapes, ..last.clone() };
    runs.truncate(runs.len() - Palette::SIZE);
    runs.push(joined);
}
