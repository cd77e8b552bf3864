//! The quads that shapes become. The renderer's tests check their pixels.

use std::f32::consts::TAU;

use nut_draw::internal::{Quad, TextureId};
use nut_draw::{Canvas, DrawList, Paint, Resources};
use nut_math::{Color, Rect, Rng, Vec2, exact, vec2};

const BOTH: Paint = Paint::fill(Color::RED).with_stroke(2.0, Color::BLUE);
const SQUARE: Rect = Rect::new(0.0, 0.0, 10.0, 10.0);

fn quads_of(draw: impl FnOnce(&mut Canvas) -> &mut Canvas) -> Vec<Quad> {
    let mut list = DrawList::new();
    list.paint(draw(&mut Canvas::new()), &mut Resources::default(), 1.0);
    list.rope.quads().collect()
}

fn filled_area(points: &[Vec2]) -> f32 {
    let quads = quads_of(|canvas| canvas.polygon(points.iter().copied(), Color::RED));
    let triangles = quads.iter().filter(|quad| quad.flags == Quad::TRIANGLE);
    triangles.map(|&Quad { corners: [a, b, c], .. }| (b - a).perp_dot(c - a).abs() / 2.0).sum()
}

fn around(count: usize, mut radius: impl FnMut() -> f32) -> Vec<Vec2> {
    let directions = (0..count).map(|step| exact::sin_cos(step as f32 / count as f32 * TAU));
    directions.map(|(sin, cos)| vec2(cos, sin) * radius()).collect()
}

#[test]
fn a_round_shape_is_one_quad_for_its_fill_and_one_for_its_stroke() {
    let quads = quads_of(|canvas| {
        canvas.circle((0.0, 0.0), 500.0, BOTH).rounded_rect(SQUARE, 3.0, BOTH);
        canvas.arc((0.0, 0.0), 9.0, 0.0..1.0, BOTH)
    });
    let colors: Vec<_> = quads.iter().map(|quad| quad.color).collect();
    assert_eq!(colors, [Color::RED.to_bytes(), Color::BLUE.to_bytes()].repeat(3));
    assert!(quads.iter().all(|quad| quad.texture == TextureId::NONE));
}

#[test]
fn bounds_hold_the_stroke_and_the_round_ends() {
    let line = quads_of(|canvas| canvas.line((0.0, 0.0), (10.0, 0.0), 4.0, Color::RED));
    assert_eq!(line[0].bounds(), Rect::new(-2.0, -2.0, 14.0, 4.0));
    assert_eq!(quads_of(|canvas| canvas.rect(SQUARE, BOTH))[1].bounds(), SQUARE.grown(1.0));
}

#[test]
fn what_cannot_be_seen_makes_no_quads() {
    let quads = quads_of(|canvas| {
        canvas.rect(SQUARE, Color::TRANSPARENT).rect(SQUARE, Paint::stroke(0.0, Color::RED));
        canvas.rect(Rect::new(0.0, 0.0, 0.0, 5.0), BOTH).rect(Rect::NOTHING, BOTH);
        canvas.circle((0.0, 0.0), 0.0, BOTH).circle((0.0, 0.0), -3.0, BOTH);
        canvas.arc((0.0, 0.0), 5.0, 1.0..1.0, BOTH).arc((0.0, 0.0), -5.0, 0.0..1.0, BOTH);
        canvas.line((1.0, 1.0), (1.0, 1.0), 2.0, Color::RED);
        canvas.line((0.0, 0.0), (1.0, 1.0), -2.0, Color::RED);
        canvas.polyline([], 2.0, Color::RED).polyline([Vec2::ONE; 3], 2.0, Color::RED);
        canvas.polygon([], BOTH).polygon([Vec2::ONE; 4], BOTH);
        canvas.polygon([Vec2::ZERO, Vec2::ONE, Vec2::splat(2.0)], Color::RED)
    });
    assert_eq!(quads, []);
}

