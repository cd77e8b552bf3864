//! Draw calls, variants and memory.

use nut_draw::{Base, Emission, Flow, Grade, Rim, Subsurface};

use super::*;
use crate::materials::{MaterialPlan, Shade};

fn lit_from(direction: Vec3, color: Color) -> Outfit {
    let material = Material::UNLIT.with_object_lights().with_rim(Rim::default());
    let lights = [ObjectLight::new(color, direction), ObjectLight::OFF];
    Outfit { lights, rim: Some(color), ..material.into() }
}

#[test]
fn wearers_with_different_lights_and_rims_share_a_draw() {
    on_each_backend(|rig| {
        rig.renderer.resize(UVec2::new(SIDE * 2, SIDE));
        let outfits = [lit_from(Vec3::X, Color::RED), lit_from(Vec3::Y, Color::BLUE)];
        let offsets = [Vec2::ZERO, vec2(64.0, 0.0)];
        let sprite = rig.domed_sprite();
        let alone = outfits.map(|outfit| rig.sprite_picture(sprite, centred(), &outfit));
        assert!(difference(alone[0].bytes(), alone[1].bytes()) > 50);

        let mut sprites = DrawList::new();
        let wearers = [0, 1].map(|it| {
            let place = Transform::from_translation(TARGET.center() + offsets[it]);
            let looks = looks_of(&outfits[it], it as u32);
            rig.paint_on(&mut sprites, looks, place, |painter| painter.sprite(&sprite));
            outfits[it].wearer(it as u32, FEET + offsets[it])
        });
        let meshes = rig.meshes(&[0, 1].map(|it| (outfits[it], FEET + offsets[it], false)));
        for list in [sprites, meshes] {
            assert_eq!(rig.show_worn(&list, &outfits[0], &wearers).draw_calls, 1);
            let both = rig.screenshot();
            for (x, y) in texels() {
                assert!(difference(&shown(&both, (x, y)), &shown(&alone[0], (x, y))) <= 3);
                assert!(difference(&shown(&both, (x + 64, y)), &shown(&alone[1], (x, y))) <= 3);
            }
        }
    });
}

#[test]
fn a_variant_is_compiled_when_first_drawn_and_not_for_other_numbers() {
    for mut renderer in fresh_renderers() {
        let mut rig = Rig::new(&mut renderer);
        let sprite = rig.domed_sprite();
        let before = rig.renderer.pipelines.built.count();
        let mut compiled_after = |material: Material| {
            rig.sprite_picture(sprite, centred(), &material.into());
            rig.mesh_picture(&[(material.into(), FEET, false)]);
            let meshes = rig.renderer.meshes.as_ref().unwrap().pipelines.built.count();
            (rig.renderer.pipelines.built.count() - before, meshes)
        };
        let turned = |hue| Material::UNLIT.with_grade(Grade::new().with_hue(hue));
        let counts =
            [turned(1.0), turned(2.0), Material::UNLIT, turned(3.0)].map(&mut compiled_after);
        assert_eq!(counts, [(1, 1), (1, 1), (2, 2), (2, 2)]);
    }
}

#[test]
fn only_the_variants_that_were_drawn_last_are_kept() {
    let mut renderer = fresh_renderers().next().unwrap();
    let mut rig = Rig::new(&mut renderer);
    let sprite = rig.domed_sprite();
    let mut draw = |mix: u32| {
        let has = |bit: u32| mix >> bit & 1 == 1;
        let mut material = Material::UNLIT;
        material.base = [Base::Unlit, Base::Lit, Base::Clear][mix as usize >> 4];
        material.emission = has(0).then(|| Emission::new(Color::RED, 1.0));
        material.grade = has(1).then(Grade::default);
        material.rim = has(2).then(Rim::default);
        material.has_object_lights = has(3);
        (
            rig.sprite_picture(sprite, centred(), &material.into()),
            rig.renderer.pipelines.built.count(),
        )
    };
    let (first, _) = draw(0);
    assert_eq!((1..36).map(|mix| draw(mix).1).max(), Some(2 + 1 + 32));
    assert!(draw(0).0.bytes() == first.bytes());
}

#[test]
fn a_feature_that_is_off_has_no_code_and_no_texture() {
    let mut textures = Resources::default().textures;
    let map = textures.add("map", noise(2, 2)).unwrap();
    let source = |material: &Material| {
        let shade =
            Shade { material, lighting: &Lighting::default(), normals: None, drawn_on: None };
        MaterialPlan::default().add(shade, &textures).0.source()
    };
    let shading = |source: &str| {
        let (_, rest) = source.split_once("fn nut_shade_with_edge").unwrap();
        rest.split_once("\n}").unwrap().0.to_owned()
    };
    let bare = source(&Material::UNLIT);
    assert!(!bare.contains("var nut_") && !shading(&bare).contains("nut_fog"));
    for (material, code, maps) in [
        (Material::LIT, "nut_reflected", 0),
        (Material::UNLIT.with_emission(Emission::new(Color::RED, 1.0)), "nut_emission", 0),
        (Material::UNLIT.with_grade(Grade::default()), "grade", 0),
        (Material::UNLIT.with_rim(Rim::default()), "nut_rim", 0),
        (Material::UNLIT.with_object_lights(), "nut_object_light", 0),
        (Material::UNLIT.with_subsurface(Subsurface::new(map, Color::RED)), "nut_subsurface", 1),
        (Material::UNLIT.with_flow(Flow::new(map, Vec2::X).with_mask(map)), "nut_flow", 2),
    ] {
        let own = source(&material);
        assert!(shading(&own).contains(code) && !shading(&bare).contains(code), "{code}");
        assert_eq!(own.matches("var nut_").count(), maps, "{code}");
    }
}

#[test]
fn a_steady_frame_uploads_nothing_and_a_new_hue_only_its_block() {
    on_each_backend(|rig| {
        let outfit = |hue| Material::UNLIT.with_grade(Grade::new().with_hue(hue)).into();
        let (sprite, mut list) = (rig.domed_sprite(), DrawList::new());
        for _ in 0..100 {
            rig.paint_on(&mut list, looks_of(&outfit(0.0), 0), centred(), |it| it.sprite(&sprite));
        }
        let [_, steady, turned] =
            [0.0, 0.0, 1.0].map(|hue| rig.show_worn(&list, &outfit(hue), &[]));
        assert_eq!((steady.uploaded_bytes, turned.uploaded_bytes), (0, 768));
    });
}
