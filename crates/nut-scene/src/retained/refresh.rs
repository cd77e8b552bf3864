//! Brings one changed node, and those below it, up to date.

use nut_math::{Transform, prefetch};

use super::{NO_LEAF, Retained, Sources, Template, drawn_offset};
use crate::graph::State;
use crate::node::Changes;

impl Retained {
    #[inline]
    pub(super) fn refresh(&mut self, sources: &mut Sources<'_>, top: usize) {
        let changes = sources.state.nodes[top].changes;
        if changes.has_any(Changes::REMOVED) {
            sources.state.nodes[top].changes = Changes::NONE;
            self.templates[top] = Template::Empty;
            self.leases.get_mut(top).map(Vec::clear);
            self.rope_of(top).remove(top as u32);
            return;
        }
        if changes == Changes::LISTED {
            // It was borrowed for writing, and nothing was written.
            sources.state.nodes[top].changes = Changes::NONE;
            return;
        }
        let (nodes, tree) = (&sources.state.nodes, &sources.state.tree);
        let will_reach_it = |above: usize| nodes[above].changes.has_any(Changes::REACHING_CHILDREN);
        if tree.lineage(top).skip(1).any(will_reach_it) {
            return;
        }
        let mut next = Some(top);
        while let Some(slot) = next {
            self.refresh_one(sources, slot, slot != top);
            let goes_on = changes.has_any(Changes::REACHING_CHILDREN);
            next = if goes_on { sources.state.tree.next_below(slot, top) } else { None };
        }
    }

    /// Fetches what refreshing a node will read.
    #[inline]
    pub(super) fn foresee(&self, state: &State, slot: usize) {
        prefetch(&state.nodes, slot);
        prefetch(&self.drawn, slot);
        prefetch(&self.templates, slot);
        state.tree.prefetch(slot);
    }

    #[inline]
    fn refresh_one(&mut self, sources: &mut Sources<'_>, slot: usize, inherits_changes: bool) {
        let State { nodes, tree, .. } = &mut *sources.state;
        let (mut outer, inherited, is_y_sorted) = match tree.parent(slot) {
            Some(above) => {
                let parent = &self.drawn[above];
                (
                    parent.transform(),
                    parent.changes & Changes::INHERITED,
                    nodes[above].is_y_sorted(),
                )
            }
            None => (Transform::IDENTITY, Changes::NONE, false),
        };
        let (node, drawn) = (&mut nodes[slot], &mut self.drawn[slot]);
        let mut changes = node.changes
            | inherited.only_if(inherits_changes)
            | Changes::CONTENT.only_if(drawn.has_canvas_clip);
        if let Some(effects) = &node.effects {
            // A clip is painted into templates where it lies, so they cannot simply be moved.
            changes |= Changes::COLOR.only_if(effects.looks.clip.is_some());
            if effects.target.is_some() {
                outer = Transform::IDENTITY;
            }
        }

        // A node that is between two ticks will look different in the next frame as well.
        let is_in_motion =
            node.motion.is_under_way_on(sources.tick) && node.changes.has_any(Changes::POSE);
        let from = &sources.departures.pose_on(sources.tick, slot, node);
        let is_turned = changes.has_any(Changes::AXES);
        if is_turned {
            let local = node.pose.lagging(from, sources.lag).transform(node.is_mirrored());
            drawn.axes = [outer.vector(local.x_axis), outer.vector(local.y_axis)];
        }
        let position = node.pose.position_lagging(from.position, sources.lag);
        drawn.origin = outer.translation + drawn_offset(&outer, position, self.look.snap_to_pixels);
        (drawn.frame, drawn.changes) = (self.frame, changes);
        let turning = Changes::AXES.only_if(!node.pose.has_axes_of(from));
        node.changes = (Changes::LISTED | Changes::IN_MOTION | turning).only_if(is_in_motion);
        if is_in_motion {
            self.in_motion.push(slot as u32);
        }
        if is_y_sorted && changes.has_any(Changes::POSITION) && !changes.has_any(Changes::ORDER) {
            self.displaced.push(slot as u32);
        }

        let rope = &mut self.lists[usize::from(drawn.root)].rope;
        let template = &self.templates[slot];
        if changes.has_any(Changes::BEYOND_POSE) || (is_turned && template.text_scale().is_some()) {
            self.restyle(sources, slot, changes);
        } else if is_turned {
            let corners = template.quads().iter().map(|quad| drawn.turned(quad));
            rope.turn_item(slot as u32, drawn.origin, corners);
            // A node's first child is announced as a turn.
            if tree.first_child(slot).is_some() {
                self.leaf_of[slot] = NO_LEAF;
            }
        } else {
            rope.move_item(slot as u32, drawn.origin);
        }
    }
}
