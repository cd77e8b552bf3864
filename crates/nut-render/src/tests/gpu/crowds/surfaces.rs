//! Faces, textures, overlays and custom shaders.

use std::f32::consts::PI;

use nut_draw::internal::{BatchKey, DataLayout, Instance};
use nut_draw::{CrowdView, Pixels};
use nut_math::exact::sin_cos;
use nut_math::glam::vec3;
use nut_math::{Color, Transform, Vec2, vec2};
use nut_model::{Mesh, MeshTexture};

use super::super::{Rig, all_pixels, assert_near, difference, on_each_backend};
use super::{VIEWS, board, hue};

const FEET: (f32, f32) = (32.0, 52.0);

/// A board that reaches only to one side of its origin, and whose normals lean that way.
fn flag(side: f32) -> Mesh {
    let mut mesh = Mesh::quad(vec2(side.min(0.0) * 20.0, 0.0), vec2(side.max(0.0) * 20.0, 40.0));
    mesh.vertices.iter_mut().for_each(|vertex| vertex.normal = vec3(side * 0.8, 0.0, 0.6));
    mesh
}

fn posed(rig: &mut Rig, key: BatchKey, scale: f32, heading: f32) -> Pixels {
    rig.crowd_picture(CrowdView::Side, |crowd| {
        let facing = sin_cos(heading).into();
        crowd.push(key, Instance { scale, facing, ..crowd.instance(FEET, Color::RED) }, &[0.0]);
        crowd.member(key, (-100.0, 0.0), Color::GREEN);
    })
}

fn is_blank(picture: &Pixels) -> bool {
    all_pixels(picture).all(|pixel| pixel == [0, 0, 0, 255])
}

#[test]
fn a_mirrored_member_is_lit_and_culled_like_a_mirrored_model() {
    on_each_backend(|rig| {
        let (right, left) = (rig.statue("right", flag(1.0)), rig.statue("left", flag(-1.0)));
        let mirrored = posed(rig, right, -1.0, 0.3);
        assert_eq!(hue(&mirrored, (20.0, 30.0)), Color::RED);
        assert!(difference(mirrored.bytes(), posed(rig, left, 1.0, 0.3).bytes()) <= 1);
        assert_ne!(mirrored.pixel(20, 30), posed(rig, right, 1.0, 0.3).pixel(44, 30));
        assert!(is_blank(&posed(rig, right, -1.0, PI)) && is_blank(&posed(rig, right, 1.0, PI)));

        let both = rig.crowd(CrowdView::Side, |crowd| {
            crowd.member(right, FEET, Color::GREEN);
            crowd.push(right, Instance { scale: -1.0, ..crowd.instance(FEET, Color::RED) }, &[0.0]);
        });
        assert_eq!(rig.show(&both, Transform::IDENTITY).draw_calls, 1);
        assert_eq!(
            [20.0, 44.0].map(|x| hue(&rig.screenshot(), (x, 30.0))),
            [Color::RED, Color::GREEN]
        );
    });
}

#[test]
fn a_quarter_turn_points_the_models_front_to_the_right() {
    on_each_backend(|rig| {
        // It reaches forwards, and faces the model's right hand.
        let mut nose = flag(1.0);
        nose.vertices
            .iter_mut()
            .for_each(|it| it.position = vec3(0.0, it.position.y, it.position.x));
        let nose = rig.statue("nose", nose);
        assert_eq!(hue(&posed(rig, nose, 1.0, PI / 2.0), (44.0, 30.0)), Color::RED);
    });
}

#[test]
fn the_back_of_a_double_sided_surface_is_lit_like_its_front() {
    on_each_backend(|rig| {
        let mut mesh = board();
        mesh.materials[0].double_sided = true;
        let sheet = rig.statue("sheet", mesh);
        let front = posed(rig, sheet, 1.0, 0.0).pixel(32, 30);
        for (scale, heading) in [(1.0, PI), (-1.0, 0.0), (-1.0, PI)] {
            assert_near(posed(rig, sheet, scale, heading).pixel(32, 30), front);
        }
    });
}

#[test]
fn a_texture_is_upright_and_a_cutout_hides_nothing() {
    on_each_backend(|rig| {
        let mut mesh = board();
        let texels =
            [Color::RED, Color::GREEN, Color::TRANSPARENT, Color::RED].map(Color::to_bytes);
        mesh.textures.push(MeshTexture::new(2, 2, texels.concat()));
        mesh.textures[0].nearest = true;
        (mesh.materials[0].base_texture, mesh.materials[0].alpha_cutoff) = (Some(0), Some(0.5));
        let (fence, board) = (rig.statue("fence", mesh), rig.board());
        let picture = rig.crowd_picture(CrowdView::Side, |crowd| {
            crowd.member(fence, FEET, Color::WHITE);
            crowd.member(board, (32.0, 60.0), Color::TRANSPARENT);
            crowd.member(board, (32.0, 50.0), Color::BLUE);
        });
        let hues = [(27.0, 22.0), (37.0, 22.0), (27.0, 42.0)].map(|at| hue(&picture, at));
        assert_eq!(hues, [Color::RED, Color::GREEN, Color::BLUE]);
    });
}

#[test]
fn a_fine_texture_on_a_small_member_averages_out() {
    on_each_backend(|rig| {
        let mut mesh = board();
        let checks =
            Pixels::from_fn(300, 301, |x, y| [Color::RED, Color::GREEN][(x + y) as usize % 2]);
        mesh.textures.push(MeshTexture::new(300, 301, checks.bytes().to_vec()));
        mesh.materials[0].base_texture = Some(0);
        let key = rig.statue("checks", mesh);
        let picture = rig.crowd_picture(CrowdView::Side, |it| it.member(key, FEET, Color::WHITE));
        (14..50).for_each(|y| assert_near(picture.pixel(25 + y % 9, y), picture.pixel(32, 30)));
    });
}

