//! Plays both fighters along a route, with the same calls as a player or an AI.

use nut_engine::combat::{Fight, Name, Stance, Timeline};
use nut_engine::prelude::*;

use super::TICK_RATE;
use super::dummy::{self, Guard};
use super::route::Step;
use super::table::Cast;
use crate::brawler::{ART_SCALE, GRAVITY};

/// The ticks for which both stand before anything happens.
const CALM: u64 = 6;
/// The ticks for which a held skill is held.
const HOLD: u32 = 30;

pub(super) struct Director<'a> {
    pub fight: Fight,
    pub hero: Entity,
    pub dummy: Entity,
    /// What is left of the route.
    pub steps: &'a [Step],
    cast: &'a Cast,
    guard: Guard,
    /// The ticks to let pass in the air or in a stagger, before a skill is started out of it.
    delay: u32,
    since_step: u32,
    has_struck: bool,
}

impl<'a> Director<'a> {
    pub fn new(cast: &'a Cast, guard: Guard, steps: &'a [Step], gap: f32, delay: u32) -> Self {
        let mut fight = Fight::new(TICK_RATE);
        fight.combat.gravity = GRAVITY * (cast.art.scale / ART_SCALE);
        let hero = fight.add(Fighter::new(&cast.moves).with_name("Fighter"));
        let dummy = Fighter::new(&cast.dummy_moves).with_name("Dummy");
        let dummy = fight.add(dummy.at((gap, 0.0)).with_facing(-Vec2::X));
        if guard == Guard::Armor {
            fight[dummy].flags = Flags::ARMOR;
        }
        Self { fight, hero, dummy, steps, cast, guard, delay, since_step: delay, has_struck: false }
    }

    pub fn step(&mut self) {
        if self.guard == Guard::Block {
            self.fight[self.dummy].hold("block");
        }
        if self.fight.ticks() >= CALM {
            self.drive_hero();
            if let Some(stagger) = self.blow_to_strike().filter(|_| !self.has_struck) {
                self.fight[self.dummy].request(dummy::blow(&stagger));
                self.has_struck = true;
            }
        }
        self.fight.step();
        self.since_step += 1;
        while let [step, rest @ ..] = self.steps
            && step.is_reached(&self.fight, self.hero)
        {
            (self.steps, self.since_step, self.has_struck) = (rest, 0, false);
        }
    }

    fn drive_hero(&mut self) {
        let (hero, moves) = (&mut self.fight[self.hero], &self.cast.moves);
        let held = hero.timeline().filter(|it| it.skill.is_held && self.since_step < HOLD);
        if let Some(button) = held.and_then(|it| it.skill.button.clone()) {
            hero.hold(button);
        }
        let is_free = matches!(hero.phase(), None | Some(Phase::Recovery));
        let cancels =
            |name| moves.timeline(name).is_some_and(|it| it.skill.stance == Stance::Cancel);
        match self.steps.first() {
            // For these it borrows the dummy's skills, and its lack of armor.
            Some(step @ (Step::Hop | Step::Suffer(_))) => {
                hero.set_moveset(&self.cast.dummy_moves);
                if matches!(step, Step::Hop) {
                    hero.request("hop");
                }
            }
            Some(Step::Start(name))
                if self.since_step >= self.delay && (is_free || cancels(name)) =>
            {
                hero.set_moveset(moves);
                hero.request(name);
            }
            Some(Step::Combo(name)) if is_free => hero.request(name),
            _ => {}
        }
    }

    /// The stagger that the dummy is to strike with now, if any.
    fn blow_to_strike(&self) -> Option<Name> {
        if let Some(Step::Suffer(stagger)) = self.steps.first() {
            let follows_launch = matches!(stagger.as_str(), "fall" | "lie" | "rise");
            return Some(if follows_launch { "launch".into() } else { stagger.clone() });
        }
        let hero = &self.fight[self.hero];
        let Timeline { skill, active, invulnerable, .. } = hero.timeline()?;
        let only_blocks = skill.flags.has(Flags::BLOCK) && skill.counter.is_none();
        let from = match self.steps.first() {
            Some(Step::Counter(_)) => active.start,
            None if only_blocks => active.start,
            None if skill.is_dodge && skill.stance != Stance::Cancel => invulnerable.start,
            _ => return None,
        };
        (hero.age() + 1 >= from).then(|| "light".into())
    }
}
