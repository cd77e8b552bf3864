//! Materials in whole games. The renderer's own tests hold each feature to its formula.

use std::f32::consts::TAU;

use nut_engine::math::glam::Mat4;
use nut_engine::model::{Clip as BakedClip, Mesh, Mode, Model};

use super::*;

const SPRITE: (u32, u32) = (16, 32);
const MESH: (u32, u32) = (48, 32);

fn app() -> App {
    App::new("materials").with_size(64, 64)
}

/// Two white squares, each an entity: a sprite, and a member of a crowd.
fn subjects(cx: &mut Context, material: Material) -> [Entity; 2] {
    let material = cx.stage.graph.add_material("test", material);
    let sprite = square(cx, 16, Color::WHITE).wearing(material).at((-16.0, 0.0));
    let (mesh, clips) =
        (Mesh::quad(Vec2::splat(-8.0), Vec2::splat(8.0)), vec![BakedClip::new("stand", 0.0, 30.0)]);
    let model = Model::rigid(mesh, Mode::Bone, clips, |_, _| Mat4::IDENTITY).unwrap();
    let visual =
        cx.assets.add_model("board", model, "").unwrap().with_scale(1.0).with_material(material);
    let crowd = cx.stage.graph.add(Crowd::side());
    let member = visual.playing("stand").with_heading(TAU / 4.0);
    [
        cx.stage.spawn().with_node(sprite).id(),
        cx.stage.spawn().with_member(crowd, member).at((16.0, 0.0)).id(),
    ]
}

#[track_caller]
fn assert_both(game: &mut Headless, color: [u8; 3]) {
    let picture = game.screenshot().unwrap();
    [SPRITE, MESH].into_iter().for_each(|at| assert_pixel(&picture, at, color));
}

#[test]
fn a_changed_material_shows_on_sprites_and_members_and_is_restored() {
    on_each_backend(|backend| {
        let mut game = still(backend, app(), |cx| {
            subjects(cx, Material::UNLIT.with_color(Color::RED));
        });
        assert_both(game.run(1).unwrap(), [255, 0, 0]);
        let (snapshot, hash) = (game.stage().snapshot(), game.hash());
        let grade = Grade::new().with_hue(TAU / 3.0);
        game.stage_mut().graph[MaterialId::named("test")].grade = Some(grade);
        assert_ne!(game.hash(), hash);
        assert_both(&mut game, [0, 255, 0]);
        game.stage_mut().restore(&snapshot);
        assert_both(&mut game, [255, 0, 0]);
    });
}

#[test]
fn a_flow_stands_still_while_its_wearers_clock_does() {
    on_each_backend(|backend| {
        let mut wearers = None;
        let mut game = still(backend, app(), |cx| {
            let ramp = Pixels::from_fn(256, 1, |x, _| Color::from_bytes([x as u8, 0, 0, 255]));
            let flow = Flow::new(cx.assets.add_image("ramp", ramp).unwrap(), (0.5, 0.0));
            wearers = Some(subjects(cx, Material::UNLIT.with_color(Color::BLACK).with_flow(flow)));
        });
        let reds = |game: &mut Headless| {
            let picture = game.run(20).unwrap().screenshot().unwrap();
            [SPRITE, MESH].map(|(x, y)| picture.pixel(x, y)[0])
        };
        // The pixel is 8.5 of 16 across, and a sixth of the ramp has passed.
        let before = reds(&mut game);
        assert!(before.iter().all(|red| red.abs_diff(178) <= 3), "{before:?}");
        for (index, wearer) in wearers.unwrap().into_iter().enumerate() {
            let stage = game.stage_mut();
            let zone = stage.zone(wearer);
            stage.clocks.set_scale(zone, 0.0).unwrap();
            let (first, second) = (reds(&mut game), reds(&mut game));
            assert_eq!([first[0] == second[0], first[1] == second[1]], [true, index == 1]);
        }
    });
}

#[test]
fn a_sprite_that_stands_in_a_crowd_keeps_its_material_and_its_lights() {
    on_each_backend(|backend| {
        let [alone, standing] = [false, true].map(|stands| {
            let mut game = still(backend, app(), |cx| {
                let sprite = square(cx, 32, Color::GRAY);
                let graph = &mut cx.stage.graph;
                let material = graph.add_material("lit", Material::LIT.with_object_lights());
                let parent =
                    if stands { Crowd::tilted(0.5).into_node() } else { Group.into_node() };
                let parent = graph.add(parent.at((9.0, 5.0)));
                let node = graph.add_to(parent, sprite.wearing(material));
                let torch =
                    ObjectLight::new(Color::RED, vec3(1.0, 0.0, 1.0)).fading(Vec3::ZERO, 3.0, 0.0);
                graph[node].set_lights([torch, ObjectLight::OFF]);
            });
            game.screenshot().unwrap()
        });
        assert!(alone.pixel(41, 37)[0] > alone.pixel(55, 37)[0] + 40);
        assert!(alone.bytes().iter().zip(standing.bytes()).all(|(a, b)| a.abs_diff(*b) <= 1));
    });
}

#[test]
fn a_mask_file_keeps_its_weights_where_it_is_transparent_and_a_strip_has_its_normals() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name, pixels: Pixels| pixels.save_png(folder.path().join(name)).unwrap();
    save("weights.png", Pixels::filled(2, 2, Color::RED.with_alpha(0.0)));
    save("strip.png", Pixels::filled(32, 16, Color::WHITE));
    save("strip_n.png", Pixels::from_fn(32, 16, |x, _| Color::rgb(f32::from(x >= 16), 0.5, 0.5)));
    on_each_backend(|backend| {
        let mut game = still(backend, app(), |cx| {
            cx.assets.mount(folder.path());
            cx.assets.image("weights.png").unwrap();
            let green = Detail::new(square(cx, 4, Color::GREEN).image, (2.0, 2.0));
            let terrain = Terrain::new(cx.assets.mask("weights.png").unwrap(), [green]);
            let strip = cx.assets.image_with_normals("strip.png", "strip_n.png").unwrap();
            let graph = &mut cx.stage.graph;
            let material = graph.add_material("moss", Material::LIT.with_terrain(terrain));
            (graph.lighting_mut().direction, graph.lighting_mut().intensity) = (Vec3::X, 1.0);
            graph.lighting_mut().ambient = Color::BLACK;
            for (cell, x) in strip.cells(16, 16).zip([-16.0, 16.0]) {
                graph.add(Sprite::new(cell).wearing(material).at((x, 0.0)));
            }
        });
        let picture = game.screenshot().unwrap();
        assert_pixel(&picture, (16, 32), [0, 0, 0]);
        let [red, green, ..] = picture.pixel(48, 32);
        assert!(green == 255 && red < 60, "{red}, {green}");
    });
}
