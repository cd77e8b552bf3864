use glam::{Mat4, Vec2, Vec3, vec3};
use nut_math::Rng;
use nut_model::{Clip, Mesh, Mode, Model, PosedVertex, TEXTURE_SIDE, Vertex};

use crate::{MODES, sliding};

#[test]
fn poses_are_mixed_between_frames_and_between_clips() {
    for mode in MODES {
        let model = sliding(mode, vec![Clip::new("a", 1.0, 4.0), Clip::new("b", 1.0, 4.0)]);
        let [a, b] = [(0, 0.1), (1, 0.7)].map(|(clip, time)| model.clips()[clip].frame_at(time));
        for (weight, expected) in [(1.0, [0.1, 0.0]), (0.5, [0.4, 5.0]), (0.0, [0.7, 10.0])] {
            let corner = model.blended_pose(a, b, weight)[0].position;
            assert!(corner.truncate().distance(expected.into()) < 1e-3, "{corner}");
        }
        assert_eq!(model.pose(1e9), model.pose(9.0));
    }
}

#[test]
fn the_bounds_hold_every_frame_and_every_blend_and_little_more() {
    let mut rng = Rng::new(2);
    for mode in MODES {
        let model = sliding(mode, vec![Clip::new("a", 2.0, 7.0), Clip::new("b", 1.0, 7.0)]);
        for _ in 0..500 {
            let [a, b] = [(); 2].map(|()| rng.range(-5.0..30.0));
            let pose = model.blended_pose(a, b, rng.range(0.0..1.0));
            assert!(pose.iter().all(|vertex| model.bounds().contains(vertex.position)));
        }
        assert!(model.bounds().size().distance(vec3(3.0, 11.0, 0.0)) < 1e-3);
        assert!(model.clips()[1].bounds().size().distance(vec3(2.0, 1.0, 0.0)) < 1e-3);
    }
}

#[test]
fn a_frame_of_bones_may_straddle_two_rows() {
    let model = sliding(Mode::Bone, vec![Clip::new("long", 1.0, 1000.0)]);
    assert_eq!((model.animation().height(), model.animation().texels().len()), (2, 4096));
    let frame = (TEXTURE_SIDE / 3) as f32;
    assert!(model.pose(frame)[0].position.distance(Vec3::X * frame / 1000.0) < 1e-4);
}

#[test]
fn a_stored_normal_is_within_a_degree() {
    let mut rng = Rng::new(3);
    let random = (0..3000).map(|_| Vec3::from([(); 3].map(|()| rng.range(-1.0..1.0))).normalize());
    let normals = random.chain(Vec3::AXES).chain(Vec3::AXES.map(|axis| -axis));
    let poses: Vec<_> =
        normals.map(|normal| PosedVertex { position: Vec3::ZERO, normal }).collect();
    let vertices = vec![Vertex::new(Vec3::ZERO, Vec3::Z, Vec2::ZERO); poses.len()];
    let model = Model::from_poses(
        Mesh::new(vertices, vec![0, 1, 2]),
        vec![Clip::new("", 0.0, 1.0)],
        &poses,
    );
    for (stored, given) in model.unwrap().pose(0.0).iter().zip(poses) {
        assert!(stored.normal.distance(given.normal) < 1_f32.to_radians(), "{given:?}");
    }
}

#[test]
fn parts_that_do_not_fit_together_are_refused() {
    type Change = fn(&mut Mesh, &mut Vec<Clip>);
    let cases: [(Change, &str); 9] = [
        (|mesh, _| mesh.indices[0] = 4, "missing vertex"),
        (|mesh, _| mesh.vertices[0].bones[3] = 1, "missing bone"),
        (|mesh, _| mesh.vertices[0].weights[1] = 1, "weights"),
        (|mesh, _| mesh.materials[0].base_texture = Some(0), "missing texture"),
        (|mesh, _| mesh.lods[0].parts[0].indices.end = 9, "whole triangles"),
        (|_, clips| clips.clear(), "needs a clip"),
        (|_, clips| clips.push(clips[0].clone()), "two clips"),
        (|_, clips| clips[0] = Clip::new("a", f32::NAN, 30.0), "length"),
        (|_, clips| clips[0] = Clip::new("a", 1e9, 30.0), "limit is 65536"),
    ];
    for (change, cause) in cases {
        let (mut mesh, mut clips) =
            (Mesh::quad(Vec2::ZERO, Vec2::ONE), vec![Clip::new("a", 1.0, 4.0)]);
        change(&mut mesh, &mut clips);
        let error = Model::rigid(mesh, Mode::Bone, clips, |_, _| Mat4::IDENTITY).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
