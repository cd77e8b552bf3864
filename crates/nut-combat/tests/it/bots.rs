//! Long random fights.

#[path = "../../benches/combat/brawl.rs"]
mod brawl;

use std::collections::BTreeSet;

use nut_combat::*;
use nut_math::{Rect, Rng};

use self::brawl::Bot;
use crate::rig::{doing, with};

#[derive(Clone)]
struct Match {
    fight: Fight,
    bots: Vec<Bot>,
    rng: Rng,
}

impl Match {
    fn new(count: usize, side: f32, view: Viewpoint, seed: u64) -> Self {
        let (moves, mut fight, mut rng) = (brawl::moveset(), Fight::new(60), Rng::new(seed));
        let floor = Rect::new(
            -side / 2.0,
            0.0,
            side,
            if view == Viewpoint::Side { 1.0 } else { side / 3.0 },
        );
        (fight.combat.view, fight.combat.bounds) = (view, Some(floor));
        for _ in 0..count {
            fight.add(Fighter::new(&moves).at(rng.point_in(floor)).with_processor(stutter()));
        }
        Self { fight, bots: vec![Bot::default(); count], rng }
    }

    fn step(&mut self) {
        for ((_, fighter), bot) in self.fight.iter_mut().zip(&mut self.bots) {
            bot.drive(fighter, &mut self.rng);
        }
        self.fight.step();
        if let Some(hit) = self.fight.combat.hits().iter().find(|hit| hit.is_perfect_dodge()) {
            self.fight.clocks.bullet_time(self.fight.zone(hit.victim), 0.25, 0.5).unwrap();
        }
    }

    /// Runs on, checks that nobody is stuck, and gives all the states and reasons that came up.
    fn run(&mut self, ticks: u32) -> BTreeSet<String> {
        let mut seen = BTreeSet::new();
        let mut busy = vec![0; self.bots.len()];
        for _ in 0..ticks {
            self.step();
            for ((_, it), busy) in self.fight.iter().zip(&mut busy) {
                *busy = if it.is_ready() || it.skill().is_some() && it.age() == 0 {
                    0
                } else {
                    *busy + 1
                };
                let is_sound = it.feet().is_finite() && (0.0..500.0).contains(&it.height());
                let is_stuck = *busy > 1500 || (!it.is_ready() && it.age() > 150);
                assert!(is_sound && !is_stuck, "on tick {}: {it:?}", self.fight.ticks());
                if !seen.contains(doing(it)) {
                    seen.insert(doing(it).to_owned());
                }
            }
            seen.extend(self.fight.combat.hits().iter().map(|hit| format!("{:?}", hit.reason)));
        }
        seen
    }

    /// Left alone, everyone who has health must come to rest.
    fn assert_settles(mut self) {
        (0..900).for_each(|_| self.fight.step());
        for (_, it) in self.fight.iter() {
            assert_eq!(doing(it), if it.is_defeated() { "defeated" } else { "ready" });
            assert!(!it.is_airborne() && !it.is_approaching());
        }
    }
}

/// Drops every seventh press.
fn stutter() -> Processor {
    Processor::new("stutter", Slot::First, |command, cx| {
        cx.memory[0] += f32::from(u8::from(command.button.is_some()));
        command.button.take_if(|_| cx.memory[0] % 7.0 == 0.0);
    })
}

#[test]
fn two_bots_fight_for_100_000_ticks_without_sticking_and_replay_to_the_same_hash() {
    let [mut first, mut again, mut other] =
        [1, 1, 2].map(|seed| Match::new(2, 120.0, Viewpoint::Belt, seed));
    let mut seen = BTreeSet::new();
    for _ in 0..100 {
        seen.extend(first.run(1000));
        first.clone().assert_settles();
    }
    (0..100_000).for_each(|_| [&mut again, &mut other].into_iter().for_each(Match::step));
    assert_eq!(first.fight.hash(), again.fight.hash());
    assert_ne!(first.fight.hash(), other.fight.hash());

    let moves = brawl::moveset();
    let skills = moves.timelines().map(|it| it.skill.name.as_str());
    let reasons =
        ["PerfectDodge", "Counter", "GuardBreak", "Armor", "Interrupt", "IgnoreGuard", "StunGauge"];
    for expected in skills.chain(Stagger::BUILT_IN.iter().copied()).chain(reasons) {
        assert!(seen.contains(expected), "{expected} never came up: {seen:?}");
    }
}

#[test]
fn a_crowd_does_not_stick_in_any_view() {
    for view in [Viewpoint::Side, Viewpoint::Belt, Viewpoint::TopDown] {
        let mut crowd = Match::new(12, 400.0, view, 3);
        assert!(crowd.run(5000).contains("thrown"));
        crowd.assert_settles();
    }
}

#[test]
fn a_fight_that_is_saved_and_loaded_on_every_tick_goes_the_same_way() {
    let mut kept = Match::new(6, 200.0, Viewpoint::Belt, 4);
    let (mut loaded, movesets) = (kept.clone(), [brawl::moveset()]);
    kept.fight.combat.log.set_limit(4);
    loaded.fight.combat.log.set_limit(4);
    for _ in 0..3000 {
        loaded.fight = postcard::from_bytes(&postcard::to_stdvec(&loaded.fight).unwrap()).unwrap();
        loaded.fight.link(&movesets, &[stutter()]);
        kept.step();
        loaded.step();
        assert_eq!(kept.fight.hash(), loaded.fight.hash(), "on tick {}", kept.fight.ticks());
    }
}

#[test]
fn the_broad_phase_finds_all_that_a_search_of_every_pair_does() {
    let reach = Volume { width: 70.0, ..Volume::new(-60.0, 90.0, 0.0, 40.0) };
    let blast = Skill::new("blast").on("a").lasting(0, 1, 1).hitting(reach, Damage::new(0.0));
    let moves = crate::rig::timed(crate::rig::table([blast]));
    let (mut fight, mut rng) = (Fight::new(60), Rng::new(5));
    for _ in 0..400 {
        let place = rng.point_in(Rect::new(-700.0, -700.0, 1400.0, 1400.0));
        let fighter = Fighter::new(&moves).at(place).with_scale(rng.range(0.5..2.5));
        fight.add(with(fighter, |it| it.press("a")));
    }
    fight.step();
    let floor = |it: LiveBox| Rect::from_center(it.center, it.half_size * 2.0);
    let mut pairs = 0;
    for ((a, attacker), (b, victim)) in fight.iter().flat_map(|a| fight.iter().map(move |b| (a, b)))
    {
        let (hit, hurt) = (attacker.hitboxes().next().unwrap(), victim.hurtboxes().next().unwrap());
        pairs += usize::from(a != b && floor(hit).overlaps(floor(hurt)));
    }
    assert!(pairs > 1000);
    assert_eq!(fight.combat.hits().len(), pairs);
}

#[test]
fn a_steady_fight_allocates_nothing() {
    let mut duel =
        crate::rig::Duel::of([crate::rig::attack("a", Damage::new(0.0).staggering("light", 0.0))]);
    duel.fight.combat.log.set_limit(2);
    let mut round = || (0..5).for_each(|_| drop(duel.strike("a")));
    round();
    assert_eq!(allocation_counter::measure(round).count_total, 0);
}
