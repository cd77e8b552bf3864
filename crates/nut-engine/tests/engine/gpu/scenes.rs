//! Scenes over each other, and fades between them.

use nut_engine::app::SceneChange;
use nut_engine::prelude::*;

use super::{area_of, assert_pixel, on_each_backend, square, start};
use crate::support::{app, frame_at, idle};

/// Half-clear blue over the left of the scene below. Escape closes it with a fade.
struct Veil;

impl Scene for Veil {
    fn update(&mut self, cx: &mut Context) {
        if cx.input.pressed(Key::Escape) {
            cx.scenes.pop().with_fade(0.2);
        }
    }

    fn shows_below(&self) -> bool {
        true
    }
}

fn veil(cx: &mut Context) -> Result<Veil> {
    let left = Rect::new(0.0, 0.0, 10.0, 48.0);
    cx.stage.graph.add_to_screen(Shape::rect(left, Color::BLUE.with_alpha(0.4)));
    Ok(Veil)
}

fn green(cx: &mut Context) -> Result<fn(&mut Context)> {
    cx.stage.graph.add(Shape::circle(999.0, Color::GREEN));
    Ok(idle)
}

/// A white square runs over red, and the first tick asks for a change.
fn red_level(cx: &mut Context, change: fn(&mut Context)) -> impl Scene + use<> {
    cx.stage.background = Color::RED;
    let runner = square(cx, 4, Color::WHITE);
    let (runner, mut change) = (cx.stage.graph.add(runner), Some(change));
    move |cx: &mut Context| {
        cx.stage.graph[runner].translate((8.0, 0.0));
        change.take().inspect(|change| change(cx));
    }
}

fn to_green(cx: &mut Context) -> &mut SceneChange {
    cx.scenes.replace(green)
}

#[test]
fn a_scene_shows_through_standing_still_and_follows_the_window() {
    on_each_backend(|backend| {
        let mut game = start(backend, app(), |cx| red_level(cx, |cx| _ = cx.scenes.push(veil)));
        game.run(1).unwrap();
        for _ in 0..6 {
            let picture = game.frame(frame_at(144)).unwrap().screenshot().unwrap();
            assert_eq!(area_of(&picture, Color::WHITE), Rect::new(38.0, 22.0, 4.0, 4.0));
            assert_pixel(&picture, (5, 5), [153, 0, 102]);
            assert_pixel(&picture, (15, 5), [255, 0, 0]);
        }
        let picture = game.resize(100, 48, 1.0).screenshot().unwrap();
        assert_eq!(area_of(&picture, Color::WHITE).min, vec2(56.0, 22.0));
    });
}

#[test]
fn an_ordinary_scene_hides_the_one_below() {
    on_each_backend(|backend| {
        let cover = |cx: &mut Context| _ = cx.scenes.push(|_| Ok(idle));
        let mut game = start(backend, app(), |cx| red_level(cx, cover));
        let picture = game.run(1).unwrap().screenshot().unwrap();
        assert_eq!(picture, Pixels::filled(64, 48, game.stage().background));
    });
}

#[test]
fn a_cross_fade_dissolves_a_scene_that_has_exited_into_the_next() {
    on_each_backend(|backend| {
        let fade = |cx: &mut Context| _ = to_green(cx).with_fade(5.0 / 60.0);
        let mut game = start(backend, app(), |cx| red_level(cx, fade));
        for green in [0, 51, 102, 153, 204, 255, 255, 255] {
            let picture = game.run(1).unwrap().screenshot().unwrap();
            assert_pixel(&picture, (5, 5), [255 - green, green, 0]);
            assert_pixel(&picture, (40, 24), [255 - green, 255, 255 - green]);
        }
    });
}

#[test]
fn a_fade_through_a_colour_shows_only_that_half_way_and_spares_the_bars() {
    on_each_backend(|backend| {
        let fade = |cx: &mut Context| _ = to_green(cx).with_fade_through(Color::BLUE, 0.1);
        let mut game = start(backend, app().with_view_size(48, 48), |cx| red_level(cx, fade));
        let towards = [[255, 0, 0], [170, 0, 85], [85, 0, 170], [0, 0, 255]];
        for expected in towards.into_iter().chain([[0, 85, 170], [0, 170, 85], [0, 255, 0]]) {
            let picture = game.run(1).unwrap().screenshot().unwrap();
            assert_pixel(&picture, (10, 5), expected);
            assert_pixel(&picture, (5, 5), [0, 0, 0]);
        }
    });
}

#[test]
fn a_fading_veil_leaves_the_scene_below_as_bright_as_it_was() {
    on_each_backend(|backend| {
        let fade_in = |cx: &mut Context| _ = cx.scenes.push(veil).with_fade(0.2);
        let mut game = start(backend, app(), |cx| red_level(cx, fade_in));
        for _in_and_out in 0..2 {
            let picture = game.run(7).unwrap().screenshot().unwrap();
            assert_pixel(&picture, (5, 5), [204, 0, 51]);
            assert_pixel(&picture, (15, 5), [255, 0, 0]);
            game.run(20).unwrap().tap(Key::Escape);
        }
    });
}

#[test]
fn a_fade_moves_on_evenly_between_ticks() {
    on_each_backend(|backend| {
        let fade = |cx: &mut Context| _ = to_green(cx).with_fade(0.1);
        let mut game = start(backend, app(), |cx| red_level(cx, fade));
        let mut green = || game.frame(frame_at(240)).unwrap().screenshot().unwrap().pixel(5, 5)[1];
        let greens: Vec<_> = (0..40).map(|_| green()).collect();
        assert!(
            greens.windows(2).all(|it| (0..=12).contains(&it[1].wrapping_sub(it[0]))),
            "{greens:?}"
        );
        assert_eq!((greens[0], greens[39]), (0, 255));
    });
}
