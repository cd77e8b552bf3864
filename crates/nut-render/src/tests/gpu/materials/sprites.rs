//! What only sprites have: trimming, turned normal maps, the alpha edge, tints and flashes.

use std::f32::consts::{FRAC_PI_2, PI};

use nut_draw::{Blend, Emission, Filter, Grade, Rim};
use nut_math::exact::powf;
use nut_math::uvec2;

use super::formulas::encode;
use super::*;

/// A frame of the subjects' size, of which `kept` was packed at (3, 2), with these normals.
fn trimmed(kept: [u32; 4], picture: &Pixels, normals: &Pixels) -> Sprite {
    let [left, top, width, height] = kept;
    let page = |source: &Pixels| {
        let on_page = |x: u32, y: u32| match (x.checked_sub(3), y.checked_sub(2)) {
            (Some(x), Some(y)) if x < width && y < height => {
                Color::from_bytes(source.pixel(x + left, y + top))
            }
            _ => Color::YELLOW,
        };
        &*encode_png(&Pixels::from_fn(64, 64, on_page)).leak()
    };
    let companions = vec![("normal", Page::v1("page.normal.png", [64, 64], page(normals), &[]))];
    let pages = vec![Page::v1("page.png", [64, 64], page(picture), companions.leak())];
    let frame = Frame::v1("a", "a", 0, [3, 2, width, height], [left, top], [SIZE; 2], [24.0; 2]);
    Region::v1(Box::leak(Box::new(Atlas::v1("test", pages.leak(), vec![frame].leak()))), 0).into()
}

fn disc(radius: f32) -> Pixels {
    Pixels::from_fn(SIZE, SIZE, |x, y| {
        let inside = radius - (uv_of(x, y) - 0.5).length() * SIZE as f32;
        Color::BLACK.with_alpha((inside + 0.5).clamp(0.0, 1.0))
    })
}

#[test]
fn a_material_that_changes_nothing_leaves_a_sprite_as_it_was() {
    on_each_backend(|rig| {
        rig.clear = Color::hex(0x305070);
        let mut rng = Rng::new(3);
        let pixels = Pixels::from_fn(SIZE, SIZE, |_, _| {
            Color::from_bytes((rng.bits() as u32).to_le_bytes())
        });
        let loose = rig.add("noise", pixels.clone());
        let sprites = [
            loose.into(),
            loose.with_filter(Filter::Nearest).into(),
            trimmed([5, 9, 30, 20], &pixels, &pixels),
        ];
        let outfit = Material::UNLIT.with_grade(Grade::default()).with_rim(Rim::default()).into();
        let effects = [
            Looks::PLAIN,
            Looks { blend: Some(Blend::Add), ..Looks::PLAIN },
            Looks { flash: Color::RED.with_alpha(0.4), ..Looks::PLAIN },
        ];
        for (sprite, effect) in
            sprites.into_iter().flat_map(|it| effects.map(|effect| (it, effect)))
        {
            for (index, place) in [centred()].into_iter().chain(poses(4)).enumerate() {
                let [plain, worn] = [effect, effect.within(&looks_of(&outfit, 0))].map(|looks| {
                    let mut list = DrawList::new();
                    rig.paint_on(&mut list, looks, place, |painter| {
                        painter.sprite(&sprite);
                        painter.quads[0].color = [255, 200, 120, 230];
                    });
                    rig.show_worn(&list, &outfit, &[]);
                    rig.screenshot()
                });
                let most = if index == 0 { 1 } else { 2 };
                assert!(
                    difference(plain.bytes(), worn.bytes()) <= most,
                    "{sprite:?}, {effect:?}, {index}"
                );
            }
        }
    });
}

#[test]
fn normals_turn_and_mirror_with_the_sprite_so_the_light_stays_put() {
    on_each_backend(|rig| {
        // A grey dome looks the same from all sides.
        let image = rig.add("grey", Pixels::filled(SIZE, SIZE, Color::GRAY));
        rig.add("normals", normal_map());
        rig.resources.textures.set_normal_map("grey", "normals").unwrap();
        let (sprite, outfit) = (Sprite::new(image), Outfit::default());
        let upright = rig.sprite_picture(sprite, centred(), &outfit);
        assert!(shown(&upright, (10, 6))[0] > shown(&upright, (40, 44))[0] + 40);
        for (angle, scale, flip) in [
            (FRAC_PI_2, vec2(1.0, 1.0), false),
            (PI, vec2(1.0, 1.0), false),
            (0.0, vec2(-1.0, 1.0), false),
            (-FRAC_PI_2, vec2(1.0, -1.0), false),
            (FRAC_PI_2, vec2(1.0, 1.0), true),
        ] {
            let place = Transform::new(TARGET.center(), angle, scale);
            let turned = rig.sprite_picture(sprite.with_flip(flip, false), place, &outfit);
            assert!(difference(upright.bytes(), turned.bytes()) <= 2, "{angle}, {scale}, {flip}");
        }
    });
}

