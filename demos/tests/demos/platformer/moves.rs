use nut_demos::platformer::{Enemy, feel};

use super::*;

/// The first oni, who patrols from x = 25.5 to 21.5.
fn oni(game: &Headless) -> Entity {
    game.stage().entities.iter::<Enemy>().next().unwrap().0
}

fn distance_in_a_sixth_of_a_second(game: &mut Headless) -> f32 {
    let start = feet(game).x;
    feet(game.run(10).unwrap()).x - start
}

#[test]
fn he_stands_runs_turns_and_stands_again() {
    let mut game = level_at(4.0, 13.0);
    assert_eq!(doing(&game), Move::Stand);
    for (key, way) in [(Key::Right, 1.0), (Key::Left, -1.0)] {
        game.press(key).run(15).unwrap();
        let speed = 6.0 * distance_in_a_sixth_of_a_second(&mut game);
        assert!((speed - way * feel::RUN_SPEED).abs() < 1.0, "{speed}");
        let node = game.stage().node_id(entity(&game)).unwrap();
        assert_eq!((doing(&game), game.stage().graph.facing(node)), (Move::Run, Some(way)));
        game.release(key);
    }
    game.run(10).unwrap();
    assert_eq!((distance_in_a_sixth_of_a_second(&mut game), doing(&game)), (0.0, Move::Stand));
}

#[test]
fn a_stick_that_is_half_way_runs_slowly() {
    let mut game = level_at(4.0, 13.0);
    game.move_stick(0, Stick::Left, vec2(0.6, 0.0)).run(15).unwrap();
    let share = 6.0 * distance_in_a_sixth_of_a_second(&mut game) / feel::RUN_SPEED;
    assert!((0.3..0.7).contains(&share), "{share}");
}

#[test]
fn he_runs_over_slopes_without_leaving_the_ground() {
    let mut game = level_at(13.0, 13.0);
    for (key, height) in [(Key::Right, 11.0), (Key::Left, 13.0)] {
        game.press(key);
        assert!((0..55).all(|_| doing(game.run(1).unwrap()) == Move::Run));
        assert!((feet(game.release(key)).y - height * TILE).abs() < 2.0, "{}", feet(&game));
    }
}

#[test]
fn only_a_slide_passes_under_the_rock_and_it_lasts_until_there_is_room() {
    let mut game = level_at(41.0, 12.0);
    game.press(Key::Right).run(60).unwrap().release(Key::Right);
    assert!(feet(&game).x < 43.0 * TILE);
    game.tap(Key::Z).run(10).unwrap().tap(Key::Space).run(1).unwrap();
    assert_eq!(doing(&game), Move::Slide);
    let ticks = 11 + run_until(&mut game, |game| doing(game) == Move::Stand);
    assert!(feet(&game).x > 48.0 * TILE && ticks as f32 > 60.0 * feel::SLIDE_TIME + 5.0);
}

#[test]
fn neither_a_plank_overhead_nor_a_wall_ahead_keeps_him_sliding() {
    for (x, y) in [(5.5, 13.0), (60.0, 12.0)] {
        let mut game = level_at(x, y);
        assert_eq!(doing(game.tap(Key::Z).run(20).unwrap()), Move::Slide);
        assert_eq!(doing(game.run(6).unwrap()), Move::Stand);
    }
}

#[test]
fn an_oni_takes_two_stars_from_afar() {
    let mut game = level_at(18.5, 11.0);
    let oni = oni(&game);
    for health_left in [Some(1), None] {
        assert_eq!(doing(game.tap(Key::C).run(1).unwrap()), Move::Shoot);
        let enemy = game.run(50).unwrap().stage().entities.get::<Enemy>(oni);
        assert_eq!(enemy.map(|enemy| enemy.health), health_left);
        assert_eq!(doing(&game), Move::Stand);
    }
}

#[test]
fn the_sword_fells_an_oni_that_is_near_and_in_front() {
    for (x, falls) in [(20.0, false), (24.0, true), (26.7, false)] {
        let mut game = level_at(x, 11.0);
        let oni = oni(&game);
        assert_eq!(doing(game.tap(Key::X).run(1).unwrap()), Move::Melee);
        run_until(&mut game, |game| doing(game) == Move::Stand);
        assert_eq!(!game.stage().entities.contains(oni), falls, "from {x}");
    }
}

#[test]
fn a_touch_costs_one_heart_and_throws_him_back() {
    let mut game = level_at(24.0, 11.0);
    run_until(&mut game, |game| doing(game) == Move::Hurt);
    game.run(45).unwrap();
    assert_eq!((hero(&game).hearts, doing(&game)), (2, Move::Stand));
    assert!(feet(&game).x < 23.0 * TILE);
}

#[test]
fn without_hearts_he_faints_and_wakes_whole_at_the_start() {
    let mut game = level_at(24.0, 11.0);
    let entity = entity(&game);
    game.stage_mut().entities.get_mut::<Hero>(entity).unwrap().hearts = 1;
    run_until(&mut game, |game| doing(game) == Move::Faint);
    run_until(&mut game, |game| doing(game) == Move::Stand);
    assert_eq!((hero(&game).hearts, (feet(&game) / TILE).round()), (3, vec2(4.0, 13.0)));
}
