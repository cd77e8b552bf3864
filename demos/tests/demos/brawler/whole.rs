//! The game from its title to its ends.

use std::collections::BTreeSet;

use nut_demos::brawler::{
    self, Bout, Dialog, Foe, Interlude, Kind, Progress, Title, WAVES, script,
};
use nut_engine::prelude::*;

use super::{Duel, cause, run_until, wave};

fn interlude(game: &Headless) -> Option<Interlude> {
    game.scene::<Dialog>().map(|dialog| dialog.interlude)
}

#[test]
fn the_script_wins_against_every_foe_and_they_take_turns() {
    let mut game = brawler::app().headless(Title::new).unwrap();
    let (mut landed, mut fallen) = (BTreeSet::new(), 0);
    while interlude(&game).is_none() {
        assert!(game.ticks() < 20_000, "stuck in wave {}", Progress::of(game.stage()).wave);
        script::play(&mut game);
        if game.run(1).unwrap().scene::<Bout>().is_some() {
            let stage = game.stage();
            landed.extend(stage.hits().map(|hit| cause(&hit).to_owned()));
            fallen += stage.hits().filter(Hit::is_fatal).count();
            let attackers = stage.entities.iter::<Foe>().filter(|(_, foe)| foe.has_turn).count();
            assert!(attackers <= WAVES[Progress::of(stage).wave].turns);
        }
    }
    assert_eq!(interlude(&game), Some(Interlude::Victory));
    assert!(fallen >= WAVES.iter().map(|wave| wave.foes.len()).sum());
    let heros = ["cleave", "thrust", "launcher", "air_backhand", "plunge", "toss", "riposte"];
    for skill in heros.into_iter().chain(["swing", "bash", "foxfire"]) {
        assert!(landed.contains(skill), "{skill} is not among {landed:?}");
    }
}

#[test]
fn a_pad_wins_the_first_two_fights_as_fast_as_the_keyboard() {
    let [by_keyboard, by_pad] = [Scheme::Keyboard, Scheme::Pad].map(|scheme| {
        let mut game = brawler::app().headless(Title::new).unwrap();
        while game.scene::<Bout>().is_none() || Progress::of(game.stage()).wave < 2 {
            assert!(game.ticks() < 5000);
            script::play_on(&mut game, scheme);
            game.run(1).unwrap();
        }
        assert_eq!(game.input().last_device().scheme(), scheme);
        game.ticks()
    });
    assert_eq!(by_keyboard, by_pad);
}

#[test]
fn the_tables_use_every_flag() {
    let mut used = Flags::NONE;
    for file in ["hero.toml", "lord.toml", "oni.csv", "warden.csv", "fox.csv"] {
        let path = format!("{}/assets/brawler/{file}", env!("CARGO_MANIFEST_DIR"));
        let table = Skills::parse(file, std::fs::read(path).unwrap()).unwrap();
        used = table.skills().iter().fold(used | table.stats().flags, |all, it| all | it.flags);
    }
    assert!(used.names().eq(Flags::NAMED.iter().map(|(name, _)| *name)), "only {used}");
}

#[test]
fn the_fallen_hero_may_try_the_same_fight_again() {
    let mut game = wave(2);
    run_until(&mut game, |game| interlude(game) == Some(Interlude::Defeat));
    game.run(20).unwrap().tap(Key::Enter).run(60).unwrap();
    let Progress { hero, wave, .. } = Progress::of(game.stage());
    assert_eq!((wave, game.stage_mut().fighter(hero).unwrap().health), (2, 150.0));
}

#[test]
fn rewinding_undoes_a_defeat() {
    let mut duel = Duel::against(Kind::Oni, 100.0);
    duel.game.stage_mut().fighter(duel.hero).unwrap().health = 1.0;
    assert!(duel.next_collision().is_fatal());
    duel.run(60);
    duel.game.press(Key::R).run(40).unwrap();
    assert!(!duel.fighter(duel.hero).is_defeated());
}

#[test]
fn a_pause_holds_the_fight_still() {
    let mut game = wave(0);
    let before = Progress::of(game.stage()).seconds.unwrap();
    assert_eq!(interlude(game.tap(Key::Escape).run(300).unwrap()), Some(Interlude::Pause));
    game.tap(Key::Escape).run(15).unwrap();
    assert!(Progress::of(game.stage()).seconds.unwrap() < before + 0.5);
}
