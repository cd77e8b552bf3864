//! A player for when there is none. It plays by eye, and works through all its moves in turn.

use nut_engine::combat::{Combat, Name};
use nut_engine::prelude::*;

use super::{Act, Bout, Dialog, Foe, Interlude, Kind, Progress, Title};

/// Plays one tick on the keyboard.
pub fn play(game: &mut Headless) {
    play_on(game, Scheme::Keyboard);
}

/// Plays one tick with the buttons that are bound on a device.
pub fn play_on(game: &mut Headless, scheme: Scheme) {
    let has_lost = game.scene::<Dialog>().is_some_and(|it| it.interlude == Interlude::Defeat);
    if (game.scene::<Title>().is_some() || has_lost) && game.ticks() % 60 == 20 {
        match scheme {
            Scheme::Pad => game.tap(PadButton::South),
            _ => game.tap(Key::Enter),
        };
    }
    if game.scene::<Bout>().is_none() {
        return;
    }
    let (way, press) = wishes(game.stage(), game.ticks());
    let held = [
        (Act::Left, way.x < 0.0),
        (Act::Right, way.x > 0.0),
        (Act::Up, way.y < 0.0),
        (Act::Down, way.y > 0.0),
        (Act::Rewind, game.ticks() % 2400 > 2360),
    ];
    let button = |game: &Headless, action| game.input().bindings().buttons(action, scheme)[0];
    for (action, is_wanted) in held {
        let button = button(game, action);
        match (is_wanted, game.input().down(button)) {
            (true, false) => game.press(button),
            (false, true) => game.release(button),
            _ => game,
        };
    }
    if let Some(action) = press {
        game.tap(button(game, action));
    }
}

/// The way to push the stick, and the button to press.
fn wishes(stage: &Stage, ticks: u64) -> (Vec2, Option<Act>) {
    let progress = Progress::of(stage);
    let Some(hero) = stage.entities.get::<Fighter>(progress.hero) else {
        return (Vec2::ZERO, None);
    };
    let way_to = |foe: &Fighter| foe.position() - hero.position();
    let foes = || stage.entities.iter_with::<Foe, Fighter>().filter(|(_, _, it)| !it.is_defeated());
    if hero.stagger().is_some_and(|stagger| stagger == "lie") {
        return (Vec2::ZERO, Some(Act::Dodge));
    }
    if let Some((_, _, foe)) = foes().find(|(_, _, foe)| is_about_to_hit(foe, way_to(foe))) {
        let dodges = foe.active_flags().has(Flags::GUARD_BREAK) || (ticks / 500).is_multiple_of(2);
        return (Vec2::X * way_to(foe).x, Some(if dodges { Act::Dodge } else { Act::Block }));
    }
    let shots = stage.entities.resource::<Combat>().map_or(&[][..], Combat::shots);
    let mut fire = shots.iter().map(|shot| shot.hitbox.center - hero.position());
    if let Some(way) = fire.find(|way| way.x.abs() < 130.0 && way.y.abs() < 40.0) {
        return (Vec2::X * way.x, Some(Act::Dodge));
    }
    let open = foes().filter(|(_, _, foe)| !foe.is_invulnerable());
    let Some((_, mind, foe)) =
        open.min_by(|a, b| way_to(a.2).length().total_cmp(&way_to(b.2).length()))
    else {
        return (if progress.seconds.is_none() { Vec2::X } else { Vec2::ZERO }, None);
    };

    let (way, style) = (way_to(foe), ticks / 170 % 3);
    let press = match (hero.skill().map(Name::as_str), mind.kind, style) {
        (Some(_), ..) if hero.phase() != Some(Phase::Recovery) => None,
        (Some("cut"), Kind::Oni | Kind::Fox, 1) | (Some("backhand"), Kind::Warden, _) => {
            Some(Act::Heavy)
        }
        (Some("cut" | "backhand" | "launcher" | "air_cut" | "air_backhand"), ..) => {
            Some(Act::Attack)
        }
        _ if !hero.is_ready() || hero.is_approaching() || hero.is_airborne() => None,
        _ if way.length() > 200.0 => return (way.map(|it| (it / 12.0).trunc()), None),
        (_, Kind::Warden, 0 | 1) | (_, Kind::Oni, 2) => Some(Act::Throw),
        _ => Some(Act::Attack),
    };
    (Vec2::ZERO, press)
}

fn is_about_to_hit(foe: &Fighter, way: Vec2) -> bool {
    let Some(timeline) = foe.timeline().filter(|it| !it.hitboxes.is_empty()) else { return false };
    let is_in_reach = way.x.abs() < timeline.skill.range + 130.0 && way.y.abs() < 70.0;
    is_in_reach && (2..5).contains(&timeline.startup.end.saturating_sub(foe.age()))
}
