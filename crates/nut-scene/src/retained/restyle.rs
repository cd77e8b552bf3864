//! What a node needs when more than its pose has changed.

use nut_draw::internal::{Looks, Painter};

use super::{Drawn, NO_LEAF, Retained, Sources, TEXT_SCALE_TOLERANCE};
use crate::graph::State;
use crate::node::Changes;

impl Retained {
    /// The node's transform is up to date already.
    // Apart, so that it takes no registers from the walk over nodes that have only moved.
    #[inline(never)]
    pub(super) fn restyle(&mut self, sources: &mut Sources<'_>, slot: usize, changes: Changes) {
        if changes.has_any(Changes::ORDER) {
            self.rope_of(slot).remove(slot as u32);
        }
        let State { nodes, tree, contents, .. } = &*sources.state;
        let (node, above) = (&nodes[slot], tree.parent(slot));
        let mut parent = above.map_or(Drawn::above(slot), |above| self.drawn[above]);
        if node.target().is_some() {
            let list = self.list_of_target(slot);
            parent = Drawn { is_shown: parent.is_shown, ..Drawn::above(list.into()) };
        }
        self.drawn[slot].inherit_looks(&parent, node, changes);
        if contents[slot].depth_view().is_some() {
            self.drawn[slot].group = slot as u32;
            self.crowds.extend((!self.crowds.contains(&slot)).then_some(slot));
        }
        let may_be_leaf = tree.first_child(slot).is_none()
            && node.looks().clip.is_none()
            && node.target().is_none();

        self.redraw(sources, slot, changes);
        let is_leaf = may_be_leaf && self.is_only_in_its_list(slot);
        self.leaf_of[slot] = above.filter(|_| is_leaf).map_or(NO_LEAF, |it| it as u32);
    }

    /// Whether a node has quads in a draw list, and nothing else depends on where it is.
    fn is_only_in_its_list(&self, slot: usize) -> bool {
        let drawn = &self.drawn[slot];
        drawn.is_shown
            && !drawn.has_canvas_clip
            && drawn.group == Drawn::NO_GROUP
            && !self.templates[slot].quads().is_empty()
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
        if !rope.contains(slot as u32) {
            self.newcomers.extend(template.quads().first().map(|_| slot as u32));
        } else if is_repainted || changes.has_any(Changes::COLOR) {
            rope.replace(slot as u32, drawn.dress(template));
            rope.move_item(slot as u32, drawn.origin);
        } else {
            let corners = template.quads().iter().map(|quad| drawn.turned(quad));
            rope.turn_item(slot as u32, drawn.origin, corners);
        }
    }

    fn paint(&mut self, sources: &mut Sources<'_>, slot: usize) {
        let pixel_scale = self.pixel_scale(slot);
        let looks = self.drawn[slot].has_looks.then(|| self.looks(sources.state, slot));
        let to_list = self.drawn[slot].transform();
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
            let to_list = self.drawn[above].transform();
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
            * Painter::magnification(&drawn.transform())
    }
}
