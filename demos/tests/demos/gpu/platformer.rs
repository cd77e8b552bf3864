//! The platformer's stack of scenes, as it is seen.

use nut_demos::platformer::{self, Level};
use nut_engine::prelude::*;

/// The sum of the channels in a strip of sky that no menu covers.
fn brightness(game: &mut Headless) -> u32 {
    let picture = game.run(30).unwrap().screenshot().unwrap();
    let row = picture.bytes().chunks(4 * 1280).nth(300).unwrap();
    row.chunks(4).skip(1000).take(40).flat_map(|pixel| &pixel[..3]).map(|&it| u32::from(it)).sum()
}

#[test]
fn each_menu_dims_the_level_that_shows_through_it() {
    let mut game = platformer::app().headless(Level::new).unwrap();
    let playing = brightness(&mut game);
    let paused = brightness(game.tap(Key::Escape));
    let in_options = brightness(game.tap(Key::Down).run(1).unwrap().tap(Key::Enter));
    assert!(playing / 3 < paused && paused < playing * 2 / 3, "{paused} of {playing}");
    assert!(paused / 3 < in_options && in_options < paused * 3 / 4, "{in_options} of {paused}");
}

#[test]
fn the_title_s_name_makes_way_for_the_options_and_comes_back() {
    let mut game = platformer::app().headless(platformer::start).unwrap();
    let shows_name = |game: &mut Headless| {
        let picture = game.run(30).unwrap().screenshot().unwrap();
        let row = picture.bytes().chunks(4 * 1280).nth(120).unwrap();
        row.chunks(4).skip(80).take(200).filter(|pixel| pixel[1] > 110).count() > 40
    };
    assert!(shows_name(&mut game));
    assert!(!shows_name(game.tap(Key::Down).run(1).unwrap().tap(Key::Enter)));
    assert!(shows_name(game.tap(Key::Escape)));
}
