use std::f32::consts::TAU;

use nut_draw::Paint;
use nut_math::{exact, vec2};

use super::*;

/// Translucent, so that a pixel that is blended twice shows.
const INK: Color = Color::WHITE.with_alpha(0.5);
const BOX: Rect = Rect::new(-17.0, -10.0, 34.0, 20.0);

/// Compares a shape in many poses with the share of each pixel for which `contains` holds.
#[track_caller]
fn assert_covers(draw: impl Fn(&mut Canvas) -> &mut Canvas, contains: impl Fn(Vec2) -> bool) {
    const SAMPLES: u32 = 8;
    for (index, pose) in poses(6).enumerate() {
        let back = pose.inverse().unwrap();
        let cell = |it: u32, side: u32| vec2((it % side) as f32, (it / side) as f32);
        let share = |pixel| {
            let samples =
                (0..SAMPLES * SAMPLES).map(|it| (cell(it, SAMPLES) + 0.5) / SAMPLES as f32);
            let hits = samples.filter(|it| contains(back.point(cell(pixel, SIDE) + *it))).count();
            hits as f32 / (SAMPLES * SAMPLES) as f32
        };
        let expected: Vec<f32> = (0..SIDE * SIDE).map(share).collect();
        on_each_backend(|rig| {
            let picture = rig.picture(pose, &draw);
            let errors = all_pixels(&picture).zip(&expected).map(|(it, share)| {
                assert!(it[0] <= 131, "blended twice in pose {index}: {it:?}");
                (f32::from(it[0]) / 128.0 - share).abs()
            });
            let errors: Vec<f32> = errors.collect();
            let edge_pixels = expected.iter().filter(|&&it| it > 0.0 && it < 1.0).count();
            let mean = errors.iter().sum::<f32>() / edge_pixels as f32;
            let rough = errors.iter().filter(|&&error| error > 0.25).count();
            // With no smoothing, the mean would be 0.2 and a third of the edge would be rough.
            // A pixel on a sharp corner sees only one of its two edges.
            assert!(mean < 0.06 && rough <= 4, "pose {index}: mean {mean}, {rough} rough pixels");
            assert!(errors.iter().all(|&error| error < 0.75), "a gap in pose {index}");
        });
    }
}

fn in_rounded(point: Vec2, rect: Rect, radius: f32) -> bool {
    rect.grown(-radius).clamp(point).distance(point) <= radius
}

