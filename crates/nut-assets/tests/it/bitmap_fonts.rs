use nut_draw::{Font, FontGrid, Label, Pixels};
use nut_math::Color;

use crate::support::{Shelf, assert_mentions, write};

fn fnt(page: &str, advance: u32) -> String {
    format!(
        "info size=8\ncommon lineHeight=8 base=7\npage id=0 file=\"{page}\"\n\
         char id=65 x=0 y=0 width=4 height=8 xoffset=0 yoffset=0 xadvance={advance} page=0\n"
    )
}

fn shelf() -> Shelf {
    let shelf = Shelf::new();
    let ink = |x, _| if x < 3 { Color::WHITE } else { Color::TRANSPARENT };
    Pixels::from_fn(8, 8, ink).save_png(shelf.path("fonts/pages/a.png")).unwrap();
    shelf
}

fn width(shelf: &Shelf, font: Font) -> f32 {
    shelf.assets.measure(&Label::new("AA").with_font(font).with_size(8.0)).width()
}

#[test]
fn the_pages_of_a_font_are_found_from_its_own_folder() {
    let mut shelf = shelf();
    let files = [
        ("fonts/a.fnt", "pages/a.png"),
        ("fonts/b.fnt", r"pages\a.png"),
        ("fonts/pages/c.fnt", r"C:\Art\a.png"),
    ];
    for (name, page) in files {
        write(&shelf.path(name), fnt(page, 5));
        let font = shelf.assets.bitmap_font(name).unwrap();
        assert_eq!(width(&shelf, font), 10.0, "{page}");
    }
    write(&shelf.path("fonts/d.fnt"), fnt("gone.png", 5));
    assert_mentions(&shelf.assets.bitmap_font("fonts/d.fnt").unwrap_err(), &["gone.png"]);
    let error = shelf.assets.bitmap_font("fonts/pages/a.png").unwrap_err();
    assert_mentions(&error, &["a.png", "grid font"]);
}

#[test]
fn each_grid_over_one_image_is_a_font_of_its_own() {
    let (mut shelf, grid) = (shelf(), FontGrid::new(8, 8, "A"));
    let grids = [grid.clone(), grid.clone().trimmed(), grid];
    let fonts = grids.map(|grid| shelf.assets.grid_font("fonts/pages/a.png", grid).unwrap());
    assert_eq!(fonts.map(|font| width(&shelf, font)), [16.0, 8.0, 16.0]);
    assert_eq!(fonts[0], fonts[2]);
}

#[test]
fn an_edited_font_is_reloaded_and_a_broken_edit_keeps_the_old_one() {
    let mut shelf = shelf();
    let path = shelf.path("fonts/pages/a.fnt");
    write(&path, fnt("a.png", 5));
    let font = shelf.assets.bitmap_font("fonts/pages/a.fnt").unwrap();
    write(&path, fnt("a.png", 12));
    assert_eq!((shelf.assets.reload().errors.len(), width(&shelf, font)), (0, 24.0));
    write(&path, "common lineHeight=tall");
    assert_eq!((shelf.assets.reload().errors.len(), width(&shelf, font)), (1, 24.0));
}

#[test]
fn a_reloaded_grid_font_is_reported_by_the_name_of_its_image() {
    let (mut shelf, name) = (shelf(), "fonts/pages/a.png");
    let font = shelf.assets.grid_font(name, FontGrid::new(8, 8, "A").trimmed()).unwrap();
    let ink = |x, _| if x < 5 { Color::WHITE } else { Color::TRANSPARENT };
    Pixels::from_fn(8, 8, ink).save_png(shelf.path(name)).unwrap();
    assert_eq!(shelf.assets.reload().names, [name]);
    assert!(shelf.assets.changed(name));
    assert_eq!(width(&shelf, font), 12.0);
}
