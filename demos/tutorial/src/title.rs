//! The menu, before and after each bout.

use nut_engine::prelude::*;

use crate::bout::{BEST, Bout};
use crate::{GOLD, INK, ring};

const TUNE: Sound = Sound::named("sounds/title.flac");
const MOVE: Sound = Sound::named("sounds/menu_move.wav");
const CONFIRM: Sound = Sound::named("sounds/menu_confirm.wav");
const BACK: Sound = Sound::named("sounds/menu_back.wav");

pub fn welcome(cx: &mut Context) -> Result<impl Scene + use<>> {
    title(cx, "Ring Out".into())
}

pub fn go_back(cx: &mut Context, heading: String) {
    cx.scenes.replace(|cx| title(cx, heading)).with_fade(0.6);
}

fn title(cx: &mut Context, heading: String) -> Result<impl Scene + use<>> {
    ring::add(&mut cx.stage);
    cx.audio.play_music(TUNE, 1.0);
    let best: Option<f32> = cx.saves.load_or_default(BEST);
    let skin = Skin::default().with_accent(GOLD).with_sounds(MOVE, CONFIRM, BACK);
    // Space works menus too, and one roar too many must not skip the result.
    let mut menu = Menu::new(cx).with_skin(skin).with_input_delay(0.5);

    Ok(move |cx: &mut Context| {
        menu.update(cx, |ui, cx| {
            ui.panel(|ui| {
                ui.heading(&heading);
                ui.label("Arrows walk. Space roars.");
                if let Some(best) = best {
                    ui.label(format_args!("Best {best:.1} s"));
                }
                if ui.button("Play") {
                    cx.scenes.replace(Bout::new).with_fade_through(INK, 0.5);
                }
                ui.slider("Shake", &mut cx.shaking.strength);
                if ui.button("Quit") {
                    cx.scenes.quit();
                }
            });
        });
    })
}
