use glam::{Mat4, Quat, Vec3, vec3};
use nut_math::Rng;
use nut_model::{Mode, TEXTURE_SIDE};
use serde_json::json;

use super::generate::{Gltf, TRIANGLE};
use super::{MODES, assert_pose};
use crate::support::assert_mentions;

fn at(x: f32, y: f32, z: f32) -> serde_json::Value {
    json!({"translation": [x, y, z]})
}

#[test]
fn a_skin_ignores_its_nodes_transform_and_follows_all_ancestors_of_its_joints() {
    let mut gltf = Gltf::triangle();
    gltf.influences(0, &[[0; 4]; 3], &[[1.0, 0.0, 0.0, 0.0]; 3]);
    gltf.skin([at(1.0, 0.0, 0.0)]);
    gltf.json["nodes"][0]["translation"] = json!([100, 0, 0]);
    gltf.push("nodes", json!({"children": [1], "scale": [2, 2, 2]}));
    gltf.push("nodes", json!({"children": [2], "translation": [0, 0, 1]}));
    let inverse_bind = gltf.floats(&[Mat4::from_translation(Vec3::NEG_Y).to_cols_array()]);
    gltf.json["skins"][0]["inverseBindMatrices"] = inverse_bind.into();
    let expected = TRIANGLE.map(|corner| (corner + vec3(1.0, -1.0, 0.0)) * 2.0 + Vec3::Z);
    MODES.into_iter().for_each(|mode| assert_pose(&gltf.bake(mode), 0.0, &expected));
}

#[test]
fn weights_are_normalised() {
    let mut gltf = Gltf::triangle();
    let weights = [[0.1, 0.3, 0.0, 0.0], [2.0, 2.0, 4.0, 0.0], [0.0; 4]];
    gltf.influences(0, &[[0, 1, 0, 0], [0, 1, 1, 0], [1, 0, 0, 0]], &weights);
    gltf.skin([at(0.0, 0.0, 0.0), at(0.0, 0.0, 1.0)]);
    let expected = [[0.0, 0.0, 0.75], [1.0, 0.0, 0.75], [0.0, 1.0, 1.0]];
    MODES.into_iter().for_each(|mode| assert_pose(&gltf.bake(mode), 0.0, &expected));
}

#[test]
fn a_fifth_influence_is_kept_in_vertex_mode_and_reported_in_bone_mode() {
    let mut gltf = Gltf::with(&[TRIANGLE, TRIANGLE.map(|corner| corner * 2.0 + 1.0)].concat());
    gltf.influences(0, &[[0, 1, 2, 3]; 6], &[[0.2; 4]; 6]);
    gltf.influences(1, &[[4, 0, 0, 0]; 6], &[[0.2, 0.0, 0.0, 0.0]; 6]);
    gltf.skin([0.0, 0.0, 0.0, 0.0, 5.0].map(|z| at(0.0, 0.0, z)));
    assert!(gltf.bake(None).pose(0.0)[0].position.distance(Vec3::Z) < 1e-4);
    assert_mentions(&gltf.error(Mode::Bone), &["5 joints", "vertex mode"]);
}

#[test]
fn two_skins_and_a_rigid_part_in_other_units_share_one_draw() {
    let mut gltf = Gltf::triangle();
    gltf.influences(0, &[[0; 4]; 3], &[[1.0, 0.0, 0.0, 0.0]; 3]);
    gltf.skin([json!({"children": [2]})]);
    let sword = gltf.floats(&TRIANGLE.map(|corner| (corner * 1000.0).to_array()));
    let sword = gltf.push("meshes", json!({"primitives": [{"attributes": {"POSITION": sword}}]}));
    gltf.push(
        "nodes",
        json!({"mesh": sword, "scale": [0.001, 0.001, 0.001], "translation": [1, 0, 0]}),
    );
    let joint = gltf.push("nodes", at(0.0, 0.0, 1.0));
    let skin = gltf.push("skins", json!({"joints": [joint]}));
    gltf.push("nodes", json!({"mesh": 0, "skin": skin}));
    gltf.track(0, (1, "translation"), "LINEAR", &[0.0, 1.0], &[[0.0; 3], [0.0, 2.0, 0.0]]);
    let expected =
        [Vec3::Y, Vec3::Y + Vec3::X, Vec3::Z].map(|by| TRIANGLE.map(|corner| corner + by));
    for model in MODES.map(|mode| gltf.bake(mode)) {
        assert_pose(&model, 0.5, expected.as_flattened());
        assert_eq!(model.mesh().lods[0].parts.len(), 1);
    }
}

