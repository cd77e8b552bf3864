use nut_engine::prelude::*;

use super::{area_of, on_each_backend, pixels, still};
use crate::support::{app, frame_at};

fn lit_on_the_right(picture: &Pixels) -> Rect {
    let right = pixels(picture).filter(|(at, pixel)| at.x > 400.0 && pixel[1] > 100);
    right.fold(Rect::NOTHING, |all, (min, _)| all.union(Rect { min, max: min + 1.0 }))
}

#[test]
fn the_overlay_shows_frame_times_and_colliders_and_changes_nothing() {
    on_each_backend(|backend| {
        let [mut plain, mut watched] = [(); 2].map(|()| {
            still(backend, App::new("test").with_size(800, 480), |cx| {
                let wall = Body::fixed(Collider::aabb(100.0, 40.0)).at(vec2(200.5, 0.5));
                cx.stage.physics.add(wall).unwrap();
            })
        });
        watched.tap(Key::F3);
        for game in [&mut plain, &mut watched] {
            for rate in [60, 60, 20, 60] {
                game.frame(frame_at(rate)).unwrap().draw().unwrap();
            }
        }
        let picture = watched.screenshot().unwrap();
        let collider = lit_on_the_right(&picture);
        assert!(collider.center().distance(vec2(600.5, 240.5)) <= 1.0, "{collider:?}");
        assert!(collider.size().distance(vec2(100.0, 40.0)) <= 2.0, "{collider:?}");
        let slow_frame = area_of(&picture, Color::hex(0xff7b72));
        assert_eq!(slow_frame, Rect::new(20.0, 16.0, 2.0, 48.0));

        assert_eq!(lit_on_the_right(&watched.tap(Key::F4).screenshot().unwrap()), Rect::NOTHING);
        assert_eq!(watched.hash(), plain.hash());
        assert!(watched.tap(Key::F3).screenshot().unwrap() == plain.screenshot().unwrap());
    });
}

#[test]
fn each_camera_of_a_split_screen_shows_its_own_colliders_and_no_others() {
    on_each_backend(|backend| {
        let mut game = still(backend, App::new("test").with_size(800, 480), |cx| {
            // The first reaches out of the left half, and the second is in the middle of the right.
            for (x, width) in [(0.0, 700.0), (5000.0, 100.0)] {
                let wall = Body::fixed(Collider::aabb(width, 40.0)).at(vec2(x + 0.5, 0.5));
                cx.stage.physics.add(wall).unwrap();
            }
            let mut right = Camera::new();
            (right.area, right.position) = (Rect::new(0.5, 0.0, 0.5, 1.0), vec2(5000.0, 0.0));
            cx.stage.more_cameras.push(right);
            cx.stage.camera.area = Rect::new(0.0, 0.0, 0.5, 1.0);
        });
        let collider = lit_on_the_right(&game.tap(Key::F3).run(1).unwrap().screenshot().unwrap());
        assert!(collider.center().distance(vec2(600.5, 240.5)) <= 1.0, "{collider:?}");
        assert!(collider.size().distance(vec2(100.0, 40.0)) <= 2.0, "{collider:?}");
    });
}

#[test]
fn a_game_can_read_what_its_last_frame_took_unless_it_is_recorded() {
    let folder = tempfile::tempdir().unwrap();
    on_each_backend(|backend| {
        let mut game = still(backend, app(), |_| ());
        assert_eq!(game.window().frame_stats(), None);
        let stats = game.draw().unwrap();
        assert_eq!(game.window().frame_stats(), Some(stats));

        let mut game = still(backend, app().with_recording(folder.path().join("run")), |_| ());
        game.draw().unwrap();
        assert_eq!(game.window().frame_stats(), None);
    });
}
