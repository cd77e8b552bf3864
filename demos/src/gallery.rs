//! A menu of all the demos. Each runs as a scene above it, in the same window.

mod card;

use nut_engine::prelude::*;

use crate::art::hero::IDLE;
use crate::art::props::STONE_LANTERN;
use crate::backdrop::{self, GROUND};
use crate::catalogue::{DEMOS, Demo};
use crate::launch::Launch;
use crate::palette::{GOLD, INK};
use crate::{Options, hud, sound};

const FADE_SECONDS: f32 = 0.4;

pub(crate) fn run(options: &Options) -> Result<()> {
    Launch { app, setup: Gallery::new, script }.run(options)
}

/// The gallery's settings.
pub fn app() -> App {
    hud::app("gallery")
}

/// In [`Context::shared`], it tells a demo that there is a gallery to go back to.
struct IsBelow;

/// Ends a demo: back to the gallery if it was started from there, and else for good.
pub(crate) fn leave(cx: &mut Context) {
    if cx.shared.get::<IsBelow>().is_some() {
        cx.scenes.pop_to_root().with_fade_through(INK, FADE_SECONDS);
    } else {
        cx.scenes.quit();
    }
}

/// What a menu calls [`leave`].
pub(crate) fn way_out(cx: &Context) -> &'static str {
    if cx.shared.get::<IsBelow>().is_some() { "Back to the gallery" } else { "Quit" }
}

/// The first scene.
pub struct Gallery {
    menu: Menu,
    /// One for each demo, of which the chosen one's is visible.
    cards: Vec<NodeId>,
    chosen: usize,
}

impl Gallery {
    /// Sets the scene up.
    pub fn new(cx: &mut Context) -> Result<Self> {
        backdrop::add_to(&mut cx.stage);
        let graph = &mut cx.stage.graph;
        backdrop::add_leaves(graph);
        graph.add(Sprite::new(STONE_LANTERN).at((-195.0, GROUND)).scaled(0.5));
        let hero = graph.add(Animation::new(IDLE).at((-280.0, GROUND)).scaled(0.5));
        crate::platformer::equip(graph, hero);
        graph.add_to_screen(hud::label("NutEngine", 68.0).with_outline(4.0, INK).at((44.0, 26.0)));
        let motto = hud::label("A 2D engine in Rust for action games", 20.0).with_color(GOLD);
        graph.add_to_screen(motto.with_outline(2.0, INK).at((48.0, 116.0)));
        hud::add_key_help(
            cx,
            &[
                ("Up / Down", "choose"),
                ("Enter / Click / A", "play"),
                ("Esc / Start", "in a demo: the way back"),
                ("F11", "full screen"),
            ],
        );

        let cards = DEMOS.iter().map(|demo| card::add(cx, demo)).collect::<Result<Vec<_>>>()?;
        cx.stage.graph[cards[0]].set_visible(true);
        let mut menu = hud::menu(cx).with_anchor(Anchor::Left, 48.0);
        let skin = menu.skin_mut();
        (skin.text_size, skin.width, skin.height, skin.gap) = (Some(19.0), 10.5, 1.8, 0.25);
        cx.shared.insert(IsBelow);
        cx.audio.play_music(sound::TITLE, 1.0);
        Ok(Self { menu, cards, chosen: 0 })
    }

    /// The demo that is shown.
    pub fn chosen(&self) -> &'static Demo {
        &DEMOS[self.chosen]
    }
}

impl Scene for Gallery {
    fn update(&mut self, cx: &mut Context) {
        cx.stage.graph[self.cards[self.chosen]].set_visible(false);
        self.menu.update(cx, |ui, cx| {
            // Room for the title.
            ui.space(4.6);
            ui.panel(|ui| {
                for (index, demo) in DEMOS.iter().enumerate() {
                    if ui.button(demo.title) {
                        cx.audio.stop_music(FADE_SECONDS);
                        (demo.open)(cx).with_fade_through(INK, FADE_SECONDS);
                    }
                    if ui.has_focus() {
                        self.chosen = index;
                    }
                }
                // A page cannot close itself.
                if cfg!(not(target_family = "wasm")) && ui.button("Quit") {
                    cx.scenes.quit();
                }
            });
        });
        cx.stage.graph[self.cards[self.chosen]].set_visible(true);
        hud::watch_fullscreen_key(cx);
    }

    /// Undoes what a demo may have set for the whole game, but for the player's volumes.
    fn resume(&mut self, cx: &mut Context) {
        cx.input.set_bindings(Bindings::new());
        for player in cx.input.players().collect::<Vec<_>>() {
            cx.input.leave(player);
        }
        cx.window.set_cursor_grab(CursorGrab::Free);
        cx.window.set_cursor_visible(true);
        cx.assets.resources.textures.set_filter(Filter::default());
        cx.audio.play_music(sound::TITLE, 1.0);
    }
}

/// Goes down the list, and plays the third demo.
fn script(game: &mut Headless) {
    match game.ticks() {
        150 | 200 => game.tap(Key::Down),
        250 => game.tap(Key::Enter),
        _ => game,
    };
}
