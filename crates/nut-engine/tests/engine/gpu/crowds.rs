use std::f32::consts::FRAC_PI_2;
use std::fs;

use nut_engine::math::glam::Mat4;
use nut_engine::model::{self, Mesh, Mode, Model};
use nut_engine::prelude::*;
use tempfile::TempDir;

use super::{area_of, on_each_backend, square, still};
use crate::support::app;

/// A white 8 by 8 card on its feet, which "slide" moves this far to the right in a second.
fn card(reach: f32) -> Model {
    let clips = ["stand", "slide"].map(|name| model::Clip::new(name, 1.0, 4.0));
    let slide = |clip, time| Mat4::from_translation(Vec3::X * clip as f32 * time * reach);
    let mesh = Mesh::quad(vec2(-4.0, 0.0), vec2(4.0, 8.0));
    Model::rigid(mesh, Mode::Bone, clips.into(), slide).unwrap()
}

/// Unlit, so that it shows its tint.
fn flat(cx: &mut Context, visual: Visual) -> Visual {
    visual.with_material(cx.stage.graph.add_material("flat", Material::UNLIT))
}

fn cards(cx: &mut Context, crowd: Crowd) -> (NodeId, Visual) {
    let card = cx.assets.add_model("card", card(24.0), "").unwrap();
    (cx.stage.graph.add(crowd), flat(cx, card))
}

fn facing_us<'a>(card: &'a Visual, clip: &'a str, tint: Color) -> NewMember<'a> {
    card.playing(clip).with_heading(FRAC_PI_2).with_tint(tint)
}

/// From the middle of the picture.
fn area(game: &mut Headless, color: Color) -> Rect {
    let picture = game.screenshot().unwrap();
    let (Rect { min, max }, middle) = (area_of(&picture, color), picture.size().as_vec2() / 2.0);
    Rect { min: min - middle, max: max - middle }
}

#[test]
fn a_member_stands_on_its_point_plays_its_clip_and_moves_with_the_camera() {
    on_each_backend(|backend| {
        let mut game = still(backend, app(), |cx| {
            let (crowd, card) = cards(cx, Crowd::side());
            cx.stage
                .spawn()
                .with_member(crowd, facing_us(&card, "slide", Color::RED))
                .at((0.0, 10.0));
        });
        assert_eq!(area(&mut game, Color::RED), Rect::new(-4.0, 2.0, 8.0, 8.0));
        game.stage_mut().camera.teleport((5.0, 0.0));
        assert_eq!(area(game.run(20).unwrap(), Color::RED), Rect::new(-1.0, 2.0, 8.0, 8.0));
    });
}

#[test]
fn a_sprite_stands_between_two_members() {
    on_each_backend(|backend| {
        let mut game = still(backend, app(), |cx| {
            let (crowd, card) = cards(cx, Crowd::side());
            for (color, place) in [(Color::RED, (4.0, 2.0)), (Color::BLUE, (-4.0, -2.0))] {
                cx.stage.spawn().with_member(crowd, facing_us(&card, "stand", color)).at(place);
            }
            let sprite = square(cx, 4, Color::GREEN).with_pivot(Pivot::BOTTOM);
            cx.stage.graph.add_to(crowd, sprite);
        });
        assert_eq!(area(&mut game, Color::GREEN), Rect::new(-2.0, -4.0, 2.0, 4.0));
    });
}

#[test]
fn a_crowd_is_one_draw_and_an_overlay_one_more_while_it_is_worn() {
    on_each_backend(|backend| {
        let mut members = Vec::new();
        let mut game = still(backend, app(), |cx| {
            let (crowd, card) = cards(cx, Crowd::tilted(0.5));
            for phase in (0..200).map(|number| number as f32 / 200.0) {
                let member = facing_us(&card, "slide", Color::RED).with_phase(phase);
                members.push(cx.stage.spawn().with_member(crowd, member).id());
            }
        });
        let ice = game.stage_mut().graph.add_material("ice", Material::frozen());
        let mut draws = |change: &dyn Fn(&mut Stage, Entity)| {
            members.iter().for_each(|&entity| change(game.stage_mut(), entity));
            game.draw().unwrap().draw_calls
        };
        let plain = draws(&|_, _| {});
        assert_eq!(draws(&|stage, it| _ = stage.member(it).unwrap().set_overlay(ice)), plain + 1);
        assert_eq!(draws(&|stage, it| _ = stage.member(it).unwrap().set_overlay(None)), plain);
        assert_eq!(draws(&|stage, it| _ = stage.despawn(it)), plain - 1);
    });
}

