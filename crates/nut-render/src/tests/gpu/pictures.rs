use nut_draw::{Filter, TextStyle};
use nut_math::vec2;

use super::*;

const MAGENTA: Color = Color::hex(0xff00ff);
const FILTERS: [Filter; 2] = [Filter::Linear, Filter::Nearest];

fn zoomed(zoom: f32, offset: Vec2) -> Transform {
    Transform::new(offset, 0.0, Vec2::splat(zoom))
}

#[test]
fn a_sprite_on_whole_pixels_shows_its_exact_texels_mirrored_or_not() {
    on_each_backend(|rig| {
        let source = noise(SIDE, SIDE);
        let image = rig.add("noise", source.clone());
        for (filter, flip) in FILTERS.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let sprite = Sprite::new(image.with_filter(filter)).with_flip(flip, false);
            let found = rig.picture(Transform::IDENTITY, |it| it.sprite(sprite, TARGET.center()));
            let texel = |x, y| source.pixel(if flip { SIDE - 1 - x } else { x }, y);
            let expected = Pixels::from_fn(SIDE, SIDE, |x, y| Color::from_bytes(texel(x, y)));
            assert_eq!(found, expected, "{filter:?}, flipped: {flip}");
        }
    });
}

#[test]
fn nearest_and_linear_sprites_share_a_draw_call() {
    on_each_backend(|rig| {
        let ramp = Pixels::from_fn(2, 1, |x, _| [Color::BLACK, Color::WHITE][x as usize]);
        let [smooth, blocky] =
            FILTERS.map(|it| corner(rig.add("ramp", ramp.clone()).with_filter(it)));
        let list = rig.list(|it| it.sprite(smooth, (0.0, 0.0)).sprite(blocky, (0.0, 1.0)));
        assert_eq!(rig.show(&list, zoomed(8.0, Vec2::ZERO)).draw_calls, 1);
        let picture = rig.screenshot();
        assert_near(picture.pixel(7, 4), [112, 112, 112, 255]);
        assert_eq!([picture.pixel(7, 12)[0], picture.pixel(8, 12)[0]], [0, 255]);
    });
}

#[test]
fn nearest_texels_are_all_the_same_size_when_pixel_centres_fall_between_them() {
    on_each_backend(|rig| {
        // Neither side of the page is a power of two, and the sprite is far from its corner.
        let source = noise(1900, 21);
        let page = rig.add("noise", source.clone()).with_filter(Filter::Nearest);
        let sprite = corner(page.crop(1871, 0, 20, 20));
        for (zoom, offset) in [(1, 0.5), (2, 0.5), (3, 0.5), (3, 0.49999), (3, 0.50001)] {
            let pose = zoomed(zoom as f32, Vec2::splat(offset));
            let picture = rig.picture(pose, |it| it.sprite(sprite, (0.0, 0.0)));
            for (x, y) in (0..20 * zoom).flat_map(|x| (0..20 * zoom).map(move |y| (x, y))) {
                let expected = source.pixel(1871 + x / zoom, y / zoom);
                assert_eq!(picture.pixel(x, y), expected, "({x}, {y}) at zoom {zoom}");
            }
        }
    });
}

#[test]
fn a_sprite_ringed_by_magenta_shows_none_at_any_offset_or_zoom() {
    on_each_backend(|rig| {
        let is_inside = |x, y| (1500..1507).contains(&x) && (1..8).contains(&y);
        let page =
            Pixels::from_fn(1531, 9, |x, y| if is_inside(x, y) { Color::GREEN } else { MAGENTA });
        let image = rig.add("page", page).crop(1500, 1, 7, 7);
        for (index, pose) in poses(40).enumerate() {
            let pose = pose * zoomed([0.4, 1.0, 2.7, 6.0, 50.0][index % 5], Vec2::ZERO);
            let image = image.with_filter(FILTERS[index / 20]);
            let picture = rig.picture(pose, |it| it.sprite(image, (0.0, 0.0)));
            assert!(all_pixels(&picture).any(|[_, green, ..]| green == 255));
            assert!(
                all_pixels(&picture).all(|[red, _, blue, _]| red == 0 && blue == 0),
                "{pose:?}"
            );
        }
    });
}

