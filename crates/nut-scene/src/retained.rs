//! The draw lists of a graph, and what it takes to update them by only as much as has changed.
//!
//! A frame visits the changed nodes. Those that merely moved have their corners rewritten where
//! they lie. Those whose place in the order may differ are taken out, and once all are out the
//! lists are in order again, so each can be put back by binary search. When that would be more
//! work than filling the lists afresh, they are filled afresh.

mod drawn;
mod groups;
mod leaves;
mod order;
mod refresh;
mod targets;
mod template;

use std::collections::BTreeSet;

use nut_draw::internal::{Lease, Quad};
use nut_draw::{Canvas, DrawList, Resources};

use self::drawn::Drawn;
pub(crate) use self::drawn::drawn_offset;
use self::groups::Stander;
use self::leaves::Spot;
use self::order::Walk;
use self::targets::Target;
use self::template::Template;
use crate::graph::tree::{SCREEN, WORLD};
use crate::graph::{Sketches, State, mark};
use crate::node::Changes;

/// Taking one node out of a list or putting one in costs about as much as refilling this many.
const EDIT_COST: usize = 8;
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
    spots: Vec<Spot>,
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

    // What follows lasts for one frame, and is kept for its memory.
    in_motion: Vec<u32>,
    newcomers: Vec<u32>,
    edits_left: usize,
    is_refilling: bool,
    walk: Walk,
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
        self.spots.resize(slots, Spot::UNUSED);
        self.templates.resize_with(slots, Template::default);
        self.frame = self.frame.checked_add(1).unwrap_or(1);
        self.edits_left = self.lists.iter().map(|list| list.rope.items() / EDIT_COST).sum();
        self.take_on(look, sources.state, changed);

        let mut left = &changed[..];
        while let Some(&slot) = left.first() {
            let moved = self.move_leaves(&mut sources, left);
            if moved == 0 {
                self.refresh(&mut sources, slot as usize);
            }
            left = &left[moved.max(1)..];
        }
        changed.clear();
        std::mem::swap(changed, &mut self.in_motion);

        if self.is_refilling || self.newcomers.len() > self.edits_left {
            self.refill(sources.state);
        } else {
            self.put_in_newcomers(sources.state);
        }
        self.newcomers.clear();
        self.is_refilling = false;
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
            (self.is_current, self.is_refilling) = (true, true);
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

    fn take_out(&mut self, slot: usize) {
        let rope = &mut self.lists[usize::from(self.drawn[slot].root)].rope;
        if self.is_refilling || !rope.contains(slot as u32) {
            return;
        }
        match self.edits_left.checked_sub(1) {
            Some(left) => {
                self.edits_left = left;
                rope.remove(slot as u32);
            }
            None => self.is_refilling = true,
        }
    }

    fn put_in_newcomers(&mut self, state: &State) {
        for &key in &self.newcomers {
            let slot = key as usize;
            let drawn = &self.drawn[slot];
            let is_behind = |other: u32| order::is_behind(state, other as usize, slot);
            let quads = drawn.dress(self.spots[slot].origin, &self.templates[slot]);
            self.lists[usize::from(drawn.root)].rope.insert(key, quads, is_behind);
        }
    }

    fn refill(&mut self, state: &State) {
        self.lists.iter_mut().for_each(|list| list.rope.clear());
        for root in [WORLD, SCREEN] {
            self.walk.run(state, root, |slot| {
                let (drawn, template) = (&self.drawn[slot], &self.templates[slot]);
                if !template.quads().is_empty() && !drawn.stands_in_group(slot) {
                    let quads = drawn.dress(self.spots[slot].origin, template);
                    self.lists[usize::from(drawn.root)].rope.push(slot as u32, quads);
                }
            });
        }
    }
}
