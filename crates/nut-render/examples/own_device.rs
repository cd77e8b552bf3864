//! Draws with a wgpu device that the program has opened itself, and reads the picture back.

use std::error::Error;

use nut_draw::{Canvas, DrawList, Layer, Resources};
use nut_math::{Color, Transform};
use nut_render::wgpu_31::GuestRenderer;

const SIDE: u32 = 64;
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8UnormSrgb;
const SKY: Color = Color::hex(0x4d3479);
const SUN: Color = Color::hex(0xffa043);

fn main() -> Result<(), Box<dyn Error>> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    let adapter = pollster::block_on(instance.request_adapter(&Default::default()))?;
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
    let texture = device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: SIDE, height: SIDE, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: FORMAT,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
        view_formats: &[],
        texture_binding_view_dimension: None,
    });

    let mut resources = Resources::default();
    let mut list = DrawList::new();
    list.paint(Canvas::new().circle((32.0, 32.0), 20.0, SUN), &mut resources, 1.0);

    let mut renderer = GuestRenderer::new(&adapter, &device, &queue, FORMAT)?;
    let mut frame = renderer.frame(&texture, SKY)?;
    frame.draw(Layer::new(&list, Transform::IDENTITY));
    frame.finish(&resources)?;

    let bytes = read_back(&device, &queue, &texture)?;
    for (name, at, color) in [("corner", 0, SKY), ("middle", 32 * SIDE + 32, SUN)] {
        let pixel: [u8; 4] = bytes.as_chunks().0[at as usize];
        println!("the {name} is {pixel:?}");
        assert!(pixel.iter().zip(color.to_bytes()).all(|(got, wanted)| got.abs_diff(wanted) <= 1));
    }
    Ok(())
}

fn read_back(
    device: &wgpu::Device,
    queue: &wgpu::Queue,
    texture: &wgpu::Texture,
) -> Result<Vec<u8>, Box<dyn Error>> {
    let buffer = device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: u64::from(4 * SIDE * SIDE),
        usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
        mapped_at_creation: false,
    });
    let layout =
        wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * SIDE), ..Default::default() };
    let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
    let mut encoder = device.create_command_encoder(&Default::default());
    encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
    queue.submit([encoder.finish()]);
    buffer.map_async(wgpu::MapMode::Read, .., |_| {});
    device.poll(wgpu::PollType::wait_indefinitely())?;
    Ok(buffer.get_mapped_range(..)?.to_vec())
}
