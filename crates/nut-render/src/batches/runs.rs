use std::ops::Range;

use nut_draw::internal::TextureId;

/// Neighbouring quads that have one texture, or one draw state.
#[derive(Clone)]
pub(crate) struct Run {
    pub quads: Range<usize>,
    pub texture: TextureId,
    pub has_shapes: bool,
}

/// Adds quads at the end. Plain shapes need no texture, so they join any plain neighbours.
#[inline]
pub(super) fn extend(runs: &mut Vec<Run>, texture: TextureId, count: usize) {
    let is_shape = texture == TextureId::NONE;
    let joins = |last: TextureId| {
        last == texture
            || (is_shape && last.state().is_none())
            || (last == TextureId::NONE && texture.state().is_none())
    };
    match runs.last_mut() {
        Some(last) if joins(last.texture) => {
            last.quads.end += count;
            last.has_shapes |= is_shape;
            if !is_shape {
                last.texture = texture;
            }
        }
        last => {
            let start = last.map_or(0, |last| last.quads.end);
            runs.push(Run { quads: start..start + count, texture, has_shapes: is_shape });
        }
    }
}
