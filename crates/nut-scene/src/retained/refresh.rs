//! Brings one changed node, and those below it, up to date.

use nut_draw::internal::{Looks, Painter};
use nut_math::Vec2;

use super::{Drawn, Retained, Sources, Spot, TEXT_SCALE_TOLERANCE, Template, drawn_offset};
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
            return self.take_out(top);
        }
        if changes == Changes::LISTED {
            // It was borrowed for writing, and nothing was written.
            sources.state.nodes[top].changes = Changes::NONE;
            return;
        }
        let (nodes, tree) = (&sources.state.nodes, &sources.state.tree);
        let will_reach_it = |above: usize| nodes[above].changes.has_any(Changes::REACHING_CHILDREN);
        if self.drawn[top].frame == self.frame || tree.lineage(top).skip(1).any(will_reach_it) {
            return;
        }
        let mut next = Some(top);
        while let Some(slot) = next {
            self.refresh_one(sources, slot, slot != top);
            let goes_on = changes.has_any(Changes::REACHING_CHILDREN);
            next = if goes_on { sources.state.tree.next_below(slot, top) } else { None };
        }
    }

    #[inline]
    fn refresh_one(&mut self, sources: &mut Sources<'_>, slot: usize, inherits_changes: bool) {
        let nodes = &mut sources.state.nodes;
        let above = sources.state.tree.parent(slot);
        let (mut parent, mut parent_origin, is_y_sorted) = match above {
            Some(above) => {
                (self.drawn[above], self.spots[above].origin, nodes[above].is_y_sorted())
            }
            None => (Drawn::above(slot), Vec2::ZERO, false),
        };
        let node = &mut nodes[slot];
        let mut changes = node.changes
            | (parent.changes & Changes::INHERITED).only_if(inherits_changes)
            | Changes::ORDER.only_if(is_y_sorted && node.changes.has_any(Changes::POSITION))
            | Changes::CONTENT.only_if(self.drawn[slot].has_canvas_clip);
        let mut may_be_leaf = true;
        if let Some(effects) = &node.effects {
            // A clip is painted into templates where it lies, so they cannot simply be moved.
            changes |= Changes::COLOR.only_if(effects.looks.clip.is_some());
            may_be_leaf = effects.looks.clip.is_none() && effects.target.is_none();
            if effects.target.is_some() {
                let (is_shown, list) = (parent.is_shown, self.list_of_target(slot));
                (parent, parent_origin) = (Drawn::above(list.into()), Vec2::ZERO);
                parent.is_shown = is_shown;
            }
        }

        // A node that is between two ticks will look different in the next frame as well.
        let is_in_motion = node.motion.tick == sources.tick && node.changes.has_any(Changes::POSE);
        let from = if is_in_motion { node.motion.from } else { node.pose };
        let turning = Changes::AXES.only_if(!node.pose.has_axes_of(&from));
        node.changes = (Changes::LISTED | Changes::IN_MOTION | turning).only_if(is_in_motion);
        if is_in_motion {
            self.in_motion.push(slot as u32);
        }

        if changes.has_any(Changes::ORDER) {
            self.take_out(slot);
        }
        let drawn = &mut self.drawn[slot];
        (drawn.frame, drawn.changes) = (self.frame, changes);
        let outer = parent.transform(parent_origin);
        if changes.has_any(Changes::AXES) {
            let local = node.pose.lagging(&from, sources.lag).transform(node.is_mirrored());
            drawn.axes = [outer.vector(local.x_axis), outer.vector(local.y_axis)];
        }
        let position = node.pose.position_lagging(&from, sources.lag);
        self.spots[slot].origin =
            parent_origin + drawn_offset(&outer, position, self.look.snap_to_pixels);

        if changes.has_any(Changes::EVERYTHING) {
            drawn.inherit_looks(&parent, node, changes);
            if sources.state.contents[slot].depth_view().is_some() {
                drawn.group = slot as u32;
                self.crowds.extend((!self.crowds.contains(&slot)).then_some(slot));
            }
            may_be_leaf &= !drawn.stands_in_group(slot);
            self.redraw(sources, slot, changes);
            let is_leaf = may_be_leaf && sources.state.tree.first_child(slot).is_none();
            self.note_leaf(slot, above.filter(|_| is_leaf));
        } else {
            self.move_quads(slot);
        }
    }

    /// Keeps what [`move_leaves`](Self::move_leaves) needs, or else that it must pass the node by.
    fn note_leaf(&mut self, slot: usize, leaf_of: Option<usize>) {
        let (drawn, spot) = (&self.drawn[slot], &mut self.spots[slot]);
        spot.leaf_of = Spot::NO_LEAF;
        if let (Some(parent), [quad], true) =
            (leaf_of, self.templates[slot].quads(), drawn.is_shown && !drawn.has_canvas_clip)
        {
            let transform = drawn.transform(Vec2::ZERO);
            spot.corners = quad.corners.map(|corner| transform.vector(corner));
            spot.leaf_of = parent as u32;
        }
    }

    #[inline]
    fn move_quads(&mut self, slot: usize) {
        let drawn = &self.drawn[slot];
        let rope = &mut self.lists[usize::from(drawn.root)].rope;
        if rope.contains(slot as u32) {
            let transform = drawn.transform(self.spots[slot].origin);
            let quads = self.templates[slot].quads().iter();
            rope.move_item(slot as u32, quads.map(|quad| quad.corners_under(&transform)));
        }
    }

    fn redraw(&mut self, sources: &mut Sources<'_>, slot: usize, changes: Changes) {
        let drawn = &mut self.drawn[slot];
        drawn.needs_paint |= changes.has_any(Changes::CONTENT);
        if !drawn.is_shown {
            return;
        }
        let is_blurred = self.templates[slot].text_scale().is_some_and(|made_for| {
            (self.pixel_scale(slot) - made_for).abs() > made_for * TEXT_SCALE_TOLERANCE
        });
        let is_repainted = self.drawn[slot].needs_paint || is_blurred;
        if is_repainted {
            self.paint(sources, slot);
        }

        let (drawn, template) = (&self.drawn[slot], &self.templates[slot]);
        if drawn.stands_in_group(slot) {
            return;
        }
        let rope = &mut self.lists[usize::from(drawn.root)].rope;
        if self.is_refilling || !rope.contains(slot as u32) {
            self.newcomers.extend(template.quads().first().map(|_| slot as u32));
        } else if is_repainted || changes.has_any(Changes::COLOR) {
            rope.replace(slot as u32, drawn.dress(self.spots[slot].origin, template));
        } else {
            self.move_quads(slot);
        }
    }

    fn paint(&mut self, sources: &mut Sources<'_>, slot: usize) {
        let pixel_scale = self.pixel_scale(slot);
        let looks = self.drawn[slot].has_looks.then(|| self.looks(sources.state, slot));
        let to_list = self.drawn[slot].transform(self.spots[slot].origin);
        let is_group = self.drawn[slot].group == slot as u32;
        self.quads.clear();
        let mut painter = Painter {
            resources: sources.resources,
            quads: &mut self.quads,
            pixel_scale,
            snap_to_pixels: self.look.snap_to_pixels,
            has_text: false,
        };
        let looks = looks.as_ref().unwrap_or(&Looks::PLAIN);
        self.drawn[slot].has_canvas_clip =
            painter.with_looks(looks, to_list, &mut self.new_leases, |painter| {
                if is_group {
                    painter.depth_group(slot as u32);
                }
                sources.state.contents[slot].paint(painter, &mut self.canvas);
                if let Some(sketch) = sources.sketches.get(slot) {
                    painter.canvas(sketch);
                }
            });
        let text_scale = painter.has_text.then_some(pixel_scale);
        self.templates[slot].set(&self.quads, text_scale);
        self.drawn[slot].needs_paint = false;
        if text_scale.is_some() {
            self.texts.insert(slot);
        }
        if !self.new_leases.is_empty() && slot >= self.leases.len() {
            self.leases.resize_with(slot + 1, Vec::new);
        }
        if let Some(leases) = self.leases.get_mut(slot) {
            leases.clear();
            leases.append(&mut self.new_leases);
        }
    }

    /// A node's looks with all that it inherits, in the coordinates of its list.
    pub(super) fn looks(&self, state: &State, slot: usize) -> Looks {
        let styled = state.drawn_lineage(slot).filter(|&it| state.nodes[it].effects.is_some());
        let looks = styled.fold(Looks::PLAIN, |inner, above| {
            let to_list = self.drawn[above].transform(self.spots[above].origin);
            let wearer = state.is_wearer(above).then_some(above as u32);
            inner.within(&Looks { wearer, ..state.nodes[above].looks().placed(&to_list) })
        });
        let material = looks.material.and_then(|id| state.materials.get(id));
        Looks { needs_normals: material.is_some_and(|it| it.needs_normals()), ..looks }
    }

    fn pixel_scale(&self, slot: usize) -> f32 {
        let drawn = &self.drawn[slot];
        // A render target has one pixel to the unit.
        self.look.pixel_scales.get(usize::from(drawn.root)).unwrap_or(&1.0)
            * Painter::magnification(&drawn.transform(Vec2::ZERO))
    }
}
