use std::fs;

use nut_engine::prelude::*;
use tempfile::TempDir;

use crate::support::{app, log, logged};

fn save(folder: &TempDir, startup: &str, damage: &str) {
    let header = "skill;button;startup;active;recovery;hitboxes;damage";
    let row = format!("jab;attack;{startup};2;4;0 60 0 40;{damage}");
    fs::write(folder.path().join("boxer.csv"), format!("{header}\n{row}")).unwrap();
}

/// Space jabs, and the victim's health is logged after each hit.
fn bout(folder: &TempDir) -> Headless {
    save(folder, "10", "5");
    let setup = |cx: &mut Context| {
        let moves = cx.stage.moveset(&cx.assets.skills("boxer.csv")?, FighterArt::new("none"))?;
        let red = cx.stage.spawn_fighter(Fighter::new(&moves)).id();
        cx.stage.spawn_fighter(Fighter::new(&moves)).at((40.0, 0.0));
        Ok(move |cx: &mut Context| {
            if cx.input.pressed(Key::Space) {
                cx.stage.fighter(red).unwrap().press("attack");
            }
            cx.stage.hits().for_each(|hit| log(cx, hit.health_after));
        })
    };
    app().with_assets(folder.path()).headless(setup).unwrap()
}

#[test]
fn a_saved_table_takes_effect_in_the_middle_of_a_skill() {
    let folder = TempDir::new().unwrap();
    let mut game = bout(&folder);
    assert_eq!(logged(game.tap(Key::Space).run(30).unwrap()), ["95"]);

    game.tap(Key::Space).run(3).unwrap();
    save(&folder, "5", "20,5");
    assert_eq!(game.reload().names, ["boxer.csv"]);
    assert_eq!(logged(game.run(4).unwrap()), ["74.5"]);
}

#[test]
fn a_broken_table_is_reported_and_the_fight_goes_on_with_the_old_one() {
    let folder = TempDir::new().unwrap();
    let mut game = bout(&folder);
    game.tap(Key::Space).run(3).unwrap();
    save(&folder, "10", "lots");
    let errors = game.reload().errors;
    assert!(errors.len() == 1 && errors[0].to_string().contains("boxer.csv:2:7"), "{errors:?}");
    assert_eq!(logged(game.run(30).unwrap()), ["95"]);

    // This one reads well, and fails only when it is timed by the art.
    save(&folder, "swing", "50");
    game.reload();
    assert_eq!(logged(game.tap(Key::Space).run(30).unwrap()), ["90"]);

    save(&folder, "10", "30");
    game.reload();
    assert_eq!(logged(game.tap(Key::Space).run(30).unwrap()), ["60"]);
}