#[test]
fn trimmed_and_untrimmed_frames_give_the_same_pixels() {
    let kept = noise(9, 7);
    let placed = |left: u32, top: u32, outside| {
        Pixels::from_fn(16, 12, |x, y| match (x.wrapping_sub(left), y.wrapping_sub(top)) {
            (x @ 0..9, y @ 0..7) => Color::from_bytes(kept.pixel(x, y)),
            _ => outside,
        })
    };
    let page = placed(5, 3, MAGENTA);
    on_each_backend(|rig| {
        for (index, pose) in poses(32).enumerate() {
            // Trimmed on every side, or flush with two of them.
            let [left, top] = [[4, 2], [0, 0], [7, 5]][index % 3];
            let frame = Frame::v1("a", "a", 0, [5, 3, 9, 7], [left, top], [16, 12], [0.0; 2]);
            let trimmed = packed(page.size(), encode_png(&page), frame).into();
            let whole = rig.add("whole", placed(left, top, MAGENTA.with_alpha(0.0)));
            let filter = FILTERS[index / 24];
            let [trimmed, whole] = [trimmed, whole].map(|image: Image| {
                let sprite = Sprite::new(image.with_filter(filter))
                    .with_pivot(Pivot::fraction(0.3, index as f32 / 32.0))
                    .with_flip(index & 2 != 0, index & 4 != 0);
                rig.picture(pose * zoomed(2.3, Vec2::ZERO), |it| it.sprite(sprite, (0.0, 0.0)))
            });
            assert!(all_pixels(&whole).filter(|it| it[..3] != [0; 3]).count() > 100);
            let pairs = all_pixels(&trimmed).zip(all_pixels(&whole));
            let unlike = pairs.filter(|(a, b)| difference(a, b) > 2).count();
            // Corners are rounded to the rasteriser's grid, which can tip a pixel into the next texel.
            let allowed = if filter == Filter::Nearest { 4 } else { 0 };
            assert!(unlike <= allowed, "{unlike} pixels differ in pose {index}");
        }
    });
}

#[test]
fn white_sprites_and_glyphs_over_white_have_no_dark_halo_even_through_an_overlay() {
    on_each_backend(|rig| {
        let alpha = |x: u32, y: u32| ((x * 7 + y * 3) % 4) as f32 / 3.0;
        let white_or_hole =
            |a| if a > 0.0 { Color::WHITE.with_alpha(a) } else { Color::TRANSPARENT };
        let image = rig.add("lace", Pixels::from_fn(9, 9, |x, y| white_or_hole(alpha(x, y))));
        let list = rig.list(|it| {
            it.set_tint(Color::WHITE.with_alpha(0.7)).sprite(image, (0.0, 0.0));
            it.text("Nut", (-10.0, -10.0), TextStyle::default())
        });
        for pose in poses(6).map(|pose| pose * zoomed(2.3, Vec2::ZERO)) {
            let layer = Layer::new(&list, pose);
            rig.clear = Color::WHITE;
            rig.try_frame(|frame| frame.draw(layer).begin_overlay(0.6).draw(layer)).unwrap();
            assert!(rig.screenshot().bytes().iter().all(|&byte| byte >= 254));
            rig.clear = Color::BLACK;
            rig.show(&list, pose);
            assert!(all_pixels(&rig.screenshot()).any(|[red, ..]| red > 150));
        }
    });
}

#[test]
fn flush_tiles_show_no_seams_at_any_zoom() {
    on_each_backend(|rig| {
        // Translucent, so that an overlap shows as well as a gap.
        let tile = rig.add("tile", Pixels::filled(7, 7, Color::WHITE.with_alpha(0.5)));
        for filter in FILTERS {
            let places = (0..60 * 60).map(|it| vec2((it % 60) as f32, (it / 60) as f32) - 30.0);
            let tile = corner(tile.with_filter(filter));
            let list = rig.list(|canvas| places.fold(canvas, |it, at| it.sprite(tile, at * 7.0)));
            let upright = (0..20).map(|it| zoomed(0.25 + it as f32 * 0.125, Vec2::splat(31.5)));
            for pose in poses(30).chain(upright) {
                rig.show(&list, pose);
                assert!(all_pixels(&rig.screenshot()).all(|it| it[0] == 128), "{pose:?}");
            }
        }
    });
}

#[test]
fn upright_glyphs_move_to_whole_pixels_and_turned_ones_do_not() {
    on_each_backend(|rig| {
        let list = rig.list(|it| it.text("H", (0.0, 0.0), TextStyle::default()));
        let mut moves_smoothly = |angle| {
            let [a, b, c] = [20.0, 20.1, 20.2].map(|at| {
                rig.show(&list, Transform::new(Vec2::splat(at), angle, Vec2::ONE));
                rig.screenshot()
            });
            a != b && b != c
        };
        assert!(!moves_smoothly(0.0));
        assert!(moves_smoothly(0.3));
    });
}

#[test]
fn a_replaced_image_is_uploaded_again_and_a_removed_one_is_freed() {
    on_each_backend(|rig| {
        let image = rig.add("large", Pixels::filled(1100, 40, Color::RED));
        let list =
            rig.list(|it| it.sprite(image, (0.0, 0.0)).rect(TARGET.grown(-30.0), Color::BLUE));
        assert_eq!(rig.show(&list, Transform::IDENTITY).textures, 1);
        rig.add("large", Pixels::filled(1100, 40, Color::GREEN));
        assert_eq!(rig.show(&list, Transform::IDENTITY).uploaded_bytes, 1100 * 40 * 4);
        assert_eq!(rig.screenshot().pixel(0, 0), Color::GREEN.to_bytes());

        rig.resources.textures.remove(image);
        assert_eq!(rig.show(&list, Transform::IDENTITY).textures, 0);
        let picture = rig.screenshot();
        assert_eq!(
            [picture.pixel(0, 0), picture.pixel(32, 32)],
            [[0, 0, 0, 255], [0, 0, 255, 255]]
        );
    });
}
