//! The designer's tool, as it is seen.

use std::fs;

use nut_demos::preview::{PHASE_COLORS, PHASE_TRACK};
use nut_engine::prelude::*;

use crate::preview::{click, fighter, open, tap, tool};

#[test]
fn each_tick_of_the_timeline_has_the_colour_of_its_phase() {
    let mut game = open(None);
    click(&mut game, PHASE_TRACK.max);
    let last = tool(&game).fight().unwrap().ticks();
    click(&mut game, PHASE_TRACK.min);
    let frames = last + 1 - tool(&game).fight().unwrap().ticks();
    let picture = game.screenshot().unwrap();

    let mut seen = Vec::new();
    for frame in 0..frames {
        let x = PHASE_TRACK.min.x + PHASE_TRACK.width() * (frame as f32 + 0.5) / frames as f32;
        let pixel = picture.pixel(x as u32, PHASE_TRACK.min.y as u32 + 2);
        let shown = PHASE_COLORS.iter().position(|color| color.to_bytes() == pixel);
        assert_eq!(shown.map(|it| Phase::ALL[it]), fighter(&game).phase(), "frame {frame}");
        seen.extend(shown);
        tap(&mut game, Key::Right, 1);
    }
    seen.dedup();
    assert_eq!(seen, [0, 1, 2]);
}

#[test]
fn mistakes_are_written_over_the_arena_until_they_are_mended() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("boxer.csv");
    let write = |flags| fs::write(&file, format!("skill;active;flags\njab;5;{flags}")).unwrap();
    write("armor");
    let mut game = open(Some(&file));
    let good = game.screenshot().unwrap();
    let [one, other, mended] = ["armr", "blok", "armor"].map(|flags| {
        write(flags);
        game.reload();
        game.run(1).unwrap().screenshot().unwrap()
    });
    assert!(one != good && other != one && mended == good);
}
