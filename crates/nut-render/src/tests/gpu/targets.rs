//! Render targets.

use nut_draw::{Blend, TextStyle};

use super::*;

/// A target of the frame's size, and a list that shows it.
fn target(rig: &mut Rig) -> (Image, DrawList) {
    let target = rig.resources.textures.add_target("target", SIDE, SIDE).unwrap();
    (target, rig.list(|it| it.sprite(corner(target), Vec2::ZERO)))
}

fn through(rig: &mut Rig, list: &DrawList, pose: Transform) -> Pixels {
    let (target, shown) = target(rig);
    let layer = Layer::new(list, pose).with_target(target);
    rig.try_frame(|it| it.draw(layer).draw(Layer::new(&shown, Transform::IDENTITY))).unwrap();
    rig.screenshot()
}

#[test]
fn drawing_through_a_target_equals_drawing_directly() {
    on_each_backend(|rig| {
        rig.clear = Color::hex(0x203040);
        let image = rig.add("noise", noise(20, 12));
        let list = rig.list(|it| {
            it.sprite(image, (-8.0, -14.0)).circle((4.0, 2.0), 12.0, Color::RED.with_alpha(0.5));
            it.text("Nut", (-20.0, 4.0), TextStyle::default());
            it.set_clip_rect(Rect::new(-20.0, -20.0, 30.0, 20.0));
            it.set_blend(Blend::Add).circle((10.0, -4.0), 15.0, Color::hex(0x004020))
        });
        for pose in poses(6) {
            rig.show(&list, pose);
            let direct = rig.screenshot();
            assert!(difference(direct.bytes(), through(rig, &list, pose).bytes()) <= 2, "{pose:?}");
        }
    });
}

#[test]
fn white_sprites_and_glyphs_have_no_dark_halo_through_a_target() {
    on_each_backend(|rig| {
        let lace = |x, y| if (x + y) % 3 == 0 { Color::TRANSPARENT } else { Color::WHITE };
        let image = rig.add("lace", Pixels::from_fn(19, 19, lace));
        let list = rig.list(|it| {
            it.set_tint(Color::WHITE.with_alpha(0.7)).sprite(image, (0.0, 0.0));
            it.text("Nut", (-10.0, -10.0), TextStyle::default())
        });
        let (target, _) = target(rig);
        let shown = rig.list(|it| it.sprite(target, Vec2::ZERO));
        for (inner, outer) in poses(6).zip(poses(7).skip(1)) {
            let inner = Layer::new(&list, inner).with_target(target);
            let [over_white, over_black] = [Color::WHITE, Color::BLACK].map(|clear| {
                rig.clear = clear;
                rig.try_frame(|it| it.draw(inner).draw(Layer::new(&shown, outer))).unwrap();
                rig.screenshot()
            });
            assert!(over_white.bytes().iter().all(|&byte| byte >= 254));
            assert!(all_pixels(&over_black).any(|[red, ..]| red > 100));
        }
    });
}

#[test]
fn a_target_keeps_its_picture_until_it_is_drawn_on_again_even_within_a_frame() {
    on_each_backend(|rig| {
        let (target, shown) = target(rig);
        let [red, green] = [(0.0, Color::RED), (1.0, Color::GREEN)]
            .map(|(x, color)| rig.list(|it| it.rect(Rect::new(x, 0.0, 1.0, 1.0), color)));
        let [red, green, itself] = [&red, &green, &shown]
            .map(|it| Layer::new(it, Transform::IDENTITY).with_target(target));
        let row = |y| Layer::new(&shown, Transform::from_translation(Vec2::Y * y));
        let rows = |rig: &Rig| [0, 1].map(|y| [0, 1].map(|x| rig.screenshot().pixel(x, y)));
        let [r, g, black] = [Color::RED, Color::GREEN, Color::BLACK].map(Color::to_bytes);

        rig.try_frame(|it| {
            it.draw(red).fill(TARGET, Color::BLACK).draw(row(0.0)).draw(green).draw(row(1.0))
        })
        .unwrap();
        assert_eq!(rows(rig), [[r, black], [black, g]]);
        rig.try_frame(|it| it.draw(row(0.0))).unwrap();
        assert_eq!(rows(rig), [[black, g], [black; 2]]);
        rig.try_frame(|it| it.draw(itself).draw(row(0.0))).unwrap();
        assert_eq!(rows(rig), [[black; 2]; 2]);
    });
}

#[test]
fn a_layer_whose_target_is_an_ordinary_cropped_or_removed_image_draws_nothing() {
    on_each_backend(|rig| {
        let list = rig.list(|it| it.rect(TARGET, Color::RED));
        let (target, _) = target(rig);
        let removed = rig.resources.textures.add_target("removed", 4, 4).unwrap();
        rig.resources.textures.remove(removed);
        for image in [rig.add("plain", noise(4, 4)), target.crop(1, 1, 4, 4), removed] {
            let layer = Layer::new(&list, Transform::IDENTITY).with_target(image);
            assert_eq!(rig.try_frame(|it| it.draw(layer)).unwrap().draw_calls, 0);
        }
        assert!(rig.resources.textures.add_target("flat", 4, 0).is_err());
    });
}

#[test]
fn ten_thousand_targets_made_and_dropped_leave_the_texture_count_flat() {
    on_each_backend(|rig| {
        rig.renderer.resize(UVec2::ONE);
        let list = DrawList::new();
        // A frame for each would take too long, and every target of a frame reaches the GPU.
        for round in 0..200 {
            let textures = &mut rig.resources.textures;
            let make = |it| textures.add_target(&format!("{round} {it}"), 2, 2).unwrap();
            let targets: Vec<_> = (0..50).map(make).collect();
            let layer = Layer::new(&list, Transform::IDENTITY).with_target(targets[0]);
            assert_eq!(rig.try_frame(|it| it.draw(layer)).unwrap().textures, 50);
            targets.into_iter().for_each(|it| assert!(rig.resources.textures.remove(it)));
        }
        assert_eq!(rig.resources.textures.slots().len(), 50);
        assert_eq!(rig.try_frame(|it| it).unwrap().textures, 0);
    });
}
