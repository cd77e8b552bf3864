//! Scripted play of the `platformer` demo.

mod jumping;
mod level;
mod menus;
mod moves;

use nut_demos::platformer::{self, Arrival, Hero, Level, Move, script};
use nut_engine::prelude::*;

/// `cargo xtask demo platformer --frames 2400 --record FILE` makes it again.
const RECORDING: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/demos/platformer/run.nutrec");
const TILE: f32 = 64.0;

/// The level, with the hero put at a point given in tiles.
fn level_at(x: f32, y: f32) -> Headless {
    let mut game = platformer::app().headless(Level::new).unwrap();
    put_hero(&mut game, vec2(x, y) * TILE);
    game
}

fn entity(game: &Headless) -> Entity {
    game.scene::<Level>().unwrap().hero
}

fn put_hero(game: &mut Headless, position: Vec2) {
    let hero = entity(game);
    game.stage_mut().teleport(hero, position);
    game.run(5).unwrap();
}

fn hero(game: &Headless) -> &Hero {
    game.stage().entities.get(entity(game)).unwrap()
}

fn doing(game: &Headless) -> Move {
    hero(game).machine().state()
}

fn feet(game: &Headless) -> Vec2 {
    game.stage().position(entity(game)).unwrap()
}

/// Returns how many ticks it took.
#[track_caller]
fn run_until(game: &mut Headless, is_done: impl Fn(&Headless) -> bool) -> u32 {
    let ticks = (1..=600).find(|_| is_done(game.run(1).unwrap()));
    ticks.expect("it did not happen within ten seconds")
}

#[test]
fn the_recorded_run_finishes_the_level() {
    let mut game = platformer::app().with_replay(RECORDING).headless(platformer::start).unwrap();
    let mut coins = 0;
    while game.is_replaying() {
        if game.run(1).unwrap().scene::<Level>().is_some() {
            coins = hero(&game).coins;
        }
    }
    assert!(game.scene::<Arrival>().is_some(), "if the level has changed, record the run again");
    assert!(coins >= 20, "{coins} coins");
}

#[test]
fn the_script_finishes_with_every_move_and_as_fast_by_pad_as_by_keyboard() {
    let [by_keyboard, by_pad] = [Scheme::Keyboard, Scheme::Pad].map(|scheme| {
        let mut game = platformer::app().headless(platformer::start).unwrap();
        let mut moves = Vec::new();
        while game.scene::<Arrival>().is_none() {
            assert!(game.ticks() < 3600, "stuck at {}", feet(&game) / TILE);
            script::play_on(&mut game, scheme);
            if game.run(1).unwrap().scene::<Level>().is_some() {
                moves.push(doing(&game));
            }
        }
        assert_eq!(game.input().last_device().scheme(), scheme);
        moves
    });
    for used in [Move::Stand, Move::Run, Move::Jump, Move::Slide, Move::Shoot, Move::Melee] {
        assert!(by_keyboard.contains(&used), "{used:?}");
    }
    assert!(!by_keyboard.contains(&Move::Faint));
    assert!(by_keyboard == by_pad);
}
