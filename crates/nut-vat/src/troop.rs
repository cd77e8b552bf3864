//! The members of one crowd that share a model and a material, in dense columns.

mod drawing;
mod overlays;

use std::sync::Arc;

use nut_draw::MaterialId;
use nut_draw::internal::{DataLayout, InstanceLights};
use nut_math::Color;
use nut_timescale::{Clocks, Time};
use serde::{Deserialize, Serialize};

pub(crate) use self::drawing::Batches;
pub use self::drawing::Sight;
use self::overlays::Overlays;
use crate::baked::Baked;
use crate::place::{Place, Stance};
use crate::playback::{Beat, Playback, Player, Stride};
use crate::visual::Style;
use crate::{MemberId, Notice};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Troop {
    pub crowd: u64,
    pub style: Style,
    /// `None` only between deserialising and linking.
    #[serde(skip)]
    pub baked: Option<Arc<Baked>>,
    pub overlays: Overlays,
    pub beats: Vec<Beat>,
    pub places: Vec<Place>,
    pub extras: Vec<Extra>,
    /// The game's, end to end.
    pub floats: Vec<f32>,
    /// Where each was before it moved on its last tick. It is not simulation state.
    #[serde(skip)]
    pub earlier: Vec<Stance>,
}

/// What few ticks and frames read of a member.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Extra {
    pub id: MemberId,
    pub owner: u64,
    pub playback: Playback,
    pub flash: Option<Flash>,
    pub lights: Option<Box<InstanceLights>>,
    /// That of its visual type.
    pub unit_scale: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Flash {
    pub color: [u8; 4],
    pub left: Time,
    pub length: Time,
}

/// One member, outside any troop.
pub(crate) struct Row {
    pub beat: Beat,
    pub place: Place,
    pub extra: Extra,
    pub earlier: Stance,
    pub overlay: Option<MaterialId>,
    pub floats: [f32; DataLayout::MAX_FLOATS],
}

impl Troop {
    pub fn new(crowd: u64, style: Style, baked: Option<Arc<Baked>>) -> Self {
        let (overlays, beats, places, extras, floats, earlier) = Default::default();
        Self { crowd, style, baked, overlays, beats, places, extras, floats, earlier }
    }

    pub fn baked(&self) -> &Arc<Baked> {
        linked(&self.baked)
    }

    pub fn player(&mut self, slot: usize) -> Player<'_> {
        let playback = &mut self.extras[slot].playback;
        Player { beat: &mut self.beats[slot], playback, baked: linked(&self.baked) }
    }

    /// Where a member's floats lie.
    #[inline]
    pub fn floats_of(&self, slot: usize) -> std::ops::Range<usize> {
        let count = usize::from(self.style.floats);
        slot * count..(slot + 1) * count
    }

    pub fn push(&mut self, row: Row) {
        self.beats.push(row.beat);
        self.places.push(Place { overlay: self.overlays.put_on(row.overlay), ..row.place });
        self.extras.push(row.extra);
        self.earlier.push(row.earlier);
        self.floats.extend(&row.floats[..self.style.floats.into()]);
    }

    pub fn row(&self, slot: usize) -> Row {
        let (place, mut floats) = (self.places[slot], [0.0; _]);
        floats[..self.style.floats.into()].copy_from_slice(&self.floats[self.floats_of(slot)]);
        let (beat, extra, earlier) =
            (self.beats[slot], self.extras[slot].clone(), self.earlier[slot]);
        Row { beat, place, extra, earlier, overlay: self.overlays.get(place.overlay), floats }
    }

    /// Moves the last member into the slot.
    pub fn swap_remove(&mut self, slot: usize) {
        let (last, hole) = (self.floats_of(self.beats.len() - 1), self.floats_of(slot));
        self.floats.copy_within(last.clone(), hole.start);
        self.floats.truncate(last.start);
        self.overlays.take_off(self.places.swap_remove(slot).overlay);
        self.beats.swap_remove(slot);
        self.extras.swap_remove(slot);
        self.earlier.swap_remove(slot);
    }

    pub fn tick(&mut self, clocks: &Clocks, report: &mut dyn FnMut(Notice)) {
        let (crowd, baked) = (self.crowd, &**linked(&self.baked));
        let Some(mut stride) = self.beats.first().map(|it| Stride::new(it, clocks)) else { return };
        for (beat, extra) in self.beats.iter_mut().zip(&mut self.extras) {
            if !stride.fits(beat) {
                stride = Stride::new(beat, clocks);
            }
            if !beat.try_advance(&stride) {
                let (owner, dt) = (extra.owner, stride.dt);
                Player { beat, playback: &mut extra.playback, baked }.advance(
                    dt,
                    &mut |it, how| {
                        report(Notice::new(crowd, owner, it, how));
                    },
                );
                extra.flash = extra.flash.and_then(|flash| flash.advanced(dt));
                beat.is_busy = extra.playback.is_blending() || extra.flash.is_some();
            }
        }
    }

    pub fn change_model(&mut self, new: &Arc<Baked>, notices: &mut Vec<Notice>) {
        let crowd = self.crowd;
        for slot in 0..self.beats.len() {
            let owner = self.extras[slot].owner;
            self.player(slot).change_model(new, &mut |notify, crossing| {
                notices.push(Notice::new(crowd, owner, notify, crossing));
            });
        }
        self.baked = Some(new.clone());
    }

    /// Whether what was deserialised fits together, and fits a model with this many clips.
    pub fn is_sound(&self, clips: usize) -> bool {
        let count = self.beats.len();
        self.style.layout().is_valid()
            && (self.places.len(), self.extras.len()) == (count, count)
            && self.floats.len() == self.floats_of(count).start
            && self.overlays.are_worn_by(self.places.iter().map(|place| place.overlay))
            && self.beats.iter().zip(&self.extras).all(|(beat, it)| it.playback.fits(beat, clips))
    }
}

fn linked(baked: &Option<Arc<Baked>>) -> &Arc<Baked> {
    baked.as_ref().expect("deserialised crowds must be linked before they are used")
}

impl Flash {
    fn advanced(self, dt: f32) -> Option<Self> {
        let left = self.left - Time::from_seconds(dt);
        (left > Time::ZERO).then_some(Self { left, ..self })
    }

    /// The rim light that it makes of a steady one.
    pub fn over(&self, rim: [u8; 4]) -> [u8; 4] {
        let share = self.left.seconds() / self.length.seconds();
        Color::from_bytes(rim).lerp(Color::from_bytes(self.color), share).to_bytes()
    }
}

impl Clone for Troop {
    fn clone(&self) -> Self {
        let mut copy = Self::new(self.crowd, self.style, None);
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { crowd, style, baked, overlays, beats, places, extras, floats, earlier } = source;
        (self.crowd, self.style) = (*crowd, *style);
        self.baked.clone_from(baked);
        self.overlays.0.clone_from(&overlays.0);
        self.beats.clone_from(beats);
        self.places.clone_from(places);
        self.extras.clone_from(extras);
        self.floats.clone_from(floats);
        self.earlier.clone_from(earlier);
    }
}
