mod looks;
mod playing;
mod reading;

use std::marker::PhantomData;
use std::ops::Deref;

use nut_math::Vec2;
use nut_timescale::ZoneId;

pub use self::playing::Frames;
use crate::Crowds;
use crate::crowds::Seat;
use crate::place::{Place, Stance};
use crate::troop::Troop;

/// One character of a crowd, to read and to change. Setters return it, so they can be chained.
///
/// It stands on the ground at a 2D point of the crowd's node. The member of an entity that has a
/// node or a body is put where that is at the end of every tick, so move that instead.
pub struct Member<'a, C = &'a mut Crowds> {
    crowds: C,
    seat: Seat,
    borrow: PhantomData<&'a Crowds>,
}

/// A [`Member`] that can only be read, as the guard of a state machine needs.
pub type MemberRef<'a> = Member<'a, &'a Crowds>;

impl<C> Member<'_, C> {
    #[inline]
    pub(crate) fn new(crowds: C, seat: Seat) -> Self {
        Self { crowds, seat, borrow: PhantomData }
    }
}

/// Where it is.
impl Member<'_> {
    /// Moves it. Frames between this tick and the last show it on its way.
    #[inline]
    pub fn set_position(&mut self, position: impl Into<Vec2>) -> &mut Self {
        self.stance().ground = position.into();
        self
    }

    /// Moves it by an offset.
    #[inline]
    pub fn translate(&mut self, offset: impl Into<Vec2>) -> &mut Self {
        self.stance().ground += offset.into();
        self
    }

    /// Moves it at once. Its height, heading and scale also take effect at once on this tick.
    pub fn teleport(&mut self, position: impl Into<Vec2>) -> &mut Self {
        self.set_position(position).place_mut().has_jumped = true;
        self
    }

    /// Lifts it off the ground, where its shadow stays.
    #[inline]
    pub fn set_height(&mut self, height: f32) -> &mut Self {
        self.stance().height = height;
        self
    }

    /// Turns it to face along a direction of the ground, such as its velocity. One of no length
    /// leaves it as it is.
    #[inline]
    pub fn face(&mut self, direction: impl Into<Vec2>) -> &mut Self {
        if let Some(facing) = direction.into().try_normalize() {
            self.stance().facing = facing;
        }
        self
    }

    /// Turns it to a 2D angle. At 0 it faces right, and at a quarter turn the viewer.
    pub fn set_heading(&mut self, radians: f32) -> &mut Self {
        self.face(Vec2::from_angle(radians))
    }

    /// Makes it this many times as large as its visual type.
    pub fn set_scale(&mut self, scale: f32) -> &mut Self {
        self.stance().scale = self.troop().extras[self.slot()].unit_scale * scale;
        self
    }

    /// Puts it on another clock.
    #[doc(hidden)]
    pub fn set_zone(&mut self, zone: ZoneId) {
        let slot = self.slot();
        self.troop_mut().beats[slot].zone = zone;
    }

    /// Takes on what a node or a body says of it, besides its position.
    #[doc(hidden)]
    #[inline]
    pub fn follow(&mut self, is_turned_round: bool, is_shown: bool) -> &mut Self {
        let place = self.place_mut();
        (place.is_turned_round, place.is_led_unseen) = (is_turned_round, !is_shown);
        self
    }

    /// The stance to change, of which the one before this tick is kept.
    #[inline]
    fn stance(&mut self) -> &mut Stance {
        let (tick, slot) = (self.crowds.tick, self.slot());
        let Troop { places, earlier, .. } = self.troop_mut();
        let place = &mut places[slot];
        if place.moved_on != tick {
            (earlier[slot], place.moved_on, place.has_jumped) = (place.stance, tick, false);
        }
        &mut place.stance
    }

    #[inline]
    fn troop_mut(&mut self) -> &mut Troop {
        &mut self.crowds.troops[self.seat.troop as usize]
    }

    #[inline]
    fn place_mut(&mut self) -> &mut Place {
        let slot = self.slot();
        &mut self.troop_mut().places[slot]
    }
}

impl<C: Deref<Target = Crowds>> std::fmt::Debug for Member<'_, C> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Member")
            .field("position", &self.position())
            .field("clip", &self.clip().name())
            .field("time", &self.time())
            .finish_non_exhaustive()
    }
}
