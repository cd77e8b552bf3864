//! Custom shaders, on sprites and on the whole picture.

use nut_draw::{Blend, Filter};
use nut_math::vec2;

use super::*;

const NEUTRAL: &str = "return sample(in.uv);";
const UV: &str = "return vec4f(in.uv, in.size.x / 255.0, 1.0);";

/// A 9x7 frame of noise at (4, 2) of 16x12, on a magenta page.
fn trimmed() -> Image {
    let is_kept = |x, y| (5..14).contains(&x) && (3..10).contains(&y);
    let green = |x: u32, y: u32| Color::from_bytes([0, (x * 37 + y * 91) as u8 | 1, 0, 255]);
    let page = |x, y| if is_kept(x, y) { green(x, y) } else { Color::hex(0xff00ff) };
    let page = Pixels::from_fn(20, 14, page);
    let frame = Frame::v1("a", "a", 0, [5, 3, 9, 7], [4, 2], [16, 12], [0.0; 2]);
    packed(page.size(), encode_png(&page), frame).into()
}

#[test]
fn a_shader_that_changes_nothing_draws_an_atlas_frame_as_it_is_drawn_without() {
    on_each_backend(|rig| {
        let (neutral, image) = (rig.shader("neutral", NEUTRAL), trimmed());
        rig.clear = Color::GRAY;
        for (index, pose) in poses(8).enumerate() {
            let filter = if index < 2 { Filter::Nearest } else { Filter::Linear };
            let sprite = Sprite::new(image.with_filter(filter)).with_flip(index & 2 != 0, false);
            let pose = pose * Transform::from_scale(Vec2::splat(1.7));
            let [plain, shaded] = [None, Some(neutral)].map(|shader| {
                rig.picture(pose, |it| {
                    it.set_shader(shader).set_tint(Color::YELLOW.with_alpha(0.8));
                    it.set_blend([Blend::Alpha, Blend::Add, Blend::Multiply][index % 3]);
                    it.set_flash(Color::RED.with_alpha(index as f32 / 16.0));
                    it.sprite(sprite, (-8.0, -6.0))
                })
            });
            assert!(all_pixels(&plain).filter(|it| *it != Color::GRAY.to_bytes()).count() > 50);
            let pairs = all_pixels(&plain).zip(all_pixels(&shaded));
            assert_eq!(pairs.filter(|(a, b)| difference(a, b) > 3).count(), 0, "pose {index}");
        }
    });
}

#[test]
fn a_shader_keeps_to_its_atlas_region_wherever_it_samples() {
    on_each_backend(|rig| {
        let wild = rig.shader("wild", "return sample(in.uv * 5.0 - 2.0);");
        let whole = trimmed();
        for image in [whole, whole.crop(4, 2, 9, 7), whole.with_filter(Filter::Nearest)] {
            let zoom = Transform::from_scale(Vec2::splat(4.0));
            let picture =
                rig.picture(zoom, |it| it.set_shader(wild).sprite(corner(image), Vec2::ZERO));
            assert!(all_pixels(&picture).any(|[_, green, ..]| green > 100));
            assert!(all_pixels(&picture).all(|[red, _, blue, _]| red == 0 && blue == 0));
        }
    });
}

#[test]
fn uv_spans_the_untrimmed_frame_and_a_shader_may_draw_all_over_it() {
    on_each_backend(|rig| {
        let uv = rig.shader("uv", UV);
        let sprite = corner(trimmed());
        let picture =
            rig.picture(Transform::IDENTITY, |it| it.set_shader(uv).sprite(sprite, (8.0, 8.0)));
        assert_near(picture.pixel(8, 8), [8, 11, 16, 255]);
        assert_near(picture.pixel(23, 19), [247, 244, 16, 255]);
        assert_eq!([picture.pixel(7, 8), picture.pixel(24, 19)], [[0, 0, 0, 255]; 2]);
    });
}

