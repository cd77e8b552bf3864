//! Nine-slice and repeating sprites, by the texel that each point shows.

use nut_atlas::{Atlas, Frame, Page, Region};
use nut_draw::Pivot;
use nut_draw::internal::Quad;
use nut_math::{Rect, Rng, UVec2, Vec2, uvec2, vec2};
use nut_scene::{IntoNode, NineSlice, Parallax, RepeatingSprite};

use crate::rig::{DT, Rig, somewhere};

static ATLAS: Atlas = Atlas::v1(
    "patches",
    &[Page::v1("patches-0.png", [32, 16], &[], &[])],
    &[
        Frame::v1("a", "a", 0, [0, 0, 12, 9], [0, 0], [12, 9], [6.0, 4.5])
            .v1_nine_slice([1, 2, 3, 4]),
        Frame::v1("b", "b", 0, [16, 4, 5, 3], [2, 1], [8, 6], [4.0, 3.0]),
        Frame::v1("c", "c", 0, [0, 0, 12, 9], [0, 0], [12, 9], [6.0, 4.5]),
    ],
);
const PANEL: Region = Region::v1(&ATLAS, 0);
const TRIMMED: Region = Region::v1(&ATLAS, 1);
const PLAIN: Region = Region::v1(&ATLAS, 2);

fn showing(node: impl IntoNode) -> Rig {
    let mut rig = Rig::new();
    rig.resources.textures.set_filter(nut_draw::Filter::Nearest);
    rig.graph.add(node);
    rig.frame(1.0);
    rig
}

/// The texel of the page that shows at a point. No two quads may cover it.
fn texel_at(quads: &[Quad], point: Vec2) -> Option<UVec2> {
    let covers =
        |quad: &&Quad| quad.bounds().min.cmple(point).all() && point.cmplt(quad.bounds().max).all();
    let mut covering = quads.iter().filter(covers);
    let quad = covering.next()?;
    assert!(covering.next().is_none(), "{point} is drawn twice");
    let [left, top, right, bottom] = quad.params.map(f32::from);
    let share = (point - quad.bounds().min) / quad.bounds().size();
    Some((vec2(left, top) + share * vec2(right - left, bottom - top)).as_uvec2())
}

/// The columns of texels along the top of a slice, or the rows down its left side.
fn texels_along(axis: usize, slice: NineSlice) -> Vec<u32> {
    let quads = showing(slice.with_pivot(Pivot::TOP_LEFT)).quads(0);
    let points = (0..).map(|step| Vec2::AXES[axis] * step as f32 + 0.5);
    points.map_while(|point| Some(texel_at(&quads, point)?[axis])).collect()
}

#[test]
fn a_nine_slice_keeps_the_packed_borders_and_stretches_the_middle() {
    let slice = NineSlice::new(PANEL, (20.0, 12.0));
    assert_eq!(
        texels_along(0, slice),
        [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 10, 11]
    );
    assert_eq!(texels_along(1, slice), [0, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8]);
    let quads = showing(slice).quads(0);
    let all = quads.iter().fold(Rect::NOTHING, |all, quad| all.union(quad.bounds()));
    assert_eq!((quads.len(), all, slice.bounds()), (9, Rect::new(-10.0, -6.0, 20.0, 12.0), all));
}

#[test]
fn borders_are_the_given_ones_or_else_thirds_and_can_be_enlarged() {
    let slice = NineSlice::new(PLAIN, (12.0, 12.0));
    assert_eq!(texels_along(1, slice), [0, 1, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8]);
    let given = NineSlice::new(PANEL, (12.0, 16.0)).with_borders(1, 1, 1, 7);
    assert_eq!(texels_along(1, given), [0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8]);
    let large = NineSlice::new(PLAIN, (30.0, 15.0)).with_scale(2.0);
    assert_eq!(texels_along(1, large), [0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 6, 7, 7, 8, 8]);
}

#[test]
fn a_tiled_nine_slice_repeats_its_middle_and_cuts_the_last_copy() {
    let slice = NineSlice::new(PANEL, (20.0, 14.0)).tiled();
    assert_eq!(texels_along(1, slice), [0, 1, 2, 3, 4, 2, 3, 4, 2, 3, 5, 6, 7, 8]);
}

