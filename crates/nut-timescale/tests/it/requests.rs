use nut_math::Ease;
use nut_timescale::ScaleRequest;
use nut_timescale::Span::Ticks;

use crate::clocks::{GLOBAL, speeds, world};

/// So many ticks at each speed.
fn runs<const N: usize>(runs: [(f32, usize); N]) -> Vec<f32> {
    runs.into_iter().flat_map(|(speed, ticks)| vec![speed; ticks]).collect()
}

#[test]
fn a_hit_stop_freezes_exactly_the_next_ticks() {
    for span in [Ticks(12), 0.2.into(), 0.19.into()] {
        let (mut clocks, [hero]) = world();
        clocks.tick();
        clocks.hit_stop(span);
        assert_eq!(clocks.dt(hero), 1.0 / 60.0, "the tick of the hit keeps its delta");
        assert_eq!(speeds(&mut clocks, hero, 14), runs([(0.0, 12), (1.0, 2)]));
    }
}

#[test]
fn a_hit_stop_of_no_time_does_nothing() {
    let (mut clocks, [hero]) = world();
    for span in [Ticks(0), (-1.0).into(), f32::NAN.into()] {
        clocks.hit_stop(span);
    }
    assert_eq!(speeds(&mut clocks, hero, 1), [1.0]);
}

#[test]
fn overlapping_stops_end_at_the_latest_end() {
    let (mut clocks, [hero]) = world();
    clocks.hit_stop(Ticks(6));
    speeds(&mut clocks, hero, 4);
    clocks.hit_stop(Ticks(5));
    clocks.hit_stop(Ticks(1));
    assert_eq!(speeds(&mut clocks, hero, 6), runs([(0.0, 5), (1.0, 1)]));
}

#[test]
fn a_stops_timer_ignores_a_freeze_but_obeys_a_pause() {
    let (mut clocks, [boss]) = world();
    clocks.local_hit_stop([(boss, Ticks(6))]);
    clocks.hit_stop(Ticks(3));
    speeds(&mut clocks, boss, 4);
    clocks.set_paused(GLOBAL, true).unwrap();
    speeds(&mut clocks, boss, 100);
    clocks.set_paused(GLOBAL, false).unwrap();
    assert_eq!(speeds(&mut clocks, boss, 3), [0.0, 0.0, 1.0]);
}

#[test]
fn a_local_hit_stop_holds_each_side_and_its_effects_for_its_own_time() {
    let (mut clocks, [boss, hero, bystander]) = world();
    let aura = clocks.add(boss);
    clocks.local_hit_stop([(boss, Ticks(4)), (hero, Ticks(1))]);
    let frozen = [boss, aura, hero, bystander]
        .map(|zone| speeds(&mut clocks.clone(), zone, 9).iter().filter(|&&it| it == 0.0).count());
    assert_eq!(frozen, [4, 4, 1, 0]);
}

#[test]
fn the_highest_request_wins_and_the_next_takes_over() {
    let (mut clocks, [hero]) = world();
    clocks.set_scale(hero, 0.5).unwrap();
    let haste = ScaleRequest::constant(4.0).with_priority(2).lasting(Ticks(2));
    clocks.request(hero, haste).unwrap();
    let [slow, slower] =
        [0.5, 0.25].map(|it| clocks.request(hero, ScaleRequest::constant(it)).unwrap());
    assert_eq!(speeds(&mut clocks, hero, 3), [2.0, 2.0, 0.125]);
    assert!(clocks.withdraw(slower) && !clocks.withdraw(slower) && clocks.is_live(slow));
    assert_eq!(speeds(&mut clocks, hero, 1), [0.25]);
    clocks.withdraw(slow);
    assert_eq!(speeds(&mut clocks, hero, 1), [0.5]);
}

#[test]
fn a_request_follows_its_curve_then_ends_or_holds() {
    let (mut clocks, [hero]) = world();
    let curve = ScaleRequest::curve(0.0, 0.5, Ease::QuadIn, Ticks(2));
    clocks.request(GLOBAL, curve).unwrap();
    assert_eq!(speeds(&mut clocks, hero, 3), [0.0, 0.125, 1.0]);
    clocks.request(GLOBAL, curve.until_withdrawn()).unwrap();
    assert_eq!(speeds(&mut clocks, hero, 4), [0.0, 0.125, 0.5, 0.5]);
    clocks.request(hero, ScaleRequest::curve(0.0, 1.0, Ease::BackIn, Ticks(9))).unwrap();
    assert_eq!(speeds(&mut clocks, hero, 3), [0.0; 3], "a curve never runs time backwards");
}

#[test]
fn bullet_time_spares_the_hero_until_a_hit_stop_and_resumes_after_it() {
    let (mut clocks, [players, zombie]) = world();
    let hero = clocks.add(players);
    let sword = clocks.add(hero);
    clocks.bullet_time(hero, 0.25, Ticks(8)).unwrap();
    clocks.tick();
    assert_eq!([hero, sword, players, zombie].map(|it| clocks.speed(it)), [1.0, 1.0, 0.25, 0.25]);
    clocks.hit_stop(Ticks(3));
    assert_eq!(speeds(&mut clocks.clone(), sword, 8), runs([(0.0, 3), (1.0, 5)]));
    assert_eq!(speeds(&mut clocks, zombie, 8), runs([(0.0, 3), (0.25, 4), (1.0, 1)]));
}

#[test]
fn a_spared_hero_still_feels_other_requests_and_the_games_speed() {
    let (mut clocks, [hero]) = world();
    clocks.set_scale(GLOBAL, 0.5).unwrap();
    clocks.bullet_time(hero, 0.125, 1.0).unwrap();
    clocks.request(GLOBAL, ScaleRequest::constant(0.5).lasting(Ticks(1))).unwrap();
    assert_eq!(speeds(&mut clocks, hero, 2), [0.25, 0.5]);
}
