use std::fs;

use glam::Vec3;

use super::{
    COLORS, MASK, MODEL, body, glb,
    moves::{MOVES, Move},
    pose::Stance,
    rig::{BONES, Bone},
    texture,
};
use crate::tests::{committed, read_png};

fn stances(clip: &Move) -> Vec<Stance> {
    clip.poses().map(|pose| pose.solve()).collect()
}

fn named(name: &str) -> Vec<Stance> {
    stances(MOVES.iter().find(|clip| clip.name == name).unwrap())
}

#[test]
fn the_committed_model_is_the_one_that_is_built() {
    let [model, colors, mask] = [MODEL, COLORS, MASK].map(|it| committed().join("..").join(it));
    assert!(read_png(&colors) == Some(texture::colors()), "run `cargo xtask art`");
    assert!(read_png(&mask) == Some(texture::mask()), "run `cargo xtask art`");
    let built = glb::write(&body::soldier(), &fs::read(colors).unwrap());
    assert!(built.len() < 150_000, "it takes {} bytes", built.len());
    // glam's quaternions round differently with other vector instructions.
    if cfg!(target_arch = "x86_64") {
        assert!(fs::read(model).unwrap() == built, "run `cargo xtask art`");
    }
}

#[test]
fn the_mesh_is_small_and_wholly_skinned() {
    let figure = body::soldier();
    assert!((600..=1200).contains(&figure.triangles.len()), "{}", figure.triangles.len());
    assert!(figure.vertices.iter().any(|it| it.weights.iter().all(|weight| weight.1 < 0.6)));
    for vertex in figure.vertices {
        assert!((vertex.weights.iter().map(|it| it.1).sum::<f32>() - 1.).abs() < 1e-5);
        assert!(vertex.normal.is_normalized());
    }
}

#[test]
fn the_mask_marks_the_face_as_skin_and_the_hat_as_dyed() {
    let mask = texture::mask();
    let at = |patch: texture::Patch, u, v| {
        let pixel = (patch.uv(glam::vec2(u, v)) * mask.size.as_vec2()).as_uvec2();
        mask.pixels[(pixel.y * mask.size.x + pixel.x) as usize]
    };
    assert_eq!(at(texture::FACE, 0.5, 0.45), [255, 0, 0, 255]);
    assert_eq!(at(texture::FACE, 0.05, 0.3), [0, 0, 0, 255]);
    assert_eq!(at(texture::HAT, 0.5, 0.5), [0, 255, 0, 255]);
}

#[test]
fn every_clip_but_death_ends_as_it_begins_and_no_joint_goes_underground() {
    for clip in &MOVES {
        let stances = stances(clip);
        for (bone, ..) in BONES {
            let places: Vec<Vec3> = stances.iter().map(|it| it.joint(bone)).collect();
            let gap = places[0].distance(places[places.len() - 1]);
            assert!(gap < 1e-3 || clip.name == "die", "{bone:?} jumps in {}", clip.name);
            assert!(places.iter().all(|it| it.y > 0.), "{bone:?} sinks in {}", clip.name);
        }
    }
}

#[test]
fn a_foot_on_the_ground_keeps_a_steady_pace() {
    for (name, metres_a_frame) in [("walk", 1. / 30.), ("run", 3.15 / 30.)] {
        for pair in named(name)[..6].windows(2) {
            let step = pair[0].joint(Bone::LeftFoot).z - pair[1].joint(Bone::LeftFoot).z;
            assert!((step / metres_a_frame - 1.).abs() < 0.1, "{name}: {step}");
        }
    }
}
