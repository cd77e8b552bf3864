use nut_math::uvec2;

use super::*;

const LEFT: Rect = Rect::new(0.0, 0.0, 32.0, 64.0);
const TOP: Rect = Rect::new(0.0, 0.0, 64.0, 32.0);

/// The pixels at the top left, top right, bottom left and bottom right of the target's middle.
#[track_caller]
fn assert_quarters(rig: &Rig, expected: [[u8; 3]; 4]) {
    let picture = rig.screenshot();
    for ((x, y), [r, g, b]) in [(31, 31), (32, 31), (31, 32), (32, 32)].into_iter().zip(expected) {
        assert_near(picture.pixel(x, y), [r, g, b, 255]);
    }
}

#[test]
fn fills_blend_on_srgb_values_in_the_order_of_recording() {
    on_each_backend(|rig| {
        let list = rig.list(|it| it.rect(LEFT, Color::RED));
        let layer = Layer::new(&list, Transform::IDENTITY);
        let veil = Color::WHITE.with_alpha(0.5);
        rig.try_frame(|it| it.fill(TARGET, Color::BLUE).draw(layer).fill(TOP, veil)).unwrap();
        assert_quarters(rig, [[255, 128, 128], [128, 128, 255], [255, 0, 0], [0, 0, 255]]);
        rig.try_frame(|it| it.draw(layer).fill(TARGET.grown(9.0), Color::GREEN)).unwrap();
        assert_quarters(rig, [[0, 255, 0]; 4]);
    });
}

#[test]
fn a_clip_cuts_off_its_own_layer_only() {
    on_each_backend(|rig| {
        let list = rig.list(|it| it.rect(TARGET, Color::RED));
        let clipped = |clip| Layer::new(&list, Transform::IDENTITY).with_clip_rect(clip);
        let (nowhere, nan) = (TARGET.translated(Vec2::splat(-900.0)), TARGET.grown(f32::NAN));
        rig.try_frame(|frame| {
            frame.draw(clipped(nowhere)).draw(clipped(nan)).draw(clipped(Rect::NOTHING));
            frame.draw(clipped(Rect::new(-99.0, -99.0, 131.0, 999.0)));
            frame.fill(TOP, Color::BLUE.with_alpha(0.5)).fill(nan, Color::GREEN)
        })
        .unwrap();
        assert_quarters(rig, [[127, 0, 128], [0, 0, 128], [255, 0, 0], [0, 0, 0]]);
    });
}

#[test]
fn an_overlay_fades_in_as_a_whole_on_the_same_clear_colour() {
    on_each_backend(|rig| {
        rig.clear = Color::BLUE;
        rig.try_frame(|frame| {
            frame.fill(LEFT, Color::RED).begin_overlay(0.25);
            frame.fill(TOP, Color::WHITE).fill(TOP, Color::GREEN)
        })
        .unwrap();
        assert_quarters(rig, [[191, 64, 0], [0, 64, 191], [191, 0, 64], [0, 0, 255]]);
        rig.try_frame(|frame| {
            frame.begin_overlay(1.0).fill(LEFT, Color::RED);
            frame.begin_overlay(0.5).fill(TOP, Color::GREEN)
        })
        .unwrap();
        assert_quarters(rig, [[127, 128, 0], [0, 128, 127], [127, 0, 128], [0, 0, 255]]);
    });
}

#[test]
fn what_follows_the_end_of_an_overlay_is_not_faded() {
    on_each_backend(|rig| {
        rig.try_frame(|frame| {
            frame.begin_overlay(0.5).fill(LEFT, Color::RED).end_overlay().fill(TOP, Color::GREEN)
        })
        .unwrap();
        assert_quarters(rig, [[0, 255, 0], [0, 255, 0], [128, 0, 0], [0, 0, 0]]);
    });
}

#[test]
fn a_screenshot_has_straight_alpha_and_any_width() {
    on_each_backend(|rig| {
        rig.clear = Color::from_bytes([200, 100, 50, 128]);
        rig.renderer.resize(uvec2(67, 3));
        rig.try_frame(|frame| frame).unwrap();
        let picture = rig.screenshot();
        assert_eq!(picture.size(), uvec2(67, 3));
        all_pixels(&picture).for_each(|pixel| assert_near(pixel, rig.clear.to_bytes()));
    });
}

#[test]
fn a_layer_that_is_flattened_or_not_finite_draws_nothing() {
    on_each_backend(|rig| {
        let list = rig.list(|it| it.rect(TARGET, Color::RED));
        for scale in [Vec2::X, Vec2::NAN, Vec2::INFINITY] {
            let stats = rig.show(&list, Transform::from_scale(scale));
            assert_eq!((stats.drawn, stats.draw_calls), (true, 0));
        }
    });
}
