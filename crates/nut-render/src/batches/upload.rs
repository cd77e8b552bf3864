//! Carries what is stale of a layout to its instance buffer.

use bytemuck::Pod;
use nut_draw::internal::{Quad, Rope};
use nut_math::Vec2;

use super::batch::{ORIGIN_BYTES, QUAD_BYTES};
use super::layout::Layout;
use super::mirrors::Mirrors;
use super::stale::Stale;
use crate::device::Gpu;
use crate::uploader::{STAGING_BYTES, Uploader};

/// Copying this many bytes in vain costs about as much as starting another write.
const BYTES_PER_WRITE: usize = 16 << 10;

pub(super) struct Upload<'a> {
    pub gpu: &'a Gpu,
    pub uploader: &'a mut Uploader,
    pub buffer: &'a wgpu::Buffer,
    pub layout: &'a Layout,
    pub rope: &'a Rope,
}

impl<'a> Upload<'a> {
    /// Writes what is stale of the column at `offset`, in pieces that fit a staging buffer.
    pub fn column<T: Pod>(
        &mut self,
        offset: u64,
        stale: &Stale,
        pick: impl Fn(&'a [Quad], &'a [Vec2]) -> &'a [T],
    ) {
        let most = STAGING_BYTES as usize / size_of::<T>();
        for stretch in stale.stretches(self.layout.len(), BYTES_PER_WRITE / size_of::<T>()) {
            for start in stretch.clone().step_by(most) {
                let end = stretch.end.min(start + most);
                let pieces = self.layout.contents(self.rope, start..end);
                let bytes =
                    pieces.map(|(quads, origins)| bytemuck::cast_slice(pick(quads, origins)));
                let [start, end] = [start, end].map(|it| offset + (it * size_of::<T>()) as u64);
                self.uploader.write(self.gpu, self.buffer, start..end, bytes);
            }
        }
    }

    pub fn origins_by_mirror(&mut self, mirrors: &mut Mirrors) {
        let Self { gpu, buffer, layout, rope, .. } = *self;
        let encoder = self.uploader.encoder(gpu);
        match mirrors.catch_up(gpu, encoder, (layout, rope), capacity(buffer)) {
            Ok(mirror) => {
                let size = layout.len() as u64 * ORIGIN_BYTES;
                encoder.copy_buffer_to_buffer(mirror, 0, buffer, start_of_origins(buffer), size);
                self.uploader.bytes += size;
            }
            Err(error) => gpu.faults.report(error),
        }
    }
}

/// How many quads a buffer has room for.
fn capacity(buffer: &wgpu::Buffer) -> u64 {
    buffer.size() / (QUAD_BYTES + ORIGIN_BYTES)
}

pub(super) fn start_of_origins(buffer: &wgpu::Buffer) -> u64 {
    capacity(buffer) * QUAD_BYTES
}
