//! What the GPU draws, against the CPU's decoding.

use nut_draw::internal::{BatchKey, DataLayout};
use nut_draw::{CrowdView, Pixels};
use nut_math::glam::{Mat4, Quat, Vec3, vec3};
use nut_math::{Color, Rng, UVec2, Vec2, vec2};
use nut_model::{Clip, Mesh, Mode, Model, PosedVertex, TEXTURE_SIDE, Vertex};

use super::super::{Rig, all_pixels, difference, on_each_backend};
use super::{ONE_FRAME, key_of};

const SIDE: u32 = 256;
/// A pixel whose centre is this near to an edge may go either way. It is 1/10,000 of the bounds.
const MARGIN: f32 = SIDE as f32 / 10_000.0;
const BONES: usize = 101;
const BLENDED: DataLayout = DataLayout { floats: 3, frame_offset: 0, blends: true };

/// Separate small triangles on a grid, each of which moves its own way in two clips.
fn confetti(mode: Mode, count: u32) -> Model {
    let mut rng = Rng::new(count.into());
    let mut wobble = move || vec3(rng.range(-1.0..1.0), rng.range(-1.0..1.0), rng.range(-1.0..1.0));
    let vertices = (0..count).map(|index| {
        let (cell, corner) = (index / 3, [Vec2::ZERO, Vec2::X, Vec2::Y][index as usize % 3]);
        let at = vec2((cell % 27) as f32, (cell / 27) as f32) * 9.0 + corner * 6.0 + 6.0;
        let normal = (Vec3::Z * 0.4 + wobble()).normalize();
        let mut vertex = Vertex::new(at.extend(0.0), normal, Vec2::ZERO);
        vertex.bones = [1, 3, 7, 11].map(|step| (cell as usize * step % BONES) as u16);
        vertex.weights = [35_535, 15_000, 10_000, 5_000];
        vertex
    });
    let indices = (0..count / 3 * 3).chain([count - 3, count - 2, count - 1]);
    let mesh = Mesh::new(vertices.collect(), indices.collect());
    let clips = vec![Clip::new("a", 0.2, 30.0), Clip::new("b", 0.2, 30.0)];
    let frames = 0..clips.iter().map(Clip::frame_count).sum();
    if mode == Mode::Bone {
        let bones = frames.flat_map(|_| 0..BONES).map(|_| {
            let turn = Quat::from_scaled_axis(wobble() * vec3(0.1, 0.1, 0.005));
            let scale = 1.0 + wobble() * vec3(0.005, 0.005, 0.5);
            Mat4::from_scale_rotation_translation(scale, turn, wobble() * 2.0)
        });
        return Model::from_bones(mesh, clips, &bones.collect::<Vec<_>>()).unwrap();
    }
    let poses = frames.flat_map(|_| &mesh.vertices).map(|vertex| PosedVertex {
        position: vertex.position + wobble(),
        normal: (vertex.normal + wobble() * 0.5).normalize(),
    });
    let poses: Vec<_> = poses.collect();
    Model::from_poses(mesh, clips, &poses).unwrap()
}

fn picture(rig: &mut Rig, key: BatchKey, data: &[f32]) -> Pixels {
    rig.renderer.resize(UVec2::splat(SIDE));
    rig.clear = Color::TRANSPARENT;
    rig.crowd_picture(CrowdView::Side, |crowd| {
        crowd.push(key, crowd.instance((0.0, SIDE as f32), Color::WHITE), data);
    })
}

