use nut_draw::internal::Quad;
use nut_draw::{Pivot, Sprite, TextStyle};
use nut_math::vec2;

use super::*;

const QUAD_BYTES: u64 = size_of::<Quad>() as u64;

/// The quad of a white sprite of four by four pixels, which has a texture to itself.
fn dot(rig: &mut Rig, name: &str) -> Quad {
    let image = rig.add(name, Pixels::filled(1025, 4, Color::WHITE)).crop(0, 0, 4, 4);
    let list = rig.list(|it| it.sprite(Sprite::new(image).with_pivot(Pivot::TOP_LEFT), Vec2::ZERO));
    list.rope.quads().next().unwrap()
}

fn list_of(quads: impl IntoIterator<Item = Quad>) -> DrawList {
    let mut list = DrawList::new();
    (0..).zip(quads).for_each(|(key, quad)| list.rope.push(key, [quad]));
    list.rope.settle();
    list
}

fn scattered(rig: &mut Rig, count: usize, area: Rect) -> DrawList {
    let (dot, mut rng) = (dot(rig, "dot"), Rng::new(1));
    list_of((0..count).map(|_| dot.moved(rng.point_in(area))))
}

#[test]
fn there_is_one_draw_call_for_each_run_of_a_texture_and_shapes_join_any() {
    on_each_backend(|rig| {
        let [a, b] = ["a", "b"].map(|name| dot(rig, name));
        let shape = rig.list(|it| it.circle(Vec2::ONE, 1.0, Color::RED));
        let shape = shape.rope.quads().next().unwrap();
        let runs = [shape, a, shape, a, b, shape, a];
        let list = list_of(runs.into_iter().flat_map(|quad| [quad; 300]));
        let stats = rig.show(&list, Transform::IDENTITY);
        assert_eq!((stats.draw_calls, stats.quads), (3, 2100));
    });
}

#[test]
fn a_long_stretch_of_pictures_does_not_take_the_shader_of_a_shape() {
    on_each_backend(|rig| {
        let dot = dot(rig, "dot");
        let shape =
            rig.list(|it| it.circle(Vec2::ONE, 1.0, Color::RED)).rope.quads().next().unwrap();
        let runs = [(shape, 1), (dot, 2000), (shape, 1), (dot, 9)];
        let list = list_of(runs.into_iter().flat_map(|(quad, count)| vec![quad; count]));
        let stats = rig.show(&list, Transform::IDENTITY);
        assert_eq!((stats.draw_calls, stats.quads), (3, 2011));
    });
}

#[test]
fn eight_interleaved_textures_are_one_draw_call_and_each_quad_shows_its_own() {
    on_each_backend(|rig| {
        for (textures, draw_calls, blue) in [(8, 1, 0), (8, 1, 99), (9, 2, 200)] {
            let color = |number: u32| [(number % textures) as u8 * 25, 255, blue, 255];
            // Each round has other sizes, so that the textures are replaced.
            let dots = Vec::from_iter((0..textures).map(|number| {
                let width = 1025 + number + u32::from(blue);
                let pixels = Pixels::filled(width, 4, Color::from_bytes(color(number)));
                let image = rig.add(&number.to_string(), pixels).crop(1020, 0, 4, 4);
                let sprite = Sprite::new(image).with_pivot(Pivot::TOP_LEFT);
                rig.list(|it| it.sprite(sprite, Vec2::ZERO)).rope.quads().next().unwrap()
            }));
            let row = dots.iter().cycle().zip(0..16_u8);
            let list = list_of(row.map(|(dot, x)| dot.moved(Vec2::X * 4.0 * f32::from(x))));
            assert_eq!(rig.show(&list, Transform::IDENTITY).draw_calls, draw_calls);
            let picture = rig.screenshot();
            assert!((0..16).all(|x| picture.pixel(x * 4 + 1, 1) == color(x)), "{textures}, {blue}");
        }
    });
}

#[test]
fn batching_never_changes_the_image() {
    on_each_backend(|rig| {
        let images = [8, 9, 1025].map(|width| {
            rig.add(&width.to_string(), Pixels::filled(width, 8, Color::WHITE)).crop(0, 0, 8, 8)
        });
        let (mut rng, mut together) = (Rng::new(2), Canvas::new());
        let mut apart = Vec::new();
        for _ in 0..120 {
            let (at, kind) = (rng.point_in(TARGET), rng.range(0..5_usize));
            let tint = Color::hex(rng.bits() as u32).with_alpha(0.8);
            let mut alone = Canvas::new();
            for canvas in [&mut together, &mut alone].map(|it| it.set_tint(tint)) {
                match images.get(kind) {
                    Some(&image) => canvas.sprite(image, at),
                    None if kind == 3 => canvas.circle(at, 6.0, Color::WHITE),
                    None => canvas.text("W", at, TextStyle::default()),
                };
            }
            apart.push(rig.list(|it| {
                *it = alone;
                it
            }));
        }
        let batched = rig.picture(Transform::IDENTITY, |it| {
            *it = together;
            it
        });
        let layers = apart.iter().map(|list| Layer::new(list, Transform::IDENTITY));
        rig.try_frame(|frame| layers.fold(frame, |frame, layer| frame.draw(layer))).unwrap();
        assert!(difference(rig.screenshot().bytes(), batched.bytes()) <= 1);
    });
}

