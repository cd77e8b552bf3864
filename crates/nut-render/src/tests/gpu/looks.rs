//! Blending, flashes and clips.

use nut_draw::{Blend, TextStyle};
use nut_math::vec2;

use super::*;

const BEHIND: Color = Color::from_bytes([100, 150, 200, 255]);
const PAINT: Color = Color::from_bytes([200, 100, 40, 128]);

#[test]
fn each_blend_follows_its_formula_for_sprites_and_shapes() {
    on_each_backend(|rig| {
        rig.clear = BEHIND;
        let sprite = corner(rig.add("paint", Pixels::filled(8, 8, PAINT)));
        for (blend, expected, draw_calls) in [
            (Blend::Alpha, [150, 125, 120, 255], 1),
            (Blend::Add, [200, 200, 220, 255], 1),
            (Blend::Multiply, [89, 104, 115, 255], 3),
        ] {
            let list = rig.list(|it| {
                it.sprite(sprite, (40.0, 0.0)).set_blend(blend).sprite(sprite, (0.0, 0.0));
                it.rect(Rect::new(10.0, 0.0, 8.0, 8.0), PAINT);
                it.set_blend(Blend::Alpha).sprite(sprite, (50.0, 0.0))
            });
            assert_eq!(rig.show(&list, Transform::IDENTITY).draw_calls, draw_calls, "{blend:?}");
            let picture = rig.screenshot();
            [4, 14].into_iter().for_each(|x| assert_near(picture.pixel(x, 4), expected));
            assert_near(picture.pixel(54, 4), [150, 125, 120, 255]);
        }
    });
}

#[test]
fn an_added_line_is_no_brighter_at_its_joints() {
    on_each_backend(|rig| {
        let points = [vec2(8.0, 8.0), vec2(40.0, 12.0), vec2(30.0, 50.0)];
        let picture = rig.picture(Transform::IDENTITY, |it| {
            it.set_blend(Blend::Add).polyline(points, 8.0, Color::hex(0x404040))
        });
        assert_eq!(all_pixels(&picture).map(|[red, ..]| red / 4).max(), Some(0x40 / 4));
    });
}

#[test]
fn a_flash_turns_a_dark_sprite_white_keeps_its_alpha_and_adds_no_draw_call() {
    on_each_backend(|rig| {
        rig.clear = Color::TRANSPARENT;
        let alphas = [255, 128, 0];
        let dark = Pixels::from_fn(3, 1, |x, _| Color::from_bytes([20, 0, 40, alphas[x as usize]]));
        let dark = corner(rig.add("dark", dark));
        let list = rig.list(|it| {
            it.sprite(dark, (0.0, 0.0)).set_flash(Color::WHITE).sprite(dark, (0.0, 1.0));
            it.set_tint(Color::BLUE).sprite(dark, (0.0, 2.0)).set_tint(Color::WHITE);
            it.rect(Rect::new(0.0, 3.0, 3.0, 1.0), Color::BLACK);
            it.set_flash(Color::RED.with_alpha(0.5)).sprite(dark, (0.0, 4.0));
            it.set_flash(Color::TRANSPARENT).sprite(dark, (0.0, 5.0))
        });
        assert_eq!(rig.show(&list, Transform::IDENTITY).draw_calls, 1);
        let picture = rig.screenshot();
        for y in [1, 2] {
            assert_eq!([0, 1, 2].map(|x| picture.pixel(x, y)[3]), alphas);
            assert_eq!([0, 1].map(|x| picture.pixel(x, y)), [[255; 4], [255, 255, 255, 128]]);
        }
        assert_near(picture.pixel(1, 3), [255; 4]);
        assert_near(picture.pixel(0, 4), [138, 0, 20, 255]);
        assert_eq!([0, 5].map(|y| picture.pixel(0, y)), [[20, 0, 40, 255]; 2]);
    });
}

#[test]
fn a_clip_cuts_off_what_follows_it_and_its_shapes_and_text_share_a_draw_call() {
    on_each_backend(|rig| {
        let list = rig.list(|it| {
            it.set_transform(Transform::from_translation(vec2(2.0, 0.0)));
            it.set_clip_rect(Rect::new(2.0, 4.0, 8.0, 6.0)).set_transform(Transform::IDENTITY);
            it.rect(TARGET, Color::RED).text("Nut", (0.0, 0.0), TextStyle::default());
            it.rect(TARGET, Color::GREEN).set_clip_rect(Rect::new(5.0, 5.0, 0.0, 9.0));
            it.rect(TARGET, Color::WHITE).set_clip_rect(TARGET.grown(f32::NAN));
            it.rect(TARGET, Color::WHITE).set_clip_rect(None);
            it.rect(Rect::new(20.0, 20.0, 2.0, 2.0), Color::BLUE)
        });
        assert_eq!(rig.show(&list, Transform::from_scale(Vec2::splat(2.0))).draw_calls, 2);
        let expected = Pixels::from_fn(SIDE, SIDE, |x, y| match (x, y) {
            (8..24, 8..20) => Color::GREEN,
            (40..44, 40..44) => Color::BLUE,
            _ => Color::BLACK,
        });
        assert!(difference(rig.screenshot().bytes(), expected.bytes()) <= 1);
    });
}

#[test]
fn batching_never_changes_the_image_whatever_the_looks() {
    on_each_backend(|rig| {
        rig.clear = BEHIND;
        let images = [rig.add("a", noise(9, 9)), rig.add("b", noise(1100, 9)).crop(0, 0, 9, 9)];
        let dim = rig.shader("dim", "return sample(in.uv) * in.values[0];");
        let item = |canvas: &mut Canvas, seed| {
            let mut rng = Rng::new(seed);
            let at = rng.point_in(TARGET);
            canvas.set_blend(*rng.pick(&[Blend::Alpha, Blend::Add, Blend::Multiply]).unwrap());
            canvas.set_flash(PAINT.with_alpha(rng.range(-2.0..1.0)));
            canvas.set_clip_rect(rng.chance(0.4).then_some(TARGET.grown(-9.0)));
            let strength = *rng.pick(&[0.4, 0.8]).unwrap();
            canvas.set_shader(rng.chance(0.3).then_some(dim.with_values([strength])));
            match rng.range(0..3_usize) {
                2 => canvas.circle(at, 7.0, PAINT),
                image => canvas.sprite(images[image], at),
            };
        };
        let list_of = |rig: &mut Rig, seeds: std::ops::Range<u64>| {
            rig.list(|canvas| {
                seeds.for_each(|seed| item(canvas, seed));
                canvas
            })
        };
        let together = list_of(rig, 0..300);
        let batched = rig.show(&together, Transform::IDENTITY).draw_calls;
        let picture = rig.screenshot();
        let apart: Vec<_> = (0..300).map(|seed| list_of(rig, seed..seed + 1)).collect();
        let layers = apart.iter().map(|list| Layer::new(list, Transform::IDENTITY));
        let stats = rig.try_frame(|frame| layers.fold(frame, |frame, it| frame.draw(it))).unwrap();
        assert!(batched < stats.draw_calls);
        assert!(difference(picture.bytes(), rig.screenshot().bytes()) <= 1);
    });
}