#[test]
fn a_trimmed_frame_finds_its_normals_and_its_part_of_a_map() {
    on_each_backend(|rig| {
        let glow = Emission::new(Color::GRAY, 1.0).with_map(rig.add("glow", noise(6, 6)));
        let outfit = Material::LIT.with_emission(glow).with_rim(Rim::new(Color::BLUE, 2.0)).into();
        let (whole, kept) = (rig.domed_sprite(), trimmed([5, 9, 30, 20], &colors(), &normal_map()));
        for flip in [false, true] {
            let [whole, kept] = [whole, kept]
                .map(|it| rig.sprite_picture(it.with_flip(flip, false), centred(), &outfit));
            for (x, y) in texels() {
                let is_kept =
                    (5..35).contains(&if flip { SIZE - 1 - x } else { x }) && (9..29).contains(&y);
                let expected = if is_kept { shown(&whole, (x, y)) } else { [0, 0, 0, 255] };
                assert_near(shown(&kept, (x, y)), expected);
            }
        }
    });
}

#[test]
fn without_a_normal_map_the_rim_follows_the_nearness_of_the_alpha_edge() {
    on_each_backend(|rig| {
        let outfit = Material::UNLIT.with_rim(Rim::new(Color::WHITE, 2.0).with_width(10.0)).into();
        // As the packer leaves it on a page where other frames have normals.
        let none = Pixels::filled(SIZE, SIZE, Color::from_bytes([128, 128, 255, 254]));
        for sprite in
            [rig.add("disc", disc(20.0)).into(), trimmed([4, 4, 40, 40], &disc(20.0), &none)]
        {
            let picture = rig.sprite_picture(sprite, centred(), &outfit);
            for (x, y) in texels() {
                let inside = 20.0 - (uv_of(x, y) - 0.5).length() * SIZE as f32;
                let at = |inside: f32| {
                    encode(Vec3::splat(powf((1.0 - inside / 10.0).clamp(0.0, 1.0), 2.0)))[0]
                };
                let found = shown(&picture, (x, y))[0];
                let is_near = (at(inside + 0.4)..=at(inside - 0.2)).contains(&found);
                assert!(
                    if inside < 0.5 { inside > -0.5 || found == 0 } else { is_near },
                    "({x}, {y}): {found}"
                );
            }
        }
    });
}

#[test]
fn an_area_lays_a_map_over_many_sprites() {
    on_each_backend(|rig| {
        let glow = Emission::new(Color::WHITE, 1.0).with_map(rig.add("glow", noise(6, 6)));
        let black = rig.add("black", Pixels::filled(SIZE, SIZE, Color::BLACK));
        let material = Material::UNLIT.with_emission(glow);
        let whole = rig.sprite_picture(black.into(), centred(), &material.into());

        let outfit = material.with_area(Rect { min: CORNER, max: CORNER + SIZE as f32 }).into();
        let (tile, mut list) = (corner(black.crop(0, 0, 24, 24)), DrawList::new());
        for offset in [uvec2(0, 0), uvec2(24, 0), uvec2(0, 24), uvec2(24, 24)] {
            let place = Transform::from_translation(CORNER + offset.as_vec2());
            rig.paint_on(&mut list, looks_of(&outfit, 0), place, |painter| painter.sprite(&tile));
        }
        rig.show_worn(&list, &outfit, &[]);
        assert!(difference(whole.bytes(), rig.screenshot().bytes()) <= 1);
    });
}

#[test]
fn a_custom_shader_gives_the_base_colour_that_the_material_shades() {
    on_each_backend(|rig| {
        let shader =
            rig.shader("red", "return vec4f(in.values[0], 0.0, 0.0, 1.0);").with_values([1.0]);
        let outfit = Material::UNLIT.with_grade(Grade::new().with_hue(PI * 2.0 / 3.0)).into();
        let (sprite, mut list) = (rig.domed_sprite(), DrawList::new());
        let looks = Looks { shader: Some(shader), ..looks_of(&outfit, 0) };
        rig.paint_on(&mut list, looks, centred(), |painter| painter.sprite(&sprite));
        rig.show_worn(&list, &outfit, &[]);
        assert_near(rig.screenshot().pixel(32, 32), [0, 255, 0, 255]);
    });
}

#[test]
fn a_normal_map_of_another_size_is_refused_by_name() {
    let mut textures = Resources::default().textures;
    textures.add("hero.png", noise(8, 8)).unwrap();
    textures.add("hero_n.png", noise(8, 4)).unwrap();
    let message = textures.set_normal_map("hero.png", "hero_n.png").unwrap_err().to_string();
    assert!(message.contains("hero_n.png") && message.contains("8x4") && message.contains("8x8"));
}
