use nut_draw::Image;
use nut_model::ModelError;

use super::{Crowds, Seat};
use crate::place::Stance;

/// Snapshots and rewind. Models are saved by name.
impl Crowds {
    /// Gives deserialised crowds their models back, from crowds that have met them. Call it before
    /// anything else.
    ///
    /// # Errors
    /// If they name a model that `known` lacks or that has changed, or are damaged.
    pub fn link(&mut self, known: &Self) -> Result<(), ModelError> {
        let invalid = |cause: &str| ModelError::Invalid(format!("the saved crowds {cause}"));
        self.models.clone_from(&known.models);
        self.complaints.clone_from(&known.complaints);
        // No member has moved on tick 1, since all that were deserialised say 0.
        self.tick = 1;
        self.seats = vec![Seat::default(); self.ids.slots()];
        let mut is_seated = vec![false; self.ids.slots()];
        for (index, troop) in self.troops.iter_mut().enumerate() {
            let baked =
                known.model(&troop.style).ok_or_else(|| invalid("name an unknown model"))?;
            if !troop.is_sound(baked.model.clips().len()) {
                return Err(invalid("are damaged, or their model has changed"));
            }
            troop.baked = Some(baked.clone());
            troop.earlier = vec![Stance::default(); troop.beats.len()];
            for (slot, id) in troop.extras.iter().map(|extra| extra.id).enumerate() {
                if !self.ids.contains(id) || std::mem::replace(&mut is_seated[id.index()], true) {
                    return Err(invalid("are damaged"));
                }
                self.seats[id.index()] = Seat { troop: index as u32, slot: slot as u32 };
            }
        }
        let is_whole = self.ids.iter().all(|id| is_seated[id.index()]);
        is_whole.then_some(()).ok_or_else(|| invalid("are damaged"))
    }

    /// Keeps the id of each member that is removed from now on unused for this many ticks. Set it
    /// to the longest rewind.
    pub fn set_reuse_delay(&mut self, ticks: u32) {
        self.ids.set_reuse_delay(ticks);
    }

    /// Makes this past hold the members of exempt owners as they are in the present, and not as
    /// they were. No id that was given out since is given out again.
    pub fn carry_over(&mut self, present: &Self, is_exempt: impl Fn(u64) -> bool) {
        let extras = self.troops.iter().flat_map(|troop| &troop.extras);
        for id in Vec::from_iter(extras.filter(|it| is_exempt(it.owner)).map(|it| it.id)) {
            self.remove(id);
        }
        let owner =
            |Seat { troop, slot }| present.troops[troop as usize].extras[slot as usize].owner;
        let taken: Vec<_> = (0..self.ids.slots()).map(|slot| self.ids.at(slot).is_some()).collect();
        self.ids
            .carry_over(&present.ids, |id| present.seat_of(id).map(owner).is_some_and(&is_exempt));
        self.seats.resize(self.ids.slots(), Seat::default());
        // The exempt ones are still on their way, and the rest say that they last moved on tick 0.
        self.tick = present.tick.max(1);
        for troop in &present.troops {
            for (slot, extra) in troop.extras.iter().enumerate() {
                if self.ids.contains(extra.id) && taken.get(extra.id.index()) != Some(&true) {
                    self.seat(troop.crowd, troop.style, troop.row(slot));
                }
            }
        }
        self.cut_short.retain(|it| !is_exempt(it.owner));
        self.cut_short.extend(present.cut_short.iter().filter(|it| is_exempt(it.owner)).cloned());
    }

    /// The images that shaders name, which a packed atlas has to link.
    #[doc(hidden)]
    pub fn images_mut(&mut self) -> impl Iterator<Item = &mut Image> {
        self.troops.iter_mut().filter_map(|troop| troop.style.shader.as_mut()?.image.as_mut())
    }
}

/// A clone is a snapshot, and `clone_from` restores one, reusing memory. Ids stay valid in both.
/// No frame shows a restored member on its way back.
impl Clone for Crowds {
    fn clone(&self) -> Self {
        let mut copy = Self::new();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        let Self {
            version: _,
            ids,
            troops,
            cut_short,
            seats,
            models,
            tick,
            complaints: _,
            overlay_batches: _,
        } = source;
        self.ids.clone_from(ids);
        self.troops.clone_from(troops);
        self.cut_short.clone_from(cut_short);
        self.seats.clone_from(seats);
        self.models.clone_from(models);
        self.tick = tick.wrapping_add(1);
    }
}
