use super::tree::WORLD;
use super::{Graph, State};
use crate::content::Content;
use crate::{Node, NodeId};

/// For a graph that is rewound while some of its nodes carry on. A stage does this for you.
impl Graph {
    /// Keeps the slot of each node that is removed from now on empty for this many ticks. Set it
    /// to the longest rewind, so that an exempt node always finds its slot free in the past.
    #[doc(hidden)]
    pub fn set_reuse_delay(&mut self, ticks: u32) {
        self.state.ids.set_reuse_delay(ticks);
    }

    /// Becomes `past`, except that exempt nodes stay as they are now, or gone if they are gone.
    /// No id that was given out since is given out again.
    ///
    /// `was_exempt` is asked about the nodes of `past`, and `is_exempt` about those of this graph.
    /// An exempt node whose parent does not exist in the past goes under its root, and so does a
    /// node that was below an exempt one and has outlived it.
    #[doc(hidden)]
    pub fn rewind_to(
        &mut self,
        mut past: Self,
        was_exempt: impl Fn(&Self, NodeId) -> bool,
        is_exempt: impl Fn(&Self, NodeId) -> bool,
    ) {
        let is_gone = |&id: &NodeId| !self.contains(id) && was_exempt(&past, id);
        for id in past.state.ids.iter().filter(is_gone).collect::<Vec<_>>() {
            let survives = |&below: &NodeId| self.contains(below);
            loop {
                let Some(survivor) = past.subtree(id).find(survives) else { break };
                let root = past.lineage(id).last().unwrap_or(past.world());
                // Under a root that is scaled to nothing, no pose keeps the node in its place.
                past.reparent_in_place(survivor, root)
                    .or_else(|_| past.reparent(survivor, root))
                    .expect("a root takes any other node");
            }
            past.remove(id);
        }
        let parents_first = self.subtree(self.world()).chain(self.subtree(self.screen()));
        let exempt: Vec<_> = parents_first.filter(|&id| is_exempt(self, id)).collect();
        let is_new: Vec<_> = exempt.iter().map(|&id| !past.contains(id)).collect();
        past.state.ids.carry_over(&self.state.ids, |id| is_exempt(self, id));
        past.state.fit_columns();

        let mut present = std::mem::replace(&mut self.state, past.state);
        self.start_afresh();
        self.sketches.retain(|slot| present.ids.at(slot) == self.state.ids.at(slot));
        for (id, is_new) in exempt.into_iter().zip(is_new) {
            if self.contains(id) {
                self.state.adopt(id, is_new, &mut present);
            }
        }
    }
}

impl State {
    fn fit_columns(&mut self) {
        for slot in self.nodes.len()..self.ids.slots() {
            self.nodes.push(Node::new());
            self.contents.push(Content::Nothing);
            self.tree.reset(slot);
        }
    }

    /// Takes a node over from the present, whose parent has been dealt with already.
    fn adopt(&mut self, id: NodeId, is_new: bool, present: &mut Self) {
        let slot = id.index();
        self.nodes[slot].clone_from(&present.nodes[slot]);
        self.nodes[slot].motion = present.nodes[slot].motion;
        self.adopt_material(slot, present);
        self.contents[slot] = std::mem::replace(&mut present.contents[slot], Content::Nothing);
        if is_new {
            self.tree.reset(slot);
            self.active.extend(self.contents[slot].is_active().then_some(id));
        }

        // The past may have the two the other way up, and then the parent will not do either.
        let will_do = |&above: &usize| {
            self.ids.at(above) == present.ids.at(above)
                && self.tree.lineage(above).all(|ancestor| ancestor != slot)
        };
        let Some(parent) = present.tree.parent(slot) else { return };
        let root = present.tree.lineage(parent).last().unwrap_or(WORLD);
        let parent = Some(parent).filter(will_do).unwrap_or(root);
        if self.tree.parent(slot) != Some(parent) {
            self.tree.detach(slot);
            self.tree.attach(slot, parent);
        }
    }
}
