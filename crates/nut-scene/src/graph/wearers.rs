//! What the nodes that wear materials add to them in one frame.

use nut_draw::internal::{Wardrobe, Wearer};
use nut_draw::{MaterialId, ObjectLight};
use nut_math::Vec2;

use super::{Graph, mark};
use crate::node::Changes;
use crate::outfit::Accents;

#[derive(Default)]
pub(super) struct Wearers {
    /// By slot.
    list: Vec<Wearer>,
    /// All that painting reads from the materials: which flow, and which need normals.
    painted_for: Vec<(MaterialId, bool, bool)>,
    is_current: bool,
}

impl Wearers {
    /// Makes the next frame look at every node.
    pub fn forget(&mut self) {
        self.is_current = false;
    }
}

impl Graph {
    pub(super) fn wardrobe(&self) -> Option<Wardrobe<'_>> {
        let (materials, wearers) = (&self.state.materials, &self.wearers.list);
        (!materials.entries().is_empty()).then_some(Wardrobe { materials, wearers })
    }

    /// Must come before the draw lists are updated, since it reads and adds to the changed nodes.
    pub(super) fn prepare_wearers(&mut self, lag: f32, snap_to_pixels: bool) {
        if self.state.materials.entries().is_empty() {
            return self.wearers.forget();
        }
        self.find_wearers();
        for index in 0..self.wearers.list.len() {
            let slot = self.wearers.list[index].key as usize;
            self.wearers.list[index] = self.wearer(slot, lag, snap_to_pixels);
        }
    }

    fn find_wearers(&mut self) {
        let Self { state, changed, wearers: Wearers { list, painted_for, is_current }, .. } = self;
        let needs = state.materials.entries().iter();
        let needs = needs.map(|(id, it)| (*id, it.flow.is_some(), it.needs_normals()));
        let needs = needs.filter(|&(_, flows, needs_normals)| flows || needs_normals);
        let new = |slot: usize| Wearer { key: slot as u32, ..Wearer::NOBODY };
        if !std::mem::replace(is_current, true) || needs.clone().ne(painted_for.iter().copied()) {
            painted_for.clear();
            painted_for.extend(needs);
            list.clear();
            list.extend((0..state.nodes.len()).filter(|&slot| state.is_wearer(slot)).map(new));
            for slot in 0..state.nodes.len() {
                if state.nodes[slot].material().is_some() {
                    mark(&mut state.nodes, changed, slot, Changes::COLOR);
                }
            }
            return;
        }
        list.retain(|wearer| state.is_wearer(wearer.key as usize));
        let known = list.len();
        for slot in changed.iter().map(|&slot| slot as usize).filter(|&it| state.is_wearer(it)) {
            if list[..known].binary_search_by_key(&(slot as u32), |it| it.key).is_err() {
                list.push(new(slot));
            }
        }
        if list.len() > known {
            list.sort_unstable_by_key(|wearer| wearer.key);
        }
    }

    /// Each part comes from the nearest node that has it.
    fn wearer(&mut self, slot: usize, lag: f32, snap_to_pixels: bool) -> Wearer {
        let (state, nodes) = (&self.state, &self.state.nodes);
        let nearest = |has: fn(&Accents) -> bool| {
            state.drawn_lineage(slot).find(|&above| has(nodes[above].accents()))
        };
        let [rim, lit, fogged] =
            [Accents::has_rim, Accents::has_lights, Accents::has_fog_distance].map(nearest);
        let dressed = state.drawn_lineage(slot).find(|&above| nodes[above].material().is_some());
        let clock = dressed.and_then(|above| nodes[above].outfit());
        let behind = if self.view.is_at_rest { 0.0 } else { lag };
        Wearer {
            key: slot as u32,
            time: clock.map_or(0.0, |it| (it.time - f64::from(it.dt * behind)) as f32),
            distance: fogged.map_or(0.0, |above| nodes[above].fog_distance()),
            rim: rim.map_or([0; 4], |above| nodes[above].rim().to_bytes()),
            lights: lit
                .map_or(ObjectLight::UNLIT_PACKED, |it| ObjectLight::pack(&nodes[it].lights())),
            origin: lit
                .map_or(Vec2::ZERO, |it| self.drawn_transform(it, lag, snap_to_pixels).translation),
        }
    }
}
