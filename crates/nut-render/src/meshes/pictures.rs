use std::borrow::Cow;

use nut_math::{UVec2, uvec2};
use nut_model::{MeshTexture, TextureWrap};

use crate::device::Gpu;

/// A model's texture on the GPU. It has mipmaps, since members are mostly far smaller than that.
pub(super) struct MeshPicture {
    pub view: wgpu::TextureView,
    pub sampler: wgpu::Sampler,
    pub bytes: u64,
}

impl MeshPicture {
    pub fn new(gpu: &Gpu, name: &str, source: &MeshTexture) -> Self {
        let mut size = uvec2(source.width, source.height);
        let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
            mip_level_count: size.max_element().ilog2() + 1,
            ..Gpu::texture_descriptor(
                name,
                size,
                wgpu::TextureFormat::Rgba8UnormSrgb,
                wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
            )
        });
        let (mut texels, mut bytes) = (Cow::from(source.rgba.as_chunks().0), 0);
        for level in 0..texture.mip_level_count() {
            if level > 0 {
                let smaller = (size / 2).max(UVec2::ONE);
                (texels, size) = (halved(&texels, size, smaller).into(), smaller);
            }
            gpu.write_level(&texture, level, texels.as_flattened());
            bytes += texels.len() as u64 * 4;
        }

        let [address_mode_u, address_mode_v] = source.wrap.map(|wrap| match wrap {
            TextureWrap::Repeat => wgpu::AddressMode::Repeat,
            TextureWrap::Mirror => wgpu::AddressMode::MirrorRepeat,
            TextureWrap::Clamp => wgpu::AddressMode::ClampToEdge,
        });
        let (blocky, smooth) = (wgpu::FilterMode::Nearest, wgpu::FilterMode::Linear);
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u,
            address_mode_v,
            mag_filter: if source.nearest { blocky } else { smooth },
            min_filter: smooth,
            mipmap_filter: wgpu::MipmapFilterMode::Linear,
            ..Default::default()
        });
        Self { view: texture.create_view(&Default::default()), sampler, bytes }
    }
}

/// Averages blocks of four. Squares are near enough to linear light, and transparent texels count
/// for almost nothing, so that they do not darken the edge of a cutout.
fn halved(texels: &[[u8; 4]], size: UVec2, smaller: UVec2) -> Vec<[u8; 4]> {
    let average = |index: u32| {
        let corner = uvec2(index % smaller.x, index / smaller.x) * 2;
        let block = [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE].map(|offset| {
            let at = (corner + offset).min(size - 1);
            texels[(at.y * size.x + at.x) as usize].map(u32::from)
        });
        let weight: u32 = block.iter().map(|texel| texel[3] + 1).sum();
        let [r, g, b] = [0, 1, 2].map(|channel| {
            let light: u32 = block.iter().map(|it| it[channel].pow(2) * (it[3] + 1)).sum();
            ((light as f32 / weight as f32).sqrt() + 0.5) as u8
        });
        [r, g, b, ((weight - 2) / 4) as u8]
    };
    (0..smaller.element_product()).map(average).collect()
}
