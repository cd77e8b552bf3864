use nut_math::Rng;
use nut_timescale::History;

use crate::crowd::Crowd;

fn noise(rng: &mut Rng, len: usize) -> Vec<u8> {
    (0..len).map(|_| rng.bits() as u8).collect()
}

/// Replaces a few stretches with others of any length, or now and then everything.
fn edit(state: &mut Vec<u8>, rng: &mut Rng) {
    for _ in 0..rng.range(0..5) {
        let reach = *rng.pick(&[1, 3, 3, 70, 70, 3000]).unwrap();
        let start = rng.range(0..state.len() + 1) * usize::from(reach < 3000);
        let (end, len) = ((start + rng.range(0..2 * reach)).min(state.len()), rng.range(0..reach));
        state.splice(start..end, if rng.chance(0.2) { vec![0; len] } else { noise(rng, len) });
    }
}

fn reloaded(history: &History) -> History {
    postcard::from_bytes(&postcard::to_stdvec(history).unwrap()).unwrap()
}

#[test]
fn every_state_comes_back_exactly_through_any_pushes_and_rewinds() {
    for (seed, max_bytes) in [(0, 1 << 20), (1, 50_000), (2, 40_000)] {
        let (mut history, mut rng) = (History::new(max_bytes, 50), Rng::new(seed));
        let (mut twin, mut states) = (history.clone(), vec![Vec::new()]);
        history.push(&[]).unwrap();
        for _ in 0..1500 {
            match rng.range(0..40) {
                0 => twin = reloaded(&history),
                _ if twin.newest().is_none() => twin.clone_from(&history),
                1 => twin.clone_from(&history),
                _ => {}
            }
            if rng.chance(0.05) {
                let ticks = rng.range(0..20);
                states.truncate(states.len() - history.depth().min(ticks) as usize);
                assert_eq!(history.step_back(ticks), states.last().map(Vec::as_slice));
                twin.step_back(ticks);
            }
            let mut state = states.last().unwrap().clone();
            edit(&mut state, &mut rng);
            history.push(&state).unwrap();
            twin.push(&state).unwrap();
            states.push(state);
            assert!(history.depth() <= 50 && history.memory().max(twin.memory()) <= max_bytes);
            assert_eq!(history.depth(), twin.depth());
        }
        assert_eq!(history.oldest().as_ref(), states.iter().nth_back(history.depth() as usize));
        assert_eq!(postcard::to_stdvec(&history), postcard::to_stdvec(&twin));
    }
}

#[test]
fn the_tick_cap_drops_the_oldest() {
    let mut history = History::new(1 << 20, 3);
    assert_eq!((history.oldest(), history.step_back(1)), (None, None));
    (0..10).for_each(|tick| history.push(&[tick]).unwrap());
    assert_eq!((history.depth(), history.read(1), history.read(4)), (3, Some(vec![8]), None));
    assert_eq!(history.step_back(u32::MAX), Some(&[6][..]));
    history.clear();
    assert_eq!((history.newest(), history.memory()), (None, 0));
}

#[test]
fn the_memory_cap_holds_at_the_allocator_even_for_noise() {
    let mut rng = Rng::new(1);
    let states: Vec<_> = (0..200).map(|tick| noise(&mut rng, 5000 + 20 * tick)).collect();
    let mut history = History::new(200_000, 600);
    let pushes = || states.iter().for_each(|state| history.push(state).unwrap());
    let peak = allocation_counter::measure(pushes).bytes_max;
    assert!((170_000..=200_000).contains(&peak), "{peak}");
    assert_eq!(history.oldest().unwrap(), states[199 - history.depth() as usize]);
}

#[test]
fn a_state_too_large_is_refused_and_nothing_is_lost() {
    let mut history = History::new(10_000, 9);
    history.push(b"kept").unwrap();
    let error = history.push(&[0; 5000]).unwrap_err().to_string();
    assert!(error.starts_with("a state of 5000 bytes does not fit in a history of 10000 bytes"));
    assert_eq!(history.newest(), Some(&b"kept"[..]));
}

#[test]
fn no_cap_makes_room_for_a_state_of_over_256_mib() {
    assert!(History::new(usize::MAX, 9).push(&vec![0; (256 << 20) + 1]).is_err());
}

#[test]
fn shifted_bytes_cost_little() {
    let unique = noise(&mut Rng::new(2), 200_000);
    let repetitive = unique[..100].repeat(2000);
    for state in [unique, repetitive] {
        let shifted = [&state[..900], &[7; 37], &state[900..90_000], &state[95_001..]].concat();
        let mut history = History::new(1 << 22, 9);
        history.push(&shifted).unwrap();
        history.push(&state).unwrap();
        let delta = postcard::to_stdvec(&history).unwrap().len() - state.len();
        assert!(delta < 1000, "{delta}");
        assert_eq!(history.oldest(), Some(shifted));
    }
}

#[test]
fn ten_seconds_of_a_crowd_fit_in_64_kb_an_entity() {
    let (mut crowd, mut history) = (Crowd::new(200), History::new(200 * 64_000, 600));
    let first = crowd.bytes();
    history.push(&first).unwrap();
    for _ in 0..600 {
        crowd.tick();
        history.push(&crowd.bytes()).unwrap();
    }
    assert_eq!((history.depth(), history.oldest()), (600, Some(first)));
}

#[test]
fn a_full_history_does_not_allocate_and_a_clone_shares_its_deltas() {
    let mut rng = Rng::new(3);
    let states = [(); 7].map(|()| noise(&mut rng, 4000));
    let mut history = History::new(1 << 20, u32::MAX);
    let mut play = || {
        states.iter().cycle().take(700).for_each(|state| history.push(state).unwrap());
        history.step_back(20);
    };
    play();
    play();
    assert_eq!(allocation_counter::measure(play).count_total, 0);
    assert!(allocation_counter::measure(|| drop(history.clone())).bytes_total < 10_000);
}

#[test]
fn a_stored_history_reads_and_a_damaged_or_newer_one_is_refused() {
    let sample = *b"\x01\x90\x4e\x09\x03\x01\x03cat\x0c\x04\0\0\0\x03\x01\x02u\x04\0\0\0";
    let history: History = postcard::from_bytes(&sample).unwrap();
    assert_eq!(
        (history.newest().unwrap(), history.oldest().unwrap()),
        (&b"cat"[..], b"cut".into())
    );
    assert!(postcard::from_bytes::<History>(&[&[2], &sample[1..]].concat()).is_err());

    let mut refused = 0;
    for (at, byte) in (0..sample.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
        let mut damaged = sample;
        damaged[at] = byte;
        match postcard::from_bytes::<History>(&damaged) {
            Ok(history) => assert_eq!(history.oldest().is_some(), history.newest().is_some()),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 8 * 255, "{refused}");
}
