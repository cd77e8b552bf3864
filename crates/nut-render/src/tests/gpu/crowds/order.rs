//! What hides what, and where it lands.

use nut_draw::internal::Shadow;
use nut_draw::{CrowdView, Layer, Pixels};
use nut_math::{Color, Rect, Transform, vec2};

use super::super::{TARGET, all_pixels, corner, difference, on_each_backend};
use super::{VIEWS, hue};

#[test]
fn the_nearer_member_hides_the_farther_in_whichever_order_they_come() {
    on_each_backend(|rig| {
        let board = rig.board();
        for view in VIEWS {
            let mut members = [((32.0, 50.0), Color::RED), ((32.0, 46.0), Color::GREEN)];
            for _ in 0..2 {
                members.reverse();
                let picture = rig.crowd_picture(view, |crowd| {
                    members.iter().for_each(|&(feet, tint)| crowd.member(board, feet, tint));
                });
                assert_eq!(hue(&picture, (32.0, 35.0)), Color::RED, "{view:?}");
                assert_eq!(hue(&picture, view.project((32.0, 46.0), 39.0).unwrap()), Color::GREEN);
            }
        }
    });
}

#[test]
fn a_sprite_is_hidden_by_the_member_in_front_of_it_and_not_by_the_one_behind() {
    on_each_backend(|rig| {
        let (board, banner) = (rig.board(), rig.add("banner", Pixels::filled(56, 44, Color::BLUE)));
        let shader = rig.shader("same", "return sample(in.uv);");
        for (view, kind) in VIEWS.into_iter().flat_map(|view| [0, 1, 2].map(|kind| (view, kind))) {
            let (in_front, behind) = ((18.0, 49.0), (46.0, 47.0));
            // With a turn, the sprite's plane would not be parallel to the boards.
            let view = match view {
                CrowdView::Perspective { focus, tilt, distance, .. } => {
                    CrowdView::Perspective { focus, tilt, turn: 0.0, distance }
                }
                other => other,
            };
            let picture = rig.crowd_picture(view, |crowd| {
                crowd.member(board, in_front, Color::RED);
                crowd.member(board, behind, Color::GREEN);
                crowd.sprite((32.0, 48.0), |canvas| match kind {
                    0 => canvas.sprite(corner(banner), (4.0, 4.0)),
                    1 => canvas.rect(Rect::new(4.0, 4.0, 56.0, 44.0), Color::BLUE),
                    _ => canvas.set_shader(shader).sprite(corner(banner), (4.0, 4.0)),
                });
            });
            // From the feet to the head, which a sprite at one depth would get wrong.
            for height in [4.0, 20.0, 38.0] {
                let hues =
                    [in_front, behind].map(|it| hue(&picture, view.project(it, height).unwrap()));
                assert_eq!(hues, [Color::RED, Color::BLUE], "{view:?} at {height}");
            }
        }
    });
}

#[test]
fn sprites_do_not_write_depth_and_the_underlay_and_shadows_lie_under_members() {
    on_each_backend(|rig| {
        let board = rig.board();
        let picture = rig.crowd_picture(CrowdView::Tilted { tilt: 0.6 }, |crowd| {
            crowd.sprite((32.0, 63.0), |canvas| canvas.rect(TARGET, Color::GREEN));
            crowd.group.underlay = crowd.group.sprites.len();
            crowd.member(board, (32.0, 40.0), Color::RED);
            let position = crowd.group.lens.place(vec2(32.0, 40.0), 0.0);
            crowd.group.shadows.push(Shadow { position, radius: 20.0, color: [0, 0, 0, 128] });
            crowd.sprite((4.0, 60.0), |it| it.rect(Rect::new(0.0, 0.0, 8.0, 8.0), Color::RED));
            crowd.sprite((4.0, 9.0), |it| it.rect(Rect::new(0.0, 0.0, 8.0, 8.0), Color::BLUE));
        });
        assert_eq!(hue(&picture, (4.0, 4.0)), Color::BLUE);
        assert_eq!(picture.pixel(32, 39), picture.pixel(32, 20));
        assert_eq!(hue(&picture, (32.0, 39.0)), Color::RED);
        // The disc fades out, and is flattened by the tilt.
        let greens = [(32, 42), (46, 42), (54, 42), (32, 53)].map(|(x, y)| picture.pixel(x, y)[1]);
        assert!(greens[0].abs_diff(127) <= 1 && (140..240).contains(&greens[1]), "{greens:?}");
        assert_eq!(greens[2..], [255, 255]);
    });
}

