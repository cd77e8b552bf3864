//! These play the real game, without a window, a sound device or the player's saves.

use nut_engine::prelude::*;

use crate::bout::{BEST, Bout};
use crate::drum::Drum;
use crate::{app, title};

fn start() -> Result<Headless> {
    let mut game = app().headless(title::welcome)?;
    game.run(30)?.tap(Key::Enter).run(40)?;
    Ok(game)
}

fn drums(game: &Headless) -> Vec<Vec2> {
    let stage = game.stage();
    stage.entities.iter::<Drum>().filter_map(|(drum, _)| stage.position(drum)).collect()
}

#[test]
fn a_roar_is_heard_and_knocks_drums_out() -> Result<()> {
    let mut game = start()?;
    game.audio().stop_music(0.0);
    game.start_mix().run(60)?.take_mix();
    assert_eq!(drums(&game).len(), 16);

    game.tap(Key::Space).run(30)?;
    assert!(game.take_mix().peak() > 0.1);
    game.run(90)?;
    assert!(drums(&game).len() < 16);
    Ok(())
}

#[test]
fn stepping_out_loses() -> Result<()> {
    let mut game = start()?;
    assert!(game.scene::<Bout>().is_some());
    game.press(Key::Down).run(300)?;
    assert!(game.scene::<Bout>().is_none());
    assert_eq!(game.saves().load::<f32>(BEST)?, None);
    Ok(())
}

#[test]
fn clearing_the_ring_saves_the_time() -> Result<()> {
    let mut game = start()?;
    for _ in 0..60 * 60 {
        let Some(bout) = game.scene::<Bout>() else { break };
        let oni = game.stage().position(bout.oni).unwrap();
        // Get behind a drum, and roar.
        let way = drums(&game).first().map_or(Vec2::ZERO, |drum| *drum * 0.6 - oni);
        if way.length() < 20.0 {
            game.move_stick(0, Stick::Left, Vec2::ZERO).tap(Key::Space);
        } else {
            game.move_stick(0, Stick::Left, way.normalize());
        }
        game.run(1)?;
    }
    let best = game.saves().load::<f32>(BEST)?;
    assert!(best.is_some_and(|seconds| seconds > 1.0), "{best:?}");
    Ok(())
}
