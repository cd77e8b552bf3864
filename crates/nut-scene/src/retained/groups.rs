//! The depth groups of crowd nodes. What stands below such a node is not in a draw list: its
//! templates are gathered into the group on every frame, since its order and, in perspective, its
//! place and size depend on the view.

use nut_draw::CrowdView;
use nut_draw::internal::{DepthGroup, Lens, Painter, Quad, Stand};
use nut_math::{Rect, Transform};

use super::Retained;
use crate::content::Content;
use crate::graph::State;

/// A child of a crowd node. All that is below it shares its feet.
pub(super) struct Stander {
    slot: usize,
    stand: Stand,
}

impl Content {
    /// How it is seen, if it is a depth group.
    #[inline]
    pub(super) fn depth_view(&self) -> Option<CrowdView> {
        self.builtin()?.depth_view()
    }
}

impl Retained {
    /// The group of each crowd node that is shown, whose key is the node's slot.
    pub fn groups(&mut self) -> impl Iterator<Item = &mut DepthGroup> {
        self.lists.iter_mut().flat_map(|list| &mut list.groups)
    }

    /// Empties the groups, and gives them their sprites. `views` has the transform to pixels and
    /// the clip of the world and of the screen.
    pub fn begin_groups(&mut self, state: &State, views: [(Transform, Rect); 2], lag: f32) {
        if self.crowds.is_empty() && self.groups().next().is_none() {
            return;
        }
        let is_crowd = |&slot: &usize| state.contents.get(slot).and_then(Content::depth_view);
        self.crowds.retain(|slot| is_crowd(slot).is_some() && state.ids.at(*slot).is_some());
        for list in 0..self.lists.len() {
            let mut groups = std::mem::take(&mut self.lists[list].groups);
            let mut count = 0;
            for index in 0..self.crowds.len() {
                let slot = self.crowds[index];
                let drawn = self.drawn[slot];
                let view = views.get(list).copied().or_else(|| self.view_of_target(list));
                let Some(view) = view.filter(|_| drawn.is_shown && usize::from(drawn.root) == list)
                else {
                    continue;
                };
                groups.resize_with(groups.len().max(count + 1), DepthGroup::default);
                if self.begin_group(state, slot, view, &mut groups[count]).is_some() {
                    groups[count].lag = lag;
                    count += 1;
                }
            }
            groups.truncate(count);
            self.lists[list].groups = groups;
        }
    }

    /// Gives `None` if the node has no area.
    fn begin_group(
        &mut self,
        state: &State,
        slot: usize,
        (to_pixels, clip): (Transform, Rect),
        group: &mut DepthGroup,
    ) -> Option<()> {
        let drawn = self.drawn[slot];
        let to_world = drawn.transform();
        let (to_pixels, from_world) = (to_pixels * to_world, to_world.inverse()?);
        let (view, visible) =
            (state.contents[slot].depth_view()?, to_pixels.inverse()?.bounds(clip));
        let lens = Lens::new(view, visible, Painter::magnification(&to_pixels));
        group.begin(slot as u32, lens, to_world);
        (group.tint, group.flash) = (drawn.tint, self.looks(state, slot).flash);

        self.standers.clear();
        self.standers.extend(state.tree.children(slot).filter_map(|slot| {
            Some(Stander { slot, stand: lens.stand(from_world.point(self.drawn[slot].origin))? })
        }));
        self.standers.sort_unstable_by(|a, b| {
            let by_z = state.nodes[a.slot].z().cmp(&state.nodes[b.slot].z());
            let by_depth = by_z.then(b.stand.depth.total_cmp(&a.stand.depth));
            by_depth.then_with(|| state.tree.arrival(a.slot).cmp(&state.tree.arrival(b.slot)))
        });
        for &Stander { slot: child, ref stand } in &self.standers {
            self.walk.run(state, child, |below| {
                let drawn = &self.drawn[below];
                if drawn.group == slot as u32 {
                    let quads =
                        drawn.dress(&self.templates[below]).map(|it| it.moved(drawn.origin));
                    let local = |it: Quad| Quad { corners: it.corners_under(&from_world), ..it };
                    group.stand(stand, quads.map(local));
                }
            });
            if state.nodes[child].z() < 0 {
                group.underlay = group.sprites.len();
            }
        }
        Some(())
    }
}
