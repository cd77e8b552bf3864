use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec2, Vec3, Vec4, vec2, vec3};
use image::{ImageFormat, Rgba, RgbaImage};
use nut_model::{Model, TextureWrap};
use serde_json::json;

use super::generate::{Gltf, append, data_uri};
use super::triangles;
use crate::support::{assert_mentions, encode, noise};

fn textured(image: RgbaImage) -> Gltf {
    let mut gltf = Gltf::triangle();
    gltf.textured(json!({"uri": data_uri(&encode(image, ImageFormat::Png))}));
    gltf
}

#[test]
fn a_material_keeps_its_factors_and_its_sampler() {
    let mut gltf = textured(RgbaImage::from_pixel(2, 2, Rgba([0, 51, 102, 255])));
    gltf.json["samplers"] = json!([{"magFilter": 9728, "wrapS": 33071, "wrapT": 33648}]);
    gltf.json["textures"][0]["sampler"] = 0.into();
    gltf.json["materials"][0] = json!({
        "name": "steel", "doubleSided": true, "alphaMode": "MASK", "alphaCutoff": 0.25,
        "emissiveFactor": [1, 0, 0.5], "emissiveTexture": {"index": 0},
        "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4}},
        "pbrMetallicRoughness": {
            "baseColorFactor": [0.5, 0.5, 0.5, 1], "baseColorTexture": {"index": 0},
            "metallicFactor": 0.5, "metallicRoughnessTexture": {"index": 0},
        },
    });
    let model = gltf.bake(None);
    let ([material], [texture]) = (&model.mesh().materials[..], &model.mesh().textures[..]) else {
        panic!("{:?}", model.mesh())
    };
    assert_eq!(
        (&*material.name, material.double_sided, material.alpha_cutoff),
        ("steel", true, Some(0.25))
    );
    assert_eq!(
        (material.base_color, material.emission),
        (Vec4::new(0.5, 0.5, 0.5, 1.0), vec3(4.0, 0.0, 2.0))
    );
    assert_eq!((material.base_texture, material.emission_texture), (Some(0), Some(0)));
    assert_eq!((material.metallic, material.roughness), (0.2, 0.2));
    assert_eq!((texture.wrap, texture.nearest), ([TextureWrap::Clamp, TextureWrap::Mirror], true));
}

#[test]
fn what_a_crowd_cannot_draw_is_changed_with_a_warning() {
    let mut gltf = textured(noise(2050, 2, 0));
    gltf.json["materials"][0]["alphaMode"] = "BLEND".into();
    gltf.json["materials"][0]["emissiveTexture"] = json!({"index": 0, "texCoord": 1});
    assert_mentions(&gltf.warnings(), &["scaled down to 2048 by 2", "translucent", "emission"]);
    let model = gltf.bake(None);
    assert_eq!(
        (model.mesh().textures[0].width, model.mesh().materials[0].alpha_cutoff),
        (2048, Some(0.5))
    );
}

#[test]
fn a_texture_transform_is_applied_to_the_coordinates_that_it_names() {
    let mut gltf = textured(noise(2, 2, 0));
    gltf.attribute("TEXCOORD_1", &[[1.0, 1.0], [1.0, 0.0], [0.0, 1.0]]);
    gltf.json["extensionsRequired"] = json!(["KHR_texture_transform"]);
    let change =
        json!({"offset": [0, 1], "rotation": FRAC_PI_2, "scale": [0.5, 0.25], "texCoord": 1});
    let texture = &mut gltf.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"];
    texture["extensions"]["KHR_texture_transform"] = change;
    let expected = [vec2(0.25, 0.5), vec2(0.0, 0.5), vec2(0.25, 1.0)];
    for (vertex, expected) in gltf.bake(None).mesh().vertices.iter().zip(expected) {
        assert!(vertex.uv.distance(expected) < 1e-6, "{}", vertex.uv);
    }
}