#[test]
fn an_overlay_covers_its_wearer_only_where_that_shows() {
    on_each_backend(|rig| {
        let board = rig.board();
        for view in VIEWS {
            let list = rig.crowd(view, |crowd| {
                crowd.member(BatchKey { is_overlay: true, ..board }, (26.0, 48.0), Color::BLUE);
                crowd.member(board, (26.0, 48.0), Color::RED);
                crowd.member(board, (38.0, 52.0), Color::GREEN);
            });
            assert_eq!(rig.show(&list, Transform::IDENTITY).draw_calls, 2);
            let picture = rig.screenshot();
            assert_eq!([22.0, 33.0].map(|x| hue(&picture, (x, 35.0))), [Color::BLUE, Color::GREEN]);
            assert!(all_pixels(&picture).all(|[r, g, b, _]| r <= g.max(b)), "{view:?}");
        }
    });
}

#[test]
fn an_overlay_leaves_out_what_its_wearers_shader_has_cut_away() {
    on_each_backend(|rig| {
        let body = "return select(sample(in.uv), vec4f(), in.position.y > 20.0);";
        let (board, shader) = (rig.board(), Some(rig.shader("sink", body)));
        let picture = rig.crowd_picture(CrowdView::Side, |crowd| {
            crowd.member(BatchKey { shader, ..board }, (32.0, 48.0), Color::RED);
            crowd.member(BatchKey { is_overlay: true, ..board }, (32.0, 48.0), Color::BLUE);
        });
        assert_eq!([18.0, 38.0].map(|y| hue(&picture, (32.0, y))), [Color::BLACK, Color::BLUE]);
    });
}

#[test]
fn the_groups_tint_and_flash_colour_its_members() {
    on_each_backend(|rig| {
        let board = rig.board();
        let mut under = |tint, flash| {
            let picture = rig.crowd_picture(CrowdView::Side, |crowd| {
                (crowd.group.tint, crowd.group.flash) = (tint, flash);
                crowd.member(board, FEET, Color::WHITE);
            });
            picture.pixel(32, 30)
        };
        let [red, ..] = under(Color::WHITE, Color::TRANSPARENT);
        assert_near(under(Color::RED.with_alpha(0.5), Color::TRANSPARENT), [red / 2, 0, 0, 255]);
        assert_near(under(Color::RED, Color::BLUE), [0, 0, 255, 255]);
    });
}

#[test]
fn a_custom_shader_reads_each_members_floats_and_is_replaced_in_place() {
    on_each_backend(|rig| {
        let (board, green) = (rig.board(), rig.add("green", Pixels::filled(2, 2, Color::GREEN)));
        let body = "if in.position.y > in.values[0] { return vec4f(); }
            let own = vec4f(in.data[0], 0.0, in.data[4] + in.data[7] + in.data[8], 1.0) * sample(in.uv);
            return select(own, sample_image(in.uv), in.uv.y > 0.75 && in.normal.z > 0.9);";
        let shader = Some(rig.shader("own", body).with_values([30.0]).with_image(green));
        let layout = DataLayout { floats: 5, frame_offset: 1, blends: true };
        let list = rig.crowd(CrowdView::Side, |crowd| {
            let key = BatchKey { shader, layout, ..board };
            crowd.push(key, crowd.instance((16.0, 52.0), Color::WHITE), &[1.0, 0.0, 0.0, 1.0, 0.0]);
            crowd.push(key, crowd.instance((48.0, 52.0), Color::WHITE), &[0.0, 0.0, 0.0, 1.0, 1.0]);
            crowd.member(board, (16.0, 50.0), Color::BLUE);
        });
        assert_eq!(rig.show(&list, Transform::IDENTITY).draw_calls, 2);
        let picture = rig.screenshot();
        let places = [(16.0, 30.0), (48.0, 30.0), (48.0, 48.0), (48.0, 16.0), (16.0, 16.0)];
        let expected = [Color::RED, Color::BLUE, Color::GREEN, Color::BLACK, Color::BLUE];
        assert_eq!(places.map(|at| hue(&picture, at)), expected);

        let pipelines = |rig: &Rig| rig.renderer.meshes.as_ref().unwrap().pipelines.built.count();
        let before = pipelines(rig);
        rig.shader("own", "return vec4f(0.0, 1.0, 0.0, 1.0);");
        rig.show(&list, Transform::IDENTITY);
        assert_eq!(hue(&rig.screenshot(), (16.0, 30.0)), Color::GREEN);
        assert!(pipelines(rig) <= before);
    });
}

#[test]
fn every_backend_draws_the_same_picture() {
    let mut pictures = Vec::new();
    on_each_backend(|rig| {
        let flag = rig.statue("flag", flag(1.0));
        pictures.push(rig.crowd_picture(VIEWS[2], |crowd| {
            for step in 0..12u8 {
                let step = f32::from(step);
                let feet = (step * 4.1, 35.0 + step * 2.3);
                let instance = crowd.instance(feet, Color::hsv(step / 12.0, 0.7, 1.0));
                let facing = Vec2::from(sin_cos(step * 0.2 - 1.1));
                crowd.push(flag, Instance { facing, ..instance }, &[0.0]);
            }
        }));
    });
    assert!(!is_blank(&pictures[0]));
    assert!(pictures.iter().all(|other| difference(other.bytes(), pictures[0].bytes()) <= 1));
}
