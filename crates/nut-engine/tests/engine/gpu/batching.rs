//! What a frame costs, and that saving on it changes no pixel.

use nut_engine::prelude::*;
use nut_engine::render::Backend;

use super::{area_of, assert_pixel, on_each_backend, square, still};
use crate::support::app;

/// Beyond those of an empty stage.
fn draw_calls(backend: Backend, setup: impl FnOnce(&mut Context)) -> usize {
    let calls = |mut game: Headless| game.draw().unwrap().draw_calls;
    calls(still(backend, app(), setup)) - calls(still(backend, app(), |_| ()))
}

#[test]
fn loose_images_and_the_shapes_between_them_take_one_draw_call() {
    on_each_backend(|backend| {
        let calls = draw_calls(backend, |cx| {
            for side in 1..60 {
                let sprite = square(cx, side, Color::RED);
                let node = cx.stage.graph.add(sprite);
                cx.stage.graph.add_to(node, Shape::circle(3.0, Color::GREEN));
                cx.stage.graph.add(Shape::line((0.0, 0.0), (9.0, 9.0), 2.0, Color::BLUE));
            }
        });
        assert_eq!(calls, 1);
    });
}

#[test]
fn overlapping_sprites_shapes_and_text_blend_as_if_drawn_one_by_one() {
    on_each_backend(|backend| {
        let (mut rng, mut expected) = (Rng::new(1), Color::BLACK);
        let mut game = still(backend, app(), |cx| {
            let large = cx.assets.add_image("large", Pixels::filled(1100, 9, Color::WHITE));
            let kinds = [
                square(cx, 9, Color::WHITE).into_node(),
                Sprite::new(large.unwrap()).into_node(),
                Shape::circle(9.0, Color::WHITE).into_node(),
                Label::new("I").with_size(99.0).centered().into_node(),
            ];
            let mut coats = Vec::new();
            for _ in 0..300 {
                let (color, z) = (Color::hsv(rng.range(0.0..1.0), 1.0, 1.0), rng.range(-1..2));
                let node = rng.pick(&kinds).unwrap().clone();
                cx.stage.graph.add(node.tinted(color.with_alpha(0.6)).with_z(z));
                coats.push((z, color));
            }
            coats.sort_by_key(|coat| coat.0);
            expected = coats.iter().fold(expected, |below, coat| below.lerp(coat.1, 0.6));
        });
        let [r, g, b, _] = expected.to_bytes();
        assert_pixel(&game.screenshot().unwrap(), (32, 24), [r, g, b]);
    });
}

#[test]
fn what_is_off_screen_is_culled_and_appears_when_it_or_the_camera_comes_near() {
    on_each_backend(|backend| {
        let mut row = Vec::new();
        let mut game = still(backend, app(), |cx| {
            let dot = square(cx, 2, Color::RED);
            row.extend((1..=20_000).map(|x| cx.stage.graph.add(dot.at((x as f32 * 100.0, 0.0)))));
        });
        let dots_in = |game: &mut Headless| {
            assert!(game.draw().unwrap().quads < 1000);
            area_of(&game.screenshot().unwrap(), Color::RED)
        };
        assert_eq!(dots_in(&mut game), Rect::NOTHING);
        game.stage_mut().graph[row[15_000]].set_position((-31.0, -23.0));
        assert_eq!(dots_in(&mut game), Rect::new(0.0, 0.0, 2.0, 2.0));
        game.stage_mut().camera.teleport((700_000.0, 0.0));
        assert_eq!(dots_in(&mut game), Rect::new(31.0, 23.0, 2.0, 2.0));
    });
}

#[test]
fn a_frame_uploads_only_what_has_changed() {
    on_each_backend(|backend| {
        let mut dots = Vec::new();
        let mut game = still(backend, app(), |cx| {
            let dot = square(cx, 1, Color::RED);
            dots.extend((0..20_000).map(|_| cx.stage.graph.add(dot)));
        });
        let first = game.draw().unwrap().uploaded_bytes;
        let unchanged = game.run(1).unwrap().draw().unwrap().uploaded_bytes;
        game.stage_mut().graph[dots[777]].translate((1.0, 0.0));
        let one_moved = game.draw().unwrap().uploaded_bytes;
        assert!(unchanged < 2000 && one_moved < first / 30, "{first}, {unchanged}, {one_moved}");
    });
}
