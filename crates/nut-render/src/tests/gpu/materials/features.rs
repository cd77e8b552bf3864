//! Every pixel of both subjects, against the formulas.

use nut_draw::{Detail, Emission, Flow, Fog, Grade, Rim, Subsurface, Terrain};

use super::formulas::{Maps, Spot, encode, shade};
use super::*;

const GRADE: Grade =
    Grade::new().with_hue(1.3).with_saturation(0.6).with_brightness(1.25).with_contrast(0.8);
const FOG: Fog = Fog::new(Color::rgba(0.5, 0.6, 0.9, 0.8), -100.0, 20.0);
const LIGHTS: [ObjectLight; 2] = [
    ObjectLight::new(Color::rgba(1.0, 0.4, 0.1, 0.6), vec3(2.0, 0.5, 1.0)).fading(
        vec3(20.0, 10.0, 0.0),
        12.0,
        0.2,
    ),
    ObjectLight::new(Color::rgba(0.1, 0.5, 1.0, 0.4), vec3(-0.3, -1.0, 0.4)).fading(
        vec3(0.0, 5.0, 3.0),
        10.0,
        0.0,
    ),
];

/// Makes maps of noise, which lie side by side on one page.
struct Stock<'a, 'r> {
    rig: &'a mut Rig<'r>,
    maps: Maps,
}

impl Stock<'_, '_> {
    fn noise(&mut self, width: u32, height: u32, alpha: fn(u8) -> u8, most: u8) -> Image {
        let mut rng = Rng::new(self.maps.0.len() as u64);
        let pixels = Pixels::from_fn(width, height, |_, _| {
            let [r, g, b, a] = [(); 4].map(|()| rng.range(0.0..f32::from(most)) as u8);
            Color::from_bytes([r, g, b, alpha(a)])
        });
        let name = self.maps.0.len().to_string();
        let image = self.rig.resources.textures.add_mask(&name, pixels.clone()).unwrap();
        self.maps.0.push((image, pixels));
        image
    }

    fn map(&mut self, width: u32, height: u32) -> Image {
        self.noise(width, height, |_| 255, 255)
    }

    fn emission(&mut self) -> Emission {
        Emission::new(Color::rgba(1.0, 0.5, 0.2, 0.2), 1.5).with_map(self.map(5, 7))
    }

    fn subsurface(&mut self) -> Subsurface {
        let ramp = self.map(6, 1);
        Subsurface::new(ramp, Color::rgb(0.9, 0.3, 0.2)).with_power(1.7).with_mask(self.map(4, 4))
    }

    fn flow(&mut self) -> Flow {
        let flow = Flow::new(self.map(7, 5), (0.31, -0.17));
        flow.with_color(Color::rgb(0.3, 0.6, 0.7)).with_mask(self.map(3, 4))
    }

    /// Its weights add up to less than 1 in some places and to more in others, and the last is 0 in many.
    fn terrain(&mut self) -> Terrain {
        let details = [(2.0, 3.0), (1.5, 1.0), (4.0, 4.0), (3.0, 1.0)];
        let details = details.map(|repeats| Detail::new(self.map(4, 3), repeats));
        Terrain::new(self.noise(5, 5, |alpha| if alpha < 60 { 0 } else { alpha }, 150), details)
    }
}

/// Draws both subjects in each outfit, and compares every pixel.
fn check<const N: usize, O: Into<Outfit>>(outfits: impl Fn(&mut Stock) -> [O; N]) {
    on_each_backend(|rig| {
        let mut stock = Stock { rig, maps: Maps::default() };
        let outfits = outfits(&mut stock).map(Into::into);
        let Stock { rig, maps } = stock;
        let (colors, normals, sprite) = (colors(), normal_map(), rig.domed_sprite());
        for (case, outfit) in outfits.iter().enumerate() {
            let on_sprite = rig.sprite_picture(sprite, centred(), outfit);
            let on_mesh = rig.mesh_picture(&[(*outfit, FEET, false)]);
            let (mut changed, mut clipped) = (0, 0);
            for (x, y) in texels() {
                let (uv, color) = (uv_of(x, y), colors.pixel(x, y));
                let position = ((CORNER + uv * SIZE as f32 - FEET) * vec2(1.0, -1.0)).extend(0.0);
                let stored = Vec3::from_slice(&normals.pixel(x, y).map(f32::from)) / 127.5 - 1.0;
                let subjects =
                    [("sprite", &on_sprite, stored.normalize()), ("mesh", &on_mesh, dome(uv))];
                for (name, picture, normal) in subjects {
                    let spot = Spot { color: Color::from_bytes(color), normal, uv, position };
                    let (found, expected) =
                        (shown(picture, (x, y)), encode(shade(outfit, &maps, &spot)));
                    let place = format_args!("case {case}, ({x}, {y}) of the {name}");
                    assert!(
                        difference(&found, &expected) <= 2,
                        "{place}: {found:?}, not {expected:?}"
                    );
                    changed += u32::from(difference(&found, &color) > 4);
                    clipped += u32::from(found[..3].contains(&255));
                }
            }
            // Otherwise the case would show nothing.
            assert!(
                changed > SIZE * SIZE / 2 && clipped < SIZE * SIZE / 2,
                "{case}: {changed}, {clipped}"
            );
        }
    });
}

