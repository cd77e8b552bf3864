//! The designer's tool, worked by keys and mouse.

mod files;

use std::path::{Path, PathBuf};

use nut_demos::preview::{self, PHASE_TRACK, Preview};
use nut_engine::combat::{Fight, Name};
use nut_engine::prelude::*;

/// Paused on the first tick of the first skill.
pub fn open(file: Option<&Path>) -> Headless {
    let mut game = preview::app().headless(|cx| Preview::new(cx, file)).unwrap();
    tap(&mut game, Key::Space, 1);
    game
}

pub fn tap(game: &mut Headless, key: Key, times: usize) {
    for _ in 0..times {
        game.tap(key).run(1).unwrap();
    }
}

pub fn tool(game: &Headless) -> &Preview {
    game.scene().unwrap()
}

fn fight(game: &Headless) -> &Fight {
    tool(game).fight().unwrap()
}

pub fn fighter(game: &Headless) -> &Fighter {
    fight(game).iter().next().unwrap().1
}

/// The skill at the playhead, and its tick.
fn moment(game: &Headless) -> (&str, u32) {
    (fighter(game).skill().map_or("", Name::as_str), fighter(game).age())
}

pub fn click(game: &mut Headless, place: Vec2) {
    game.move_mouse(place).press(MouseButton::Left).run(1).unwrap();
    game.release(MouseButton::Left).run(1).unwrap();
}

/// The whole log of the chosen skill.
fn log(game: &mut Headless) -> Vec<Hit> {
    click(game, PHASE_TRACK.max);
    fight(game).combat.log.iter().cloned().collect()
}

fn hits(game: &mut Headless) -> Vec<String> {
    log(game).iter().map(|hit| format!("{} {:?}", hit.cause().unwrap(), hit.outcome)).collect()
}

fn brawler_table(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/brawler").join(name)
}

fn choose(game: &mut Headless, skill: &str) {
    let count = fighter(game).moveset().timelines().len();
    let found = (0..count).any(|_| {
        tap(game, Key::Down, 1);
        moment(game) == (skill, 0)
    });
    assert!(found, "{skill}");
}

#[test]
fn stepping_and_scrubbing_give_the_same_fights_as_playing() {
    let mut game = open(None);
    tap(&mut game, Key::Down, 2);
    click(&mut game, PHASE_TRACK.min);
    let mut played = vec![fight(&game).hash()];
    game.tap(Key::Space);
    while fight(game.run(1).unwrap()).hash() != played[0] {
        played.push(fight(&game).hash());
    }
    assert!(played.len() > 40 && played.windows(2).all(|pair| pair[0] != pair[1]));

    for &hash in &played[1..] {
        tap(&mut game, Key::Right, 1);
        assert_eq!(fight(&game).hash(), hash);
    }
    for &hash in played.iter().rev().skip(1) {
        tap(&mut game, Key::Left, 1);
        assert_eq!(fight(&game).hash(), hash);
    }

    let mut rng = Rng::new(8);
    game.move_mouse(PHASE_TRACK.center()).press(MouseButton::Left).run(1).unwrap();
    for frame in (0..30).map(|_| rng.range(0..played.len())) {
        let share = (frame as f32 + 0.5) / played.len() as f32;
        // A drag goes on outside the timeline.
        game.move_mouse((PHASE_TRACK.min.x + PHASE_TRACK.width() * share, 100.0)).run(1).unwrap();
        assert_eq!(fight(&game).hash(), played[frame]);
    }
}

#[test]
fn slowed_down_it_shows_each_tick_for_longer() {
    let mut game = open(None);
    let start = fight(&game).ticks();
    tap(&mut game, Key::S, 2);
    assert_eq!(fight(game.tap(Key::Space).run(20).unwrap()).ticks(), start + 5);
}

#[test]
fn a_click_in_the_list_chooses_as_the_keys_do() {
    let [mut keys, mut mouse] = [open(None), open(None)];
    tap(&mut keys, Key::Down, 3);
    click(&mut mouse, vec2(60.0, 112.0));
    assert_ne!(moment(&keys), moment(&open(None)));
    assert_eq!(fight(&keys).hash(), fight(&mouse).hash());
}

#[test]
fn every_skill_of_the_brawler_starts_and_each_attack_hits() {
    for name in ["hero.toml", "lord.toml", "oni.csv", "warden.csv", "fox.csv"] {
        let mut game = open(Some(&brawler_table(name)));
        assert_eq!(tool(&game).mistakes(), [""; 0]);
        for timeline in fighter(&game).moveset().clone().timelines() {
            let skill = &timeline.skill.name;
            assert_eq!(moment(&game), (skill.as_str(), 0), "{name}");
            assert_eq!(tool(&game).missing(), [""; 0], "{name} {skill}");
            let has_hit = hits(&mut game).contains(&format!("{skill} Landed"));
            assert!(has_hit || timeline.hitboxes.is_empty(), "{name} {skill}");
            tap(&mut game, Key::Down, 1);
        }
    }
}

#[test]
fn a_skill_is_reached_the_way_that_a_player_reaches_it() {
    for (skill, expected) in [
        ("cleave", &["cut Landed", "backhand Landed", "cleave Landed"][..]),
        ("air_backhand", &["launcher Landed", "air_cut Landed", "air_backhand Landed"]),
        ("toss", &["grab Landed", "toss Landed"]),
        ("riposte", &["light_blow Blocked", "riposte Landed"]),
        ("roll", &["launch_blow Landed"]),
        ("dodge", &["light_blow Missed"]),
    ] {
        let mut game = open(None);
        choose(&mut game, skill);
        assert_eq!(hits(&mut game), expected);
    }
}

#[test]
fn the_dummy_stands_blocks_or_is_armored() {
    let mut game = open(None);
    for outcome in [Outcome::Landed, Outcome::Blocked, Outcome::Armored, Outcome::Landed] {
        assert_eq!(log(&mut game)[0].outcome, outcome);
        tap(&mut game, Key::D, 1);
    }
}
