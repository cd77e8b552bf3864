//! Whole games, by their pixels. A missing adapter fails these tests.

mod batching;
mod cameras;
mod crowds;
mod effects;
mod kinds;
mod maps;
mod materials;
mod menus;
mod motion;
mod overlay;
mod reload;
mod scenes;
mod text;
mod view;

use nut_engine::prelude::*;
use nut_engine::render::Backend;

use crate::support::idle;

const BACKENDS: &[Backend] =
    if cfg!(target_os = "linux") { &[Backend::Vulkan, Backend::Gl] } else { &[Backend::Auto] };

fn on_each_backend(test: impl Fn(Backend)) {
    for &backend in BACKENDS {
        println!("on {backend:?}");
        test(backend);
    }
}

/// A game on a black background.
fn start<S: Scene>(backend: Backend, app: App, setup: impl FnOnce(&mut Context) -> S) -> Headless {
    let on_black = |cx: &mut Context| {
        cx.stage.background = Color::BLACK;
        Ok(setup(cx))
    };
    let mut game = app.headless(on_black).unwrap();
    game.set_backend(backend).unwrap();
    game
}

/// A game in which nothing happens.
fn still(backend: Backend, app: App, setup: impl FnOnce(&mut Context)) -> Headless {
    start(backend, app, |cx| {
        setup(cx);
        idle
    })
}

fn square(cx: &mut Context, side: u32, color: Color) -> Sprite {
    let name = format!("{side} {color:?}");
    Sprite::new(cx.assets.add_image(&name, Pixels::filled(side, side, color)).unwrap())
}

fn pixels(picture: &Pixels) -> impl Iterator<Item = (Vec2, [u8; 4])> + '_ {
    let width = picture.size().x as usize;
    let place = move |index: usize| vec2((index % width) as f32, (index / width) as f32);
    (0..).map(place).zip(picture.bytes().as_chunks().0.iter().copied())
}

/// The smallest rectangle around all pixels of exactly this colour.
fn area_of(picture: &Pixels, color: Color) -> Rect {
    let color = color.to_bytes();
    let matching = pixels(picture).filter(|(_, pixel)| *pixel == color);
    matching.fold(Rect::NOTHING, |all, (min, _)| all.union(Rect { min, max: min + 1.0 }))
}

#[track_caller]
fn assert_pixel(picture: &Pixels, (x, y): (u32, u32), [r, g, b]: [u8; 3]) {
    let actual = picture.pixel(x, y);
    let is_near = actual.iter().zip([r, g, b, 255]).all(|(a, b)| a.abs_diff(b) <= 2);
    assert!(is_near, "({x}, {y}) is {actual:?}, not {:?}", [r, g, b]);
}
