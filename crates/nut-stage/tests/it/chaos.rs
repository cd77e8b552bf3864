//! Seeded properties of a game that uses everything.

mod game;

use std::collections::{BTreeMap, BTreeSet};

use nut_components::Entity;
use nut_math::Rng;
use nut_scene::Animation;
use nut_stage::{Lifetime, Stage, Ties};

use self::game::{Feeler, HISTORY_TICKS, Score, meddle, start};
use crate::art::Ripple;
use crate::rig::{Age, scrub, tick};

/// One tick of the whole game, in which a fifth of the time is spent rewinding.
/// Gives the entities that were not exempt when the components updated.
fn play(stage: &mut Stage, seed: u64, step: u64) -> Vec<Entity> {
    tick(stage, |stage| {
        let mut spell = Rng::new(seed << 32 | (step / 10));
        if spell.chance(0.2) {
            stage.rewind(spell.range(0.0..4.0));
        }
        meddle(stage, seed << 32 | step, true);
        stage.entities.iter::<Ties>().filter(|it| !it.1.is_exempt()).map(|it| it.0).collect()
    })
}

/// All that a game can see of an entity but its ids.
fn describe(stage: &Stage, entity: Entity) -> String {
    let node = stage.node_id(entity).unwrap();
    let body = stage.body_id(entity).map(|body| &stage.physics[body]);
    let body = body.map(|it| (it.pose(), it.velocity(), it.angular_velocity(), it.memory()));
    let shown = &stage.graph[node];
    format!(
        "{body:?} {:?} {:?} {:?}",
        (shown.is_mirrored(), shown.tint(), stage.clocks.elapsed(stage.zone(entity))),
        (
            stage.graph.content(node).map(Animation::time),
            stage.graph.content(node).map(|it: &Ripple| it.0)
        ),
        (stage.entities.get::<Age>(entity), stage.entities.get::<Lifetime>(entity)),
    )
}

/// All that a game can see, with ids as their slots: a rewind skips the generations that it undid.
fn observe(stage: &Stage) -> Vec<String> {
    let score = stage.entities.resource::<Score>();
    let mut all = vec![format!("{} {score:?} {:?} {:?}", stage.ticks(), stage.rng, stage.physics)];
    for node in stage.graph.subtree(stage.graph.world()) {
        all.push(format!("{} {:?}", node.index(), stage.graph[node].transform()));
    }
    for entity in stage.entities.entities() {
        let touches = stage.entities.get::<Feeler>(entity).map(|it| it.0.len());
        all.push(format!("{} {touches:?} {}", entity.index(), describe(stage, entity)));
    }
    all
}

#[test]
fn a_snapshot_at_any_tick_replays_600_ticks_with_the_same_hashes() {
    let mut mid_collision = 0;
    for seed in 0..8 {
        let (mut stage, from) = (start(seed), Rng::new(seed).range(30..300) as u64);
        (0..from).for_each(|step| _ = play(&mut stage, seed, step));
        mid_collision +=
            usize::from(stage.physics.contact_changes().any(|contact| contact.began()));
        let mut snapshot = start(99).snapshot();
        stage.snapshot_into(&mut snapshot);
        let hashes = |stage: &mut Stage| -> Vec<_> {
            (from..from + 600).map(|step| (play(stage, seed, step), stage.hash()).1).collect()
        };
        let expected = hashes(&mut stage);
        let mut stage = if seed % 2 == 0 { stage } else { Stage::new(30) };
        stage.restore(&snapshot);
        assert!(hashes(&mut stage) == expected, "seed {seed}");
    }
    assert!(mid_collision >= 2, "{mid_collision}");
}

#[test]
fn a_rewind_with_nothing_exempt_gives_the_past_and_the_same_input_the_same_future() {
    for seed in 0..8 {
        let (mut stage, mut rng) = (start(seed), Rng::new(seed));
        let (mut seen, mut repeats) = (BTreeMap::new(), 0);
        for _ in 0..700 {
            if stage.ticks() > 0 && rng.chance(0.04) {
                scrub(&mut stage, rng.range(0.0..8.0), rng.range(1..5) as u32);
            } else {
                tick(&mut stage, |stage| meddle(stage, seed << 32 | stage.ticks(), false));
            }
            let now = observe(&stage);
            if let Some(then) = seen.insert(stage.ticks(), now.clone()) {
                let difference = now.iter().zip(&then).find(|(now, then)| now != then);
                assert!(now == then, "seed {seed}, tick {}: {difference:#?}", stage.ticks());
                repeats += 1;
            }
        }
        assert!(repeats > 100 && stage.ticks() > 2 * HISTORY_TICKS, "seed {seed}");
    }
}

/// Each [`Feeler`] checks meanwhile that every begin has one end.
#[test]
fn through_rewinds_exempt_entities_stay_whole_and_no_id_names_two_things() {
    for seed in 0..24 {
        let mut stage = start(seed);
        let (mut tenants, mut buried) = (BTreeMap::new(), BTreeSet::<Entity>::new());
        let mut exempt = Vec::new();
        for step in 0..900 {
            let ordinary = play(&mut stage, seed, step);
            exempt.retain(|entity| !ordinary.contains(entity));
            let place = format!("seed {seed}, step {step}");
            let all: Vec<_> = stage.entities.iter::<Ties>().collect();
            for &(entity, ties) in &all {
                let node = stage.node_id(entity).expect(&place);
                assert_eq!(stage.owner_of_node(node), Some(entity), "{place}");
                assert_eq!(stage.body_id(entity), ties.body(), "{place}");
                assert!(stage.clocks.contains(ties.zone()) && !buried.contains(&entity), "{place}");
                let ids = [Some(format!("{node:?}")), ties.body().map(|it| format!("{it:?}"))];
                for id in ids.into_iter().chain([Some(format!("{:?}", ties.zone()))]).enumerate() {
                    if id.1.is_some() {
                        assert_eq!(*tenants.entry(id).or_insert(entity), entity, "{place}");
                    }
                }
            }
            let bodies = all.iter().filter(|(_, ties)| ties.body().is_some()).count();
            assert_eq!(stage.physics.stats().bodies, bodies + 4, "{place}");
            assert_eq!(stage.clocks.zones().count(), all.len() + 2, "{place}");
            buried.extend(exempt.iter().filter(|&&it| !stage.entities.contains(it)));
            exempt = all.iter().filter(|(_, ties)| ties.is_exempt()).map(|it| it.0).collect();
        }
        assert!(buried.len() > 5, "seed {seed}");
    }
}

/// The same on every platform, and in debug and release builds. It changes only when the
/// simulation or the saved state is changed on purpose.
const GOLDEN_HASH: u64 = 11_932_738_918_259_994_703;

#[test]
fn the_game_ends_with_the_golden_hash() {
    let mut stage = start(38);
    (0..1000).for_each(|step| _ = play(&mut stage, 38, step));
    assert_eq!(stage.hash(), GOLDEN_HASH);
}