#[test]
fn what_is_not_finite_makes_no_quads() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let points = [Vec2::ZERO, Vec2::X, Vec2::ONE, vec2(bad, 1.0)];
        let quads = quads_of(|canvas| {
            canvas.rect(Rect::new(0.0, 0.0, bad, 1.0), BOTH);
            canvas.rect(SQUARE, Paint::stroke(bad, Color::RED));
            canvas.circle((bad, 0.0), 1.0, BOTH).circle((0.0, 0.0), bad, BOTH);
            canvas.arc((0.0, 0.0), bad, 0.0..1.0, BOTH).arc((0.0, 0.0), 1.0, bad..bad, BOTH);
            canvas.line((0.0, 0.0), (bad, 0.0), 1.0, Color::RED);
            canvas.line((0.0, 0.0), (1.0, 0.0), bad, Color::RED);
            canvas.polyline(points, 1.0, Color::RED).polygon(points, BOTH)
        });
        assert_eq!(quads, [], "{bad}");
    }
}

#[test]
fn the_triangles_of_a_concave_polygon_add_up_to_its_area_at_any_size() {
    let mut rng = Rng::new(1);
    for round in 0..200 {
        let size = [1e-3, 1.0, 100.0, 1e6][round % 4];
        let mut points = around(5 + round / 4, || rng.range(0.2..1.0) * size);
        if rng.chance(0.5) {
            points.reverse();
        }
        let sides = points.iter().zip(points.iter().cycle().skip(1));
        let area = sides.map(|(a, b)| a.perp_dot(*b) / 2.0).sum::<f32>().abs();
        assert!((filled_area(&points) / area - 1.0).abs() < 1e-3, "{points:?}");
    }
}

#[test]
fn a_polygon_that_crosses_itself_is_filled_once() {
    let bow_tie = [vec2(0.0, 0.0), vec2(4.0, 4.0), vec2(4.0, 0.0), vec2(0.0, 4.0)];
    assert!((filled_area(&bow_tie) - 8.0).abs() < 1e-3);
    let twice_round = around(4, || 2.0).repeat(2);
    assert!((filled_area(&twice_round) - 8.0).abs() < 1e-3);
}

#[test]
fn scribbles_never_panic_and_make_only_finite_quads() {
    let mut rng = Rng::new(2);
    for round in 0..3000 {
        let size = [1e-30, 1e-3, 1.0, 1e4, 1e30][round % 5];
        // A coarse grid makes repeated points and overlapping sides, and noise makes near misses.
        let noise = [0.0, 1e-6, 1e-3, 1.0][round % 4];
        let mut point = || (rng.point_in(SQUARE) * 0.4).floor() + rng.direction() * noise;
        let points: Vec<_> = (0..3 + round % 23).map(|_| point() * size).collect();
        let quads = quads_of(|canvas| canvas.polygon(points, BOTH));
        assert!(quads.iter().flat_map(|quad| quad.corners).all(Vec2::is_finite));
    }
}

#[test]
fn a_polygon_with_too_many_crossings_is_not_filled() {
    let mut rng = Rng::new(3);
    let scribble: Vec<_> = (0..1500).map(|_| rng.point_in(SQUARE)).collect();
    assert_eq!(filled_area(&scribble), 0.0);
}

#[test]
fn painting_shapes_again_allocates_nothing() {
    let (mut canvas, mut list) = (Canvas::new(), DrawList::new());
    let mut resources = Resources::default();
    let mut rng = Rng::new(4);
    canvas.circle((0.0, 0.0), 4.0, BOTH).polygon(around(9, || 5.0), BOTH);
    canvas.polygon(around(30, || rng.range(2.0..9.0)), BOTH);
    let mut paint = || list.paint(&canvas, &mut resources, 1.0);
    (0..20).for_each(|_| paint());
    assert_eq!(allocation_counter::measure(paint).count_total, 0);
}
