//! Third-party models and the poses that three.js gives them. Skipped where they are absent.

use std::fs;

use glam::Vec3;
use nut_model::{Bounds, Mode, Model};
use nut_packer::Baker;
use serde::Deserialize;

use super::looks::assert_levels_get_simpler;
use super::pose;
use crate::real_art::test_data;
use crate::support::assert_mentions;

#[derive(Deserialize)]
struct Expected {
    model: String,
    poses: Vec<Pose>,
}

#[derive(Deserialize)]
struct Pose {
    clip: usize,
    time: f32,
    min: Vec3,
    max: Vec3,
    points: Vec<Vec3>,
}

/// As a share of the pose's diagonal.
fn error(model: &Model, expected: &Pose) -> f32 {
    let baked: Vec<_> =
        pose(model, expected.clip, expected.time).iter().map(|at| at.position).collect();
    assert!(baked.iter().all(|&point| model.bounds().contains(point)));
    let nearest =
        |point: &Vec3| baked.iter().map(|at| at.distance(*point)).fold(f32::MAX, f32::min);
    let Bounds { min, max } = Bounds::around(baked.iter().copied());
    let bounds = (min - expected.min).abs().max((max - expected.max).abs()).max_element();
    expected.points.iter().map(nearest).fold(bounds, f32::max) / expected.min.distance(expected.max)
}

#[test]
fn poses_match_three_js_in_each_mode_that_holds_the_model() {
    let (Some(assets), Some(poses)) = (test_data("assets"), test_data("expected/poses")) else {
        return;
    };
    let mut matched = 0;
    for file in fs::read_dir(poses).unwrap() {
        let json = fs::read(file.unwrap().path()).unwrap();
        let Expected { model: name, poses } = serde_json::from_slice(&json).unwrap();
        for mode in [None, Some(Mode::Vertex), Some(Mode::Bone)] {
            let baked = Baker::new(assets.join(&name)).mode(mode).bake();
            match mode {
                Some(Mode::Vertex) if name.contains("Knight") => {
                    assert_mentions(
                        &baked.unwrap_err().to_string(),
                        &["vertex mode cannot hold it"],
                    );
                }
                Some(Mode::Bone) if name.contains("Morph") => {
                    assert_mentions(&baked.unwrap_err().to_string(), &["morph targets"]);
                }
                _ => {
                    let model = baked.unwrap().model;
                    let worst = poses.iter().map(|pose| error(&model, pose)).fold(0.0, f32::max);
                    assert!(worst <= 5e-4, "{name} in {mode:?}: {worst}");
                    matched += 1;
                }
            }
        }
    }
    assert_eq!(matched, 22);
}

#[test]
fn the_knight_with_all_76_clips_takes_under_10_mb() {
    let Some(folder) = test_data("assets/gltf/KayKit-Knight") else { return };
    let model = Baker::new(folder.join("Knight.glb")).bake().unwrap().model;
    assert_eq!((model.clips().len(), model.mesh().lods[0].parts.len()), (76, 1));
    assert!(model.to_bytes().len() < 10_000_000);
    assert_levels_get_simpler(&model);
}

#[test]
fn the_fox_gets_simpler_and_bakes_the_same_each_time() {
    let Some(folder) = test_data("assets/gltf/Fox") else { return };
    let bake = || Baker::new(folder.join("Fox.glb")).bake().unwrap().model;
    assert_levels_get_simpler(&bake());
    assert!(bake().to_bytes() == bake().to_bytes());
}
