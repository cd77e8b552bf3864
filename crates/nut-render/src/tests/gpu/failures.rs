use nut_math::uvec2;

use super::*;

#[test]
fn a_target_without_pixels_skips_frames_and_makes_no_textures_until_it_is_restored() {
    for mut renderer in fresh_renderers() {
        let rig = &mut Rig::new(&mut renderer);
        let image = rig.add("red", Pixels::filled(4, 4, Color::RED));
        let list = rig.list(|it| it.sprite(image, Vec2::ONE));
        for size in [uvec2(0, 0), uvec2(800, 0)] {
            rig.renderer.resize(size);
            assert_eq!(rig.show(&list, Transform::IDENTITY), FrameStats::default());
            assert_eq!(rig.renderer.screenshot(), Err(RenderError::NoScreenshot));
        }
        rig.renderer.resize(uvec2(8, 8));
        assert!(rig.show(&list, Transform::IDENTITY).drawn);
        assert_eq!(rig.screenshot().pixel(1, 1), Color::RED.to_bytes());
    }
}

#[test]
fn size_limits_come_from_the_adapter() {
    on_each_backend(|rig| {
        let limit = rig.renderer.gpu.adapter.limits().max_texture_dimension_2d;
        assert!(limit > wgpu::Limits::downlevel_webgl2_defaults().max_texture_dimension_2d);
        rig.renderer.resize(uvec2(limit + 1, 2));
        let error = rig.try_frame(|frame| frame).unwrap_err();
        assert!(matches!(error, RenderError::TooLarge { .. }), "{error}");
        rig.renderer.resize(uvec2(limit, 2));
        rig.try_frame(|frame| frame).unwrap();
        assert_eq!(rig.screenshot().size(), uvec2(limit, 2));
    });
}

#[test]
fn an_oversized_or_damaged_texture_is_named_once_and_the_rest_is_drawn() {
    on_each_backend(|rig| {
        let limit = rig.renderer.gpu.limits.max_texture_dimension_2d;
        let too_large =
            format!("{}x8, but this graphics adapter allows at most {limit} ", limit + 1);
        for (width, cause) in [(limit + 1, too_large.as_str()), (8, "not a readable PNG")] {
            let frame = Frame::v1("a", "a", 0, [0, 0, 8, 8], [0; 2], [8; 2], [0.0; 2]);
            let region = packed(uvec2(width, 8), b"GIF89a".to_vec(), frame);
            let list = rig.list(|it| it.rect(TARGET, Color::RED).sprite(region, Vec2::ZERO));
            let error = rig.try_frame(|it| it.draw(Layer::new(&list, Transform::IDENTITY)));
            let message = error.unwrap_err().to_string();
            assert!(message.contains("page.png") && message.contains(cause), "{message}");
            assert_eq!(rig.screenshot(), Pixels::filled(SIDE, SIDE, Color::RED));
            assert_eq!(rig.show(&list, Transform::IDENTITY).textures, 0);
        }
    });
}

#[test]
fn a_command_that_wgpu_refuses_is_an_error_and_the_next_frame_is_drawn() {
    on_each_backend(|rig| {
        rig.renderer.gpu.buffer("too large", u64::MAX - 7, wgpu::BufferUsages::VERTEX);
        assert!(matches!(rig.try_frame(|frame| frame), Err(RenderError::Refused(_))));
        assert!(rig.try_frame(|frame| frame).unwrap().drawn);
    });
}

#[test]
fn a_list_too_long_for_a_buffer_is_out_of_memory() {
    for mut renderer in fresh_renderers() {
        renderer.gpu.limits.max_buffer_size = 1 << 16;
        let rig = &mut Rig::new(&mut renderer);
        let list = rig.list(|canvas| (0..2000).fold(canvas, |it, _| it.rect(TARGET, Color::RED)));
        let outcome = rig.try_frame(|it| it.draw(Layer::new(&list, Transform::IDENTITY)));
        assert_eq!(outcome, Err(RenderError::OutOfMemory));
    }
}

#[test]
fn a_lost_device_is_an_error_from_then_on() {
    for mut renderer in fresh_renderers() {
        let rig = &mut Rig::new(&mut renderer);
        rig.picture(Transform::IDENTITY, |it| it.rect(TARGET, Color::RED));
        rig.renderer.gpu.device.destroy();
        for round in 0..12 {
            rig.renderer.wait_idle();
            rig.renderer.resize(UVec2::splat(9 + round));
            let image = rig.add("new", Pixels::filled(1100 + round, 1, Color::RED));
            let list = rig.list(|it| it.sprite(image, Vec2::ZERO));
            let layer = Layer::new(&list, Transform::IDENTITY);
            let outcome = rig.try_frame(|frame| frame.begin_overlay(0.5).draw(layer));
            assert!(matches!(outcome, Err(RenderError::DeviceLost(_))), "{outcome:?}");
            assert!(matches!(rig.renderer.screenshot(), Err(RenderError::DeviceLost(_))));
        }
    }
}
