//! Draw calls and memory.

use nut_draw::internal::{BatchKey, DataLayout, Instance};
use nut_draw::{CrowdView, DrawList, Layer, ModelId};
use nut_math::{Color, Transform};
use nut_model::{Lod, MeshMaterial, MeshPart};

use super::super::{Rig, SIDE, fresh_renderers, on_each_backend};
use super::{board, hue, key_of};

fn army(rig: &mut Rig, key: BatchKey, count: u32) -> DrawList {
    rig.crowd(CrowdView::Side, |crowd| {
        (1..count).for_each(|index| crowd.member(key, (index as f32 + 100.0, 0.0), Color::RED));
        crowd.member(key, (32.0, 50.0), Color::GREEN);
    })
}

#[test]
fn a_crowd_is_one_draw_however_large() {
    on_each_backend(|rig| {
        let board = rig.board();
        // The last needs more than one staging buffer.
        for count in [1, 1000, 40_000] {
            let list = army(rig, board, count);
            let stats = rig.show(&list, Transform::IDENTITY);
            assert_eq!((stats.draw_calls, stats.triangles), (1, u64::from(count) * 2));
            assert_eq!(hue(&rig.screenshot(), (32.0, 30.0)), Color::GREEN);
            let again = rig.show(&list, Transform::IDENTITY).uploaded_bytes;
            assert_eq!(again, u64::from(count) * (size_of::<Instance>() as u64 + 4));
        }
    });
}

#[test]
fn each_material_of_each_level_of_detail_is_one_draw() {
    on_each_backend(|rig| {
        let mut mesh = board();
        let part = MeshPart::new;
        mesh.materials.push(MeshMaterial::default());
        mesh.lods[0].parts = vec![part(0, 0..3), part(1, 3..6)];
        mesh.lods.push(Lod::new(1.0, vec![part(1, 0..3)]));
        let key = rig.statue("levels", mesh);
        for (level, draws) in [(0, 2), (1, 1), (9, 1)] {
            let list = army(rig, BatchKey { level, ..key }, 10);
            let stats = rig.show(&list, Transform::IDENTITY);
            assert_eq!((stats.draw_calls, stats.triangles), (draws, draws as u64 * 10));
        }
    });
}

#[test]
fn an_empty_batch_a_missing_model_and_a_wrong_layout_draw_nothing() {
    on_each_backend(|rig| {
        let board = rig.board();
        let list = rig.crowd(CrowdView::Side, |crowd| {
            crowd
                .group
                .batch(BatchKey { is_overlay: true, ..board }, &mut crowd.resources.textures);
            crowd.member(key_of(ModelId::named("missing")), (32.0, 50.0), Color::RED);
            let layout = DataLayout { blends: true, ..board.layout };
            crowd.member(BatchKey { layout, ..board }, (32.0, 50.0), Color::RED);
        });
        rig.clear = Color::BLUE;
        assert_eq!(rig.show(&list, Transform::IDENTITY).draw_calls, 0);
        assert_eq!(hue(&rig.screenshot(), (32.0, 30.0)), Color::BLUE);
    });
}

#[test]
fn models_and_depth_buffers_are_held_only_while_they_are_needed() {
    for mut renderer in fresh_renderers() {
        let rig = &mut Rig::new(&mut renderer);
        let (key, nothing) = (rig.board(), DrawList::new());
        let held = |rig: &mut Rig, list| rig.show(list, Transform::IDENTITY).mesh_bytes;
        assert_eq!(held(rig, &nothing), 0);
        assert!(rig.renderer.meshes.is_none());

        let list = army(rig, key, 1);
        let with_depth = held(rig, &list);
        assert_eq!(held(rig, &nothing), with_depth - u64::from(SIDE * SIDE * 4));

        let mut taller = board();
        taller.vertices.iter_mut().for_each(|vertex| vertex.position.y *= 2.0);
        rig.statue("board", taller);
        assert_eq!(held(rig, &list), with_depth);
        assert_eq!(hue(&rig.screenshot(), (32.0, 2.0)), Color::GREEN);

        assert!(rig.resources.models.remove(key.model));
        assert_eq!(held(rig, &nothing), 0);
    }
}

#[test]
fn more_members_make_a_steady_frame_allocate_no_more() {
    on_each_backend(|rig| {
        let board = rig.board();
        // What is left is wgpu's own.
        let [few, many] = [10, 10_000].map(|count| {
            let list = army(rig, board, count);
            let frames = (0..8).map(|_| {
                let layer = Layer::new(&list, Transform::IDENTITY);
                // wgpu tidies up in the submission or in the wait, as the GPU is quick or slow.
                let frame = || {
                    drop(rig.try_frame(|it| it.draw(layer)));
                    rig.renderer.wait_idle();
                };
                allocation_counter::measure(frame).count_total
            });
            frames.min().unwrap()
        });
        assert!(many <= few, "{few} and {many}");
    });
}
