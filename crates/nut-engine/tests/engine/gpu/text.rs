//! Labels.

use nut_engine::prelude::*;

use super::{on_each_backend, pixels, start, still};
use crate::support::app;

fn label(text: &str, size: f32) -> Label {
    Label::new(text).with_size(size).centered()
}

fn ink(picture: &Pixels) -> usize {
    pixels(picture).filter(|(_, pixel)| pixel[1] > 128).count()
}

#[test]
fn text_under_zoom_scale_or_hidpi_is_as_sharp_as_text_of_that_size() {
    on_each_backend(|backend| {
        let showing = |size| {
            let setup = |cx: &mut Context| _ = cx.stage.graph.add(label("Ж", size));
            let mut game = still(backend, app(), setup);
            game.draw().unwrap();
            game
        };
        let expected = showing(36.0).screenshot().unwrap();
        assert!(ink(&expected) > 100);

        let enlargements: [fn(&mut Headless); 3] = [
            |game| game.stage_mut().camera.zoom = 4.0,
            |game| _ = game.resize(64, 48, 4.0),
            |game| {
                let graph = &mut game.stage_mut().graph;
                let world = graph.world();
                graph[world].set_scale((4.0, 4.0));
            },
        ];
        for (number, enlarge) in enlargements.into_iter().enumerate() {
            let mut game = showing(9.0);
            enlarge(&mut game);
            assert_eq!(game.screenshot().unwrap(), expected, "enlargement {number}");
        }
    });
}

#[test]
fn white_text_that_is_scaled_and_turned_over_white_has_no_dark_halo() {
    on_each_backend(|backend| {
        let mut game = still(backend, app(), |cx| {
            let text = label("Wg@", 14.0).with_outline(1.5, Color::WHITE);
            cx.stage.graph.add(text.stretched((1.7, 0.9)).rotated(0.5));
        });
        assert!(ink(&game.screenshot().unwrap()) > 100);
        game.stage_mut().background = Color::WHITE;
        assert!(game.screenshot().unwrap().bytes().iter().all(|&byte| byte >= 254));
    });
}

#[test]
fn a_missing_glyph_is_a_hollow_box() {
    on_each_backend(|backend| {
        let setup = |cx: &mut Context| _ = cx.stage.graph.add(label("\u{10fffd}", 40.0));
        let picture = still(backend, app(), setup).screenshot().unwrap();
        let mut row: Vec<_> = (0..64).map(|x| picture.pixel(x, 24)[1] > 128).collect();
        row.dedup();
        assert_eq!(row, [false, true, false, true, false]);
    });
}

#[test]
fn still_text_stays_right_while_thousands_of_other_glyphs_churn_the_cache() {
    on_each_backend(|backend| {
        let mut game = start(backend, app(), |cx| {
            cx.stage.graph.add(label("Ab", 20.0).at((-16.0, 0.0)));
            cx.stage.graph.add_to_screen(label("Ю", 20.0).at((48.0, 24.0)));
            let letters = String::from_iter(('A'..='z').chain('А'..='я'));
            let churn = cx.stage.graph.add(label(&letters, 30.0).at((0.0, 900.0)));
            move |cx: &mut Context| cx.stage.graph.label(churn).style.size += 3.0
        });
        let expected = game.screenshot().unwrap();
        assert!(ink(&expected) > 50);

        let mut textures = Vec::new();
        for tick in 0..60 {
            textures.push(game.run(1).unwrap().draw().unwrap().textures);
            assert_eq!(game.screenshot().unwrap(), expected, "tick {tick}");
        }
        let has_shrunk = textures.windows(2).any(|pair| pair[1] < pair[0]);
        assert!(has_shrunk && textures.iter().all(|&count| count <= 4), "{textures:?}");
    });
}