#[test]
fn vertex_colours_come_as_floats_or_bytes_with_or_without_alpha() {
    let mut gltf = Gltf::triangle();
    gltf.attribute("COLOR_0", &[[1.0, 0.2, 0.0]; 3]);
    assert_eq!(gltf.bake(None).mesh().vertices[0].color, [65535, 13107, 0, 65535]);
    let colors = gltf.accessor("VEC4", 5121, 3, &[255, 0, 51, 1].repeat(3));
    gltf.json["accessors"][colors]["normalized"] = true.into();
    gltf.primitive()["attributes"]["COLOR_0"] = colors.into();
    assert_eq!(gltf.bake(None).mesh().vertices[2].color, [65535, 0, 13107, 257]);
}

#[test]
fn primitives_are_drawn_together_by_material() {
    let mut gltf = Gltf::triangle();
    gltf.json["materials"] = json!([{"name": "unused"}, {"name": "cloth"}]);
    for material in [Some(1), None, Some(1)] {
        let primitive = json!({"attributes": {"POSITION": 0}, "material": material});
        append(&mut gltf.json["meshes"][0]["primitives"], primitive);
    }
    let model = gltf.bake(None);
    let mesh = model.mesh();
    let parts = mesh.lods[0]
        .parts
        .iter()
        .map(|part| (&*mesh.materials[part.material].name, part.indices.len()));
    assert!(parts.eq([("", 6), ("cloth", 6)]));
}

/// A grid over the unit square as loose triangles, with no indices or normals.
fn sheet(height: impl Fn(Vec2) -> f32) -> Vec<Vec3> {
    let cell = [(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)];
    let corners = (0..256).flat_map(|at| cell.map(|(x, y)| glam::ivec2(at % 16 + x, at / 16 + y)));
    corners.map(|corner| corner.as_vec2() / 16.0).map(|at| at.extend(height(at))).collect()
}

#[track_caller]
pub fn assert_levels_get_simpler(model: &Model) {
    let counts: Vec<_> =
        (0..model.mesh().lods.len()).map(|level| triangles(model, level).len()).collect();
    assert!(counts.is_sorted_by(|a, b| a > b), "{counts:?}");
    assert!(counts.len() >= 3 && counts[counts.len() - 1] * 3 < counts[0], "{counts:?}");
}

#[test]
fn a_flat_shaded_mesh_gets_levels_that_stay_near_its_surface() {
    let dome = |at: Vec2| -at.distance_squared(Vec2::splat(0.5));
    let model = Gltf::with(&sheet(dome)).bake(None);
    assert_levels_get_simpler(&model);
    let pose = model.pose(0.0);
    for (level, lod) in model.mesh().lods.iter().enumerate().skip(1) {
        for triangle in triangles(&model, level) {
            let middle = triangle.iter().map(|&index| pose[index].position).sum::<Vec3>() / 3.0;
            let gap = (middle.z - dome(middle.truncate())).abs();
            assert!(gap < 2.0 * lod.error + 0.002, "level {level}: {gap} for {}", lod.error);
        }
    }
}

#[test]
fn a_level_keeps_an_elbow_that_is_straight_at_rest() {
    let flat = sheet(|_| 0.0);
    let mut gltf = Gltf::with(&flat);
    let joints: Vec<_> = flat.iter().map(|at| [u8::from(at.x > 0.5), 0, 0, 0]).collect();
    gltf.influences(0, &joints, &vec![[1.0, 0.0, 0.0, 0.0]; flat.len()]);
    gltf.skin([json!({}), json!({})]);
    let turns = [Quat::IDENTITY, Quat::from_rotation_y(0.5)].map(|turn| turn.to_array());
    gltf.track(0, (2, "rotation"), "LINEAR", &[0.0, 1.0], &turns);
    let model = gltf.bake(None);
    let rest = model.pose(0.0);
    for triangle in triangles(&model, 1) {
        let across = triangle.map(|index| rest[index].position.x);
        assert!(across.iter().all(|&x| x < 0.57) || across.iter().all(|&x| x > 0.49), "{across:?}");
    }
}
