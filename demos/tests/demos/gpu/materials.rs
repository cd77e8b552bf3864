//! The showroom's switches, as they are seen.

use nut_demos::materials::{self, Showroom};
use nut_engine::prelude::*;

/// Whether each is on at first, from the top of the panel.
const SWITCHES: [bool; 9] = [true, false, true, false, true, true, true, false, false];
/// Around the mesh, and around the sprite that has a normal map.
const SUBJECTS: [Rect; 2] =
    [Rect::new(420.0, 260.0, 120.0, 220.0), Rect::new(720.0, 330.0, 140.0, 140.0)];

fn changed_pixels(before: &Pixels, after: &Pixels, Rect { min, max }: Rect) -> usize {
    let rows = (min.y as u32..max.y as u32)
        .flat_map(|y| (min.x as u32..max.x as u32).map(move |x| (x, y)));
    rows.filter(|&(x, y)| before.pixel(x, y) != after.pixel(x, y)).count()
}

#[test]
fn every_switch_changes_both_the_mesh_and_the_sprite() {
    let mut game = materials::app().headless(Showroom::new).unwrap();
    game.run(10).unwrap().stage_mut().clocks.hit_stop(100.0);
    let mut before = game.run(2).unwrap().screenshot().unwrap();
    assert_eq!(before, game.run(2).unwrap().screenshot().unwrap());
    for (index, was_on) in SWITCHES.into_iter().enumerate() {
        let after = game.tap(Key::Enter).run(2).unwrap().screenshot().unwrap();
        for subject in SUBJECTS {
            assert!(
                changed_pixels(&before, &after, subject) > 100,
                "switch {index} in {subject:?}"
            );
        }
        // While a switch is off, the next one is right below it.
        if was_on {
            before = after;
        } else {
            game.tap(Key::Enter).run(2).unwrap();
        }
        game.tap(Key::Down).run(2).unwrap();
    }
}
