//! A few moves all through a long list would take either a copy command each or a new copy of every
//! origin. So the origins are kept in staging buffers from frame to frame, only the moves are
//! written there, and the GPU copies the lot.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bytemuck::{bytes_of, cast_slice};
use nut_draw::internal::Rope;

use super::layout::{Layout, Patch};
use super::stale::Stale;
use crate::RenderError;
use crate::device::Gpu;

const ORIGIN_BYTES: usize = super::batch::ORIGIN_BYTES as usize;
/// Writing one origin by itself costs about as much as copying this many in a row.
pub(super) const PATCH_COST: usize = 16;

/// There are as many as frames that have been on their way at once.
#[derive(Default)]
pub(super) struct Mirrors(Vec<Mirror>);

struct Mirror {
    buffer: wgpu::Buffer,
    /// False while the GPU has yet to read it.
    is_mapped: Arc<AtomicBool>,
    /// What it lacks. The stale blocks are written after the patches.
    patches: Vec<Patch>,
    stale: Stale,
}

impl Mirrors {
    /// Notes what has just changed in a layout.
    pub fn fall_behind(&mut self, layout: &Layout) {
        for mirror in &mut self.0 {
            mirror.patches.extend_from_slice(&layout.patches);
            mirror.stale.include(&layout.stale_origins);
            if mirror.patches.len() > layout.len() / 4 {
                mirror.patches.clear();
                mirror.stale.mark(0..layout.len());
            }
        }
    }

    /// A buffer of `capacity` origins that has those of the layout, for commands in `encoder`.
    pub fn catch_up(
        &mut self,
        gpu: &Gpu,
        encoder: &wgpu::CommandEncoder,
        (layout, rope): (&Layout, &Rope),
        capacity: u64,
    ) -> Result<&wgpu::Buffer, RenderError> {
        let free = self.0.iter().position(|it| it.is_mapped.swap(false, Ordering::Acquire));
        let mirror = match free {
            Some(index) => &mut self.0[index],
            None => self.0.push_mut(Mirror::new(gpu, capacity, layout.len())),
        };
        mirror.write(layout, rope).map_err(RenderError::refused)?;
        mirror.buffer.unmap();
        let is_mapped = mirror.is_mapped.clone();
        encoder.map_buffer_on_submit(&mirror.buffer, wgpu::MapMode::Write, .., move |result| {
            is_mapped.store(result.is_ok(), Ordering::Release);
        });
        Ok(&mirror.buffer)
    }
}

impl Mirror {
    fn new(gpu: &Gpu, capacity: u64, len: usize) -> Self {
        let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("origins"),
            size: capacity * ORIGIN_BYTES as u64,
            usage: wgpu::BufferUsages::MAP_WRITE | wgpu::BufferUsages::COPY_SRC,
            mapped_at_creation: true,
        });
        let mut stale = Stale::default();
        stale.mark(0..len);
        Self { buffer, is_mapped: Arc::default(), patches: Vec::new(), stale }
    }

    fn write(&mut self, layout: &Layout, rope: &Rope) -> Result<(), wgpu::MapRangeError> {
        let mut mapped = self.buffer.get_mapped_range_mut(..)?;
        let mut mapped = mapped.slice(..);
        let bytes = |at: usize, count: usize| -> Range<_> {
            at * ORIGIN_BYTES..(at + count) * ORIGIN_BYTES
        };
        for Patch { index, origin } in self.patches.drain(..) {
            mapped.slice(bytes(index as usize, 1)).copy_from_slice(bytes_of(&origin));
        }
        for stretch in self.stale.stretches(layout.len(), 0) {
            let mut at = stretch.start;
            for (_, origins) in layout.contents(rope, stretch) {
                mapped.slice(bytes(at, origins.len())).copy_from_slice(cast_slice(origins));
                at += origins.len();
            }
        }
        self.stale.clear();
        Ok(())
    }
}