#[test]
fn borders_that_do_not_fit_shrink_and_borders_that_meet_leave_no_hole() {
    assert_eq!(texels_along(1, NineSlice::new(PANEL, (20.0, 3.0))), [1, 6, 8]);
    let meeting = NineSlice::new(PANEL, (20.0, 11.0)).with_borders(0, 4, 0, 99);
    assert_eq!(texels_along(1, meeting), [0, 1, 2, 3, 3, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn sizes_that_make_no_sense_draw_nothing_and_huge_ones_are_bounded() {
    for side in [0.0, -5.0, f32::NAN, f32::NEG_INFINITY] {
        assert_eq!(showing(NineSlice::new(PANEL, (side, 9.0)).tiled()).quads(0), []);
        assert_eq!(showing(RepeatingSprite::new(PANEL, (side, 9.0))).quads(0), []);
    }
    assert_eq!(showing(NineSlice::new(PANEL, (1e6, 1e6)).tiled()).quads(0).len(), 9);
    let quads = showing(RepeatingSprite::endless(PLAIN).scaled(1e-4)).quads(0);
    assert!(quads.len() < 270_000 && texel_at(&quads, vec2(150.1, -80.1)).is_some());
}

#[test]
fn a_trimmed_frame_repeats_with_its_margins_at_any_size_and_offset() {
    let mut rng = Rng::new(1);
    for _ in 0..40 {
        let (size, offset) = (somewhere(&mut rng).abs() * 0.5, somewhere(&mut rng));
        let sprite = RepeatingSprite::new(TRIMMED, size).with_offset(offset);
        let (quads, bounds) = (showing(sprite).quads(0), sprite.bounds());
        for _ in 0..200 {
            let point = rng.point_in(bounds.grown(3.0));
            let within = (point - bounds.min - offset).rem_euclid(vec2(8.0, 6.0));
            let is_kept = bounds.contains(point) && Rect::new(2.0, 1.0, 5.0, 3.0).contains(within);
            let expected = is_kept.then(|| within.as_uvec2() + uvec2(14, 3));
            assert_eq!(texel_at(&quads, point), expected, "{point} of {sprite:?}");
        }
    }
}

#[test]
fn an_endless_sprite_fills_the_view_wherever_that_is_and_draws_little_else() {
    let mut rig = showing(RepeatingSprite::endless(PLAIN));
    let mut rng = Rng::new(2);
    for _ in 0..10 {
        let center = (somewhere(&mut rng) * 500.0).round();
        rig.tick(|_, camera| camera.position = center);
        let quads = rig.frame(1.0).quads(0);
        assert!(quads.len() <= 29 * 22, "{}", quads.len());
        for corner in [vec2(-159.5, -89.5), vec2(159.5, 89.5)] {
            let expected = (center + corner).rem_euclid(vec2(12.0, 9.0)).as_uvec2();
            assert_eq!(texel_at(&quads, center + corner), Some(expected));
        }
    }
    let stamps = rig.idle(1).frame(0.5).stamps();
    assert_eq!(rig.idle(1).frame(0.5).stamps(), stamps, "a still view is not painted again");
}

#[test]
fn an_endless_row_under_parallax_is_one_copy_high() {
    let mut rig = Rig::new();
    let far = rig.graph.add(Parallax::new(0.5));
    rig.graph.add_to(far, RepeatingSprite::endless_x(PLAIN));
    rig.tick(|_, camera| camera.position.x = 6000.0);
    let quads = rig.frame(1.0).quads(0);
    assert_eq!(texel_at(&quads, vec2(6158.5, 8.5)), Some(uvec2(2, 8)));
    assert_eq!(texel_at(&quads, vec2(5840.5, 0.5)), Some(uvec2(8, 0)));
    assert!(quads.iter().all(|quad| (quad.bounds().min.y, quad.bounds().max.y) == (0.0, 9.0)));
}

#[test]
fn a_pattern_scrolls_on_its_clock_and_between_ticks() {
    let mut rig = showing(RepeatingSprite::endless_y(PLAIN).with_velocity((0.0, -4.0 / DT)));
    let row =
        |rig: &mut Rig, blend| texel_at(&rig.frame(blend).quads(0), vec2(0.5, 0.5)).unwrap().y;
    rig.idle(3);
    assert_eq!([0.0, 0.5, 1.0].map(|blend| row(&mut rig, blend)), [8, 1, 3]);
    rig.tick_of(0.0, |_, _| ());
    assert_eq!([0.0, 1.0].map(|blend| row(&mut rig, blend)), [3, 3]);
}

#[test]
fn patches_are_saved_and_drawn_alike_after_loading() {
    let mut rig = showing(NineSlice::new(PANEL, (40.0, 30.0)).tiled());
    rig.graph.add(RepeatingSprite::endless_x(TRIMMED).with_velocity((50.0, 0.0)));
    crate::particles::assert_loads_alike(rig);
}