#[test]
fn a_removal_uploads_no_quads_and_leaves_the_picture_of_a_list_that_never_had_them() {
    on_each_backend(|rig| {
        let turned = Transform::new(TARGET.center(), 0.785, Vec2::ONE);
        for (area, to_pixels) in [(TARGET, Transform::IDENTITY), (TARGET.grown(99.0), turned)] {
            let mut list = scattered(rig, 300, area);
            rig.show(&list, to_pixels);
            (0..300).step_by(9).take(28).for_each(|key| assert!(list.rope.remove(key)));
            list.rope.settle();
            let (stats, picture) = (rig.show(&list, to_pixels), rig.screenshot());
            assert!(stats.uploaded_bytes <= 300 * 8, "{stats:?}");
            assert_eq!(rig.show(&list_of(list.rope.quads()), to_pixels).quads, stats.quads);
            assert!(rig.screenshot().bytes() == picture.bytes());
        }
    });
}

#[test]
fn only_chunks_that_changed_are_uploaded_and_of_a_move_only_the_origins() {
    on_each_backend(|rig| {
        let mut list = scattered(rig, 5000, TARGET);
        assert!(rig.show(&list, Transform::IDENTITY).uploaded_bytes >= 5000 * QUAD_BYTES);
        assert_eq!(rig.show(&list, Transform::IDENTITY).uploaded_bytes, 0);
        let chunk = list.rope.chunks().next().unwrap().quads().count() as u64;
        list.rope.move_item(1000, Vec2::ONE);
        list.rope.settle();
        assert_eq!(rig.show(&list, Transform::IDENTITY).uploaded_bytes, chunk * 8);
        list.rope.turn_item(1000, Vec2::ZERO, [Quad::corners_of(TARGET)]);
        list.rope.settle();
        assert_eq!(rig.show(&list, Transform::IDENTITY).uploaded_bytes, chunk * (QUAD_BYTES + 8));
    });
}

#[test]
fn what_is_far_from_the_view_is_culled_and_a_moving_camera_seldom_culls_again() {
    on_each_backend(|rig| {
        let list = scattered(rig, 40_000, TARGET.grown(288.0));
        let mut uploads = 0;
        for step in 0..100 {
            let stats = rig.show(&list, Transform::from_translation(Vec2::X * step as f32));
            assert!((400..1400).contains(&stats.quads), "{stats:?}");
            uploads += usize::from(stats.uploaded_bytes > 1024);
        }
        assert!((2..10).contains(&uploads), "{uploads}");
        let zoomed_in = Transform::from_scale(Vec2::splat(8.0));
        assert!(rig.show(&list, zoomed_in).quads < 100);
    });
}

#[test]
fn a_list_that_is_edited_under_a_moving_camera_looks_like_one_drawn_afresh() {
    on_each_backend(|rig| {
        let dots = ["a", "b"].map(|name| dot(rig, name));
        let (mut rng, mut list, mut camera) = (Rng::new(3), DrawList::new(), Transform::IDENTITY);
        for round in 0..80 {
            let (edits, are_moves) = ([1500, 0, 1, 3, 30][round % 5], round % 10 > 5);
            for _ in 0..if are_moves { edits * 3 } else { edits } {
                let key = rng.range(0..3000_u32);
                // Some chunks lie within the view, some outside it, and some across its edge.
                let areas = [TARGET, TARGET.translated(vec2(500.0, 0.0)), TARGET.grown(60.0)];
                let area = if are_moves && rng.chance(0.1) { rng.range(0..3) } else { key / 1000 };
                let color = (rng.bits() as u32).to_le_bytes();
                let quad = Quad { color, ..dots[key as usize / 7 % 2] };
                let quads =
                    [quad, quad.moved(vec2(9.0, 0.0))].into_iter().take(1 + key as usize % 2);
                match (are_moves, list.rope.contains(key)) {
                    (false, false) => list.rope.insert(key, quads, |other| other < key),
                    (false, true) if rng.chance(0.5) => _ = list.rope.remove(key),
                    _ => {}
                }
                list.rope.move_item(key, rng.point_in(areas[area as usize]));
            }
            list.rope.settle();
            if rng.chance(0.3) {
                camera.translation = (rng.direction() * 20.0).round();
            }
            if rng.chance(0.2) {
                rig.renderer.frame(Color::BLACK).draw(Layer::new(&list, camera));
            }
            rig.show(&list, camera);
            let retained = rig.screenshot();
            // Culled by hand, so that the renderer's own culling is checked too.
            let quads = list.rope.quads();
            let in_view = quads.filter(|it| camera.bounds(it.bounds()).overlaps(TARGET));
            rig.show(&list_of(in_view), camera);
            assert_eq!(retained, rig.screenshot(), "round {round}");
        }
    });
}