/// Random points between a still joint and one that turns by 2 radians in `seconds`, with the
/// share of the second.
fn cloud(count: usize, seconds: f32) -> (Gltf, Vec<(Vec3, f32)>) {
    let mut rng = Rng::new(count as u64);
    let mut point =
        || (Vec3::from([(); 3].map(|()| rng.range(-1.0..1.0))), rng.range(0.0..1.0_f32));
    let points: Vec<_> = (0..count).map(|_| point()).collect();
    let mut gltf = Gltf::with(&points.iter().map(|point| point.0).collect::<Vec<_>>());
    gltf.attribute("NORMAL", &vec![[0.0, 0.0, 1.0]; count]);
    gltf.indices((0..count.next_multiple_of(3)).map(|index| index % count));
    let weights: Vec<_> = points.iter().map(|&(_, share)| [1.0 - share, share, 0.0, 0.0]).collect();
    gltf.influences(0, &vec![[0, 1, 0, 0]; count], &weights);
    gltf.skin([at(0.0, 0.0, 0.0), at(1.0, 0.0, 0.0)]);
    let turns = [Quat::IDENTITY, Quat::from_rotation_z(2.0)].map(|turn| turn.to_array());
    gltf.track(0, (2, "rotation"), "LINEAR", &[0.0, seconds], &turns);
    (gltf, points)
}

#[test]
fn decoding_matches_skinning_where_rows_wrap_and_the_bounds_hold_every_frame() {
    let width = TEXTURE_SIDE as usize;
    for count in [width - 1, width, width + 1] {
        let (gltf, points) = cloud(count, 0.2);
        for model in MODES.map(|mode| gltf.bake(mode)) {
            for time in model.clips()[0].frame_times() {
                let turn = Quat::from_rotation_z(time * 10.0);
                let skinned =
                    |&(point, share): &(Vec3, f32)| point.lerp(turn * point + Vec3::X, share);
                assert_pose(&model, time, &points.iter().map(skinned).collect::<Vec<_>>());
                let pose = super::pose(&model, 0, time);
                assert!(pose.iter().all(|vertex| model.bounds().contains(vertex.position)));
            }
        }
    }
}

#[test]
fn auto_takes_the_smaller_mode() {
    assert_eq!(cloud(7, 1.0).0.bake(None).animation().mode(), Mode::Bone);
    assert_eq!(cloud(5, 1.0).0.bake(None).animation().mode(), Mode::Vertex);
}

#[test]
fn frames_that_pass_the_texture_are_refused_in_vertex_mode_and_fit_bone_mode() {
    let (gltf, _) = cloud(2048, 2048.0 / 30.0);
    assert_mentions(&gltf.error(Mode::Vertex), &["2049 frames", "only 2048", "fewer clips"]);
    assert_eq!(gltf.bake(None).frame_count(), 2049);
}

#[test]
fn a_bake_that_would_take_very_long_is_refused() {
    assert_mentions(&cloud(20_000, 2000.0).0.error(None), &["frames times", "fewer clips"]);
}

#[test]
fn a_model_far_from_its_origin_stays_exact_in_vertex_mode() {
    let mut gltf = Gltf::triangle();
    gltf.json["nodes"][0]["translation"] = json!([200, 0, 0]);
    assert_pose(&gltf.bake(None), 0.0, &TRIANGLE.map(|corner| corner + Vec3::X * 200.0));
    assert_mentions(&gltf.error(Mode::Bone), &["far from its origin"]);
}