#[test]
fn two_groups_and_what_lies_between_them_sort_as_wholes() {
    on_each_backend(|rig| {
        let (board, view) = (rig.board(), CrowdView::Side);
        let mut list = rig.crowd(view, |crowd| crowd.member(board, (20.0, 60.0), Color::RED));
        let bar = rig.list(|canvas| canvas.rect(Rect::new(0.0, 30.0, 64.0, 8.0), Color::BLUE));
        list.rope.push(1, bar.rope.quads());
        // It is farther, and still covers the first, since its group starts with no depth.
        rig.add_group(&mut list, view, |crowd| crowd.member(board, (34.0, 50.0), Color::GREEN));
        assert_eq!(rig.show(&list, Transform::IDENTITY).draw_calls, 3);
        let picture = rig.screenshot();
        let hues =
            [(14.0, 45.0), (14.0, 34.0), (27.0, 34.0), (27.0, 45.0)].map(|at| hue(&picture, at));
        assert_eq!(hues, [Color::RED, Color::BLUE, Color::GREEN, Color::GREEN]);
    });
}

#[test]
fn a_group_follows_its_node_and_its_layer_under_any_transform() {
    on_each_backend(|rig| {
        let board = rig.board();
        for (view, pose) in VIEWS.into_iter().cycle().zip(super::super::poses(6)) {
            let pose = pose * Transform::from_scale(vec2(0.5, 0.5));
            let mut list = rig.crowd(view, |crowd| {
                crowd.member(board, (32.0, 50.0), Color::RED);
                crowd.sprite((32.0, 48.0), |it| {
                    it.rect(Rect::new(2.0, 10.0, 60.0, 38.0), Color::BLUE)
                });
            });
            list.groups[0].to_world = Transform::from_translation(-TARGET.center());
            rig.show(&list, pose);
            let picture = rig.screenshot();
            let hues = [(32.0, 50.0), (54.0, 48.0), (32.0, 90.0)].map(|feet| {
                hue(&picture, pose.point(view.project(feet, 20.0).unwrap() - TARGET.center()))
            });
            assert_eq!(hues, [Color::RED, Color::BLUE, Color::BLACK], "{view:?} under {pose:?}");
        }
    });
}

#[test]
fn each_half_of_a_split_screen_shows_the_group_as_it_was_filled_for_it() {
    on_each_backend(|rig| {
        let board = rig.board();
        let [mut list, mut second] = [Color::RED, Color::GREEN]
            .map(|tint| rig.crowd(CrowdView::Side, |it| it.member(board, (32.0, 50.0), tint)));
        let mut frame = rig.renderer.frame(Color::BLACK);
        for left in [0.0, 34.0] {
            let half = Rect::new(left, 0.0, 30.0, 64.0);
            frame.draw(Layer::new(&list, Transform::IDENTITY).with_clip_rect(half));
            std::mem::swap(&mut list.groups, &mut second.groups);
        }
        frame.finish(&rig.resources).unwrap();
        let hues = [26.0, 32.0, 38.0].map(|x| hue(&rig.screenshot(), (x, 30.0)));
        assert_eq!(hues, [Color::RED, Color::BLACK, Color::GREEN]);
    });
}

#[test]
fn a_group_is_drawn_on_a_render_target_as_on_the_frame() {
    on_each_backend(|rig| {
        let board = rig.board();
        let target = rig.resources.textures.add_target("view", 48, 56).unwrap();
        let list = rig.crowd(VIEWS[1], |crowd| {
            crowd.member(board, (30.0, 50.0), Color::RED);
            crowd.member(board, (20.0, 44.0), Color::GREEN);
        });
        rig.show(&list, Transform::IDENTITY);
        let direct = rig.screenshot();
        let shown = rig.list(|canvas| canvas.sprite(corner(target), (0.0, 0.0)));
        let [inner, outer] = [&list, &shown].map(|it| Layer::new(it, Transform::IDENTITY));
        rig.try_frame(|frame| frame.draw(inner.with_target(target)).draw(outer)).unwrap();
        assert!(difference(rig.screenshot().bytes(), direct.bytes()) <= 1);
        assert!(all_pixels(&direct).any(|pixel| pixel[1] > 40));
    });
}
