use std::f32::consts::FRAC_PI_6;

use nut_draw::internal::{Instance, MeshBatch};
use nut_draw::{CrowdView, Material, MaterialId, ObjectLight};
use nut_math::glam::Vec3;
use nut_math::{Color, Rng, Vec2, vec2};
use nut_model::Lod;
use nut_timescale::ZoneId;
use nut_vat::Visual;

use crate::rig::{CLIPS, Rig, VIEW, assert_near, model, model_of, square, visual};

fn first(rig: &mut Rig, lag: f32) -> Instance {
    rig.draw(lag).next().unwrap().instances()[0]
}

fn counts(rig: &mut Rig) -> Vec<(usize, bool)> {
    rig.draw(0.0).map(|batch| (batch.instances().len(), batch.key.is_overlay)).collect()
}

fn material(rig: &mut Rig, name: &str, material: Material) -> MaterialId {
    rig.materials.insert(MaterialId::named(name), material);
    MaterialId::named(name)
}

#[test]
fn members_of_one_model_and_material_are_one_batch_whatever_else_differs() {
    let mut rig = Rig::new(60);
    for number in 0..40 {
        let visual =
            visual("").with_height(1.0 + number as f32).with_cross_fade((number % 2) as f32);
        rig.add(visual.playing(number % 3).with_tint(Color::hsv(number as f32 / 40.0, 1.0, 1.0)));
    }
    assert_eq!(counts(&mut rig), [(40, false)]);
    let (ice, id) = (material(&mut rig, "ice", Material::frozen()), rig.add(&visual("")));
    rig.member(id).seek(0.5).set_material(ice);
    assert_eq!(counts(&mut rig), [(40, false), (1, false)]);
    assert_eq!(rig.member(id).set_material(None).time(), 0.5);
    assert_eq!(counts(&mut rig), [(41, false)]);
}

#[test]
fn the_frames_lie_at_their_offset_among_the_floats_of_the_game() {
    let three = || visual("").with_floats(3);
    let cases = [
        (three(), vec![7.0, 8.0, 9.0, 11.0, 11.0, 1.0]),
        (three().with_frames_at(1), vec![7.0, 11.0, 11.0, 1.0, 8.0, 9.0]),
        (three().with_frames_at(0).without_blending(), vec![11.0, 7.0, 8.0, 9.0]),
    ];
    for (visual, expected) in cases {
        let (mut rig, id) = Rig::with(60, visual.playing("run"));
        rig.member(id).floats().copy_from_slice(&[7.0, 8.0, 9.0]);
        assert_eq!(rig.data(0.0), expected);
    }
}

#[test]
#[should_panic(expected = "14 floats and the frames are more than 16")]
fn too_many_floats_are_refused() {
    let _ = visual("").with_floats(14);
}

#[test]
fn the_batch_of_an_overlay_exists_only_while_somebody_wears_it() {
    let (visual, mut rig) = (visual(""), Rig::new(60));
    let [a, b, c] = [(); 3].map(|()| rig.add(&visual));
    let ice = material(&mut rig, "ice", Material::frozen());
    rig.member(a).set_overlay(ice);
    assert_eq!(rig.member(b).set_overlay(ice).set_overlay(ice).overlay(), Some(ice));
    assert_eq!(counts(&mut rig), [(3, false), (2, true)]);
    rig.crowds.remove(a);
    assert_eq!((rig.member(c).overlay(), counts(&mut rig)), (None, vec![(2, false), (1, true)]));
    rig.member(b).set_overlay(None);
    assert_eq!(counts(&mut rig), [(2, false)]);
    assert_eq!(rig.group.batches.iter().filter(|it| it.instances().len() == 2).count(), 1);
}

#[test]
fn an_overlay_whose_material_is_gone_is_not_drawn() {
    let (mut rig, id) = Rig::with(60, &visual(""));
    let ice = material(&mut rig, "ice", Material::frozen());
    rig.member(id).set_overlay(ice);
    rig.materials.remove(ice);
    assert_eq!(counts(&mut rig), [(1, false)]);
}

#[test]
fn no_member_with_a_vertex_in_view_is_culled_and_those_far_outside_are() {
    let (model, visual, mut rng) = (model(), visual("").with_scale(12.0), Rng::new(3));
    let perspective =
        CrowdView::Perspective { focus: Vec2::ZERO, tilt: 0.6, turn: 0.4, distance: 300.0 };
    for view in [CrowdView::Side, CrowdView::Tilted { tilt: 0.5 }, perspective] {
        let (mut rig, id) = Rig::with(60, &visual);
        let (mut culled, mut at_the_edge) = (0, 0);
        rig.view = view;
        for _ in 0..2000 {
            let ground = rng.point_in(VIEW) * 2.5;
            let mut member = rig.member(id);
            member.teleport(ground).face(rng.point_in(VIEW)).play(*rng.pick(&[0, 1, 3]).unwrap());
            let frame = member.seek(0.9).frames().new;
            rig.detail.culls = false;
            let Instance { position, scale, facing, .. } = first(&mut rig, 0.0);
            let is_in_view = model.pose(frame).iter().any(|vertex| {
                let Vec3 { x, y, .. } = vertex.position * scale;
                let point = position + Vec3::new(x * facing.y, y, -x * facing.x);
                let point = rig.group.lens.matrix() * point.extend(1.0);
                VIEW.contains(vec2(point.x, point.y) / point.w)
            });
            rig.detail.culls = true;
            let is_drawn = rig.draw(0.0).count() == 1;
            assert!(is_drawn || !is_in_view, "{view:?} at {ground}");
            culled += u32::from(!is_drawn);
            at_the_edge += u32::from(is_in_view && !VIEW.contains(ground));
        }
        assert!(culled > 500 && at_the_edge > 20, "{view:?}: {culled}, {at_the_edge}");
    }
}

