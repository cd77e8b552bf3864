//! The list of demos, for the command line and the gallery.

use nut_engine::app::SceneChange;
use nut_engine::prelude::*;

use crate::{
    Options, brawler, controls, crowd, materials, pinball, platformer, preview, shooter, sprites,
    tilemap,
};

/// One of [`DEMOS`].
pub struct Demo {
    /// What the command line calls it.
    pub name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) about: &'static str,
    pub(crate) controls: &'static str,
    /// Runs it as a game of its own.
    pub(crate) run: fn(&Options) -> Result<()>,
    /// Pushes it onto a game that is running.
    pub(crate) open: fn(&mut Context) -> &mut SceneChange,
}

/// Every demo, in the gallery's order.
pub const DEMOS: &[Demo] = &[
    Demo {
        name: "brawler",
        title: "Brawler",
        about: "A belt-scrolling fight from skill tables: combos, juggles, throws, counters and a boss",
        controls: "W A S D to move, J to cut, K to launch, L to throw, I to parry, Shift to dodge, \
                   Space to jump, R to rewind. Or a gamepad.",
        run: brawler::run,
        open: brawler::open,
    },
    Demo {
        name: "platformer",
        title: "Platformer",
        about: "A whole small game: menus, saved options, a Tiled level, particles, sound and gamepads",
        controls: "Arrows to run, Space to jump, Z to slide, X to slash, C to throw. Or a gamepad.",
        run: platformer::run,
        open: platformer::open,
    },
    Demo {
        name: "shooter",
        title: "Shooter",
        about: "Hundreds of zombies built from components, with hit-stop, bullet time and rewind",
        controls: "W A S D to move, left click to shoot, right click to blast, Space for bullet \
                   time, R to rewind.",
        run: shooter::run,
        open: |cx| cx.scenes.push(shooter::Night::new),
    },
    Demo {
        name: "pinball",
        title: "Pinball",
        about: "A pinball table: flippers on joints, bumpers, sensors, and a ball that becomes an arrow",
        controls: "A and D for the flippers, Space to pull the plunger, O to see the physics.",
        run: pinball::run,
        open: |cx| cx.scenes.push(pinball::Pinball::new).with_tick_rate(pinball::TICK_RATE),
    },
    Demo {
        name: "crowd",
        title: "Crowd",
        about: "Two armies of an animated 3D model, or of any glTF file, with a slow-motion bubble",
        controls: "The mouse slows time, and a click freezes it. 1, 2 and 3 choose the view.",
        run: crowd::run,
        open: |cx| cx.scenes.push(|cx| crowd::Battle::new(cx, None, crowd::DEFAULT_COUNT)),
    },
    Demo {
        name: "materials",
        title: "Materials",
        about: "Lighting, rims, subsurface, flow and more, with switches and sliders, on a mesh and on sprites",
        controls: "Work the panel with the mouse, the arrows or a gamepad. H lands a hit.",
        run: materials::run,
        open: |cx| cx.scenes.push(materials::Showroom::new),
    },
    Demo {
        name: "sprites",
        title: "Sprites",
        about: "An animated hero with equipment, parallax, both cameras and 10,000 sprites a key press",
        controls: "A and D to run, Space to jump, X to slash, F for more sprites, Q and E to tilt, \
                   Z to zoom, C for the other camera.",
        run: sprites::run,
        open: |cx| cx.scenes.push(sprites::Meadow::new),
    },
    Demo {
        name: "preview",
        title: "Skill preview",
        about: "Each skill of a table against a dummy, with its timeline, boxes and log, as you edit it",
        controls: "Up and Down choose a skill, Space plays it, Left and Right step, and a drag scrubs.",
        run: preview::run,
        open: |cx| cx.scenes.push(|cx| preview::Preview::new(cx, None)),
    },
    Demo {
        name: "tilemap",
        title: "Tile map",
        about: "Any Tiled map, to pan and zoom, or saved whole as one picture",
        controls: "Arrows or a drag to pan, the wheel to zoom, Space for the whole map.",
        run: tilemap::run,
        open: tilemap::open,
    },
    Demo {
        name: "controls",
        title: "Controls",
        about: "What the keyboard, the mouse and every gamepad are doing, with rumble and cursor grabs",
        controls: "Press anything. Triggers rumble, and Tab grabs the cursor. Esc, or Select with \
                   Start, leaves.",
        run: controls::run,
        open: |cx| cx.scenes.push(controls::setup),
    },
];
