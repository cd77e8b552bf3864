//! The title, and the menu that lies over the fight.

use nut_engine::prelude::*;

use super::art::{hero, lord, oni, warden};
use super::{ART_SCALE, Act, Bout, WAVES, court, looks};
use crate::hud::{self, VIEW};
use crate::palette::{GOLD, INK};
use crate::{gallery, sound};

/// The first menu.
pub struct Title(Menu);

impl Title {
    /// Sets the scene up.
    pub fn new(cx: &mut Context) -> Result<Self> {
        court::build(cx)?;
        let graph = &mut cx.stage.graph;
        let figures = [
            (oni::IDLE, vec2(215.0, 110.0)),
            (lord::IDLE, vec2(345.0, 180.0)),
            (warden::IDLE, vec2(440.0, 245.0)),
            (hero::IDLE, vec2(-320.0, 205.0)),
        ];
        for (sheet, feet) in figures {
            graph.add(looks::shadow().scaled(0.75).at(feet));
            let figure = graph.add(Animation::new(sheet).scaled(ART_SCALE).at(feet));
            graph[figure].set_mirrored(feet.x > 0.0);
        }
        let name = hud::label("Night Parade", 104.0).with_outline(6.0, INK);
        graph.add_to_screen(name.centered().at((VIEW.x / 2.0, 96.0)));
        let story = hud::label("The oni have come to the festival. Show them out.", 23.0);
        let story = story.with_color(GOLD).with_outline(3.0, INK);
        graph.add_to_screen(story.centered().at((VIEW.x / 2.0, 182.0)));

        cx.audio.play_music(sound::TITLE, 1.0);
        Ok(Self(hud::menu(cx).with_anchor(Anchor::Bottom, 110.0)))
    }
}

impl Scene for Title {
    fn update(&mut self, cx: &mut Context) {
        self.0.update(cx, |ui, cx| {
            ui.panel(|ui| {
                for (words, wave) in [("Fight", 0), ("Face the Oni Lord", WAVES.len() - 1)] {
                    if ui.button(words) {
                        let bout = move |cx: &mut Context| Bout::at_wave(cx, wave);
                        cx.scenes.replace(bout).with_fade_through(INK, 0.6);
                    }
                }
                if ui.button(gallery::way_out(cx)) {
                    gallery::leave(cx);
                }
            });
        });
        hud::watch_fullscreen_key(cx);
    }
}

/// Why the fight stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interlude {
    /// The player asked.
    Pause,
    /// The hero has fallen.
    Defeat,
    /// The last foe has.
    Victory,
}

/// What a dialog asks of the fight below it.
pub(super) enum Choice {
    Retry,
    Restart,
    Leave,
}

/// The menu over the fight.
pub struct Dialog {
    /// Why it is there.
    pub interlude: Interlude,
    summary: String,
    menu: Menu,
}

impl Dialog {
    pub(super) fn new(cx: &mut Context, interlude: Interlude, summary: String) -> Result<Self> {
        hud::add_veil(cx);
        if interlude != Interlude::Pause {
            cx.audio.stop_music(0.5);
        }
        if interlude == Interlude::Victory {
            cx.stage.play(sound::WIN);
        }
        Ok(Self { interlude, summary, menu: hud::menu(cx).with_anchor(Anchor::Top, 120.0) })
    }
}

impl Scene for Dialog {
    fn update(&mut self, cx: &mut Context) {
        let (heading, again, choice) = match self.interlude {
            Interlude::Pause => ("Paused", "Start this fight again", Choice::Retry),
            Interlude::Defeat => ("Defeated", "Try this fight again", Choice::Retry),
            Interlude::Victory => ("The festival is saved", "Play again", Choice::Restart),
        };
        self.menu.update(cx, |ui, cx| {
            ui.panel(|ui| {
                ui.heading(heading);
                ui.label(&self.summary);
                if self.interlude == Interlude::Pause
                    && (ui.button("Play on") || ui.back() || cx.input.pressed(Act::Pause))
                {
                    cx.scenes.pop().with_fade(0.15);
                }
                if ui.button(again) {
                    cx.scenes.pop().with_result(choice);
                }
                if ui.button("Back to the title") {
                    cx.scenes.pop().with_result(Choice::Leave);
                }
            });
        });
    }

    fn shows_below(&self) -> bool {
        true
    }
}
