use std::f32::consts::PI;

use nut_math::{Rect, Rng, Vec2, vec2};

use super::{assert_near, random_point, random_shape};
use crate::{Body, Collider, PhysicsMaterial, Pose, intersect, overlaps};

#[test]
fn an_intersection_has_a_depth_and_a_normal_from_the_first_to_the_second() {
    let square = [vec2(-5.0, -5.0), vec2(-5.0, 5.0), vec2(5.0, 5.0), vec2(5.0, -5.0)];
    let ten_wide = [
        Collider::circle(5.0),
        Collider::aabb(10.0, 10.0),
        Collider::capsule(vec2(0.0, -3.0), vec2(0.0, 3.0), 5.0),
        Collider::capsule(vec2(-1.0, 0.0), vec2(1.0, 0.0), 4.0),
        Collider::polygon(&square).unwrap(),
        Collider::chain(&[vec2(5.0, -9.0), vec2(5.0, 9.0)]).unwrap(),
    ];
    for a in &ten_wide {
        for b in &ten_wide[..5] {
            let hit = intersect(a, vec2(100.0, 0.0), b, vec2(108.0, 0.0)).unwrap();
            assert!(
                hit.normal.abs_diff_eq(Vec2::X, 1e-5)
                    && hit.point.abs_diff_eq(vec2(104.0, 0.0), 1e-3)
            );
            assert_near(hit.depth, 2.0, 1e-4);
            assert!(!overlaps(a, Vec2::ZERO, b, vec2(10.0, 0.0)));
        }
    }
}

#[test]
fn moving_out_by_the_depth_separates_any_two_shapes_and_no_less_does() {
    let (mut rng, mut overlapping) = (Rng::new(1), 0);
    for _ in 0..20_000 {
        let [a, b] = [(); 2].map(|()| random_shape(&mut rng, 40.0));
        let [at, bt] = [(); 2]
            .map(|()| Pose::new(random_point(&mut rng, 20.0), rng.range(-2.0..4.0f32).max(0.0)));
        let Some(hit) = intersect(&a, at, &b, bt) else {
            let probe = Collider::circle(0.05);
            let point = at.position.lerp(bt.position, rng.range(0.0..1.0));
            let deep_in = |shape, pose| {
                intersect(shape, pose, &probe, point).is_some_and(|it| it.depth > 0.06)
            };
            assert!(!(deep_in(&a, at) && deep_in(&b, bt)));
            continue;
        };
        overlapping += 1;
        assert!(!overlaps(&a, at, &b, bt.shifted(hit.normal * (hit.depth + 0.02))));
        let direction = random_point(&mut rng, 1.0).normalize();
        assert!(
            hit.depth < 0.05 || overlaps(&a, at, &b, bt.shifted(direction * (hit.depth - 0.03)))
        );
        assert_near(intersect(&b, bt, &a, at).map_or(0.0, |it| it.depth), hit.depth, 0.03);
    }
    assert!(overlapping > 5000);
}

#[test]
fn coincident_centres_and_edges_give_a_finite_normal() {
    let mut rng = Rng::new(2);
    let mut shapes: Vec<_> = (0..20).map(|_| random_shape(&mut rng, 20.0)).collect();
    shapes.push(Collider::chain(&[vec2(-9.0, 0.0), Vec2::ZERO, vec2(9.0, 0.0)]).unwrap());
    for (index, a) in shapes.iter().enumerate() {
        for b in &shapes[..20] {
            let corner = a.bounds(Vec2::ZERO).max;
            assert!(
                intersect(a, Vec2::ZERO, b, Vec2::ZERO).unwrap().normal.is_normalized(),
                "{index}"
            );
            for at in [corner, corner * Vec2::X, corner * Vec2::Y] {
                assert!(intersect(a, Vec2::ZERO, b, at).is_none_or(|it| it.normal.is_normalized()));
            }
        }
    }
}

#[test]
fn bounds_follow_the_pose() {
    let turned =
        Collider::rect(40.0, 10.0).at(vec2(20.0, 0.0)).bounds(Pose::new(vec2(1.0, 1.0), 0.5 * PI));
    assert!(
        turned.min.abs_diff_eq(vec2(-4.0, 1.0), 1e-4)
            && turned.max.abs_diff_eq(vec2(6.0, 41.0), 1e-4)
    );
    let capsule = Collider::capsule(Vec2::ZERO, vec2(10.0, 5.0), 2.0);
    assert_eq!(capsule.bounds(Vec2::ZERO), Rect::new(-2.0, -2.0, 14.0, 9.0));
}

#[test]
fn mass_and_inertia_follow_from_density() {
    let check = |body: Body, mass: f32, inertia: f32, center: Vec2| {
        assert_near(body.mass(), mass, 1e-4 * mass);
        assert_near(1.0 / body.inverse_inertia(), inertia, 2e-3 * inertia);
        assert!(body.center_of_mass().abs_diff_eq(center, 1e-4));
    };
    let rock = Body::new(Collider::circle(2.0)).with_material(PhysicsMaterial::ROCK);
    check(rock, 10.0 * PI, 20.0 * PI, Vec2::ZERO);
    check(Body::new(Collider::rect(4.0, 2.0)).with_mass(3.0), 3.0, 5.0, Vec2::ZERO);
    let triangle = Collider::polygon(&[Vec2::ZERO, vec2(6.0, 0.0), vec2(0.0, 3.0)]).unwrap();
    check(Body::new(triangle), 9.0, 9.0 * 45.0 / 18.0, vec2(2.0, 1.0));
    let heavy = Collider::rect(2.0, 2.0)
        .at(vec2(4.0, 0.0))
        .with_material(PhysicsMaterial::DEFAULT.with_density(3.0));
    let pair =
        Body::new(Collider::rect(2.0, 2.0)).with_colliders([heavy, Collider::circle(9.0).sensor()]);
    check(pair, 16.0, 16.0 * 2.0 / 3.0 + 36.0 + 12.0, vec2(3.0, 0.0));

    let cells = (-400..400)
        .flat_map(|x| (-100..100).map(move |y| vec2(x as f32 + 0.5, y as f32 + 0.5) / 100.0));
    let inside = cells.filter(|point| point.distance(vec2(point.x.clamp(-3.0, 3.0), 0.0)) < 1.0);
    let inertia = inside.map(|point| f64::from(point.length_squared()) * 1e-4).sum::<f64>() as f32;
    check(
        Body::new(Collider::capsule(vec2(-3.0, 0.0), vec2(3.0, 0.0), 1.0)),
        12.0 + PI,
        inertia,
        Vec2::ZERO,
    );
}

#[test]
fn materials_mix_by_geometric_mean_and_the_higher_bounce() {
    let [at_rest, sliding, restitution] = PhysicsMaterial::ROCK.mix(&PhysicsMaterial::WOOD);
    assert_near(at_rest, (0.9f32 * 0.5).sqrt(), 1e-6);
    assert_near(sliding, (0.7f32 * 0.35).sqrt(), 1e-6);
    assert_eq!(restitution, PhysicsMaterial::WOOD.restitution);
}
