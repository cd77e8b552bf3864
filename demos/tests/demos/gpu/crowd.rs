//! What the `crowd` demo draws.

use nut_engine::prelude::*;

use crate::crowd::battle;

#[test]
fn in_each_view_red_is_on_the_left_and_blue_on_the_right_in_a_few_draw_calls() {
    let mut game = battle(None, 200);
    game.run(100).unwrap();
    let mut pictures = Vec::new();
    for key in [Key::Digit1, Key::Digit2, Key::Digit3] {
        let picture = game.tap(key).run(2).unwrap().screenshot().unwrap();
        assert!(game.window().frame_stats().unwrap().draw_calls <= 12);

        // More than the standards alone would cover.
        let count = |half: usize, is_dyed: fn(&[u8]) -> bool| {
            let rows = picture.bytes().chunks(4 * 640).skip(2 * 300 + half).step_by(2);
            rows.flat_map(|row| row.chunks(4)).filter(|pixel| is_dyed(pixel)).count()
        };
        let red = |it: &[u8]| it[0] / 2 > it[1].max(it[2]);
        let blue = |it: &[u8]| it[2] / 2 > it[0] && it[1] > it[0];
        assert!(count(0, red) > 20_000 && count(0, red) > 10 * count(1, red), "{key:?}");
        assert!(count(1, blue) > 20_000 && count(1, blue) > 10 * count(0, blue), "{key:?}");
        assert!(!pictures.contains(&picture));
        pictures.push(picture);
    }
}