#[test]
fn the_base_is_lit_by_its_colour_metallic_and_roughness_in_linear_light() {
    let mut lighting = Lighting::default();
    (lighting.direction, lighting.color) = (vec3(3.0, -1.0, 2.0), Color::rgb(1.0, 0.8, 0.6));
    (lighting.intensity, lighting.ambient) = (1.3, Color::rgb(0.1, 0.2, 0.4));
    let gold = Material::LIT.with_color(Color::rgb(1.0, 0.8, 0.4)).with_surface(1.0, 0.6);
    let materials = [Material::LIT, gold, Material::LIT.with_surface(0.3, 0.4)];
    check(|_| materials.map(|material| Outfit { lighting, ..material.into() }));
}

#[test]
fn emission_is_added_times_its_multiplier() {
    let even = Emission::new(Color::rgb(0.1, 0.3, 0.2), 2.5);
    check(|stock| [even, stock.emission()].map(|it| Material::UNLIT.with_emission(it)));
}

#[test]
fn hue_saturation_brightness_and_contrast_apply_alone_and_in_that_order() {
    let none = Grade::default();
    let grades = [
        none.with_hue(-2.0),
        none.with_saturation(0.0),
        none.with_brightness(1.6),
        none.with_contrast(0.7),
        GRADE,
    ];
    check(|_| grades.map(|grade| Material::UNLIT.with_grade(grade)));
}

#[test]
fn what_contrast_takes_below_zero_takes_nothing_from_later_features() {
    // Only the dark blues fall below zero, and by far: near it, a GPU's own sRGB decoding shows.
    let material = Material::UNLIT
        .with_emission(Emission::new(Color::YELLOW, 0.2))
        .with_grade(Grade::new().with_contrast(1.3))
        .with_rim(Rim::new(Color::BLUE, 1.0));
    check(|_| [material]);
}

#[test]
fn the_rim_of_a_wearer_adds_to_that_of_its_material() {
    let rim = Some(Color::from_bytes([255, 60, 30, 150]));
    let rims = [Rim::default(), Rim::new(Color::rgba(0.0, 0.6, 1.0, 0.5), 0.7)];
    check(|_| rims.map(|it| Outfit { rim, ..Material::UNLIT.with_rim(it).into() }));
}

#[test]
fn object_lights_are_shaded_as_the_main_light_is_and_weaken_along_their_direction() {
    let even =
        [ObjectLight::OFF, ObjectLight::new(Color::rgba(0.9, 0.9, 0.2, 0.5), Vec3::X + Vec3::Z)];
    let material = Material::UNLIT.with_surface(0.4, 0.6).with_object_lights();
    check(|_| [LIGHTS, even].map(|lights| Outfit { lights, ..material.into() }));
}

#[test]
fn subsurface_reads_its_ramp_by_the_angle_to_the_light_under_a_mask() {
    check(|stock| [Material::UNLIT.with_subsurface(stock.subsurface())]);
}

#[test]
fn a_flow_repeats_and_slides_by_the_wearers_time_under_a_still_mask() {
    check(|stock| {
        let material = Material::UNLIT.with_flow(stock.flow());
        [0.0, 7.3].map(|time| Outfit { time, ..material.into() })
    });
}

#[test]
fn terrain_detail_mixes_up_to_four_tiling_maps_into_the_base_colour() {
    check(|stock| {
        let four = stock.terrain();
        let two = Terrain::new(four.mask, [four.details[2].unwrap(), four.details[0].unwrap()]);
        [four, two].map(|terrain| Material::UNLIT.with_terrain(terrain))
    });
}

#[test]
fn all_features_apply_in_order_and_fog_comes_last() {
    let mut lighting = Lighting::default();
    lighting.fog = Some(FOG);
    check(|stock| {
        let material = Material::LIT
            .with_surface(0.2, 0.6)
            .with_terrain(stock.terrain())
            .with_emission(stock.emission())
            .with_grade(GRADE)
            .with_rim(Rim::new(Color::rgb(0.0, 0.5, 0.1), 2.0))
            .with_object_lights()
            .with_subsurface(stock.subsurface())
            .with_flow(stock.flow());
        let rim = Some(Color::from_bytes([200, 0, 0, 100]));
        let clear_air = Material::UNLIT.with_grade(GRADE);
        [material, clear_air].map(|material| Outfit {
            material,
            lighting,
            rim,
            lights: LIGHTS,
            time: 2.2,
        })
    });
}

#[test]
fn a_highlight_shows_its_features_over_black() {
    check(|_| [Material::highlight(Color::rgb(0.9, 0.7, 0.2))]);
}

#[test]
fn a_highlight_leaves_the_middle_of_a_member_and_frost_covers_it() {
    on_each_backend(|rig| {
        let mut wear = |overlay: Material| {
            rig.mesh_picture(&[(Material::UNLIT.into(), FEET, false), (overlay.into(), FEET, true)])
        };
        let [lit, iced] = [Material::highlight(Color::RED), Material::frozen()].map(&mut wear);
        let (middle, edge, own) = ((24, 24), (0, 0), colors());
        assert!(difference(&shown(&lit, middle), &own.pixel(24, 24)) < 40);
        assert!(shown(&lit, edge)[0] > own.pixel(0, 0)[0] + 100);
        assert!(texels().all(|at| shown(&iced, at)[2] > 160));
        assert!(shown(&iced, middle)[2] > shown(&iced, middle)[0] + 30);
    });
}
