//! Loose files that change under a running game.

use std::time::{Duration, Instant};
use std::{fs, thread};

use image::{ImageFormat, RgbaImage};
use nut_draw::{Label, Pivot, Pixels, Sprite};
use nut_math::{Color, Rect};

use crate::support::{BLUE, RED, Shelf, assert_mentions, encode, write};

fn png(width: u32, height: u32, color: [u8; 4]) -> Vec<u8> {
    encode(RgbaImage::from_pixel(width, height, color.into()), ImageFormat::Png)
}

fn with_hero() -> (Shelf, Sprite) {
    let mut shelf = Shelf::new();
    write(&shelf.path("hero.png"), png(4, 4, RED));
    let hero = Sprite::new(shelf.assets.image("hero.png").unwrap());
    (shelf, hero)
}

#[test]
fn a_changed_image_shows_and_is_told_of_once() {
    let (mut shelf, hero) = with_hero();
    shelf.assert_reloads(&[]);
    write(&shelf.path("hero.png"), png(4, 4, BLUE));
    shelf.assert_reloads(&["hero.png"]);
    assert_eq!(shelf.drawn(hero), (Rect::new(-2.0, -2.0, 4.0, 4.0), BLUE));
    assert!(shelf.assets.changed("hero.png") && !shelf.assets.changed("other.png"));
    shelf.assert_reloads(&[]);
    assert!(!shelf.assets.changed("hero.png"));
}

#[test]
fn saving_the_same_bytes_again_is_no_change() {
    let (mut shelf, _) = with_hero();
    write(&shelf.path("hero.png"), png(4, 4, RED));
    shelf.assert_reloads(&[]);
}

#[test]
fn an_image_that_changes_size_shows_whole_and_a_cut_of_it_stays_as_cut() {
    let (mut shelf, hero) = with_hero();
    let (standing, cell) = (hero.with_pivot(Pivot::BOTTOM), hero.image.crop(0, 0, 4, 4));
    let restored: Sprite = serde_json::from_value(serde_json::to_value(hero).unwrap()).unwrap();
    for (width, height) in [(8, 6), (2, 2), (4, 4), (1100, 4)] {
        write(&shelf.path("hero.png"), png(width, height, BLUE));
        shelf.assert_reloads(&["hero.png"]);
        let (width, height) = (width as f32, height as f32);
        let whole = Rect::new(-width / 2.0, -height / 2.0, width, height);
        assert_eq!([shelf.drawn(hero), shelf.drawn(restored)], [(whole, BLUE); 2]);
        assert_eq!(
            shelf.drawn(standing).0,
            Rect { min: whole.min.with_y(-height), max: whole.max.with_y(0.0) }
        );
        assert_eq!(shelf.drawn(cell.into()).0.width(), width.min(4.0));
        assert_eq!(shelf.assets.image("hero.png").unwrap().size(), whole.size());
    }
}

#[test]
fn a_broken_edit_is_reported_once_and_keeps_the_old_version_until_it_is_mended() {
    let whole = png(4, 4, BLUE);
    let edits = [(Some(&whole[..40]), "decode"), (Some(&[]), "empty"), (None, "cannot find")];
    for (bytes, cause) in edits {
        let (mut shelf, hero) = with_hero();
        let path = shelf.path("hero.png");
        bytes.map_or_else(|| fs::remove_file(&path).unwrap(), |bytes| write(&path, bytes));
        assert_mentions(&shelf.reload_error(), &["hero.png", cause]);
        assert!(shelf.drawn(hero).1 == RED && !shelf.assets.changed("hero.png"));

        write(&path, &whole);
        shelf.assert_reloads(&["hero.png"]);
        assert_eq!(shelf.drawn(hero).1, BLUE);
    }
}

#[test]
fn a_file_that_is_replaced_by_renaming_is_still_watched() {
    let (mut shelf, hero) = with_hero();
    for color in [BLUE, RED, BLUE] {
        write(&shelf.path(".hero.tmp"), png(4, 4, color));
        fs::rename(shelf.path(".hero.tmp"), shelf.path("hero.png")).unwrap();
        shelf.assert_reloads(&["hero.png"]);
        assert_eq!(shelf.drawn(hero).1, color);
    }
}

#[test]
fn an_image_that_the_game_removed_or_replaced_is_left_alone() {
    let (mut shelf, hero) = with_hero();
    shelf.assets.remove_image(hero.image);
    write(&shelf.path("hero.png"), png(4, 4, BLUE));
    shelf.assert_reloads(&[]);

    shelf.assets.image("hero.png").unwrap();
    write(&shelf.path("hero.png"), png(4, 4, RED));
    shelf.assert_reloads(&["hero.png"]);

    shelf.assets.add_image("hero.png", Pixels::filled(4, 4, Color::WHITE)).unwrap();
    write(&shelf.path("hero.png"), png(4, 4, BLUE));
    shelf.assert_reloads(&[]);
}

#[test]
fn a_changed_font_shows_under_its_old_handle() {
    let mut shelf = Shelf::new();
    write(&shelf.path("title.ttf"), notosans::REGULAR_TTF);
    let label = Label::new("Cave").with_font(shelf.assets.font("title.ttf").unwrap());
    let regular = shelf.assets.measure(&label);

    write(&shelf.path("title.ttf"), "not a font");
    assert_mentions(&shelf.reload_error(), &["title.ttf"]);
    assert_eq!(shelf.assets.measure(&label), regular);
    write(&shelf.path("title.ttf"), notosans::BOLD_TTF);
    shelf.assert_reloads(&["title.ttf"]);
    assert!(shelf.assets.measure(&label).width() > regular.width());
}

#[test]
fn a_game_learns_of_any_file_that_it_watches_however_quick_the_edits() {
    let mut shelf = Shelf::new();
    assert_mentions(&shelf.assets.watch("notes.txt").unwrap_err(), &["notes.txt"]);
    write(&shelf.path("notes.txt"), "-");
    shelf.assets.watch("notes.txt").unwrap();
    for digit in 0..10 {
        write(&shelf.path("notes.txt"), digit.to_string());
        shelf.assert_reloads(&["notes.txt"]);
    }
}

#[test]
fn polling_finds_a_change_among_many_files_but_only_while_it_is_on() {
    let mut shelf = Shelf::new();
    for name in (0..600).map(|number| format!("{number}.txt")) {
        write(&shelf.path(&name), "old");
        shelf.assets.watch(&name).unwrap();
    }
    write(&shelf.path("599.txt"), "newer");
    let mut poll = |is_on, patience| {
        shelf.assets.set_auto_reload(is_on);
        let start = Instant::now();
        while shelf.assets.poll().names.is_empty() && start.elapsed() < patience {
            thread::sleep(Duration::from_millis(10));
        }
        shelf.assets.changed("599.txt")
    };
    assert!(!poll(false, Duration::from_millis(700)));
    assert!(poll(true, Duration::from_secs(60)));
}
