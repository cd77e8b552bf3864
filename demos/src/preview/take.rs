//! One skill, played against the dummy and kept tick by tick.

use std::ops::Range;

use nut_engine::combat::{Fight, Name};
use nut_engine::prelude::*;

use super::director::Director;
use super::dummy::Guard;
use super::route::{self, Step};
use super::table::Cast;

/// The distances that the dummy is tried at, in the fighter's heights.
const GAPS: [f32; 6] = [1.0, 0.7, 0.4, 1.5, 2.2, 3.5];
const DELAYS: [u32; 5] = [8, 0, 16, 24, 32];
/// These are in ticks.
const PATIENCE: usize = 300;
const MOST_BEFORE: usize = 60;
const AFTER: Range<usize> = 16..120;
const MOST_FRAMES: usize = 1200;

pub(super) struct Take {
    pub skill: Name,
    /// How the fighter got into it.
    pub route: String,
    /// The fight after each tick. There is at least one.
    pub frames: Vec<Fight>,
    /// The frames that are in the skill. None are if it never started.
    pub during: Range<usize>,
    /// Each frame's tick on the fighter's own clock, from the skill's start. A hit-stop repeats one.
    pub ticks: Vec<i32>,
    pub hero: Entity,
    pub dummy: Entity,
}

impl Take {
    /// Tries routes, distances and timings until the skill hits, or failing that until it starts.
    pub fn best(cast: &Cast, skill: &Skill, guard: Guard) -> Self {
        let shoots = skill.cues.iter().any(|(_, cue)| matches!(cue, Cue::Projectile(_)));
        let can_hit = shoots || !skill.hitboxes.is_empty();
        let mut gaps = GAPS.map(|gap| (gap * cast.height).max(cast.moves.stats().radius * 2.0));
        if shoots {
            gaps.reverse();
        }
        let mut started = None;
        for steps in route::all(&cast.moves, skill) {
            let has_delay = steps[1..].iter().any(|step| matches!(step, Step::Start(_)));
            for &delay in if has_delay { &DELAYS[..] } else { &[0] } {
                for gap in gaps {
                    let take = Self::play(Director::new(cast, guard, &steps, gap, delay), skill);
                    match take {
                        Some(take) if !can_hit || take.hits() => return take,
                        _ => started = started.or(take),
                    }
                }
            }
        }
        started.unwrap_or_else(|| {
            let Director { fight, hero, dummy, .. } = Director::new(cast, guard, &[], gaps[0], 0);
            let (skill, route) = (skill.name.clone(), "Nothing here could start it".into());
            Self { skill, route, frames: vec![fight], during: 0..0, ticks: vec![0], hero, dummy }
        })
    }

    /// Whether a fighter stands still in a hit-stop.
    pub fn is_frozen(fight: &Fight, fighter: Entity) -> bool {
        fight.clocks.speed(fight.zone(fighter)) == 0.0
    }

    /// How many ticks sooner than the staggered dummy the fighter can act, if the take shows that.
    pub fn advantage(&self) -> Option<i32> {
        let staggered = self.frames.iter().rposition(|it| it[self.dummy].stagger().is_some())?;
        let busy = self.frames.iter().rposition(|it| !it[self.hero].is_ready())?;
        let is_shown = self.hits() && staggered.max(busy) + 1 < self.frames.len();
        is_shown.then_some(staggered as i32 - busy as i32)
    }

    fn hits(&self) -> bool {
        let mut hits = self.frames[self.during.start..].iter().flat_map(|it| it.combat.hits());
        hits.any(|hit| hit.victim == self.dummy && hit.damage.skill.as_ref() == Some(&self.skill))
    }

    fn play(mut director: Director, skill: &Skill) -> Option<Self> {
        let Director { hero, dummy, .. } = director;
        let (route, mut frames) = (route::describe(director.steps), Vec::new());
        let mut record = |director: &mut Director| {
            director.step();
            frames.push(director.fight.clone());
            frames.len()
        };
        let start = (0..PATIENCE).find(|_| {
            record(&mut director);
            director.steps.is_empty()
        })?;
        let (mut since_ready, mut since_calm) = (0, 0);
        while since_calm < AFTER.start
            && since_ready < AFTER.end
            && record(&mut director) < MOST_FRAMES
        {
            let (fight, victim) = (&director.fight, &director.fight[dummy]);
            let is_down = victim.is_invulnerable() && !victim.is_airborne();
            let is_calm = (fight[hero].is_ready() && !fight[hero].is_airborne())
                && (is_down || victim.stagger().is_none())
                && fight.combat.shots().is_empty();
            since_ready += usize::from(fight[hero].is_ready());
            since_calm += usize::from(is_calm);
        }

        frames.drain(..start.saturating_sub(MOST_BEFORE));
        let start = start.min(MOST_BEFORE);
        let is_in_skill = |fight: &&Fight| fight[hero].skill() == Some(&skill.name);
        let during = start..start + frames[start..].iter().take_while(is_in_skill).count();
        let count = |ticks: &mut i32, fight: &Fight| {
            *ticks += i32::from(!Self::is_frozen(fight, hero));
            Some(*ticks)
        };
        let ticks: Vec<_> = frames.iter().scan(0, count).collect();
        let ticks = ticks.iter().map(|tick| tick - ticks[start]).collect();
        Some(Self { skill: skill.name.clone(), route, frames, during, ticks, hero, dummy })
    }
}
