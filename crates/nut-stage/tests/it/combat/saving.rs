use nut_combat::{Fighter, Processor, Skills, Slot};
use nut_components::Entity;
use nut_math::Rng;
use nut_stage::Stage;

use super::cast::{duel, fighter, skills, table};
use crate::rig::{run, scrub, tick};

/// The presses follow from the number of the tick. Gives what the fight was like after each.
fn brawl(stage: &mut Stage, both: [Entity; 2], ticks: u32) -> Vec<String> {
    let step = |_| {
        tick(stage, |stage| {
            let mut rng = Rng::new(stage.ticks());
            for entity in both {
                let button = *rng.pick(&["punch", "upper", "jump", "shoot", "nothing"]).unwrap();
                if rng.chance(0.1) {
                    fighter(stage, entity).press(button);
                }
            }
        });
        let fighters = both.map(|it| stage.entities.get::<Fighter>(it).cloned());
        format!("{fighters:?} {} {:?}", stage.graph.len(), stage.combat())
    };
    (0..ticks).map(step).collect()
}

#[test]
fn a_snapshot_replays_to_the_same_hash() {
    let (mut stage, red, blue) = duel();
    brawl(&mut stage, [red, blue], 50);
    let start = stage.snapshot();
    brawl(&mut stage, [red, blue], 400);
    let hash = stage.hash();
    assert!(stage.combat().log.len() > 3);
    stage.restore(&start);
    brawl(&mut stage, [red, blue], 400);
    assert_eq!(stage.hash(), hash);
    fighter(&mut stage, red).guard -= 1.0;
    assert_ne!(stage.hash(), hash);
}

#[test]
fn after_a_rewind_to_any_tick_the_fight_goes_the_same_way() {
    let (mut stage, red, blue) = duel();
    let restless = Processor::new("restless", Slot::First, |command, cx| {
        cx.memory[0] += cx.dt;
        command.direction.x = (cx.memory[0] % 0.2) - 0.08;
    });
    fighter(&mut stage, red).add_processor(restless);
    stage.keep_history(10.0);
    let first = brawl(&mut stage, [red, blue], 300);
    for back in (1..290).step_by(17) {
        scrub(&mut stage, back as f32, 1);
        assert_eq!(stage.hits().count(), 0);
        assert_eq!(brawl(&mut stage, [red, blue], back), first[300 - back as usize..], "{back}");
    }
}

#[test]
fn an_exempt_fighter_carries_on_while_its_victim_is_healed() {
    let (mut stage, red, blue) = duel();
    stage.set_exempt(red, true);
    stage.keep_history(10.0);
    run(&mut stage, 2);
    fighter(&mut stage, red).press("punch");
    run(&mut stage, 7);
    assert_eq!(fighter(&mut stage, blue).health, 90.0);
    scrub(&mut stage, 1.0, 7);
    assert_eq!((fighter(&mut stage, blue).health, stage.combat().log.len()), (100.0, 0));
    assert_eq!(fighter(&mut stage, red).age(), 10);
}

#[test]
fn a_reloaded_table_counts_in_mid_swing_and_for_old_handles() {
    let (mut stage, red, blue) = duel();
    let old = fighter(&mut stage, red).moveset().clone();
    fighter(&mut stage, red).press("punch");
    run(&mut stage, 3);
    stage.reload_skills(&skills(25.0)).unwrap();
    run(&mut stage, 4);
    assert_eq!(fighter(&mut stage, blue).health, 75.0);

    let late = stage.spawn_fighter(Fighter::new(&old)).at([500.0, 0.0]).id();
    run(&mut stage, 1);
    let punch = fighter(&mut stage, late).moveset().timeline("punch").unwrap();
    assert_eq!(punch.skill.damage.amount, 25.0);
}

#[test]
fn a_table_that_does_not_fit_the_art_changes_nothing() {
    let (mut stage, red, blue) = duel();
    let text = table(50.0).replace("\"fist\"", "\"fst\"");
    let error = stage.reload_skills(&Skills::parse("boxer.toml", text.as_bytes()).unwrap());
    let error = error.unwrap_err().to_string();
    assert!(error.starts_with("boxer.toml:5:") && error.ends_with("mean \"fist\"?"), "{error}");
    fighter(&mut stage, red).press("punch");
    run(&mut stage, 7);
    assert_eq!(fighter(&mut stage, blue).health, 90.0);
}
