use nut_draw::internal::{BatchKey, DataLayout, DepthGroup, Instance, Lens};
use nut_draw::{CrowdView, Material, ModelId, Textures};
use nut_math::glam::Vec3;
use nut_math::{Rect, Rng, Transform, Vec2, vec2};

const VISIBLE: Rect = Rect::new(100.0, 50.0, 640.0, 360.0);
const FOCUS: Vec2 = vec2(400.0, 250.0);
const CAMERA: CrowdView =
    CrowdView::Perspective { focus: FOCUS, tilt: 0.5, turn: 0.7, distance: 600.0 };
const VIEWS: [CrowdView; 3] = [CrowdView::Side, CrowdView::Tilted { tilt: 0.5 }, CAMERA];

#[test]
fn without_perspective_feet_are_drawn_where_they_stand() {
    for (view, rise) in [(VIEWS[0], 10.0), (VIEWS[1], 8.776)] {
        assert!(view.project((30.0, 70.0), 0.0).unwrap().abs_diff_eq(vec2(30.0, 70.0), 1e-3));
        let head = view.project((30.0, 70.0), 10.0).unwrap();
        assert!(head.abs_diff_eq(vec2(30.0, 70.0 - rise), 1e-3), "{head}");
    }
}

#[test]
fn in_perspective_the_focus_keeps_its_place_and_scale_and_the_distance_shrinks() {
    let view = CrowdView::Perspective { focus: FOCUS, tilt: 0.0, turn: 0.0, distance: 600.0 };
    assert!(
        view.project(FOCUS + vec2(5.0, 0.0), 20.0)
            .unwrap()
            .abs_diff_eq(FOCUS + vec2(5.0, -20.0), 1e-3)
    );
    let far = view.project(FOCUS + vec2(40.0, -600.0), 20.0).unwrap();
    assert!(far.abs_diff_eq(FOCUS + vec2(20.0, -10.0), 1e-3), "{far}");
    assert_eq!(view.project(FOCUS + vec2(0.0, 700.0), 0.0), None);
}

#[test]
fn the_ground_under_a_point_is_drawn_at_that_point() {
    let mut rng = Rng::new(3);
    for view in VIEWS {
        for point in (0..50).map(|_| rng.point_in(VISIBLE)) {
            let drawn = view.project(view.ground_at(point).unwrap(), 0.0).unwrap();
            assert!(drawn.abs_diff_eq(point, 0.01), "{view:?}: {drawn} for {point}");
        }
    }
    assert_eq!(CAMERA.ground_at((400.0, -2000.0)), None);
}

#[test]
fn a_sphere_is_culled_only_if_none_of_it_is_in_view() {
    let mut rng = Rng::new(4);
    for view in VIEWS {
        let (lens, mut culled) = (Lens::new(view, VISIBLE, 2.0), 0);
        for _ in 0..2000 {
            let centre = lens.place(rng.point_in(VISIBLE.grown(400.0)), 0.0);
            if lens.sees(centre, 30.0).is_none() {
                culled += 1;
                let outwards = rng.direction().extend(rng.range(-1.0..1.0)).normalize();
                let drawn = lens.matrix() * (centre + outwards * 30.0).extend(1.0);
                assert!(drawn.w <= 0.0 || !VISIBLE.contains(vec2(drawn.x, drawn.y) / drawn.w));
            }
        }
        assert!(culled > 500, "{view:?} culled {culled}");
        assert!((lens.sees(lens.place(FOCUS, 0.0), 1.0).unwrap() - 2.0).abs() < 1e-4);
    }
}

#[test]
fn filling_a_group_again_allocates_nothing_even_as_its_keys_change() {
    let (mut group, mut textures) = (DepthGroup::default(), Textures::default());
    let mut fill = |level| {
        group.begin(0, Lens::default(), Transform::IDENTITY);
        let layout = DataLayout { floats: 3, frame_offset: 0, blends: true };
        let (model, material) = (ModelId::named("fox"), Material::default());
        let key = BatchKey { model, level, layout, material, shader: None, is_overlay: false };
        let (position, facing) = (Vec3::ZERO, Vec2::Y);
        let instance = Instance { position, scale: 1.0, facing, tint: [255; 4], rim: [0; 4] };
        for _ in 0..100 {
            let batch = group.batch(key, &mut textures);
            group.batches[batch].push(instance, &[0.0; 3]);
        }
        assert_eq!((group.batches.len(), group.batches[0].instances().len()), (1, 100));
    };
    fill(0);
    assert_eq!(allocation_counter::measure(|| (1..4).for_each(&mut fill)).count_total, 0);
}