#[test]
fn culling_on_and_off_give_the_same_image() {
    on_each_backend(|backend| {
        let view =
            CrowdView::Perspective { focus: Vec2::ZERO, tilt: 0.7, turn: 0.2, distance: 90.0 };
        for view in [CrowdView::Side, CrowdView::Tilted { tilt: 0.5 }, view] {
            let mut node = None;
            let mut game = still(backend, app(), |cx| {
                let (crowd, card) = cards(cx, Crowd::new(view));
                let (card, mut rng) = (card.with_shadow(6.0), Rng::new(5));
                for _ in 0..1500 {
                    let tint = Color::hsv(rng.range(0.0..1.0), 1.0, 1.0);
                    let member = facing_us(&card, "slide", tint).with_phase(rng.range(0.0..1.0));
                    let place = rng.point_in(Rect::new(-300.0, -300.0, 600.0, 600.0));
                    cx.stage.spawn().with_member(crowd, member).at(place);
                }
                node = Some(crowd);
            });
            let (few, culled) = (game.draw().unwrap().triangles, game.screenshot().unwrap());
            game.stage_mut().graph.crowd(node.unwrap()).detail.culls = false;
            assert!((1..game.draw().unwrap().triangles / 2).contains(&few), "{view:?}: {few}");
            assert!(game.screenshot().unwrap().bytes() == culled.bytes(), "{view:?}");
        }
    });
}

#[test]
fn a_flash_shows_on_the_default_material_and_passes() {
    on_each_backend(|backend| {
        let mut entity = None;
        let mut game = still(backend, app(), |cx| {
            let card = cx.assets.add_model("card", card(0.0), "").unwrap().with_scale(3.0);
            let crowd = cx.stage.graph.add(Crowd::side());
            let member = card.playing("stand").with_heading(0.5).with_tint(Color::BLUE);
            entity = Some(cx.stage.spawn().with_member(crowd, member).at((0.0, 12.0)).id());
        });
        let red = |game: &mut Headless| {
            let picture = game.screenshot().unwrap();
            picture.pixel(picture.size().x / 2, picture.size().y / 2)[0]
        };
        let before = red(&mut game);
        game.stage_mut().member(entity.unwrap()).unwrap().flash_rim(Color::RED, 0.1);
        assert!(red(&mut game) > before + 60);
        assert_eq!(red(game.run(6).unwrap()), before);
    });
}

#[test]
fn members_take_on_a_changed_model_and_changed_notifies() {
    on_each_backend(|backend| {
        let (folder, mut entity) = (TempDir::new().unwrap(), None);
        fs::write(folder.path().join("card.nutvat"), card(24.0).to_bytes()).unwrap();
        let mut game = still(backend, app().with_assets(folder.path()), |cx| {
            let (card, crowd) = (cx.assets.model("card.nutvat"), cx.stage.graph.add(Crowd::side()));
            let card = flat(cx, card.unwrap());
            entity = Some(
                cx.stage.spawn().with_member(crowd, facing_us(&card, "slide", Color::RED)).id(),
            );
        });
        assert_eq!(area(game.run(30).unwrap(), Color::RED).center().x, 12.0);
        fs::write(folder.path().join("card.nutvat"), card(-24.0).to_bytes()).unwrap();
        fs::write(folder.path().join("card.notifies"), "[slide]\nstop 0.75").unwrap();
        game.reload();
        assert_eq!(area(&mut game, Color::RED).center().x, -12.0);
        let member = game.stage().member_ref(entity.unwrap()).unwrap();
        assert_eq!(member.clip().notify("stop"), Some(0.75..0.75));
    });
}
