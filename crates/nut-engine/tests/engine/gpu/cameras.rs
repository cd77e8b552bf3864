use nut_engine::prelude::*;

use super::{area_of, assert_pixel, on_each_backend, square, start, still};
use crate::support::app;

#[test]
fn each_half_of_a_split_screen_follows_its_player_under_one_hud() {
    on_each_backend(|backend| {
        let mut game = start(backend, app(), |cx| {
            let [red, blue, white] =
                [Color::RED, Color::BLUE, Color::WHITE].map(|it| square(cx, 8, it));
            let Stage { graph, camera, more_cameras, .. } = &mut cx.stage;
            let (one, two) = (graph.add(red), graph.add(blue.at((5000.0, 0.0))));
            graph.add_to_screen(white.at((32.0, 4.0)));
            camera.area = Rect::new(0.0, 0.0, 0.5, 1.0);
            camera.follow(one);
            let mut right = Camera::new();
            (right.area, right.zoom) = (Rect::new(0.5, 0.0, 0.5, 1.0), 2.0);
            right.follow(two);
            more_cameras.push(right);
            move |cx: &mut Context| _ = cx.stage.graph[two].translate((0.0, 30.0))
        });
        let picture = game.run(5).unwrap().screenshot().unwrap();
        assert_eq!(area_of(&picture, Color::RED), Rect::new(12.0, 20.0, 8.0, 8.0));
        assert_eq!(area_of(&picture, Color::BLUE), Rect::new(40.0, 16.0, 16.0, 16.0));
        assert_eq!(area_of(&picture, Color::WHITE), Rect::new(28.0, 0.0, 8.0, 8.0));
        assert_eq!(game.stage().more_cameras[0].to_world((48.0, 24.0)), vec2(5000.0, 150.0));
    });
}

#[test]
fn a_camera_draws_only_in_its_area_and_has_its_own_parallax() {
    on_each_backend(|backend| {
        let mut game = still(backend, app(), |cx| {
            let (wall, moon) = (square(cx, 200, Color::GREEN), square(cx, 4, Color::WHITE));
            let Stage { graph, camera, more_cameras, .. } = &mut cx.stage;
            graph.add(wall);
            let sky = graph.add(Parallax::new(0.0));
            graph.add_to(sky, moon);
            camera.area = Rect::new(0.0, 0.0, 1.0, 0.5);
            let mut below = Camera::new();
            (below.area, below.position) = (Rect::new(0.0, 0.5, 1.0, 0.5), vec2(900.0, 0.0));
            more_cameras.push(below);
        });
        for _frame in 0..3 {
            let picture = game.run(1).unwrap().screenshot().unwrap();
            assert_eq!(area_of(&picture, Color::GREEN), Rect::new(0.0, 0.0, 64.0, 24.0));
            assert_pixel(&picture, (32, 12), [255; 3]);
            assert_pixel(&picture, (32, 36), [255; 3]);
        }
    });
}

#[test]
fn a_shake_moves_the_world_and_not_the_hud_unless_the_player_turns_it_off() {
    on_each_backend(|backend| {
        for (strength, x) in [(1.0, 38.0), (0.0, 28.0)] {
            let mut game = start(backend, app(), |cx| {
                let (red, white) = (square(cx, 8, Color::RED), square(cx, 8, Color::WHITE));
                cx.stage.graph.add(red);
                cx.stage.graph.add_to_screen(white.at((4.0, 4.0)));
                cx.shaking.strength = strength;
                |cx: &mut Context| cx.stage.shake(Shake::kick((10.0, 0.0), 1e6))
            });
            let picture = game.run(1).unwrap().screenshot().unwrap();
            assert_eq!(area_of(&picture, Color::RED), Rect::new(x, 20.0, 8.0, 8.0));
            assert_eq!(area_of(&picture, Color::WHITE), Rect::new(0.0, 0.0, 8.0, 8.0));
        }
    });
}
