//! The retained draw lists against a model that works everything out afresh.

mod edits;
mod model;

use nut_draw::internal::Quad;
use nut_draw::{Filter, Label, Pixels, Scaling, Sprite, Viewport};
use nut_math::{Color, Rect, Rng, Vec2, uvec2, vec2};
use nut_scene::{Group, IntoNode};

use self::edits::Twins;
use crate::rig::Rig;

fn is_alike(a: &Quad, b: &Quad) -> bool {
    let is_near = |(a, b): (&Vec2, &Vec2)| a.distance(*b) <= 0.01 + a.length() * 1e-4;
    (a.params, a.texture, a.flags) == (b.params, b.texture, b.flags)
        && a.corners.iter().zip(&b.corners).all(is_near)
        && a.color.iter().zip(b.color).all(|(a, b)| a.abs_diff(b) <= 1)
}

fn assert_agree(twins: &mut Twins, blend: f32, when: &str) {
    twins.rig.frame(blend);
    assert_eq!(twins.rig.graph.len(), twins.model.len() - 2, "{when}");
    for layer in 0..2 {
        let actual = twins.rig.quads(layer);
        let expected = twins.model.quads(layer, blend, &mut twins.rig.resources);
        if let Some(at) = actual.iter().zip(&expected).position(|(a, b)| !is_alike(a, b)) {
            panic!("{when}: quad {at} is\n{:?}, not\n{:?}", actual[at], expected[at]);
        }
        assert_eq!(actual.len(), expected.len(), "{when}");
        for chunk in twins.rig.graph.layers()[layer].list.rope.chunks() {
            let is_inside = |quad: Quad| chunk.bounds().grown(0.01).contains_rect(quad.bounds());
            assert!(chunk.quads().all(is_inside), "{when}: a quad would be culled");
        }
    }
}

/// Plays frames of no, one or several ticks, and calls `observe` after each.
fn play(seed: u64, nodes: usize, frames: usize, mut observe: impl FnMut(&Rig)) {
    let (mut twins, mut rng) = (Twins::new(seed, nodes), Rng::new(!seed));
    for frame in 0..frames {
        // A spell with no other edits, since a refill would tidy the chunks before they merge.
        let is_thinning_out = frame % 50 >= 42;
        if is_thinning_out {
            twins.remove_a_run(twins.rig.graph.world(), 0);
        }
        let ticks = if is_thinning_out { 0 } else { *rng.pick(&[0, 0, 1, 1, 1, 2, 4]).unwrap() };
        for _ in 0..ticks {
            let edits = if rng.chance(0.03) { nodes / 3 } else { rng.range(0..8) };
            twins.tick(edits);
        }
        if rng.chance(0.1) {
            twins.edit();
        }
        let blend = rng.range(-0.2..1.2_f32).clamp(0.0, 1.0);
        assert_agree(&mut twins, blend, &format!("seed {seed}, frame {frame}"));
        observe(&twins.rig);
    }
}

#[test]
fn small_graphs_draw_what_the_model_does_after_any_edits() {
    (0..300).for_each(|seed| play(seed, 4 + seed as usize % 80, 80, |_| ()));
}

#[test]
fn large_graphs_draw_what_the_model_does_as_chunks_split_merge_and_refill() {
    let (mut splits, mut merges, mut refills) = (0, 0, 0);
    for seed in 1000..1006 {
        let mut before = Vec::new();
        play(seed, 2500, 150, |rig| {
            let stamps = rig.stamps();
            let is_incremental = stamps.iter().any(|stamp| before.contains(stamp));
            splits += usize::from(is_incremental && stamps.len() > before.len());
            merges += usize::from(is_incremental && stamps.len() < before.len());
            refills += usize::from(!is_incremental);
            before = stamps;
        });
    }
    assert!(splits.min(merges).min(refills) > 6, "{splits}, {merges} and {refills}");
}

