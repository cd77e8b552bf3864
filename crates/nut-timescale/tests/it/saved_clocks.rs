use nut_math::{Ease, Rng};
use nut_timescale::{Clocks, ScaleRequest, Span, Time, ZoneId};

use crate::clocks::{GLOBAL, speeds, world};

fn bytes(clocks: &Clocks) -> Vec<u8> {
    postcard::to_stdvec(clocks).unwrap()
}

/// One change of any kind, which may well be refused.
fn meddle(clocks: &mut Clocks, rng: &mut Rng) {
    let zones: Vec<_> = clocks.zones().collect();
    let [a, b] = [(); 2].map(|()| *rng.pick(&zones).unwrap());
    let scale = *rng.pick(&[0.0, 0.3, 0.5, 1.0, 2.0]).unwrap();
    let span = Span::Ticks(rng.range(0..20));
    match rng.range(0..10) {
        0..3 => _ = clocks.add(a),
        3 => _ = clocks.remove(a),
        4 => _ = clocks.set_parent(a, b),
        5 => _ = clocks.set_scale(a, scale),
        6 => _ = clocks.set_paused(a, rng.chance(0.2)),
        7 => _ = clocks.set_independent(a, rng.chance(0.2)),
        8 => _ = clocks.bullet_time(a, scale, span),
        _ => _ = clocks.request(a, ScaleRequest::curve(scale, 1.0, Ease::SineIn, span).sparing(b)),
    }
}

/// Loaded clocks work every zone out afresh, so this also checks what a tick chooses to skip.
#[test]
fn clocks_saved_at_any_moment_carry_on_the_same() {
    let (mut clocks, mut rng) = (Clocks::new(60), Rng::new(1));
    for _ in 0..1500 {
        (0..rng.range(0..3)).for_each(|_: u32| meddle(&mut clocks, &mut rng));
        let before = clocks.clone();
        let mut loaded: Clocks = postcard::from_bytes(&bytes(&clocks)).unwrap();
        assert!(clocks.zones().all(|zone| loaded.dt(zone) == clocks.dt(zone)));
        loaded.set_frame_dt(0.1);
        loaded.tick();
        clocks.tick();
        assert_eq!(bytes(&loaded), bytes(&clocks));

        let changed = clocks.zones().map(|zone| (zone, clocks.speed(zone)));
        assert!(changed.filter(|&(zone, speed)| speed != before.speed(zone)).eq(clocks.changed()));
        for zone in clocks.zones() {
            assert_eq!(clocks.elapsed(zone), before.elapsed(zone) + clocks.delta(zone));
        }
    }
}

#[test]
fn zones_that_lie_below_themselves_are_refused_on_loading() {
    let (mut clocks, [a, b]) = world();
    let plain = bytes(&clocks);
    clocks.set_parent(a, b).unwrap();
    let mut damaged = bytes(&clocks);
    let parent_of_a = plain.iter().zip(&damaged).position(|(old, new)| old != new).unwrap();
    for parent in [a.index() as u8, 99] {
        damaged[parent_of_a] = parent;
        assert!(postcard::from_bytes::<Clocks>(&damaged).is_err());
    }
}

#[test]
fn exempt_zones_and_their_requests_carry_on_through_a_rewind() {
    let (mut present, [hero, zombie, ghost]) = world();
    present.set_reuse_delay(100);
    let old = present.request(hero, ScaleRequest::constant(0.25)).unwrap();
    let mut past = present.clone();

    present.withdraw(old);
    present.remove(ghost);
    let group = present.add(GLOBAL);
    let arrow = present.add(group);
    let new = present.request(hero, ScaleRequest::constant(0.5).lasting(Span::Ticks(8))).unwrap();
    let undone = present.request(zombie, ScaleRequest::constant(0.0)).unwrap();
    speeds(&mut present, hero, 6);
    past.carry_over(&present, |zone| [hero, ghost, arrow].contains(&zone));

    assert_eq!([ghost, group, arrow].map(|it| past.contains(it)), [false, false, true]);
    assert_eq!([old, new, undone].map(|it| past.is_live(it)), [false, true, false]);
    let elapsed = [hero, arrow, zombie].map(|it| past.elapsed(it));
    assert_eq!(elapsed, [0.05, 0.1, 0.0].map(Time::from_seconds));
    assert_eq!(past.parent(arrow), Some(GLOBAL));
    assert_eq!(speeds(&mut past, hero, 3), [0.5, 0.5, 1.0]);
    assert_ne!(past.add(GLOBAL), group);
    past.request(zombie, ScaleRequest::constant(1.0)).unwrap();
    past.request(zombie, ScaleRequest::constant(1.0)).unwrap();
    assert!(!past.is_live(undone));
}

#[test]
fn any_rewind_leaves_a_sound_tree() {
    let is_exempt = |zone: ZoneId| zone.index() % 3 == 2;
    for seed in 0..200 {
        let (mut present, mut rng) = (Clocks::new(60), Rng::new(seed));
        present.set_reuse_delay(40);
        let mut past = present.clone();
        for tick in 0..80 {
            (0..2).for_each(|_| meddle(&mut present, &mut rng));
            present.tick();
            if tick == 45 {
                past.clone_from(&present);
            }
        }
        let before = past.clone();
        past.carry_over(&present, is_exempt);
        for zone in before.zones().chain(present.zones()) {
            let source = if is_exempt(zone) { &present } else { &before };
            let read = |it: &Clocks| (it.contains(zone), it.elapsed(zone), it.dt(zone));
            assert_eq!(read(&past), read(source), "seed {seed}");
        }
        let mut loaded: Clocks = postcard::from_bytes(&bytes(&past)).unwrap();
        loaded.tick();
        past.tick();
        assert_eq!(bytes(&loaded), bytes(&past));
    }
}

#[test]
fn a_file_of_format_1_still_loads_and_a_newer_one_does_not() {
    let (mut clocks, [slow, spared, gone]) = world();
    clocks.remove(gone);
    clocks.set_scale(slow, 0.5).unwrap();
    let request = ScaleRequest::curve(0.1, 1.0, Ease::SineIn, Span::Ticks(9)).sparing(spared);
    clocks.request(GLOBAL, request).unwrap();
    clocks.tick();

    let file = include_bytes!("clocks-1.bin");
    let mut loaded: Clocks = postcard::from_bytes(file).unwrap();
    assert_eq!(speeds(&mut loaded, slow, 12), speeds(&mut clocks, slow, 12));
    assert_eq!(bytes(&loaded), bytes(&clocks));
    assert!(postcard::from_bytes::<Clocks>(&[&[2], &file[1..]].concat()).is_err());
}