#[test]
fn the_level_of_detail_follows_the_size_on_the_screen() {
    let mut mesh = square();
    let coarser = [0.02, 0.2].map(|error| Lod::new(error, mesh.lods[0].parts.clone()));
    mesh.lods.extend(coarser);
    let visual = Visual::new("square", model_of(mesh, &CLIPS), "").unwrap();
    let (mut rig, id) = Rig::with(60, &visual);
    for (scale, tolerance, level) in [(60.0, 1.0, 0), (20.0, 1.0, 1), (2.0, 1.0, 2), (2.0, 0.0, 0)]
    {
        rig.member(id).set_scale(scale);
        rig.detail.tolerance = tolerance;
        assert_eq!(rig.draw(0.0).next().unwrap().key.level, level);
    }
}

#[test]
fn a_member_is_drawn_on_its_way_unless_it_was_spawned_or_teleported() {
    let (mut rig, id) = Rig::with(60, &visual(""));
    rig.member(id).set_position((10.0, 0.0));
    assert_eq!(first(&mut rig, 0.5).position.x, 10.0);
    rig.run(1);
    rig.member(id).translate((4.0, 0.0)).translate((4.0, 0.0)).set_height(8.0).face(Vec2::Y);
    assert_eq!(first(&mut rig, 0.25).position, Vec3::new(16.0, 6.0, 0.0));
    assert_near(first(&mut rig, 0.5).facing.x, 0.5f32.sqrt());
    rig.run(1);
    assert_eq!(first(&mut rig, 0.25).position.x, 18.0);
    rig.member(id).teleport((50.0, 0.0)).translate((1.0, 0.0));
    assert_eq!(first(&mut rig, 0.25).position.x, 51.0);
}

#[test]
fn at_a_tilt_a_member_faces_the_way_that_it_is_seen_to_walk() {
    let (mut rig, id) = Rig::with(60, &visual(""));
    rig.view = CrowdView::Tilted { tilt: FRAC_PI_6 };
    rig.member(id).face((2.0, 1.0)).face(Vec2::ZERO);
    assert!(first(&mut rig, 0.0).facing.abs_diff_eq(Vec2::ONE.normalize(), 1e-5));
}

#[test]
fn a_shadow_stays_on_the_ground_and_is_hidden_with_its_member() {
    let (mut rig, id) = Rig::with(60, &visual("").with_shadow(5.0));
    rig.member(id).teleport((3.0, 0.0)).set_height(500.0);
    assert_eq!(rig.draw(0.0).count(), 0);
    assert_eq!((rig.group.shadows[0].position, rig.group.shadows[0].radius), (Vec3::X * 3.0, 5.0));
    rig.member(id).set_height(0.0).set_visible(false);
    assert_eq!((rig.draw(0.0).count(), rig.group.shadows.len()), (0, 0));
}

#[test]
fn a_flash_fades_on_the_members_clock() {
    let (mut rig, id) = Rig::with(10, &visual(""));
    rig.member(id).flash_rim(Color::RED, 0.4).play("run");
    for (scale, strength) in [(0.0, 255), (2.0, 128), (2.0, 0)] {
        rig.clocks.set_scale(ZoneId::GLOBAL, scale).unwrap();
        rig.run(1);
        assert_eq!(first(&mut rig, 0.0).rim, [strength, 0, 0, strength]);
    }
}

#[test]
fn lights_are_sent_for_every_member_of_a_material_that_has_them() {
    let mut rig = Rig::new(60);
    let lit = material(&mut rig, "lit", Material::LIT.with_object_lights());
    let [_, lamp, plain] =
        [visual("").with_material(lit), visual("").with_material(lit), visual("")]
            .map(|visual| rig.add(&visual));
    let lights = [ObjectLight::new(Color::RED, Vec3::X), ObjectLight::OFF];
    rig.member(lamp).set_lights(lights);
    rig.member(plain).set_lights(lights);
    let sent = Vec::from_iter(rig.draw(0.0).map(|batch: &MeshBatch| batch.lights.clone()));
    assert_eq!(sent, [vec![ObjectLight::UNLIT_PACKED, ObjectLight::pack(&lights)], vec![]]);
}
