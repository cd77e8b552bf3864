mod saving;

use std::sync::Arc;

use nut_draw::internal::DepthGroup;
use nut_math::{FormatVersion, Id, Ids};
use nut_timescale::{Clocks, Crossing, ZoneId};
use serde::{Deserialize, Serialize};

use crate::baked::Baked;
use crate::notifies::Notify;
use crate::playback::{Cue, Playback};
use crate::troop::{Batches, Extra, Row, Sight, Troop};
use crate::visual::Style;
use crate::{Member, MemberRef, NewMember, Visual};

/// Names a member of [`Crowds`] for as long as it is there, wherever it is stored.
pub type MemberId = Id<Crowds>;

/// The registry of one world's members. A stage has one, and makes these calls for you.
///
/// Crowds and the owners of members are numbers of the caller's choice.
#[derive(Default, Serialize, Deserialize)]
pub struct Crowds {
    version: FormatVersion<1>,
    ids: Ids<Self>,
    pub(crate) troops: Vec<Troop>,
    /// The ends of ranges that a change of clip cut short, which the next tick reports.
    pub(crate) cut_short: Vec<Notice>,
    /// By the slot of an id.
    #[serde(skip)]
    seats: Vec<Seat>,
    /// The newest version of every model that it has met.
    #[serde(skip)]
    models: Vec<Arc<Baked>>,
    /// Counts ticks and restores, so that a member can tell whether it has moved on this one.
    #[serde(skip)]
    pub(crate) tick: u32,
    /// The unknown clips that have been logged.
    #[serde(skip)]
    complaints: Vec<String>,
    #[serde(skip)]
    overlay_batches: Vec<Option<Batches>>,
}

/// Where a member is stored.
#[derive(Clone, Copy, Default)]
pub(crate) struct Seat {
    pub troop: u32,
    pub slot: u32,
}

/// A member reached a notify, or began, stayed in or ended a range.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Notice {
    /// The member's crowd.
    pub crowd: u64,
    /// The member's owner.
    pub owner: u64,
    /// The notify's name.
    pub name: Arc<str>,
    /// Which of those it was.
    pub crossing: Crossing,
}

impl Notice {
    pub(crate) fn new(crowd: u64, owner: u64, notify: &Notify, crossing: Crossing) -> Self {
        Self { crowd, owner, name: notify.name.clone(), crossing }
    }
}

impl Crowds {
    /// No members.
    pub fn new() -> Self {
        Self::default()
    }

