use nut_draw::Layer;
use nut_math::{Color, Rect, Transform, uvec2};
use wgpu::TextureFormat::{Bgra8Unorm, R8Unorm, Rgba8Unorm};
use wgpu::TextureUsages as Usages;

use super::on_each_backend;
use crate::device::Gpu;
use crate::target::read_back;
use crate::wgpu_31::GuestRenderer;

fn guest_on(gpu: &Gpu, format: wgpu::TextureFormat) -> Result<GuestRenderer, crate::RenderError> {
    GuestRenderer::new(&gpu.adapter, &gpu.device, &gpu.queue, format)
}

#[test]
fn each_frame_goes_to_the_texture_that_was_lent_for_it() {
    on_each_backend(|rig| {
        let list = rig.list(|canvas| canvas.rect(Rect::new(0.0, 0.0, 4.0, 4.0), Color::RED));
        let gpu = &rig.renderer.gpu;
        let mut guest = guest_on(gpu, Rgba8Unorm).unwrap();
        let drawn = [(8, Color::BLUE), (20, Color::GREEN)].map(|(side, clear)| {
            let usage = Usages::RENDER_ATTACHMENT | Usages::COPY_SRC;
            let texture = gpu.texture("lent", uvec2(side, side), Rgba8Unorm, usage);
            let mut frame = guest.frame(&texture, clear).unwrap();
            frame.draw(Layer::new(&list, Transform::IDENTITY));
            assert!(frame.finish(&rig.resources).unwrap().drawn);
            (texture, clear)
        });
        for (texture, clear) in drawn {
            let pixels = read_back(gpu, &texture).unwrap();
            assert_eq!(pixels.bytes().first_chunk(), Some(&Color::RED.to_bytes()));
            assert_eq!(pixels.bytes().last_chunk(), Some(&clear.to_bytes()));
        }
    });
}

#[test]
fn a_texture_that_will_not_do_is_refused_with_the_reason() {
    on_each_backend(|rig| {
        let gpu = &rig.renderer.gpu;
        assert!(guest_on(gpu, R8Unorm).unwrap_err().to_string().contains("R8Unorm"));
        let mut guest = guest_on(gpu, Rgba8Unorm).unwrap();
        for (format, usage, reason) in [
            (Bgra8Unorm, Usages::RENDER_ATTACHMENT, "is Bgra8Unorm"),
            (Rgba8Unorm, Usages::TEXTURE_BINDING, "RENDER_ATTACHMENT"),
        ] {
            let texture = gpu.texture("lent", uvec2(8, 8), format, usage);
            let error = guest.frame(&texture, Color::BLACK).err().unwrap();
            assert!(error.to_string().contains(reason), "{error}");
        }
    });
}
