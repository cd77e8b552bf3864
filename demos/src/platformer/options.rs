//! The player's settings: a menu that changes them at once, and a save that keeps them.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::Act;
use crate::hud;

const SAVE: &str = "options";
const REBINDABLE: [Act; 7] =
    [Act::Left, Act::Right, Act::Drop, Act::Jump, Act::Slide, Act::Slash, Act::Throw];

#[derive(Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    music: f32,
    effects: f32,
    shake: f32,
    bindings: SavedBindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self { music: 0.7, effects: 1.0, shake: 1.0, bindings: SavedBindings::default() }
    }
}

impl Settings {
    fn current(cx: &Context) -> Self {
        Self {
            music: cx.audio.bus_volume(Bus::MUSIC),
            effects: cx.audio.bus_volume(Bus::EFFECTS),
            shake: cx.shaking.strength,
            bindings: cx.input.bindings().saved(),
        }
    }

    fn set_levels(&self, cx: &mut Context) {
        cx.audio.set_bus_volume(Bus::MUSIC, self.music);
        cx.audio.set_bus_volume(Bus::EFFECTS, self.effects);
        cx.shaking.strength = self.shake;
    }
}

pub(super) fn load(cx: &mut Context) {
    let settings: Settings = cx.saves.load_or_default(SAVE);
    settings.set_levels(cx);
    cx.input.load_bindings(&settings.bindings);
}

/// Volumes, shake and controls.
pub struct OptionsMenu {
    menu: Menu,
    settings: Settings,
}

impl OptionsMenu {
    pub(super) fn new(cx: &mut Context) -> Result<Self> {
        hud::add_veil(cx);
        Ok(Self { menu: hud::menu(cx), settings: Settings::current(cx) })
    }
}

impl Scene for OptionsMenu {
    fn update(&mut self, cx: &mut Context) {
        self.menu.update(cx, |ui, cx| {
            ui.panel(|ui| {
                ui.heading("Options");
                ui.slider("Music", &mut self.settings.music);
                ui.slider("Effects", &mut self.settings.effects);
                ui.slider("Screen shake", &mut self.settings.shake);
                for action in REBINDABLE {
                    ui.row(|ui| {
                        ui.label(action.as_ref());
                        ui.action("", cx.input.bindings_mut(), action, Scheme::Keyboard);
                        ui.action("", cx.input.bindings_mut(), action, Scheme::Pad);
                    });
                }
                ui.row(|ui| {
                    if ui.button("Back") || ui.back() {
                        cx.scenes.pop().with_fade(0.15);
                    }
                    if ui.button("Default controls") {
                        cx.input.bindings_mut().reset();
                    }
                });
            });
        });
        self.settings.set_levels(cx);
    }

    /// This also runs when the window is closed.
    fn exit(&mut self, cx: &mut Context) {
        let settings = Settings::current(cx);
        if let Err(error) = cx.saves.save(SAVE, &settings) {
            eprintln!("The options were not kept: {error}");
        }
    }

    fn shows_below(&self) -> bool {
        true
    }
}