    /// Registers a member that runs on a zone's clock. An unknown clip is logged, and the first
    /// one plays instead.
    ///
    /// # Panics
    /// If the visual type was deserialised, and this has never met its model.
    #[track_caller]
    pub fn add<'a>(
        &mut self,
        crowd: u64,
        owner: u64,
        zone: ZoneId,
        member: impl Into<NewMember<'a>>,
    ) -> MemberId {
        let NewMember { visual, play, phase, place } = member.into();
        let known = self.model(&visual.style).cloned();
        let baked = known.unwrap_or_else(|| {
            let baked = visual.baked.clone().expect("the visual type's model is not loaded");
            self.models.push(baked.clone());
            baked
        });
        let cue = Cue::of(&play, &baked, &visual.style).unwrap_or_else(|error| {
            self.complain(&baked, &error);
            Cue::looping(0, 0.0)
        });
        let (id, (beat, playback)) = (self.ids.allocate(), Playback::start(cue, zone, &baked));
        let extra =
            Extra { id, owner, playback, flash: None, lights: None, unit_scale: visual.scale };
        let row =
            Row { beat, place, extra, earlier: place.stance, overlay: None, floats: [0.0; _] };
        let seat = self.seat(crowd, visual.style, row);
        let mut member = Member::new(self, seat);
        member.teleport(place.stance.ground);
        if let Some(phase) = phase {
            member.seek(phase * baked.clip(cue.clip).duration());
        }
        id
    }

    /// Removes a member, and returns whether it was there. It raises no more notices.
    pub fn remove(&mut self, id: MemberId) -> bool {
        let Some(seat) = self.seat_of(id) else { return false };
        let owner = self.troops[seat.troop as usize].extras[seat.slot as usize].owner;
        self.cut_short.retain(|notice| notice.owner != owner);
        self.unseat(seat);
        self.ids.free(id)
    }

    /// Removes a member whose owner stays, and returns whether it was there. The next tick reports
    /// the end of each range that it was in.
    #[doc(hidden)]
    pub fn retire(&mut self, id: MemberId) -> bool {
        let Some(seat) = self.seat_of(id) else { return false };
        let (troop, slot) = (&mut self.troops[seat.troop as usize], seat.slot as usize);
        let (crowd, owner) = (troop.crowd, troop.extras[slot].owner);
        troop.player(slot).end_ranges(&mut |notify, crossing| {
            self.cut_short.push(Notice::new(crowd, owner, notify, crossing));
        });
        self.unseat(seat);
        self.ids.free(id)
    }

    /// The owners of a crowd's members.
    #[doc(hidden)]
    pub fn owners_in(&self, crowd: u64) -> impl Iterator<Item = u64> {
        let troops = self.troops.iter().filter(move |troop| troop.crowd == crowd);
        troops.flat_map(|troop| &troop.extras).map(|extra| extra.owner)
    }

    /// A member, unless it was removed.
    #[inline]
    pub fn member(&mut self, id: MemberId) -> Option<Member<'_>> {
        self.seat_of(id).map(|seat| Member::new(self, seat))
    }

    /// A member to read, unless it was removed.
    #[inline]
    pub fn member_ref(&self, id: MemberId) -> Option<MemberRef<'_>> {
        self.seat_of(id).map(|seat| Member::new(self, seat))
    }

    /// How many members there are.
    pub fn len(&self) -> usize {
        self.ids.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.ids.is_empty()
    }

    /// Moves every member on by its zone's step, and reports what each passes, in order.
    pub fn tick(&mut self, clocks: &Clocks, mut report: impl FnMut(Notice)) {
        self.tick = self.tick.wrapping_add(1);
        self.ids.tick();
        self.cut_short.drain(..).for_each(&mut report);
        self.troops.iter_mut().for_each(|troop| troop.tick(clocks, &mut report));
    }

    /// Takes on a visual type's model and notifies, in place of any of that name. Members carry on
    /// in the clips of the same names. Returns whether it replaced one.
    pub fn learn(&mut self, visual: &Visual) -> bool {
        let Some(new) = &visual.baked else { return false };
        let Some(old) = self.models.iter_mut().find(|old| old.id == new.id) else {
            self.models.push(new.clone());
            return false;
        };
        if Arc::ptr_eq(old, new) {
            return false;
        }
        *old = new.clone();
        let troops = self.troops.iter_mut().filter(|troop| troop.style.model == new.id);
        troops.for_each(|troop| troop.change_model(new, &mut self.cut_short));
        true
    }

    /// Adds a crowd's members to a frame.
    #[doc(hidden)]
    pub fn draw(&mut self, crowd: u64, group: &mut DepthGroup, mut sight: Sight<'_>) {
        for troop in self.troops.iter().filter(|it| it.crowd == crowd && !it.beats.is_empty()) {
            troop.draw(group, &mut sight, self.tick, &mut self.overlay_batches);
        }
    }

    /// Logs an unknown clip once, though thousands may ask for it on every tick.
    pub(crate) fn complain(&mut self, baked: &Baked, error: &nut_model::ModelError) {
        let complaint = format!("{:?}: {error}", baked.name);
        if !self.complaints.contains(&complaint) {
            log::error!("{complaint}");
            self.complaints.push(complaint);
        }
    }

    /// Puts a member into the troop of its crowd and style, which may take the place of an empty one.
    pub(crate) fn seat(&mut self, crowd: u64, style: Style, row: Row) -> Seat {
        let same = self.troops.iter().position(|it| it.crowd == crowd && it.style == style);
        let index = same.unwrap_or_else(|| {
            let troop = Troop::new(crowd, style, self.model(&style).cloned());
            let empty = self.troops.iter().position(|troop| troop.beats.is_empty());
            match empty {
                Some(empty) => self.troops[empty] = troop,
                None => self.troops.push(troop),
            }
            empty.unwrap_or(self.troops.len() - 1)
        });
        let seat = Seat { troop: index as u32, slot: self.troops[index].beats.len() as u32 };
        self.seats.resize(self.ids.slots(), Seat::default());
        self.seats[row.extra.id.index()] = seat;
        self.troops[index].push(row);
        seat
    }

    pub(crate) fn unseat(&mut self, seat: Seat) {
        let troop = &mut self.troops[seat.troop as usize];
        troop.swap_remove(seat.slot as usize);
        if let Some(moved) = troop.extras.get(seat.slot as usize) {
            self.seats[moved.id.index()] = seat;
        }
    }

    #[inline]
    fn seat_of(&self, id: MemberId) -> Option<Seat> {
        self.ids.contains(id).then(|| self.seats[id.index()])
    }

    fn model(&self, style: &Style) -> Option<&Arc<Baked>> {
        self.models.iter().find(|baked| baked.id == style.model)
    }
}

impl std::fmt::Debug for Crowds {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Crowds").field("members", &self.len()).finish_non_exhaustive()
    }
}
