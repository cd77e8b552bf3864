use nut_fsm::{Chart, Sequence};

use crate::actor::{Actor, TICK, count, has_counted, say};

fn running(steps: impl FnOnce(Sequence<Actor>) -> Sequence<Actor>) -> Chart<Actor> {
    Chart::build(|states| _ = states.add('a').sequence(steps).on(1, 'x'))
}

static BOSS: Chart<Actor> = Chart::new(|states| {
    let volley = |s: Sequence<Actor>| s.repeat(3, |s| s.run(count).wait(0.035));
    states.add('a').sequence(|s| s.repeat(2, |s| volley(s).wait(0.11)).go('b'));
    states.add('b').sequence(|s| s.wait_for(|it, _| it.count as f32 / 500.0).go('a'));
});

#[test]
fn a_wait_is_tick_exact_at_any_scale() {
    let chart = running(|s| s.wait(0.1).go('b'));
    for (scale, ticks) in [(1.0, 6), (0.25, 24), (0.1, 60), (2.0, 3)] {
        let states = Actor::new().play(&chart, ticks, TICK * scale);
        assert_eq!(states, "a".repeat(ticks - 1) + "b");
    }
}

#[test]
fn a_timed_state_gets_the_same_number_of_updates_however_it_was_entered() {
    let chart = Chart::<Actor>::new(|states| {
        states.add('a').on(1, 'd').when(|it, _| it.said == "when", 'd');
        states.add('a').update(|it, _| (it.said == "update").then_some('d'));
        states.add('d').update(count).sequence(|s| s.wait(0.1).go('z'));
    });
    for (said, event) in [("", 1), ("when", 0), ("update", 0)] {
        let mut actor = Actor { said: said.into(), ..Actor::new() };
        chart.fire(&mut actor, &mut (), event);
        actor.play(&chart, 20, TICK);
        assert_eq!(actor.count, 6, "{said}");
    }
}

#[test]
fn a_wait_stands_still_through_a_freeze() {
    let (chart, mut actor) = (running(|s| s.wait(0.05).go('b')), Actor::new());
    let states = [(2, TICK), (3, 0.0), (1, TICK)].map(|(ticks, dt)| actor.play(&chart, ticks, dt));
    assert_eq!(states, ["aa", "aaa", "b"]);
}

#[test]
fn remainders_carry_over_so_that_long_steps_equal_short_ones() {
    let (mut short, mut long) = (Actor::new(), Actor::new());
    short.play(&BOSS, 600, TICK);
    long.play(&BOSS, 10, 1.0);
    assert!(short.count > 60);
    assert_eq!(short, long);

    let mut actor = Actor::new();
    actor.play(&running(|s| s.forever(|s| s.wait(0.025).run(count))), 600, TICK);
    assert_eq!(actor.count, 400);
}

#[test]
fn time_spent_waiting_for_a_condition_does_not_shorten_the_next_wait() {
    let chart = running(|s| s.wait_until(has_counted).run(say("now")).wait(0.05).go('b'));
    let mut actor = Actor::new();
    actor.play(&chart, 30, TICK);
    actor.count = 1;
    assert_eq!((&*actor.play(&chart, 1, TICK), &*actor.said), ("a", "now"));
    assert_eq!(actor.play(&chart, 3, TICK), "aab");
}

#[test]
fn repeats_nest() {
    let chart = running(|s| {
        s.repeat(2, |s| s.run(say("(")).repeat(3, |s| s.run(say("x")).wait(0.01)).run(say(")")))
            .repeat(0, |s| s.run(say("never")))
    });
    let mut actor = Actor::new();
    actor.play(&chart, 60, TICK);
    assert_eq!(actor.said, "(xxx)(xxx)");
}

#[test]
fn leaving_the_state_cancels_its_sequence() {
    let (chart, mut actor) = (running(|s| s.wait(0.1).run(count).go('b')), Actor::new());
    actor.play(&chart, 5, TICK);
    chart.fire(&mut actor, &mut (), 1);
    assert_eq!((&*actor.play(&chart, 3, TICK), actor.count), ("xxx", 0));

    let chart = running(|s| s.run(|_, _| Some('b')).run(count));
    let mut actor = Actor::new();
    assert_eq!((&*actor.play(&chart, 1, TICK), actor.count), ("b", 0));
}

#[test]
fn loops_without_a_wait_do_not_hang() {
    let counted = |chart| {
        let mut actor = Actor::new();
        actor.play(&chart, 5, TICK);
        actor.count
    };
    // One lap on entering, and one on each update.
    assert_eq!(counted(running(|s| s.forever(|s| s.run(count)))), 6);
    assert_eq!(counted(running(|s| s.forever(|s| s.wait(f32::NAN).run(count)))), 6);
    assert_eq!(counted(running(|s| s.repeat(u32::MAX, |s| s.run(count)))), 6 * 5000);
}

#[test]
fn a_sequence_is_saved_and_restored_at_any_tick() {
    let (mut straight, mut loaded) = (Actor::new(), Actor::new());
    for _ in 0..200 {
        loaded = postcard::from_bytes(&postcard::to_stdvec(&loaded).unwrap()).unwrap();
        assert_eq!(loaded.play(&BOSS, 1, TICK), straight.play(&BOSS, 1, TICK));
        assert_eq!(loaded, straight);
    }
}

#[test]
fn a_running_machine_does_not_allocate() {
    let mut actor = Actor::new();
    actor.play(&BOSS, 1, TICK);
    let play = || (0..600).for_each(|_| BOSS.update(&mut actor, &mut (), TICK));
    assert_eq!(allocation_counter::measure(play).count_total, 0);
}

#[test]
fn a_wait_that_is_cut_short_does_not_skip_the_next() {
    let chart = running(|s| s.wait_for(|it, _| 9.0 - it.count as f32).wait(0.05).go('b'));
    let mut actor = Actor::new();
    actor.play(&chart, 60, TICK);
    actor.count = 9;
    assert_eq!(actor.play(&chart, 3, TICK), "aab");
}

#[test]
#[should_panic(expected = "at most 4 repeats")]
fn a_fifth_repeat_within_the_others_is_refused() {
    let chart = running(|s| {
        s.repeat(2, |s| s.repeat(2, |s| s.repeat(2, |s| s.repeat(2, |s| s.repeat(2, |s| s)))))
    });
    Actor::new().play(&chart, 1, TICK);
}
