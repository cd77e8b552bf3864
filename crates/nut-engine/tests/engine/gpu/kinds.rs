//! Patches, particles, trails and bitmap fonts.

use nut_engine::prelude::*;

use super::{area_of, assert_pixel, on_each_backend, pixels, square, start, still};
use crate::support::app;

const HALF_WHITE: Color = Color::WHITE.with_alpha(0.5);

/// A white trail at half opacity, whose node visits a point on each tick.
fn trailing(cx: &mut Context, path: fn(f32) -> Vec2) -> impl FnMut(&mut Context) + use<> {
    let trail = Trail::new(9.0, 8.0).width_over_life([1.0]).color_over_life([HALF_WHITE]);
    let (node, mut tick) = (cx.stage.graph.add(trail.at(path(0.0))), 0.0);
    move |cx: &mut Context| {
        tick += 1.0;
        cx.stage.graph[node].set_position(path(tick));
    }
}

#[test]
fn translucent_patches_show_no_seam_at_any_zoom_angle_or_filter() {
    on_each_backend(|backend| {
        for (filter, zoom, angle) in
            [(Filter::Linear, 1.37, 0.0), (Filter::Nearest, 0.73, 0.0), (Filter::Linear, 2.1, 0.4)]
        {
            let mut game = still(backend, app(), |cx| {
                square(cx, 9, Color::RED);
                let image = square(cx, 9, HALF_WHITE).image.with_filter(filter);
                square(cx, 9, Color::GREEN);
                let graph = &mut cx.stage.graph;
                let group = graph.add(Group.at((0.3, 0.6)).scaled(zoom).rotated(angle));
                graph.add_to(group, RepeatingSprite::endless(image).with_offset((0.4, 2.7)));
                graph.add_to(group, NineSlice::new(image, (130.5, 130.5)).tiled());
            });
            let picture = game.screenshot().unwrap();
            for (place, _) in pixels(&picture) {
                assert_pixel(&picture, place.as_uvec2().into(), [192; 3]);
            }
        }
    });
}

#[test]
fn a_translucent_trail_is_even_through_curves_and_corners() {
    let paths: [fn(f32) -> Vec2; 2] = [
        |tick| Vec2::from_angle(tick * 0.25) * 15.0,
        |tick| vec2(tick.min(10.0), (tick - 10.0).max(0.0)) * 3.0 - 18.0,
    ];
    on_each_backend(|backend| {
        for path in paths {
            let mut game = start(backend, app(), |cx| trailing(cx, path));
            let picture = game.run(20).unwrap().screenshot().unwrap();
            assert!(pixels(&picture).all(|(_, pixel)| pixel[0] <= 136));
            for step in 10..190 {
                let place = path(step as f32 * 0.1) + vec2(32.0, 24.0);
                assert_pixel(&picture, place.as_uvec2().into(), [128; 3]);
            }
        }
    });
}

#[test]
fn particles_freeze_in_a_hit_stop_and_come_back_with_a_snapshot() {
    on_each_backend(|backend| {
        let mut game = still(backend, app(), |cx| {
            let style = ParticleStyle::squares(4.0).with_speed(60.0..60.0).with_direction(0.0, 0.0);
            cx.stage.graph.add(style.burst(1));
            cx.stage.graph.add(style.unscaled().burst(1).at((0.0, 10.0)).tinted(Color::RED));
        });
        let snapshot = game.run(10).unwrap().stage().snapshot();
        let before = game.screenshot().unwrap();
        game.stage_mut().clocks.hit_stop(1.0);
        let picture = game.run(5).unwrap().screenshot().unwrap();
        assert_eq!(area_of(&picture, Color::WHITE), Rect::new(40.0, 22.0, 4.0, 4.0));
        assert_eq!(area_of(&picture, Color::RED), Rect::new(45.0, 32.0, 4.0, 4.0));
        game.stage_mut().restore(&snapshot);
        assert_eq!(game.screenshot().unwrap(), before);
    });
}

#[test]
fn a_rewind_shows_particles_and_trails_as_they_were() {
    on_each_backend(|backend| {
        let mut game = start(backend, app(), |cx| {
            cx.stage.keep_history(2.0);
            cx.stage.graph.add(ParticleStyle::dots(3.0).with_life(0.2..0.3).burst(30));
            trailing(cx, |tick| vec2(tick * 2.0 - 20.0, 15.0))
        });
        let before = game.run(10).unwrap().screenshot().unwrap();
        assert_eq!(game.run(20).unwrap().stage().graph.len(), 1);
        for _ in 0..20 {
            game.stage_mut().rewind(1.0);
            game.run(1).unwrap();
        }
        assert_eq!(game.screenshot().unwrap(), before);
    });
}

fn checkered(x: u32, y: u32) -> Color {
    [Color::WHITE, Color::RED, Color::TRANSPARENT][((x + 2 * y) % 3) as usize]
}

fn checkered_font(cx: &mut Context) -> Font {
    let (image, grid) = (Pixels::from_fn(10, 5, checkered), FontGrid::new(5, 5, "AB"));
    cx.assets.resources.add_grid_font("checkered", image, &grid).unwrap()
}

#[test]
fn a_bitmap_font_is_exact_to_the_texel_at_whole_sizes() {
    on_each_backend(|backend| {
        for scale in 1..=4 {
            let mut game = still(backend, app(), |cx| {
                let label = Label::new("AB").with_font(checkered_font(cx));
                cx.stage.graph.add_to_screen(label.with_size(5.0 * scale as f32).at((0.4, -0.3)));
            });
            let expected = Pixels::from_fn(64, 48, |x, y| {
                let is_inside = x < 10 * scale && y < 5 * scale;
                if is_inside {
                    checkered(x / scale, y / scale).with_alpha(1.0)
                } else {
                    Color::BLACK
                }
            });
            assert!(game.screenshot().unwrap() == expected, "at {scale} times");
        }
    });
}

#[test]
fn all_kinds_share_one_draw_call_with_sprites() {
    on_each_backend(|backend| {
        let mut game = start(backend, app(), |cx| {
            let (sprite, font) = (square(cx, 6, Color::BLUE), checkered_font(cx));
            let graph = &mut cx.stage.graph;
            graph.add(RepeatingSprite::endless(sprite.image));
            graph.add(ParticleStyle::dots(3.0).stream(100.0));
            graph.add(NineSlice::new(sprite.image, (20.0, 20.0)));
            graph.add(Label::new("AB").with_font(font));
            graph.add(ParticleStyle::image(sprite.image).burst(5));
            graph.add(sprite);
            trailing(cx, |tick| vec2(tick, 0.0))
        });
        assert_eq!(game.run(10).unwrap().draw().unwrap().draw_calls, 1);
    });
}
