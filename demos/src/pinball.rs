//! Physics: flippers on hinges with motors, bumpers of different bounce, sensors, a one-way gate,
//! and a ball that turns into an arrow when it is pushed hard enough.
//!
//! The world's origin is in the middle of the table. All that changes is in components and in the
//! [`Game`] resource, so a recording replays exactly.

mod ball;
mod bow;
mod bumpers;
mod effects;
mod flippers;
mod game;
mod lanes;
mod panels;
mod plunger;
mod table;

use nut_engine::prelude::*;

pub use self::ball::{Ball, is_arrow};
pub use self::game::{Feature, Game};
use self::panels::Panels;
use crate::launch::Launch;
use crate::palette::INK;
use crate::{Options, backdrop, hud, pause};

include_atlas!(pinball_art);

/// A flipper swings in a twentieth of a second, so it is aimed more finely with short ticks.
pub(crate) const TICK_RATE: u32 = 120;
/// The art is drawn at twice the size.
const ART_SCALE: f32 = 0.5;
/// A table only leans, so a ball falls more slowly than through the air.
const GRAVITY: Vec2 = vec2(0.0, 850.0);

/// The order of drawing, which starts above the backdrop.
mod z {
    pub const FLOOR: i32 = 2;
    pub const PARTS: i32 = 3;
    pub const EFFECTS: i32 = 4;
    pub const BALL: i32 = 5;
    pub const OVERLAY: i32 = 6;
}

pub(crate) fn run(options: &Options) -> Result<()> {
    Launch { app, setup: Pinball::new, script }.run(options)
}

/// The demo's settings.
pub fn app() -> App {
    hud::app("pinball").with_tick_rate(TICK_RATE)
}

/// The demo's scene.
pub struct Pinball {
    panels: Panels,
    overlay: NodeId,
}

impl Pinball {
    /// Sets the scene up.
    pub fn new(cx: &mut Context) -> Result<Self> {
        let stage = &mut cx.stage;
        backdrop::add_to(stage);
        stage.physics.set_gravity(GRAVITY)?;
        stage.entities.insert_resource(Game::default());

        let table = table::add_to(stage)?;
        lanes::add_to(stage)?;
        flippers::add_to(stage, table)?;
        bumpers::add_to(stage)?;
        bow::add_to(stage);
        plunger::add_to(stage);
        ball::spawn(stage, plunger::SERVE);

        let panels = Panels::new(&mut stage.graph);
        let overlay = stage.graph.add(Group.with_z(z::OVERLAY).hidden());
        let veil = Shape::rect(Rect::from_center(Vec2::ZERO, hud::VIEW), INK.with_alpha(0.75));
        stage.graph.add_to(overlay, veil.with_z(-1));
        let keys = [("A D", "flippers"), ("Space", "plunger"), ("O", "overlay"), ("Esc", "pause")];
        hud::add_key_help(cx, &keys);
        Ok(Self { panels, overlay })
    }
}

impl Scene for Pinball {
    fn update(&mut self, cx: &mut Context) {
        game::referee(&mut cx.stage, &cx.input, cx.dt);
        self.panels.show(&mut cx.stage);

        let overlay = &mut cx.stage.graph[self.overlay];
        if cx.input.pressed(Key::O) {
            overlay.set_visible(!overlay.is_visible());
        }
        if overlay.is_visible() {
            cx.stage.draw_physics(self.overlay);
        }
        hud::watch_fullscreen_key(cx);
        pause::watch_pause_key(cx);
    }
}

/// Plays like a beginner: pulls the plunger now and then, and flips at whatever comes near.
pub fn script(game: &mut Headless) {
    let tick = game.ticks();
    let stage = game.stage();
    let balls = stage.entities.iter::<Ball>().filter_map(|(ball, _)| stage.position(ball));
    let balls: Vec<_> = balls.collect();
    let is_near = |side: f32| {
        let reach = Rect::from_corners(vec2(0.0, 226.0), vec2(side * 70.0, 285.0));
        tick % 60 < 52 && balls.iter().any(|&ball| reach.contains(ball))
    };
    let is_pulling = tick % 260 < 20 + tick / 260 % 3 * 45;
    let keys = [(Key::A, is_near(-1.0)), (Key::D, is_near(1.0)), (Key::Space, is_pulling)];
    for (key, is_down) in keys {
        if is_down {
            game.press(key)
        } else {
            game.release(key)
        };
    }
}
