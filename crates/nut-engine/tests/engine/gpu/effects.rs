//! Effects on the nodes of a whole game.

use super::*;

const INVERT: &str = "fn fragment(in: Fragment) -> vec4f {
    let color = sample(in.uv);
    return vec4f(1.0 - color.rgb, color.a);
}";

fn app() -> App {
    App::new("effects").with_size(64, 64)
}

#[test]
fn a_mistake_in_a_shader_file_is_an_error_with_its_name_and_line_without_a_gpu() {
    let folder = tempfile::tempdir().unwrap();
    let source = INVERT.replace("color.a)", "colour.a)").replace('\n', "\r\n");
    std::fs::write(folder.path().join("invert.wgsl"), format!("\u{feff}{source}")).unwrap();
    let game = app().headless(|cx| {
        cx.assets.mount(folder.path());
        cx.assets.shader("invert.wgsl")?;
        Ok(idle)
    });
    let message = game.err().unwrap().to_string();
    assert!(message.contains("invert.wgsl\", line 3: ") && message.contains("colour"), "{message}");
}

#[test]
fn flashing_and_added_nodes_share_the_draw_call_of_plain_ones() {
    on_each_backend(|backend| {
        let mut game = still(backend, app(), |cx| {
            let dark = square(cx, 8, Color::hex(0x402010));
            let graph = &mut cx.stage.graph;
            let [_, hit] = [-20.0, 0.0].map(|x| graph.add(dark.at((x, 0.0))));
            graph[hit].set_flash(Color::WHITE);
            graph.add(dark.at((20.0, 0.0)));
            graph.add(dark.at((20.0, 0.0)).blended(Blend::Add));
        });
        assert_eq!(game.draw().unwrap().draw_calls, 1);
        let picture = game.screenshot().unwrap();
        assert_pixel(&picture, (12, 32), [0x40, 0x20, 0x10]);
        assert_pixel(&picture, (32, 32), [255; 3]);
        assert_pixel(&picture, (52, 32), [0x80, 0x40, 0x20]);
    });
}

#[test]
fn a_clip_follows_the_camera_and_the_displays_scale() {
    on_each_backend(|backend| {
        let mut game = still(backend, app(), |cx| {
            let red = square(cx, 64, Color::RED);
            let panel = cx.stage.graph.add(Group.clipped(Rect::new(0.0, 0.0, 5.0, 3.0)));
            cx.stage.graph.add_to(panel, red);
            (cx.stage.camera.position, cx.stage.camera.zoom) = (vec2(4.0, 0.0), 2.0);
        });
        let picture = game.resize(128, 128, 2.0).screenshot().unwrap();
        assert_eq!(area_of(&picture, Color::RED), Rect::new(48.0, 64.0, 20.0, 12.0));
    });
}

#[test]
fn a_sprite_shows_what_nodes_draw_on_its_target_in_the_same_frame() {
    on_each_backend(|backend| {
        let mut game = still(backend, app(), |cx| {
            let (target, red) =
                (cx.assets.add_target("tv", 16, 8).unwrap(), square(cx, 4, Color::RED));
            let graph = &mut cx.stage.graph;
            graph.add(Sprite::new(target));
            let programme = graph.add(Group.drawn_to(target));
            graph.add_to(programme, red.at((2.0, 2.0)));
        });
        let picture = game.screenshot().unwrap();
        assert_eq!(area_of(&picture, Color::RED), Rect::new(24.0, 28.0, 4.0, 4.0));
    });
}

#[test]
fn a_world_shader_spares_the_hud_and_a_screen_shader_does_not() {
    on_each_backend(|backend| {
        let mut invert = None;
        let mut game = still(backend, app(), |cx| {
            invert = cx.assets.add_shader("invert", INVERT).ok();
            let red = square(cx, 8, Color::RED);
            cx.stage.graph.add(red);
            cx.stage.graph.add_to_screen(red);
        });
        let (red, cyan) = ([255, 0, 0], [0, 255, 255]);
        for (world, screen, expected) in [
            (invert, None, [cyan, red]),
            (None, invert, [cyan, cyan]),
            (invert, invert, [red, cyan]),
        ] {
            game.stage_mut().graph.set_world_shader(world);
            game.stage_mut().graph.set_screen_shader(screen);
            let picture = game.screenshot().unwrap();
            assert_pixel(&picture, (32, 32), expected[0]);
            assert_pixel(&picture, (1, 1), expected[1]);
        }
    });
}

#[test]
fn a_shaders_time_is_that_of_the_stages_clock() {
    on_each_backend(|backend| {
        let mut game = still(backend, app(), |cx| {
            let source = "fn fragment(in: Fragment) -> vec4f { return vec4f(in.time, 0, 0, 1); }";
            let (clock, dot) = (cx.assets.add_shader("clock", source), square(cx, 8, Color::BLUE));
            cx.stage.graph.add(dot.shaded(clock.unwrap()));
            cx.stage.clocks.set_scale(ZoneId::GLOBAL, 0.5).unwrap();
        });
        assert_pixel(&game.run(48).unwrap().screenshot().unwrap(), (32, 32), [102, 0, 0]);
    });
}
