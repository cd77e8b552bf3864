//! The first half of a tick: input, states, cues and movement.

use nut_math::Vec2;
use nut_timescale::{Clocks, Span, ZoneId};

use super::Combat;
use crate::fighter::{State, TICK};
use crate::shared::Shared;
use crate::{Cue, Fighter, FiredCue, Footing, Timing};

impl Combat {
    /// Runs the part of a tick that comes before any bodies move. The fighters must be enrolled,
    /// and in the order of their ids.
    #[doc(hidden)]
    pub fn act(&mut self, tick: u64, fighters: &mut [Fighter], clocks: &mut Clocks) {
        self.tick = tick;
        let events = self.events_mut();
        events.hits.clear();
        events.by_source.clear();
        events.cues.clear();
        self.fly_shots(clocks);

        self.scratch.field.survey(fighters, self.view, |_, _| {});
        self.scratch.thrown.clear();
        for (index, fighter) in fighters.iter_mut().enumerate() {
            fighter.step = step_of(clocks, fighter.zone);
            fighter.dt = if fighter.step > 0 { clocks.dt(fighter.zone) } else { 0.0 };
            fighter.motor.facing = self.view.facing(fighter.facing()).unwrap_or(Vec2::X);
            let stick = fighter.think(&self.scratch.field);
            fighter.motor.stride = Vec2::ZERO;
            fighter.sweep();
            self.fire_timed_cues(fighter, clocks);
            if fighter.step > 0 {
                fighter.stride(stick, self.gravity);
            }
            self.scratch.field.announce(index, fighter);
            if let Some(hold) = &fighter.progress.hold {
                self.scratch.thrown.push(index);
                self.scratch.thrown.extend(self.scratch.field.index_of(hold.holder));
            }
        }
        self.move_all(fighters);
    }

    /// A large crowd does not fit in the cache, so all who can are moved in one pass. Those in a
    /// throw wait, since a victim's stride depends on its holder's.
    fn move_all(&mut self, fighters: &mut [Fighter]) {
        let mut thrown = std::mem::take(&mut self.scratch.thrown);
        thrown.sort_unstable();
        thrown.dedup();
        self.scratch.field.find_pushes();
        let mut waiting = thrown.iter().peekable();
        for (index, fighter) in fighters.iter_mut().enumerate() {
            fighter.motor.stride += self.scratch.field.pushes[index];
            self.keep_in_bounds(fighter);
            if waiting.next_if_eq(&&index).is_none() {
                take_stride(fighter);
            }
        }
        thrown.iter().for_each(|&index| self.carry_if_held(fighters, index));
        thrown.iter().for_each(|&index| take_stride(&mut fighters[index]));
        self.scratch.thrown = thrown;
    }

    pub(super) fn keep_in_bounds(&self, fighter: &mut Fighter) {
        if let Some(bounds) = self.bounds {
            let here = fighter.position();
            let wanted = here + fighter.motor.stride;
            let inside = wanted.max(bounds.min.min(here)).min(bounds.max.max(here));
            fighter.motor.stride += self.view.on_floor(inside - wanted);
        }
    }

    fn fire_timed_cues(&mut self, fighter: &mut Fighter, clocks: &mut Clocks) {
        let swept = fighter.progress.swept.clone();
        let is_due = |(at, _): &&(Timing, Cue)| swept.contains(&at.ticks());
        if !fighter.state.cues().iter().any(|cue| is_due(&cue)) {
            return;
        }
        let state = fighter.state.clone();
        for (_, cue) in state.cues().iter().filter(is_due) {
            self.fire(cue, (fighter.feet(), fighter.height(), fighter.facing()), fighter, clocks);
        }
    }

    /// Carries out a fighter's cue, and tells the game of it. The point is as drawn, and lies at
    /// the height above the floor.
    pub(super) fn fire(
        &mut self,
        cue: &Cue,
        (mut point, height, direction): (Vec2, f32, Vec2),
        fighter: &mut Fighter,
        clocks: &mut Clocks,
    ) {
        match cue {
            Cue::HitStop(length) => {
                clocks.local_hit_stop([(fighter.zone, Span::Ticks(length.ticks()))]);
            }
            Cue::Buff(name) => _ = fighter.add_buff(name),
            Cue::Projectile(name) => {
                if let Some(projectile) = Shared::find(&fighter.moveset.0.projectiles, name) {
                    self.shoot(projectile, fighter);
                }
            }
            // Unless they are seen from the side, bodies lie on the floor.
            Cue::Blast { .. } => point += self.view.on_floor(Vec2::Y * height),
            Cue::Sound(_) | Cue::Effect(_) | Cue::Shake(_) => {}
        }
        let fired =
            fighter.id.map(|fighter| FiredCue { fighter, cue: cue.clone(), point, direction });
        self.events_mut().cues.extend(fired);
    }
}

#[inline]
fn take_stride(fighter: &mut Fighter) {
    if fighter.motor.footing == Footing::Free {
        fighter.motor.position += fighter.motor.stride;
    }
}

/// The local time that passes in a zone on this tick.
#[inline]
pub(super) fn step_of(clocks: &Clocks, zone: ZoneId) -> u64 {
    (clocks.speed(zone) * TICK as f32 + 0.5) as u64
}

impl State {
    fn cues(&self) -> &[(Timing, Cue)] {
        match self {
            Self::Ready => &[],
            Self::Skill(timeline) => &timeline.skill.cues,
            Self::Stagger(stagger) => &stagger.cues,
        }
    }
}
