use glam::{Quat, Vec3, vec3};
use nut_model::{Clip, Mode};
use serde_json::json;

use super::generate::{Gltf, TRIANGLE};
use super::{MODES, assert_normals_follow_faces, assert_pose, triangles};
use crate::support::assert_mentions;

fn moved(by: Vec3) -> [Vec3; 3] {
    TRIANGLE.map(|corner| corner + by)
}

#[test]
fn a_node_moves_turns_and_scales_under_its_parent() {
    let mut gltf = Gltf::triangle();
    let matrix = glam::Mat4::from_translation(Vec3::Z).to_cols_array();
    gltf.push("nodes", json!({"children": [0], "matrix": matrix}));
    // The negated key is the same turn, which has to be reached the short way.
    let turns = [Quat::IDENTITY, -Quat::from_rotation_y(2.0)].map(|turn| turn.to_array());
    gltf.track(0, (0, "rotation"), "LINEAR", &[0.0, 1.0], &turns);
    gltf.track(0, (0, "scale"), "LINEAR", &[0.0, 1.0], &[[1.0; 3], [3.0, 1.0, 1.0]]);
    gltf.track(0, (0, "translation"), "LINEAR", &[0.5, 1.0], &[[1.0, 0.0, 0.0], [2.0, 0.0, 0.0]]);
    let at =
        |corner| Quat::from_rotation_y(0.4) * (corner * vec3(1.4, 1.0, 1.0)) + vec3(1.0, 0.0, 1.0);
    for mode in MODES {
        assert_pose(&gltf.bake(mode), 0.2, &TRIANGLE.map(at));
        assert_normals_follow_faces(&gltf.bake(mode), 0.2);
    }
}

#[test]
fn a_step_clip_jumps_on_its_key_and_holds_between_frames() {
    let mut gltf = Gltf::triangle();
    let heights = [[0.0; 3], [0.0, 1.0, 0.0], [0.0, 2.0, 0.0]];
    gltf.track(0, (0, "translation"), "STEP", &[0.0, 0.700_001, 1.0], &heights);
    gltf.track(0, (0, "scale"), "LINEAR", &[0.0, 1.0], &[[1.0; 3]; 2]);
    for (time, height) in [(0.69, 0.0), (0.7, 1.0), (0.99, 1.0), (1.0, 2.0)] {
        assert_pose(&gltf.bake(None), time, &moved(Vec3::Y * height));
    }
}

#[test]
fn a_spline_follows_its_tangents_scaled_by_the_time_between_keys() {
    let mut gltf = Gltf::triangle();
    // y = t³, whose slope is 12 at t = 2. The outer tangents must not matter.
    let keys = [9.0, 0.0, 0.0, 12.0, 8.0, 9.0].map(|y| [0.0, y, 0.0]);
    gltf.track(0, (0, "translation"), "CUBICSPLINE", &[0.0, 2.0], &keys);
    for time in [0.5, 1.0, 1.5] {
        assert_pose(&gltf.bake(None), time, &moved(Vec3::Y * time * time * time));
    }
}

#[test]
fn the_last_frame_lies_at_the_end_of_the_clip() {
    let model = Gltf::rising(&["rise"]).bake_with(|baker| baker.fps(2.5)).unwrap().model;
    assert!(model.clips()[0].frame_times().eq([0.0, 0.4, 0.8, 1.0]));
    assert_pose(&model, 0.9, &moved(Vec3::Y * 0.9));
}

fn morphing() -> Gltf {
    let mut gltf = Gltf::triangle();
    let lift = gltf.floats(&[[0.0; 3], [0.0; 3], [0.0, 0.0, 1.0]]);
    let slide = gltf.floats(&[[2.0, 0.0, 0.0]; 3]);
    gltf.primitive()["targets"] = json!([{"POSITION": lift}, {"POSITION": slide}]);
    gltf
}

