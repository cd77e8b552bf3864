//! The title, and the two menus that lie over the level.

use nut_engine::prelude::*;

use super::{ART_SCALE, Act, Level, OptionsMenu, hero};
use crate::art::hero::IDLE;
use crate::art::props::{BAMBOO, GATE, STONE_LANTERN};
use crate::backdrop::{self, GROUND};
use crate::hud::{self, add_veil, menu};
use crate::palette::INK;
use crate::{gallery, sound};

/// What a menu asks of the level below it.
pub(super) enum Choice {
    Restart,
    Leave,
}

/// The first menu.
pub struct Title(Menu);

impl Title {
    pub(super) fn new(cx: &mut Context) -> Result<Self> {
        backdrop::add_to(&mut cx.stage);
        let graph = &mut cx.stage.graph;
        for (prop, x) in [(STONE_LANTERN, 20.0), (GATE, 260.0), (BAMBOO, 560.0)] {
            graph.add(Sprite::new(prop).at((x, GROUND)).scaled(ART_SCALE));
        }
        let figure = graph.add(Animation::new(IDLE).at((250.0, GROUND)).scaled(ART_SCALE));
        hero::equip(graph, figure);
        backdrop::add_leaves(graph);
        let name = hud::label("Lantern Road", 88.0).with_outline(4.0, INK);
        graph.add_to_screen(name.at((80.0, 60.0)));

        cx.audio.play_music(sound::TITLE, 1.0);
        Ok(Self(menu(cx).with_anchor(Anchor::BottomLeft, 80.0)))
    }
}

impl Scene for Title {
    fn update(&mut self, cx: &mut Context) {
        self.0.update(cx, |ui, cx| {
            ui.panel(|ui| {
                if ui.button("Play") {
                    cx.scenes.replace(Level::new).with_fade_through(INK, 0.6);
                }
                if ui.button("Options") {
                    cx.scenes.push(OptionsMenu::new).with_fade(0.15);
                }
                if ui.button(gallery::way_out(cx)) {
                    gallery::leave(cx);
                }
            });
        });
        hud::watch_fullscreen_key(cx);
    }

    /// Only the landscape shows behind the options.
    fn pause(&mut self, cx: &mut Context) {
        let screen = cx.stage.graph.screen();
        cx.stage.graph[screen].set_visible(false);
    }

    fn resume(&mut self, cx: &mut Context) {
        let screen = cx.stage.graph.screen();
        cx.stage.graph[screen].set_visible(true);
    }
}

/// Holds the level still.
pub struct Pause(Menu);

impl Pause {
    pub(super) fn new(cx: &mut Context) -> Result<Self> {
        add_veil(cx);
        Ok(Self(menu(cx)))
    }
}

impl Scene for Pause {
    fn update(&mut self, cx: &mut Context) {
        self.0.update(cx, |ui, cx| {
            ui.panel(|ui| {
                ui.heading("Paused");
                if ui.button("Play on") || ui.back() || cx.input.pressed(Act::Pause) {
                    cx.scenes.pop().with_fade(0.15);
                }
                if ui.button("Options") {
                    cx.scenes.push(OptionsMenu::new).with_fade(0.15);
                }
                offer_ways_out(ui, cx);
            });
        });
    }

    fn shows_below(&self) -> bool {
        true
    }
}

/// Shows how the run went.
pub struct Arrival {
    menu: Menu,
    summary: String,
}

impl Arrival {
    pub(super) fn new(cx: &mut Context, summary: String) -> Result<Self> {
        add_veil(cx);
        cx.audio.stop_music(0.5);
        cx.stage.play(sound::WIN);
        Ok(Self { menu: menu(cx), summary })
    }
}

impl Scene for Arrival {
    fn update(&mut self, cx: &mut Context) {
        self.menu.update(cx, |ui, cx| {
            ui.panel(|ui| {
                ui.heading("You reached the gate");
                ui.label(&self.summary);
                offer_ways_out(ui, cx);
            });
        });
    }

    fn shows_below(&self) -> bool {
        true
    }
}

fn offer_ways_out(ui: &mut Ui, cx: &mut Context) {
    if ui.button("Start again") {
        cx.scenes.pop().with_result(Choice::Restart);
    }
    if ui.button("Back to the title") {
        cx.scenes.pop().with_result(Choice::Leave);
    }
}
