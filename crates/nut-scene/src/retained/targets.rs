//! The draw lists of nodes that have a render target. They follow those of the two roots.

use std::cmp::Reverse;

use nut_draw::{DrawList, Image};
use nut_math::{Rect, Transform, Vec2};

use super::Retained;
use crate::graph::State;

/// A node with a render target.
pub(super) struct Target {
    slot: usize,
    list: u16,
    /// `None` while the node is hidden.
    image: Option<Image>,
}

impl Retained {
    /// Each list that is drawn on a render target, in the order in which that must be done.
    pub fn targets(&self) -> impl Iterator<Item = (&DrawList, Image)> {
        self.targets.iter().filter_map(|it| Some((&self.lists[usize::from(it.list)], it.image?)))
    }

    /// The transform to pixels and the clip of a list that is drawn on a render target.
    pub(super) fn view_of_target(&self, list: usize) -> Option<(Transform, Rect)> {
        let image = self.targets.iter().find(|target| usize::from(target.list) == list)?.image?;
        Some((Transform::IDENTITY, Rect { min: Vec2::ZERO, max: image.size() }))
    }

    /// The number of the list of a node that has a target.
    pub(super) fn list_of_target(&mut self, slot: usize) -> u16 {
        if let Some(target) = self.targets.iter().find(|target| target.slot == slot) {
            return target.list;
        }
        let list = self.spare_lists.pop().unwrap_or_else(|| {
            self.lists.push(DrawList::new());
            u16::try_from(self.lists.len() - 1).expect("no graph has 65,535 render targets")
        });
        self.targets.push(Target { slot, list, image: None });
        list
    }

    /// Ends a frame, by which time the list of a node that has lost its target is empty.
    pub(super) fn review_targets(&mut self, state: &State) {
        self.targets.retain_mut(|target| {
            let image = state.ids.at(target.slot).and_then(|_| state.nodes[target.slot].target());
            target.image = image.filter(|_| self.drawn[target.slot].is_shown);
            self.spare_lists.extend(image.is_none().then_some(target.list));
            image.is_some()
        });
        // Inner ones first, since the outer ones may show them.
        self.targets.sort_unstable_by_key(|&Target { slot, .. }| {
            let above = state.tree.lineage(slot).filter(|&it| state.nodes[it].target().is_some());
            (Reverse(above.count()), state.tree.arrival(slot))
        });
    }
}