#[test]
fn animated_morph_targets_take_vertex_mode() {
    let mut gltf = morphing();
    gltf.track(
        0,
        (0, "weights"),
        "LINEAR",
        &[0.0, 0.5, 1.0],
        &[[0.0], [0.0], [0.5], [1.0], [1.0], [0.0]],
    );
    let model = gltf.bake(None);
    assert_pose(&model, 0.25, &[[1.0, 0.0, 0.0], [2.0, 0.0, 0.0], [1.0, 1.0, 0.25]]);
    assert_normals_follow_faces(&model, 1.0);
    assert_mentions(&gltf.error(Mode::Bone), &["model.glb", "mesh 0", "morph", "vertex mode"]);
}

#[test]
fn morph_weights_that_never_change_fit_bone_mode_and_the_nodes_win() {
    let mut gltf = morphing();
    gltf.json["meshes"][0]["weights"] = json!([0.0, 1.0]);
    assert_pose(&gltf.bake(Mode::Bone), 0.0, &moved(Vec3::X * 2.0));
    gltf.json["nodes"][0]["weights"] = json!([0.0, 0.5]);
    gltf.track(0, (0, "weights"), "STEP", &[0.0, 1.0], &[[0.0], [0.5], [0.0], [0.5]]);
    assert_pose(&gltf.bake(Mode::Bone), 0.5, &moved(Vec3::X));
}

#[test]
fn normals_stay_in_front_of_squashed_and_mirrored_faces() {
    for scale in [[1.0, 3.0, 0.5], [-1.0, 2.0, 1.0]] {
        let mut gltf = Gltf::with(&[Vec3::X, Vec3::Y, Vec3::Z]);
        gltf.attribute("NORMAL", &[Vec3::ONE.normalize().to_array(); 3]);
        gltf.json["nodes"][0]["scale"] = json!(scale);
        for model in MODES.map(|mode| gltf.bake(mode)) {
            assert_normals_follow_faces(&model, 0.0);
            assert!(model.pose(0.0)[0].normal.y > 0.0);
        }
    }
}

#[test]
fn strips_and_fans_keep_their_front_and_lines_are_left_out() {
    let (right, up, far) = (Vec3::X, Vec3::Y, Vec3::X + Vec3::Y);
    for (mode, corners) in [(5, [Vec3::ZERO, right, up, far]), (6, [Vec3::ZERO, right, far, up])] {
        let mut gltf = Gltf::with(&corners);
        gltf.primitive()["mode"] = mode.into();
        let lines = json!({"attributes": {"POSITION": 0}, "mode": 1});
        super::generate::append(&mut gltf.json["meshes"][0]["primitives"], lines);
        let model = gltf.bake(None);
        assert_eq!((triangles(&model, 0).len(), model.mesh().vertices.len()), (2, 4));
        assert!(model.pose(0.0).iter().all(|vertex| vertex.normal == Vec3::Z));
        assert_mentions(&gltf.warnings(), &["lines are left out"]);
    }
}

#[test]
fn only_the_default_scene_is_baked() {
    let mut gltf = Gltf::triangle();
    gltf.push("nodes", json!({"mesh": 0, "translation": [0, 0, 1]}));
    gltf.json["scenes"] = json!([{"nodes": [0]}, {"nodes": [1]}]);
    gltf.json["scene"] = 1.into();
    assert_pose(&gltf.bake(None), 0.0, &moved(Vec3::Z));
}

#[test]
fn every_clip_gets_its_own_name_and_clips_are_chosen_by_name_or_index() {
    let names = |gltf: &Gltf, wanted: &[&str]| {
        let model = gltf.bake_with(|baker| baker.clips(wanted.iter().copied())).unwrap().model;
        model.clips().iter().map(Clip::name).collect::<Vec<_>>().join(" ")
    };
    let gltf = Gltf::rising(&["", "run", "run", "clip_0"]);
    assert_eq!(names(&gltf, &[]), "clip_0_ run run_2 clip_0");
    assert_eq!(names(&gltf, &["3", " run", "run"]), "clip_0 run");
    assert_eq!(names(&Gltf::triangle(), &[]), "rest");
    let error = gltf.bake_with(|baker| baker.clips(["walk"])).unwrap_err().to_string();
    assert_mentions(&error, &["model.glb", "\"walk\"", "\"run_2\""]);
}
