use nut_math::{Rect, Vec2, vec2};

use super::DT;
use super::saving::fairground;
use crate::QueryFilter;

#[test]
fn steady_steps_queries_saves_and_restores_allocate_nothing() {
    let mut world = fairground(100);
    super::run(&mut world, 100);
    let (start, mut saved, mut counts) = (world.clone(), world.clone(), [0; 3]);
    // The first passes grow the buffers to what this stretch of the game needs.
    for count in &mut counts {
        let pass = allocation_counter::measure(|| {
            world.clone_from(&start);
            for _ in 0..200 {
                world.step(DT);
                saved.clone_from(&world);
                assert!(world.contacts().count() > 0 && world.hash() != 0);
                assert!(world.cast_ray(vec2(0.0, -900.0), Vec2::Y, QueryFilter::SOLID).is_some());
                assert!(
                    world.in_area(Rect::new(0.0, -20.0, 30.0, 30.0), QueryFilter::ALL).count() > 0
                );
            }
        });
        *count = pass.count_total;
    }
    assert!(counts[0] > 0 && counts[2] == 0, "{counts:?}");
}
