//! These play the real game, without a window, a sound device or the player's saves.

use nut_engine::prelude::*;

use crate::app;
use crate::hero::Hero;
use crate::round::{BEST, Round};

fn coins(game: &Headless) -> Option<u32> {
    let hero = game.scene::<Round>()?.hero;
    Some(game.stage().entities.get::<Hero>(hero)?.coins)
}

#[test]
fn a_jump_takes_the_first_coin() -> Result<()> {
    let mut game = app().headless(Round::new)?;
    game.start_mix().run(10)?;
    assert_eq!(coins(&game), Some(0));

    game.tap(Key::Space).run(30)?;
    assert_eq!(coins(&game), Some(1));
    assert!(game.take_mix().peak() > 0.1);
    Ok(())
}

#[test]
fn a_wisp_ends_the_round_and_the_best_score_stays() -> Result<()> {
    let mut game = app().headless(Round::new)?;
    game.run(10)?.tap(Key::Space).run(8 * 60)?;
    assert_eq!(coins(&game), Some(0));
    assert_eq!(game.saves().load(BEST)?, Some(1));
    Ok(())
}
