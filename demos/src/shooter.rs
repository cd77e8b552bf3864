//! Entities and time: hundreds of zombies built from components, a state machine for each,
//! hit-stop, bullet time, and a rewind that undoes even death.
//!
//! The scene holds only the HUD's ids. All else is in the stage, which is why it can be rewound,
//! replayed and hashed with no code of the game's own.

mod breeds;
mod camera;
mod effects;
mod graveyard;
mod health;
mod hero;
mod motion;
mod rewind;
mod script;
mod status;
mod waves;
mod weapons;
mod zombie;

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::health::Health;
pub use self::hero::Controls;
pub use self::motion::{Friction, Walk};
pub use self::rewind::{Lantern, RewindMeter};
use self::status::Status;
pub use self::zombie::Zombie;
use crate::launch::Launch;
use crate::{Options, hud, pause, shooter_art as art};

/// The art is drawn at twice the size, so that it stays sharp as it turns.
const ART_SCALE: f32 = 0.5;
/// What is large or has many frames is drawn at one and a half times the size.
const COARSE_ART_SCALE: f32 = 2.0 / 3.0;

const BULLET_TIME_KEY: Key = Key::Space;
const REWIND_KEY: Key = Key::R;

/// The physics layers.
mod layer {
    pub const STONE: u32 = 1;
    pub const HERO: u32 = 2;
    pub const ZOMBIE: u32 = 4;
    pub const BULLET: u32 = 8;
    pub const CORPSE: u32 = 16;
}

pub(crate) fn run(options: &Options) -> Result<()> {
    Launch { app, setup: Night::new, script: script::play }.run(options)
}

/// The demo's settings.
pub fn app() -> App {
    hud::app("shooter")
}

/// A resource with what every component needs to find.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Level {
    /// The player's entity, dead or alive.
    pub hero: Entity,
    /// How many zombies he has killed.
    pub kills: u32,
    wave: u32,
    /// The groups that things are drawn in, from the bottom up.
    floor: NodeId,
    crowd: NodeId,
    air: NodeId,
}

impl Level {
    /// A copy of the stage's.
    pub fn of(stage: &Stage) -> Self {
        *stage.entities.resource().expect("the set-up inserts it")
    }

    fn edit(stage: &mut Stage) -> &mut Self {
        stage.entities.resource_mut().expect("the set-up inserts it")
    }

    fn hero_position(stage: &Stage) -> Vec2 {
        stage.position(Self::of(stage).hero).unwrap_or_default()
    }

    fn is_hero_alive(stage: &Stage) -> bool {
        stage.entities.has::<Controls>(Self::of(stage).hero)
    }
}

/// The demo's first scene.
pub struct Night {
    status: Status,
}

impl Night {
    /// Sets the scene up.
    pub fn new(cx: &mut Context) -> Result<Self> {
        let stage = &mut cx.stage;
        stage.physics.set_gravity(Vec2::ZERO)?;
        let floor = stage.graph.add(Group.with_z(1));
        let crowd = stage.graph.add(Group.with_z(2).y_sorted());
        let air = stage.graph.add(Group.with_z(3));
        let hero = hero::spawn(stage, crowd);
        stage.entities.insert_resource(Level { hero, kills: 0, wave: 0, floor, crowd, air });

        graveyard::build(stage)?;
        camera::spawn(stage);
        rewind::set_up(stage);
        let status = Status::new(stage);
        waves::spawn(stage);
        let keys = [
            ("W A S D", "move"),
            ("Left click", "shoot"),
            ("Right click", "blast"),
            ("Space", "bullet time"),
            ("R", "rewind"),
            ("Esc", "pause"),
        ];
        hud::add_key_help(cx, &keys);
        Ok(Self { status })
    }
}

impl Scene for Night {
    fn update(&mut self, cx: &mut Context) {
        rewind::update(cx);
        self.status.show(cx);
        if !Level::is_hero_alive(&cx.stage) && cx.input.pressed(Key::Enter) {
            cx.scenes.replace(Self::new).with_fade(0.4);
        }
        hud::watch_fullscreen_key(cx);
        pause::watch_pause_key(cx);
    }
}
