use nut_engine::prelude::*;

use super::{area_of, on_each_backend, pixels, still};
use crate::support::frame_at;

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
        let lit = |picture: &Pixels| {
            let right = pixels(picture).filter(|(at, pixel)| at.x > 400.0 && pixel[1] > 100);
            right.fold(Rect::NOTHING, |all, (min, _)| all.union(Rect { min, max: min + 1.0 }))
        };
        let picture = watched.screenshot().unwrap();
        let collider = lit(&picture);
        assert!(collider.center().distance(vec2(600.5, 240.5)) <= 1.0, "{collider:?}");
        assert!(collider.size().distance(vec2(100.0, 40.0)) <= 2.0, "{collider:?}");
        let slow_frame = area_of(&picture, Color::hex(0xff7b72));
        assert_eq!(slow_frame, Rect::new(20.0, 16.0, 2.0, 48.0));

        assert_eq!(lit(&watched.tap(Key::F4).screenshot().unwrap()), Rect::NOTHING);
        assert_eq!(watched.hash(), plain.hash());
        assert!(watched.tap(Key::F3).screenshot().unwrap() == plain.screenshot().unwrap());
    });
}
