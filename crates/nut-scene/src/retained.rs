//! The draw lists of a graph, and what it takes to update them by only as much as has changed.
//!
//! A frame visits the changed nodes. Those that merely moved get a new origin where they lie. Those
//! whose place in the order may differ are taken out, and once all are out the lists are in order
//! again, so each can be put back by binary search. When that would be more work than filling the
//! lists afresh, they are filled afresh.

mod drawn;
mod groups;
mod leaves;
mod merging;
mod order;
mod placing;
mod refresh;
mod restyle;
mod siblings;
mod targets;
mod template;

use std::collections::BTreeSet;

use nut_draw::internal::{Lease, Quad};
use nut_draw::{Canvas, DrawList, Resources};

use self::drawn::Drawn;
pub(crate) use self::drawn::drawn_offset;
use self::groups::Stander;
use self::leaves::{Moved, NO_LEAF};
use self::order::Walk;
use self::targets::Target;
use self::template::Template;
use crate::graph::tree::{SCREEN, WORLD};
use crate::graph::{AHEAD, Sketches, State, mark};
use crate::node::{Changes, Departures};

/// Text is made again when its scale on the screen has changed by more than this share.
const TEXT_SCALE_TOLERANCE: f32 = 1e-5;

#[derive(Default)]
pub(crate) struct Retained {
    /// Those of the world, of the screen and of render targets.
    lists: Vec<DrawList>,
    targets: Vec<Target>,
    spare_lists: Vec<u16>,
    // These three are by slot.
    drawn: Vec<Drawn>,
    /// The parent of each node that can move without any other work, and else [`NO_LEAF`].
    leaf_of: Vec<u32>,
    templates: Vec<Template>,
    /// By slot too, but only as far as the last template that has had a draw state.
    leases: Vec<Vec<Lease>>,
    /// The slots that have text, and perhaps some that no longer do.
    texts: BTreeSet<usize>,
    /// The slots that are depth groups, and perhaps some that no longer are.
    crowds: Vec<usize>,
    look: Look,
    /// Whether the above describe this graph at all.
    is_current: bool,
    frame: u32,
    /// How many of the changed nodes are listed because the last frame left them in motion.
    left_in_motion: usize,

    // What follows lasts for one frame, and is kept for its memory.
    in_motion: Vec<u32>,
    /// The nodes that belong in a list, and are not there.
    newcomers: Vec<u32>,
    /// The nodes that have moved under a parent that sorts by y.
    displaced: Vec<u32>,
    walk: Walk,
    in_order: Vec<u32>,
    moved: Moved,
    standers: Vec<Stander>,
    quads: Vec<Quad>,
    new_leases: Vec<Lease>,
    canvas: Canvas,
}

/// What quads depend on besides their nodes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Look {
    /// Pixels of the target per unit of the world, and per unit of the screen.
    pub pixel_scales: [f32; 2],
    pub snap_to_pixels: bool,
    pub image_epoch: u64,
    pub glyph_epoch: u64,
}

/// What a frame is made from.
pub(crate) struct Sources<'a> {
    pub state: &'a mut State,
    pub departures: &'a Departures,
    pub sketches: &'a Sketches,
    pub resources: &'a mut Resources,
    pub tick: u32,
    /// How far the frame lies before the last tick, in ticks.
    pub lag: f32,
}

impl Retained {
    pub fn new() -> Self {
        Self { lists: vec![DrawList::new(), DrawList::new()], ..Self::default() }
    }

    pub fn list(&self, root: usize) -> &DrawList {
        &self.lists[root]
    }

    /// Makes the next frame start from nothing.
    pub fn forget(&mut self) {
        self.is_current = false;
    }

    pub fn update(&mut self, mut sources: Sources<'_>, changed: &mut Vec<u32>, look: Look) {
        let slots = sources.state.nodes.len();
        self.drawn.resize(slots, Drawn::above(WORLD));
        self.leaf_of.resize(slots, NO_LEAF);
        self.templates.resize_with(slots, Template::default);
        self.frame = self.frame.checked_add(1).unwrap_or(1);
        self.take_on(look, sources.state, changed);
        let spare = &mut self.in_motion;
        merging::merge_new(changed, self.left_in_motion, spare);

        let mut left = &changed[..];
        while let Some(&slot) = left.first() {
            if let Some(&later) = left.get(AHEAD / 2) {
                self.foresee(sources.state, later as usize);
            }
            let mut moved = 0;
            // A walk from above may have seen to it.
            if self.drawn[slot as usize].frame != self.frame {
                moved = self.move_leaves(&mut sources, left);
                if moved == 0 {
                    self.refresh(&mut sources, slot as usize);
                }
            }
            left = &left[moved.max(1)..];
        }
        changed.clear();
        std::mem::swap(changed, &mut self.in_motion);
        self.left_in_motion = changed.len();

        self.restore_order(sources.state);
        self.lists.iter_mut().for_each(|list| list.rope.settle());
        self.review_targets(sources.state);
        for (list, shader) in self.lists.iter_mut().zip(sources.state.view_shaders) {
            list.set_view_shader(shader, sources.resources);
        }
    }

    /// Marks the nodes that a new look makes out of date.
    fn take_on(&mut self, mut look: Look, state: &mut State, changed: &mut Vec<u32>) {
        // Turning the camera changes its scale by a rounding error.
        for (new, old) in look.pixel_scales.iter_mut().zip(self.look.pixel_scales) {
            if (*new - old).abs() <= old * TEXT_SCALE_TOLERANCE {
                *new = old;
            }
        }
        let old = std::mem::replace(&mut self.look, look);
        self.is_current &=
            (old.snap_to_pixels, old.image_epoch) == (look.snap_to_pixels, look.image_epoch);
        if !self.is_current {
            changed.clear();
            for (slot, node) in state.nodes.iter_mut().enumerate() {
                node.changes = Changes::EVERYTHING.only_if(state.ids.at(slot).is_some());
            }
            for root in [WORLD, SCREEN] {
                mark(&mut state.nodes, changed, root, Changes::EVERYTHING);
            }
            self.texts.clear();
            self.leases.iter_mut().for_each(Vec::clear);
            self.lists.iter_mut().for_each(|list| list.rope.clear());
            self.is_current = true;
        } else if (old.pixel_scales, old.glyph_epoch) != (look.pixel_scales, look.glyph_epoch) {
            self.texts.retain(|&slot| self.templates[slot].text_scale().is_some());
            for &slot in &self.texts {
                let root = usize::from(self.drawn[slot].root);
                let is_rescaled = look.pixel_scales.get(root) != old.pixel_scales.get(root);
                if is_rescaled || old.glyph_epoch != look.glyph_epoch {
                    mark(&mut state.nodes, changed, slot, Changes::CONTENT);
                }
            }
        }
    }
}
