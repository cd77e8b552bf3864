use nut_timescale::Timer;

use crate::clocks::world;

#[test]
fn a_timer_rings_once_on_the_exact_local_tick() {
    for (scale, tick) in [(1.0, 6), (0.25, 24), (0.3, 20), (2.0, 3)] {
        let (mut clocks, [zone]) = world();
        clocks.set_scale(zone, scale).unwrap();
        clocks.tick();
        let mut timer = Timer::once(0.1);
        let rings: Vec<_> = (1..100).filter(|_| timer.advance(clocks.dt(zone)) > 0).collect();
        assert_eq!(rings, [tick]);
        assert_eq!((timer.is_finished(), timer.progress(), timer.remaining()), (true, 1.0, 0.0));
    }
}

#[test]
fn one_long_step_of_a_timer_equals_many_short_ones() {
    let (mut short, mut long) = (Timer::repeating(0.035), Timer::repeating(0.035));
    let rings: u32 = (0..600).map(|_| short.advance(1.0 / 60.0)).sum();
    assert_eq!((rings, long.advance(10.0)), (285, 285));
    assert_eq!((short, short.elapsed()), (long, 0.025));
}

#[test]
fn a_timer_stands_still_without_time() {
    let mut timer = Timer::once(0.0);
    assert_eq!([0.0, -1.0, f32::NAN, 0.01, 0.01].map(|dt| timer.advance(dt)), [0, 0, 0, 1, 0]);
}

#[test]
fn a_cooldown_starts_ready() {
    let mut cooldown = Timer::finished(1.0);
    assert!(cooldown.is_finished() && cooldown.advance(1.0) == 0);
    cooldown.restart();
    assert_eq!([0.5, 0.5].map(|dt| cooldown.advance(dt)), [0, 1]);
}

#[test]
fn a_timer_that_is_used_up_does_not_ring() {
    let mut grace = Timer::once(1.0);
    grace.finish();
    assert!(grace.is_finished());
    assert_eq!(grace.advance(2.0), 0);
}
