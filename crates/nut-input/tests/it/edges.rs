use nut_input::InputEvent::{KeyDown, KeyRepeat, KeyUp, MouseDown, MouseUp};
use nut_input::{Input, Key, MouseButton};
use nut_math::Rng;

use crate::{after, tick};

#[test]
fn n_presses_give_n_edges_at_any_frame_rate() {
    const PRESSES: usize = 500;
    for fps in [10, 30, 60, 144, 240] {
        // Presses and releases come 1 to 60 ms apart, so many share a frame.
        let mut rng = Rng::new(fps);
        let times = (0..2 * PRESSES).scan(0, |ms, _| {
            *ms += rng.range(1..61_u64);
            Some(*ms)
        });
        let taps = [KeyDown(Key::Space), KeyUp(Key::Space)].into_iter().cycle();
        let mut script = times.zip(taps).peekable();

        let mut input = Input::new();
        let (mut pressed, mut released) = (0, 0);
        for frame in 0..61 * fps {
            while let Some((_, event)) = script.next_if(|(ms, _)| ms * fps <= frame * 1000) {
                input.push(event);
            }
            for _ in frame * 60 / fps..(frame + 1) * 60 / fps {
                input.advance();
                pressed += usize::from(input.pressed(Key::Space));
                released += usize::from(input.released(Key::Space));
            }
        }
        assert_eq!((pressed, released), (PRESSES, PRESSES), "at {fps} fps");
    }
}

#[test]
fn a_pushed_event_changes_nothing_until_the_next_tick() {
    let mut input = Input::new();
    input.push(KeyDown(Key::A));
    assert!(input.up(Key::A) && !input.pressed(Key::A) && input.events().is_empty());
}

#[test]
fn a_tap_between_two_ticks_is_pressed_and_released_but_not_held() {
    let left = MouseButton::Left;
    let events = [KeyDown(Key::A), MouseDown(left), KeyUp(Key::A), MouseUp(left)];
    let input = after(events);
    assert!(input.pressed(Key::A) && input.released(Key::A) && input.up(Key::A));
    assert!(input.pressed(left) && input.released(left) && input.up(left));
    assert_eq!(input.events(), events);
}

#[test]
fn a_second_tap_waits_for_the_next_tick_and_nothing_overtakes_it() {
    let events = [KeyDown(Key::A), KeyUp(Key::A), KeyDown(Key::A), KeyDown(Key::B), KeyUp(Key::A)];
    let mut input = after(events);
    assert_eq!(input.events(), &events[..2]);
    input.advance();
    assert_eq!(input.events(), &events[2..]);
    assert!(input.pressed(Key::A) && input.pressed(Key::B));
}

#[test]
fn a_second_release_waits_too() {
    let mut input = after([KeyDown(Key::A)]);
    tick(&mut input, [KeyUp(Key::A), KeyDown(Key::A), KeyUp(Key::A)]);
    assert!(input.released(Key::A) && input.pressed(Key::A) && input.down(Key::A));
    input.advance();
    assert!(input.released(Key::A) && input.up(Key::A));
}

#[test]
fn at_most_32_presses_wait_after_a_long_stall() {
    let mut input = after([KeyDown(Key::A), KeyUp(Key::A)].repeat(1000));
    let merged = input.events().iter().filter(|&&event| event == KeyDown(Key::A));
    assert_eq!(merged.count(), 1000 - 32, "merged taps are still listed");
    let later = (0..100).filter(|_| {
        input.advance();
        input.pressed(Key::A)
    });
    assert_eq!(later.count(), 32);
    assert!(input.up(Key::A));
}

#[test]
fn at_most_512_events_of_any_kind_wait() {
    let taps = [KeyDown(Key::A), KeyUp(Key::A)].repeat(10);
    for (others, presses_now) in [(100, 1), (513, 10)] {
        let input = after(taps.iter().copied().chain(vec![KeyUp(Key::B); others]));
        let presses = input.events().iter().filter(|&&event| event == KeyDown(Key::A));
        assert_eq!(presses.count(), presses_now);
    }
}

#[test]
fn one_press_and_30_repeats_are_one_edge_and_31_menu_steps() {
    // Not every source of events marks its repeats.
    for repeat in [KeyRepeat(Key::Down), KeyDown(Key::Down)] {
        let mut input = after([KeyDown(Key::Down)]);
        assert!(input.pressed(Key::Down) && input.repeated(Key::Down));
        for _ in 0..30 {
            input.advance();
            assert!(input.down(Key::Down) && !input.repeated(Key::Down));
            tick(&mut input, [repeat]);
            assert!(input.repeated(Key::Down) && !input.pressed(Key::Down));
        }
    }
}