#[test]
fn a_node_at_nan_or_infinity_hides_no_neighbour_and_can_come_back() {
    for bad in [f32::NAN, -f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let mut rig = Rig::new();
        let crowd = rig.graph.add(Group.y_sorted());
        let dots: Vec<_> =
            (0..40).map(|y| rig.graph.add_to(crowd, rig.dot.at((0.0, y as f32)))).collect();
        let before = rig.frame(1.0).places();

        rig.tick(|graph, _| _ = graph[dots[7]].set_position((bad, bad)));
        let finite = rig.frame(0.5).places().into_iter().filter(|place| place.is_finite());
        assert!(finite.eq(before.iter().copied().filter(|place| place.y != 7.0)), "{bad}");
        let view = Rect::new(-5.0, -5.0, 10.0, 50.0);
        assert!(rig.graph.layers()[0].list.rope.chunks().all(|it| it.bounds().overlaps(view)));

        rig.tick(|graph, _| _ = graph[dots[7]].set_position((0.0, 7.0)));
        assert_eq!(rig.frame(0.5).idle(1).frame(0.5).places(), before, "{bad}");
    }
}

#[test]
fn a_node_that_is_assigned_whole_is_drawn_as_it_now_is() {
    let mut rig = Rig::new();
    let [a, b] = [10.0, 20.0].map(|x| rig.graph.add(rig.dot.at((x, 0.0))));
    rig.tick(|graph, _| _ = graph[b].set_rotation(1.0).set_tint(Color::RED));
    rig.tick(|graph, _| _ = graph[b].translate(Vec2::X));
    rig.idle(1).frame(1.0);
    rig.tick(|graph, _| graph[a] = graph[b].clone());
    let quads = rig.frame(0.5).quads(0);
    assert_eq!(quads[0], quads[1]);

    rig.tick(|graph, _| [a, b].into_iter().for_each(|it| _ = graph[it].rotate(0.1)));
    let quads = rig.frame(0.5).quads(0);
    assert_eq!(quads[0], quads[1]);
}

#[test]
fn sprites_follow_their_images_as_those_come_change_and_go() {
    let mut rig = Rig::new();
    let picture = |side| Pixels::filled(side, side, Color::RED);
    let late = Rig::new().resources.textures.add("late", picture(4)).unwrap();
    rig.graph.add(Sprite::new(late));
    assert!(rig.frame(1.0).quads(0).is_empty());

    rig.resources.textures.add("late", picture(4)).unwrap();
    assert_eq!(rig.frame(1.0).quads(0)[0].bounds().size(), vec2(4.0, 4.0));
    rig.resources.textures.set_filter(Filter::Nearest);
    assert_eq!(rig.frame(1.0).quads(0)[0].flags, Quad::NEAREST);
    rig.resources.textures.remove(late);
    assert!(rig.frame(1.0).quads(0).is_empty());
}

#[test]
fn text_is_made_again_for_zoom_scale_and_the_display_even_while_hidden() {
    let changes: [fn(&mut Rig); 3] = [
        |rig| rig.camera.zoom = 2.0,
        |rig| rig.viewport = Viewport::new(uvec2(640, 360), 2.0, Scaling::Window),
        |rig| {
            let world = rig.graph.world();
            rig.graph[world].set_scale((2.0, 2.0));
        },
    ];
    let texels = |rig: &mut Rig| rig.frame(1.0).quads(0).iter().map(|it| it.params).next().unwrap();
    for (change, is_hidden) in changes.iter().flat_map(|it| [(it, false), (it, true)]) {
        let mut rig = Rig::new();
        let label = rig.graph.add(Label::new("H").with_size(30.0));
        let [_, top, _, bottom] = texels(&mut rig);
        rig.graph[label].set_visible(!is_hidden);
        change(rig.frame(1.0));
        rig.frame(1.0).graph[label].set_visible(true);
        let [_, new_top, _, new_bottom] = texels(&mut rig);
        let growth = f32::from(new_bottom - new_top) / f32::from(bottom - top);
        assert!((1.7..2.2).contains(&growth), "the glyph grew {growth} times");
    }
}