#[track_caller]
fn assert_draws(
    rig: &mut Rig,
    model: &Model,
    layout: DataLayout,
    data: &[f32],
    pose: &[PosedVertex],
) {
    let key = BatchKey { layout, ..key_of(rig.resources.models.add("confetti", model.clone())) };
    let found = picture(rig, key, data);

    // How far each pixel's centre is inside the triangle that it is deepest in.
    let mut insides = vec![f32::MIN; (SIDE * SIDE) as usize];
    for triangle in model.mesh().indices.as_chunks::<3>().0 {
        let [a, b, c] = triangle.map(|index| pose[index as usize].position.truncate());
        let (min, max) = ((a.min(b).min(c) - 1.0).as_uvec2(), (a.max(b).max(c) + 1.0).as_uvec2());
        for (x, y) in (min.x..=max.x).flat_map(|x| (min.y..=max.y).map(move |y| (x, y))) {
            let centre = vec2(x as f32, y as f32) + 0.5;
            let sides =
                [(a, b), (b, c), (c, a)].map(|(p, q)| (q - p).normalize().perp_dot(centre - p));
            let inside = &mut insides[((SIDE - 1 - y) * SIDE + x) as usize];
            *inside = inside.max(Vec3::from(sides).min_element());
        }
    }
    assert!(insides.iter().filter(|&&inside| inside > 0.0).count() > 8000);
    for (index, (pixel, inside)) in all_pixels(&found).zip(insides).enumerate() {
        assert!(inside.abs() < MARGIN || (pixel[3] == 255) == (inside > 0.0), "pixel {index}");
    }

    // The normals: a statue has those of the CPU in its vertex buffer, and must be lit the same.
    let vertices = pose.iter().map(|it| Vertex::new(it.position, it.normal, Vec2::ZERO)).collect();
    let statue = rig.statue("statue", Mesh::new(vertices, model.mesh().indices.clone()));
    let expected = picture(rig, statue, &[0.0]);
    let differs = |(a, b): &([u8; 4], [u8; 4])| difference(a, b) > 2;
    assert!(all_pixels(&found).zip(all_pixels(&expected)).filter(differs).count() < 20);
    let (darkest, lightest) = all_pixels(&found)
        .filter(|pixel| pixel[3] == 255)
        .fold((255, 0), |(min, max), [red, ..]| (red.min(min), red.max(max)));
    assert!(lightest - darkest > 40, "the lighting would not show a wrong normal");
}

#[test]
fn the_gpu_decodes_as_the_cpu_does_where_rows_wrap_on_frames_and_between_them() {
    for mode in [Mode::Vertex, Mode::Bone] {
        for count in [TEXTURE_SIDE - 1, TEXTURE_SIDE, TEXTURE_SIDE + 1] {
            let model = confetti(mode, count);
            on_each_backend(|rig| {
                for frame in [6.0, 9.3, 13.0] {
                    assert_draws(rig, &model, ONE_FRAME, &[frame], &model.pose(frame));
                }
            });
        }
    }
}

#[test]
fn half_way_through_a_blend_the_pose_is_the_mean_of_both() {
    for mode in [Mode::Vertex, Mode::Bone] {
        let (model, a, b) = (confetti(mode, TEXTURE_SIDE + 1), 10.75, 2.4);
        let mut mean = model.blended_pose(a, b, 0.5);
        for ((mean, a), b) in mean.iter_mut().zip(model.pose(a)).zip(model.pose(b)) {
            mean.position = a.position.midpoint(b.position);
        }
        on_each_backend(|rig| {
            assert_draws(rig, &model, BLENDED, &[a, b, 0.5], &mean);
            assert_draws(rig, &model, BLENDED, &[a, b, 1.0], &model.pose(a));
            assert_draws(rig, &model, BLENDED, &[a, b, 0.0], &model.pose(b));
        });
    }
}

#[test]
fn the_frames_may_lie_anywhere_among_the_floats() {
    let model = confetti(Mode::Vertex, TEXTURE_SIDE);
    on_each_backend(|rig| {
        let layout = DataLayout { floats: 6, frame_offset: 3, blends: true };
        let pose = model.blended_pose(8.5, 1.0, 0.25);
        assert_draws(rig, &model, layout, &[4.0, 5.0, 6.0, 8.5, 1.0, 0.25], &pose);
        let layout = DataLayout { floats: 16, frame_offset: 15, blends: false };
        let data: Vec<_> = (0..16u8).map(|index| f32::from(index) / 2.0).collect();
        assert_draws(rig, &model, layout, &data, &model.pose(7.5));
    });
}

#[test]
fn a_frame_outside_the_model_holds_its_first_or_last() {
    let model = confetti(Mode::Vertex, TEXTURE_SIDE);
    on_each_backend(|rig| {
        assert_draws(rig, &model, ONE_FRAME, &[-3.0], &model.pose(0.0));
        assert_draws(rig, &model, ONE_FRAME, &[1e9], &model.pose(13.0));
    });
}