fn near_path(point: Vec2, path: &[Vec2], reach: f32) -> bool {
    path.array_windows().any(|&[a, b]| {
        let along = ((point - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0);
        a.lerp(b, along).distance(point) <= reach
    })
}

fn in_polygon(point: Vec2, corners: &[Vec2]) -> bool {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossing = sides.filter(|(a, b)| (a.y > point.y) != (b.y > point.y));
    let winding = crossing.filter(|(a, b)| (**b - **a).perp_dot(point - **a) * (b.y - a.y) > 0.0);
    winding.map(|(a, b)| if b.y > a.y { 1 } else { -1 }).sum::<i32>() != 0
}

fn polar(angle: f32, radius: f32) -> Vec2 {
    vec2(exact::cos(angle), exact::sin(angle)) * radius
}

fn around(count: usize, radius: impl Fn(usize) -> f32) -> Vec<Vec2> {
    (0..count).map(|it| polar(it as f32 / count as f32 * TAU, radius(it))).collect()
}

#[test]
fn rectangles_are_smooth_under_any_transform() {
    let stroke = Paint::stroke(4.0, INK);
    assert_covers(|it| it.rect(BOX, INK), |at| BOX.contains(at));
    assert_covers(|it| it.rounded_rect(BOX, 6.0, INK), |at| in_rounded(at, BOX, 6.0));
    let (outer, inner) = (BOX.grown(2.0), BOX.grown(-2.0));
    assert_covers(|it| it.rect(BOX, stroke), |at| outer.contains(at) && !inner.contains(at));
    assert_covers(
        |it| it.rounded_rect(BOX, 6.0, stroke),
        |at| in_rounded(at, outer, 8.0) && !in_rounded(at, inner, 4.0),
    );
}

#[test]
fn circles_are_smooth_under_any_transform() {
    assert_covers(|it| it.circle(Vec2::X, 17.0, INK), |at| at.distance(Vec2::X) < 17.0);
    for width in [0.7, 5.0, 30.0] {
        assert_covers(
            |it| it.circle(Vec2::ZERO, 9.0, Paint::stroke(width, INK)),
            |at| (at.length() - 9.0).abs() < width / 2.0,
        );
    }
}

#[test]
fn a_filled_arc_is_a_slice_of_pie_and_a_stroked_one_has_round_ends() {
    for sweep in [0.3, 2.0, TAU / 2.0, 4.5, 6.1] {
        let in_slice = |at: Vec2| (exact::atan2(at.y, at.x) - 1.0).rem_euclid(TAU) < sweep;
        assert_covers(
            |it| it.arc(Vec2::ZERO, 18.0, 1.0..1.0 + sweep, INK),
            |at| at.length() < 18.0 && in_slice(at),
        );
        let ends = [polar(1.0, 15.0), polar(1.0 + sweep, 15.0)];
        assert_covers(
            |it| it.arc(Vec2::ZERO, 15.0, 1.0 + sweep..1.0, Paint::stroke(6.0, INK)),
            |at| {
                (at.length() - 15.0).abs() < 3.0 && in_slice(at)
                    || ends.iter().any(|end| end.distance(at) < 3.0)
            },
        );
    }
}

#[test]
fn lines_have_round_ends_and_their_joints_are_blended_once() {
    let zigzag = [vec2(-18.0, 8.0), vec2(-9.0, -12.0), vec2(-3.0, 10.0), vec2(15.0, -9.0)];
    let [from, .., to] = zigzag;
    assert_covers(|it| it.line(from, to, 5.0, INK), |at| near_path(at, &[from, to], 2.5));
    assert_covers(|it| it.polyline(zigzag, 4.0, INK), |at| near_path(at, &zigzag, 2.0));
    for corners in [3, 40] {
        let ring = around(corners, |_| 16.0);
        let closed = [&ring[..], &ring[..1]].concat();
        assert_covers(
            |it| it.polygon(ring.iter().copied(), Paint::stroke(5.0, INK)),
            |at| near_path(at, &closed, 2.5),
        );
    }
}

#[test]
fn polygons_are_smooth_outside_and_watertight_inside() {
    let star = around(10, |it| [20.0, 9.0][it % 2]);
    let flower = around(48, |it| 15.0 + 4.0 * exact::sin(it as f32 / 48.0 * TAU * 3.0));
    let pentagram = (0..5).map(|it| polar(it as f32 * 0.4 * TAU, 20.0)).collect();
    let u = [[-2, -2], [0, -2], [2, -2], [2, 2], [1, 2], [1, -1], [-1, -1], [-1, 2], [-2, 2]];
    let u = u.map(|[x, y]| vec2(x as f32, y as f32) * 8.0).to_vec();
    for corners in [around(3, |_| 18.0), around(48, |_| 18.0), star, flower, pentagram, u] {
        assert_covers(|it| it.polygon(corners.iter().copied(), INK), |at| in_polygon(at, &corners));
    }
}

#[test]
fn a_rectangle_on_whole_pixels_is_crisp_and_its_stroke_lies_over_its_fill() {
    on_each_backend(|rig| {
        let rect = Rect::new(10.0, 20.0, 31.0, 17.0);
        let paint = Paint::fill(Color::RED).with_stroke(2.0, Color::BLUE);
        let expected = Pixels::from_fn(SIDE, SIDE, |x, y| {
            let holds = |margin| rect.grown(margin).contains(vec2(x as f32, y as f32) + 0.5);
            [Color::BLACK, Color::BLUE, Color::RED]
                [usize::from(holds(1.0)) + usize::from(holds(-1.0))]
        });
        assert_eq!(rig.picture(Transform::IDENTITY, |it| it.rect(rect, paint)), expected);
    });
}

#[test]
fn hairlines_fade_in_step_with_their_width() {
    on_each_backend(|rig| {
        for (width, y) in [(0.5, 20.0), (0.1, 20.0), (0.1, 20.5), (0.1, 20.8)] {
            let thin = Rect::new(-900.0, y - width / 2.0, 2000.0, width);
            let [a, b, c] = nut_draw::internal::Quad::corners_of(thin);
            let ring = Paint::stroke(width, Color::WHITE);
            let lists = [
                rig.list(|it| it.line((-900.0, y), (1100.0, y), width, Color::WHITE)),
                rig.list(|it| it.rect(thin, Color::WHITE)),
                rig.list(|it| it.polygon([a, b, thin.max, c], Color::WHITE)),
                rig.list(|it| it.circle((30.0, y + 300.0), 300.0, ring)),
            ];
            for (index, list) in lists.iter().enumerate() {
                rig.show(list, Transform::IDENTITY);
                let picture = rig.screenshot();
                let ink: f32 = (0..SIDE).map(|y| f32::from(picture.pixel(30, y)[0]) / 255.0).sum();
                assert!((ink - width).abs() < 0.02, "shape {index} of width {width} has {ink}");
            }
        }
    });
}

#[test]
fn an_edge_is_one_pixel_wide_at_any_zoom() {
    on_each_backend(|rig| {
        let list = rig.list(|it| it.circle((-1.0, 0.0), 1.0, Color::WHITE));
        for zoom in [12.0, 300.0, 20_000.0] {
            rig.show(&list, Transform::new(vec2(30.25, 32.5), 0.0, Vec2::splat(zoom)));
            let picture = rig.screenshot();
            let across = [29, 30, 31].map(|x| picture.pixel(x, 32)[0]);
            assert!(difference(&across, &[255, 64, 0]) <= 3, "{across:?} at zoom {zoom}");
        }
    });
}

#[test]
fn a_shape_that_is_flattened_or_moved_to_nan_draws_nothing() {
    on_each_backend(|rig| {
        let flat = Transform::new(TARGET.center(), 0.0, Vec2::X);
        for transform in [flat, Transform::from_translation(Vec2::NAN)] {
            let picture = rig.picture(Transform::IDENTITY, |it| {
                it.set_transform(transform).circle(Vec2::ZERO, 9.0, INK);
                it.polygon(around(5, |_| 9.0), Paint::fill(INK).with_stroke(2.0, INK))
            });
            assert_eq!(picture, Pixels::filled(SIDE, SIDE, Color::BLACK));
        }
    });
}
