use nut_math::{Rng, vec2};

use super::{DT, add, block, crate_at, random_shape, run};
use crate::lanes::Simd;
use crate::{Body, Character, Collider, Joint, PhysicsMaterial, World};

/// Thousands of contacts, and every kind of pair that threads must leave alone: with the ground, a
/// one-way shelf, a character, a fast paddle, and stacks that fall asleep and are woken.
fn quarry(threads: u32) -> World {
    let (mut world, mut rng) = (World::new(), Rng::new(7));
    world.set_threads(threads).unwrap();
    let floor = add(&mut world, block(-2000.0, 0.0, 8000.0, 40.0));
    add(&mut world, block(-400.0, -700.0, 300.0, 6.0).one_way());
    let hero = Body::character(Collider::aabb(12.0, 24.0), Character::PLATFORMER);
    add(&mut world, hero.at(vec2(-60.0, -12.0)).with_velocity(vec2(40.0, 0.0)));
    let pivot = vec2(600.0, -700.0);
    let paddle = add(&mut world, Body::new(Collider::rect(160.0, 8.0)).at(pivot));
    world.add_joint(Joint::revolute(floor, paddle, pivot).with_motor(20.0)).unwrap();
    for row in 0..16_u8 {
        for column in 0..100 - row {
            let (row, column) = (f32::from(row), f32::from(column));
            add(&mut world, crate_at(32.0 * column + 16.0 * row, -16.0 - 32.0 * row));
        }
    }
    for stack in 0..10_u8 {
        let x = -1800.0 + 100.0 * f32::from(stack);
        add(&mut world, crate_at(x, -16.0));
        add(&mut world, crate_at(x, -48.0));
        add(&mut world, crate_at(x, -300.0 - 90.0 * f32::from(stack)));
    }
    for index in 0..300_u16 {
        let at =
            vec2(f32::from(index % 100) * 36.0 - 400.0, -800.0 - f32::from(index / 100) * 36.0);
        add(
            &mut world,
            Body::new(random_shape(&mut rng, 24.0)).at(at).with_material(PhysicsMaterial::WOOD),
        );
    }
    world
}

const STEPS: u32 = 90;
const GOLDEN_HASH: u64 = 12_179_302_972_749_532_454;

#[test]
fn a_large_world_gives_its_golden_hash_with_any_simd_on_any_number_of_threads() {
    for (simd, threads) in
        [(Simd::Widest, 1), (Simd::Widest, 2), (Simd::Narrow, 3), (Simd::Scalar, 2)]
    {
        let mut world = quarry(threads);
        world.scratch.solver.simd = simd;
        run(&mut world, STEPS);
        assert_eq!(world.hash(), GOLDEN_HASH, "{simd:?} on {threads}");
    }
}

#[test]
fn a_number_of_threads_is_checked_and_may_change_between_steps() {
    let (mut steady, mut fickle) = (quarry(1), quarry(1));
    assert!(fickle.set_threads(0).is_err() && fickle.set_threads(9).is_err());
    for threads in [2, 8, 1, 3] {
        fickle.set_threads(threads).unwrap();
        steady.step(DT);
        fickle.step(DT);
        assert_eq!(fickle.hash(), steady.hash());
    }
}

mod with_helpers {
    use std::panic::{AssertUnwindSafe, catch_unwind};
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;
    use crate::threads::{Threads, share};

    #[test]
    fn a_helper_does_part_of_a_step_with_the_same_result_and_nothing_is_allocated() {
        let mut alone = quarry(1);
        run(&mut alone, 5);
        let (start, mut shared) = (alone.clone(), quarry(2));
        run(&mut alone, 4);
        // Nobody waits for a helper, so on a busy machine it may be some time before one turns up.
        for round in 0..2000 {
            let pass = allocation_counter::measure(|| {
                shared.clone_from(&start);
                run(&mut shared, 4);
            });
            assert_eq!(shared.hash(), alone.hash());
            assert!(round < 2 || pass.count_total == 0, "{pass:?}");
            if round >= 2 && shared.scratch.threads.crew().unwrap().tasks_helped() > 500 {
                return;
            }
        }
        panic!("no helper turned up");
    }

    #[test]
    fn a_small_world_starts_no_threads() {
        let mut world = crate::tests::saving::fairground(100);
        world.set_threads(2).unwrap();
        run(&mut world, 100);
        assert!(!world.scratch.threads.have_started());
    }

    #[test]
    fn each_item_is_visited_once_and_a_helpers_panic_reaches_the_caller() {
        let mut threads = Threads::default();
        threads.set_limit(3);
        for length in 0..200 {
            let mut visits = vec![0; length];
            share(threads.crew(), (&mut visits[..], 0..length), 7, |(visits, range)| {
                assert!(range.start % 7 == 0 && range.len() <= 7);
                visits.iter_mut().zip(range).for_each(|(visit, index)| *visit += 1 + index);
            });
            assert!(visits.into_iter().eq(1..=length));
        }

        let (caller, has_come) = (std::thread::current().id(), AtomicBool::new(false));
        let fail = |_| {
            if std::thread::current().id() != caller {
                has_come.store(true, Ordering::Relaxed);
                panic!("on purpose");
            }
            while !has_come.load(Ordering::Relaxed) {
                std::thread::yield_now();
            }
        };
        assert!(catch_unwind(AssertUnwindSafe(|| share(threads.crew(), 0..3, 1, fail))).is_err());
    }
}
