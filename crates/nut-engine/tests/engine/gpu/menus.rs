//! Menus in a whole game.

use nut_engine::prelude::*;
use nut_engine::render::Backend;

use super::{area_of, assert_pixel, on_each_backend, square, start};
use crate::support::frame_at;

const FOCUSED: Color = Color::BLUE;

fn flat_skin() -> Skin {
    let mut skin = Skin::default();
    (skin.panel, skin.control) = (Color::GREEN.into(), Color::RED.into());
    (skin.focused, skin.radius) = (FOCUSED.into(), 0.0);
    skin
}

/// A panel of this many buttons, each of which turns the background yellow.
fn buttons(backend: Backend, app: App, count: u32, skin: fn(&mut Context) -> Skin) -> Headless {
    start(backend, app, |cx| {
        let mut menu = Menu::new(cx).with_anchor(Anchor::BottomRight, 4.0).with_skin(skin(cx));
        cx.stage.clocks.hit_stop(60.0);
        move |cx: &mut Context| {
            menu.update(cx, |ui, cx| {
                if ui.panel(|ui| (0..count).filter(|number| ui.button(number)).count()) > 0 {
                    cx.stage.background = Color::YELLOW;
                }
            });
        }
    })
}

fn picture(game: &mut Headless) -> Pixels {
    game.run(30).unwrap().screenshot().unwrap()
}

#[test]
fn a_menu_follows_a_resize_and_works_while_time_stands_still() {
    on_each_backend(|backend| {
        let mut game = buttons(backend, App::new("").with_size(320, 180), 2, |_| flat_skin());
        let first = picture(&mut game);
        assert_eq!(area_of(&first, Color::GREEN), Rect::new(201.0, 125.0, 115.0, 51.0));
        assert_eq!(area_of(&first, FOCUSED), Rect::new(209.0, 133.0, 99.0, 16.0));

        let second = picture(game.resize(400, 190, 1.0).tap(PadButton::Down));
        assert_eq!(area_of(&second, FOCUSED), Rect::new(289.0, 162.0, 99.0, 16.0));
        game.move_mouse(area_of(&second, Color::RED).center()).tap(MouseButton::Left);
        assert_pixel(&picture(&mut game), (0, 0), [255, 255, 0]);
    });
}

#[test]
fn a_scrolled_list_stays_inside_its_panel() {
    on_each_backend(|backend| {
        let mut game = buttons(backend, App::new("").with_size(320, 180), 30, |_| flat_skin());
        for _ in 0..15 {
            game.run(1).unwrap().tap(Key::Down);
        }
        let picture = picture(&mut game);
        let (panel, list) = (area_of(&picture, Color::GREEN), area_of(&picture, Color::RED));
        assert_eq!((panel.min.y, panel.max.y), (6.0, 176.0));
        assert!(panel.grown(-8.0).contains_rect(list), "{list:?}");
        assert_eq!(area_of(&picture, FOCUSED).height(), 16.0);
    });
}

#[test]
fn a_nine_slice_skin_covers_what_the_shapes_would() {
    on_each_backend(|backend| {
        let mut game = buttons(backend, App::new("").with_pixel_art(320, 180), 2, |cx| {
            let mut skin = flat_skin();
            skin.panel = NineSlice::new(square(cx, 9, Color::GREEN).image, Vec2::ZERO).into();
            skin
        });
        let panel = area_of(&picture(game.resize(320, 180, 1.0)), Color::GREEN);
        assert_eq!(panel, Rect::new(201.0, 125.0, 115.0, 51.0));
    });
}

#[test]
fn the_press_that_opens_a_menu_does_not_work_it() {
    fn pause(cx: &mut Context) -> Result<impl Scene + use<>> {
        let mut menu = Menu::new(cx);
        Ok(move |cx: &mut Context| {
            menu.update(cx, |ui, cx| {
                if ui.button("Quit") || ui.back() {
                    cx.scenes.quit();
                }
            });
        })
    }
    let mut game = start(Backend::Auto, App::new(""), |_| {
        |cx: &mut Context| {
            if cx.input.pressed(Key::Escape) {
                cx.scenes.push(pause);
            }
        }
    });
    game.press(Key::Escape).run(3).unwrap().send(InputEvent::KeyRepeat(Key::Escape));
    assert!(game.run(3).unwrap().release(Key::Escape).run(3).unwrap().is_running());
    assert!(!game.tap(Key::Escape).run(1).unwrap().is_running());
}

#[test]
fn a_replay_in_another_window_works_a_menu_in_the_same_way() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.nutrec");
    let list = |app| buttons(Backend::Auto, app, 30, |_| Skin::default());
    let mut game = list(App::new("").with_size(320, 180).with_recording(&file));
    let untouched = game.run(1).unwrap().hash();
    game.press(PadButton::Down).run(90).unwrap().resize(400, 300, 1.0).run(9).unwrap();
    game.move_mouse((330.0, 150.0)).tap(MouseButton::Left).run(2).unwrap().quit().unwrap();

    let mut replay = list(App::new("").with_size(900, 700).with_replay(&file));
    while replay.is_replaying() {
        replay.frame(frame_at(144)).unwrap();
    }
    assert_eq!(replay.hash(), game.hash());
    assert_ne!(replay.hash(), untouched);
}
