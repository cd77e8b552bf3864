//! A player for when there is none. It knows where to jump, and plays the rest by eye.

use nut_engine::prelude::*;

use super::{Act, Enemy, Hero, Level, Move, Title, layer};

const TILE: f32 = 64.0;
/// The cells of the map from which to jump.
const TAKE_OFFS: [[i32; 2]; 6] = [[6, 12], [26, 10], [52, 11], [56, 9], [60, 7], [100, 11]];

/// Plays one tick on the keyboard.
pub fn play(game: &mut Headless) {
    play_on(game, Scheme::Keyboard);
}

/// Plays one tick with the buttons that are bound on a device.
pub fn play_on(game: &mut Headless, scheme: Scheme) {
    if game.scene::<Title>().is_some() && game.ticks() == 30 {
        match scheme {
            Scheme::Pad => game.tap(PadButton::South),
            _ => game.tap(Key::Enter),
        };
    }
    let Some(level) = game.scene::<Level>() else { return };
    for (action, is_wanted) in wishes(game.stage(), level.hero) {
        let button = game.input().bindings().buttons(action, scheme)[0];
        match (is_wanted, game.input().down(button)) {
            (true, false) => game.press(button),
            (false, true) => game.release(button),
            _ => game,
        };
    }
}

fn wishes(stage: &Stage, hero: Entity) -> [(Act, bool); 5] {
    let feet = stage.position(hero).unwrap_or_default();
    let doing = stage.entities.get::<Hero>(hero).map(|hero| hero.machine().state());
    let is_on_foot = matches!(doing, Some(Move::Stand | Move::Run));
    let sees_ground = |from: Vec2, way: Vec2| {
        let ground = QueryFilter::SOLID.on_layers(layer::GROUND);
        stage.physics.cast_ray(feet + from, feet + from + way, ground).is_some()
    };
    let sees_enemy = |near: f32, far: f32| {
        let ahead = Rect::from_corners(feet + vec2(near, -100.0), feet + vec2(far, 10.0));
        let mut enemies = stage.entities.iter::<Enemy>().filter(|(_, enemy)| enemy.health > 0);
        enemies.any(|(enemy, _)| stage.position(enemy).is_some_and(|at| ahead.contains(at)))
    };

    let cell = ((feet - vec2(0.0, 10.0)) / TILE).as_ivec2().to_array();
    let takes_off = is_on_foot && TAKE_OFFS.contains(&cell);
    let must_wait = is_on_foot && !sees_ground(vec2(30.0, -3.0), vec2(0.0, 5.0 * TILE));
    let is_blocked_at = |height: f32| sees_ground(vec2(0.0, -height), vec2(TILE, 0.0));
    let must_duck = !must_wait && is_blocked_at(90.0) && !is_blocked_at(40.0);
    [
        (Act::Right, !must_wait),
        (Act::Jump, takes_off || doing == Some(Move::Jump)),
        (Act::Slide, is_on_foot && must_duck),
        (Act::Slash, doing != Some(Move::Melee) && sees_enemy(0.0, 170.0)),
        (Act::Throw, is_on_foot && sees_enemy(330.0, 380.0)),
    ]
}
