//! Users change a body through a plain `&mut Body`. Only one can be out at a time, so the world
//! catches up with it just before it does anything else, and a query has one body to check by hand.

use nut_math::Vec2;

use super::World;
use crate::Body;
use crate::body::change;
use crate::part::Part;
use crate::store::NONE;
use crate::tuning::NEAR;

impl World {
    #[inline]
    pub(super) fn lend(&mut self, slot: u32) -> &mut Body {
        self.settle();
        self.state.lent = Some(slot);
        let body = &mut self.state.bodies[slot];
        body.unchanged = change::ALL;
        body
    }

    #[inline]
    pub(super) fn settle(&mut self) {
        if let Some(slot) = self.state.lent.take() {
            self.catch_up(slot);
        }
    }

    pub(super) fn catch_up(&mut self, slot: u32) {
        let body = &mut self.state.bodies[slot];
        let changed = !std::mem::take(&mut body.unchanged) & change::ALL;
        if changed == 0 {
            if !self.state.awake.contains(slot) {
                // Too weak to wake it, and no step will come by to clear it.
                (body.motion.force, body.motion.torque) = (Vec2::ZERO, 0.0);
            }
            return;
        }
        if changed & change::MAKEUP != 0 {
            self.rebuild(slot);
        }
        if changed & (change::POSE | change::MAKEUP) != 0 {
            self.state.moving.insert(slot);
            self.update_parts(slot, |part, body| {
                part.follow(body);
                part.travel = Vec2::ZERO;
                part.placed().bounds().grown(NEAR)
            });
            self.wake_neighbours(slot);
        }
        if changed & (change::DROP_THROUGH | change::REPLACED) == change::DROP_THROUGH {
            self.start_dropping(slot);
        }
        self.wake(slot);
    }

    /// Brings a body's parts in line with its shapes. Contacts that still make sense carry on.
    fn rebuild(&mut self, slot: u32) {
        let mut body = self.state.bodies[slot].clone();
        body.motion.shared_clock = None;
        if body.extra.as_ref().is_some_and(|extra| extra.behavior.is_some()) {
            self.state.scripted.insert(slot);
        } else {
            self.state.scripted.remove(slot);
        }

        let (mut previous, mut index) = (NONE, self.state.first_parts[slot as usize]);
        for mut part in Part::all_of(&body, slot) {
            part.roomy = part.placed().bounds().grown(NEAR);
            let roomy = part.roomy;
            if index == NONE {
                index = self.state.parts.insert(part);
                self.grid.insert(index, roomy);
                *self.link_after(slot, previous) = index;
            } else {
                if part.traits.shape != self.state.parts[index].traits.shape {
                    self.remove_pairs_of(slot, |_, pair| pair.parts.contains(&index));
                }
                part.next = self.state.parts[index].next;
                self.state.parts[index] = part;
                self.grid.update(index, roomy);
            }
            (previous, index) = (index, self.state.parts[index].next);
        }
        *self.link_after(slot, previous) = NONE;

        // Parts that are left over must meet nothing, so that their pairs go with the others.
        let surplus = index;
        while index != NONE {
            self.state.parts[index].traits.mask = 0;
            index = self.state.parts[index].next;
        }
        self.review_pairs(slot);
        self.remove_parts_from(surplus);
        self.state.bodies[slot] = body;
    }

    fn link_after(&mut self, slot: u32, part: u32) -> &mut u32 {
        match part {
            NONE => &mut self.state.first_parts[slot as usize],
            part => &mut self.state.parts[part].next,
        }
    }

    pub(super) fn remove_parts_from(&mut self, mut index: u32) {
        while index != NONE {
            self.grid.remove(index);
            index = self.state.parts.remove(index).next;
        }
    }
}
