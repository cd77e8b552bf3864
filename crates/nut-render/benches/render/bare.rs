//! The sprites of `moving` as one instanced wgpu draw with no features: a position and a tint.

use std::time::Instant;

use nut_math::Vec2;

const SHADER: &str = "
    @group(0) @binding(0) var page: texture_2d<f32>;
    @group(0) @binding(1) var bilinear: sampler;
    struct Out { @builtin(position) at: vec4f, @location(0) uv: vec2f, @location(1) tint: vec4f }

    @vertex
    fn vertex(@builtin(vertex_index) i: u32, @location(0) at: vec2f, @location(1) tint: vec4f) -> Out {
        let corner = vec2f(vec2u(i & 1u, i >> 1u));
        let clip = (at + corner * 8.0 - 4.0) / vec2f(640.0, -360.0) + vec2f(-1.0, 1.0);
        return Out(vec4f(clip, 0.0, 1.0), corner, tint);
    }

    @fragment
    fn fragment(in: Out) -> @location(0) vec4f {
        return textureSample(page, bilinear, in.uv) * in.tint;
    }
";
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// Gives a function that draws this many sprites at some places and waits for them. It returns the
/// milliseconds until they were submitted, and until they were drawn.
pub fn new(count: usize) -> impl FnMut(&[Vec2]) -> [f64; 2] {
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter = pollster::block_on(instance.request_adapter(&Default::default())).unwrap();
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default())).unwrap();
    let (target, page) = (texture(&device, 1280, 720), texture(&device, 8, 8));
    let rows = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(32), ..Default::default() };
    queue.write_texture(page.texture().as_image_copy(), &[255; 256], rows, page.texture().size());

    let pipeline = pipeline(&device);
    let linear = wgpu::FilterMode::Linear;
    let sampler =
        wgpu::SamplerDescriptor { mag_filter: linear, min_filter: linear, ..Default::default() };
    let sampler = device.create_sampler(&sampler);
    let binding = device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipeline.get_bind_group_layout(0),
        entries: &[
            wgpu::BindGroupEntry {
                binding: 0,
                resource: wgpu::BindingResource::TextureView(&page),
            },
            wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Sampler(&sampler) },
        ],
    });
    let mut sprites = vec![[0_u32; 3]; count];
    let buffer = device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: size_of_val(&sprites[..]) as u64,
        usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    });

    move |places| {
        let start = Instant::now();
        for (sprite, at) in sprites.iter_mut().zip(places) {
            *sprite = [at.x.to_bits(), at.y.to_bits(), u32::MAX];
        }
        queue.write_buffer(&buffer, 0, bytemuck::cast_slice(&sprites));
        let mut encoder = device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &target,
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            })],
            ..Default::default()
        });
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &binding, &[]);
        pass.set_vertex_buffer(0, buffer.slice(..));
        pass.draw(0..4, 0..count as u32);
        drop(pass);
        queue.submit([encoder.finish()]);
        let submitted = start.elapsed();
        device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        [submitted, start.elapsed()].map(|time| time.as_secs_f64() * 1000.0)
    }
}

fn texture(device: &wgpu::Device, width: u32, height: u32) -> wgpu::TextureView {
    use wgpu::TextureUsages as Usages;
    let descriptor = wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        format: FORMAT,
        usage: Usages::RENDER_ATTACHMENT | Usages::TEXTURE_BINDING | Usages::COPY_DST,
        dimension: wgpu::TextureDimension::D2,
        sample_count: 1,
        mip_level_count: 1,
        texture_binding_view_dimension: None,
        view_formats: &[],
    };
    device.create_texture(&descriptor).create_view(&Default::default())
}

fn pipeline(device: &wgpu::Device) -> wgpu::RenderPipeline {
    let source = wgpu::ShaderSource::Wgsl(SHADER.into());
    let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
    let buffers = &[Some(wgpu::VertexBufferLayout {
        array_stride: 12,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Unorm8x4],
    })];
    let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    let targets = &[Some(wgpu::ColorTargetState { blend, ..FORMAT.into() })];
    let (entry_point, options) = (None, wgpu::PipelineCompilationOptions::default);
    let topology = wgpu::PrimitiveTopology::TriangleStrip;
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        vertex: wgpu::VertexState { module, entry_point, compilation_options: options(), buffers },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point,
            compilation_options: options(),
            targets,
        }),
        primitive: wgpu::PrimitiveState { topology, ..Default::default() },
        label: None,
        layout: None,
        cache: None,
        multisample: Default::default(),
        depth_stencil: None,
        multiview_mask: None,
    })
}