#[test]
fn a_shader_reads_values_time_pixel_and_a_second_image_and_equal_ones_are_batched() {
    on_each_backend(|rig| {
        let body = "let second = sample_image(vec2f(in.values[0], 0.5));
                    return vec4f(in.values[7] + in.time, second.g, in.pixel.y / 127.5, 1.0);";
        let greens = Pixels::from_fn(2, 1, |x, _| Color::rgb(0.0, [0.2, 0.6][x as usize], 0.0));
        let (greens, dot) = (rig.add("greens", greens), corner(rig.add("dot", noise(1, 1))));
        let bare = rig.shader("reader", body);
        let left = bare.with_image(greens).with_values([0.0, 9.0, 9.0, 9.0, 9.0, 9.0, 9.0, 0.2]);
        let list = rig.list(|it| {
            it.set_shader(left).sprite(dot, (0.0, 10.0)).sprite(dot, (1.0, 10.0));
            it.set_shader(left.with_values([1.0])).sprite(dot, (2.0, 10.0));
            it.set_shader(bare).sprite(dot, (3.0, 10.0))
        });
        let layer = Layer::new(&list, Transform::IDENTITY).with_time(0.4);
        assert_eq!(rig.try_frame(|it| it.draw(layer)).unwrap().draw_calls, 3);
        let picture = rig.screenshot();
        for (x, [red, green]) in (0..).zip([[153, 51], [153, 51], [102, 153], [102, 0]]) {
            assert_near(picture.pixel(x, 10), [red, green, 21, 255]);
        }
    });
}

#[test]
fn a_replaced_shader_shows_at_once_a_broken_edit_keeps_the_old_and_none_pile_up() {
    on_each_backend(|rig| {
        let dot = corner(rig.add("dot", Pixels::filled(1, 1, Color::BLUE)));
        let shader = rig.shader("edited", NEUTRAL);
        let list = rig.list(|it| it.set_shader(shader).sprite(dot, Vec2::ZERO));
        let mut pipelines = None;
        for red in [50, 100, 150] {
            rig.shader("edited", &format!("return vec4f({red}.0 / 255.0, 0.0, 0.0, 1.0);"));
            assert!(rig.resources.shaders.add("edited", "fn fragment(").is_err());
            rig.show(&list, Transform::IDENTITY);
            assert_near(rig.screenshot().pixel(0, 0), [red, 0, 0, 255]);
            let count = rig.renderer.pipelines.built.count();
            assert_eq!(*pipelines.get_or_insert(count), count);
        }
        // As in a saved game whose shader has not been loaded yet.
        rig.resources.shaders = Default::default();
        rig.show(&list, Transform::IDENTITY);
        assert_eq!(rig.screenshot().pixel(0, 0), Color::BLUE.to_bytes());
    });
}

#[test]
fn a_view_shader_redraws_all_that_is_within_its_layers_clip_the_right_way_up() {
    on_each_backend(|rig| {
        let source = noise(SIDE, SIDE);
        let image = corner(rig.add("noise", source.clone()));
        let below = rig.list(|it| it.sprite(image, Vec2::ZERO));
        let above = rig.list(|it| it.rect(Rect::new(20.0, 20.0, 1.0, 1.0), Color::RED));
        let mirror = rig.shader("mirror", "return sample(vec2f(1.0 - in.uv.x, in.uv.y)).bgra;");
        let mut shaded = DrawList::new();
        shaded.set_view_shader(Some(mirror), &mut rig.resources);
        let expected = Pixels::from_fn(SIDE, SIDE, |x, y| match (x, y) {
            (20, 20) => Color::RED,
            (8..40, 16..32) => {
                let [r, g, b, a] = source.pixel(47 - x, y);
                Color::from_bytes([b, g, r, a])
            }
            _ => Color::from_bytes(source.pixel(x, y)),
        });
        let [below, shaded, above] =
            [&below, &shaded, &above].map(|list| Layer::new(list, Transform::IDENTITY));
        let shaded = shaded.with_clip_rect(Rect::from_corners(vec2(8.0, 16.0), vec2(40.0, 32.0)));
        for is_overlay in [false, true] {
            rig.try_frame(|frame| {
                let frame = if is_overlay { frame.begin_overlay(1.0) } else { frame };
                frame.draw(below).draw(shaded).draw(above)
            })
            .unwrap();
            assert!(difference(rig.screenshot().bytes(), expected.bytes()) <= 1);
        }
    });
}