#[test]
fn moves_all_through_a_long_list_arrive_whether_or_not_the_gpu_keeps_up() {
    on_each_backend(|rig| {
        let (dot, mut rng) = (dot(rig, "dot"), Rng::new(4));
        // Most have no area, so that each of the others can be seen.
        let flat = Quad { corners: [Vec2::ZERO; 3], ..dot };
        let quad = |key: u32| Quad {
            color: (key * 99_991).to_le_bytes(),
            ..if key.is_multiple_of(199) { dot } else { flat }
        };
        let mut list = list_of((0..14_000).map(quad));
        for round in 0..14 {
            for key in (0..14_000).step_by(199).filter(|key| (key + round) % 9 != 0) {
                list.rope.move_item(key, rng.point_in(TARGET));
            }
            if round % 5 == 4 {
                list.rope.remove(13_000 - round);
            }
            list.rope.settle();
            rig.show(&list, Transform::IDENTITY);
            if round % 3 == 1 {
                let retained = rig.screenshot();
                rig.show(&list_of(list.rope.quads()), Transform::IDENTITY);
                assert_eq!(retained, rig.screenshot(), "round {round}");
            }
        }
    });
}

#[test]
fn a_list_larger_than_a_staging_buffer_arrives_whole() {
    on_each_backend(|rig| {
        let dot = dot(rig, "dot");
        rig.renderer.resize(UVec2::splat(200));
        let color = |x: u32, y: u32| Color::from_bytes([x as u8, y as u8, 0, 255]);
        let list = list_of((0..200 * 200).map(|it| (it % 200, it / 200)).map(|(x, y)| Quad {
            color: color(x, y).to_bytes(),
            ..dot.moved(vec2(x as f32, y as f32))
        }));
        assert_eq!(rig.show(&list, Transform::IDENTITY).draw_calls, 1);
        assert_eq!(rig.screenshot(), Pixels::from_fn(200, 200, color));
    });
}

#[test]
fn one_list_can_be_drawn_under_several_transforms_in_a_frame() {
    on_each_backend(|rig| {
        let dot = dot(rig, "dot");
        let list = list_of((0..30).map(|it| dot.moved(Vec2::X * 1000.0 * it as f32)));
        let layers = (0..30).map(|it| vec2(-998.0, 2.0) * it as f32);
        let layers = layers.map(|it| Layer::new(&list, Transform::from_translation(it)));
        let [_, again] = [(); 2].map(|()| {
            rig.try_frame(|frame| layers.clone().fold(frame, |it, layer| it.draw(layer))).unwrap()
        });
        assert_eq!((again.quads, again.uploaded_bytes), (30, 0));
        let picture = rig.screenshot();
        assert!((0..30).all(|it| picture.pixel(it * 2 + 3, it * 2 + 3) == [255; 4]));
    });
}

#[test]
fn the_memory_of_a_list_that_shrank_or_is_gone_is_freed() {
    on_each_backend(|rig| {
        let held_later = |list: Option<&DrawList>, rig: &mut Rig| {
            let layer = list.map(|list| Layer::new(list, Transform::IDENTITY));
            let frames =
                (0..10).map(|_| rig.try_frame(|it| layer.into_iter().fold(it, crate::Frame::draw)));
            frames.last().unwrap().unwrap().list_bytes
        };
        let mut list = scattered(rig, 10_000, TARGET);
        assert!(held_later(Some(&list), rig) >= 10_000 * QUAD_BYTES);
        list.rope.clear();
        list.rope.settle();
        assert!(held_later(Some(&list), rig) < 1000 * QUAD_BYTES);
        assert_eq!(held_later(None, rig), 0);
    });
}

#[test]
fn recording_a_steady_frame_allocates_nothing() {
    on_each_backend(|rig| {
        let mut list = scattered(rig, 3000, TARGET.grown(50.0));
        let mut allocations = 0;
        for _ in 0..12 {
            // An edit far from the view, so that the list is laid out again but wgpu is not called.
            list.rope.remove(3000 + 256);
            for key in 3000..3000 + 257 {
                if !list.rope.contains(key) {
                    list.rope.push(
                        key,
                        [<Quad as bytemuck::Zeroable>::zeroed().moved(Vec2::splat(900.0))],
                    );
                }
            }
            list.rope.settle();
            let layer = Layer::new(&list, Transform::IDENTITY);
            let record = || {
                let mut frame = rig.renderer.frame(Color::BLACK);
                frame
                    .fill(TARGET.grown(-1.0), Color::RED)
                    .draw(layer)
                    .begin_overlay(0.5)
                    .draw(layer);
            };
            allocations = allocation_counter::measure(record).count_total;
        }
        assert_eq!(allocations, 0);
    });
}
