use std::ops::Range;

use bytemuck::cast_slice;
use nut_draw::Lighting;
use nut_draw::internal::{BatchKey, DepthGroup, Lens, MeshBatch, Shading};
use nut_math::{Color, Transform};

use super::runs::{self, Run};
use crate::RenderError;
use crate::device::Gpu;
use crate::uploader::{STAGING_BYTES, Uploader};

/// A depth group as it was when its layer was drawn, with its instances in one GPU buffer.
#[derive(Default)]
pub(crate) struct Group {
    pub key: u32,
    pub lens: Lens,
    pub to_world: Transform,
    pub time: Option<f32>,
    pub lighting: Lighting,
    pub tint: Color,
    pub flash: Color,
    pub members: Vec<Members>,
    /// The sprites that lie under the meshes, and those that stand among them.
    pub runs: [Vec<Run>; 2],
    /// Where the sprites, their depths and the shadows start in the buffer.
    pub starts: [u64; 3],
    pub shadows: u32,
    pub buffer: Option<wgpu::Buffer>,
}

/// A batch that is not empty.
pub(crate) struct Members {
    pub key: BatchKey,
    pub shading: Option<Shading>,
    pub count: u32,
    pub has_mirrored: bool,
    /// The bytes of the instances, of their floats, and of their lights and their times if any.
    pub columns: [Range<u64>; 4],
}

impl Group {
    pub fn update(&mut self, gpu: &Gpu, uploader: &mut Uploader, source: &DepthGroup) {
        let DepthGroup { key, lens, to_world, time, lighting, tint, flash, .. } = *source;
        (self.key, self.lens, self.to_world, self.time) = (key, lens, to_world, time);
        (self.lighting, self.tint, self.flash) = (lighting, tint, flash);

        let mut size = 0;
        let mut reserve = |column: &[u8]| {
            size += column.len() as u64;
            size - column.len() as u64..size
        };
        let own: [&[u8]; 3] = [
            cast_slice(&source.sprites),
            cast_slice(&source.sprite_depths),
            cast_slice(&source.shadows),
        ];
        self.starts = own.map(|column| reserve(column).start);
        self.shadows = source.shadows.len() as u32;
        let batches = source.batches.iter().filter(|batch| is_drawable(batch));
        self.members.clear();
        self.members.extend(batches.clone().map(|batch| Members {
            key: batch.key,
            shading: batch.shading,
            count: batch.instances().len() as u32,
            has_mirrored: batch.has_mirrored(),
            columns: columns(batch).map(&mut reserve),
        }));
        self.find_runs(source);

        if size > gpu.limits.max_buffer_size {
            *self = Self::default();
            return gpu.faults.report(RenderError::OutOfMemory);
        }
        let (buffer, _) = gpu.fit_vertex_buffer(&mut self.buffer, size);
        let all = own.into_iter().chain(batches.flat_map(columns));
        if size <= STAGING_BYTES {
            return uploader.write(gpu, buffer, 0..size, all);
        }
        let mut start = 0;
        for piece in all.flat_map(|column| column.chunks(STAGING_BYTES as usize / 4)) {
            uploader.write(gpu, buffer, start..start + piece.len() as u64, [piece]);
            start += piece.len() as u64;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty() && self.shadows == 0 && self.runs.iter().all(Vec::is_empty)
    }

    fn find_runs(&mut self, source: &DepthGroup) {
        let (underlay, standing) = source.sprites.split_at(source.underlay);
        for (runs, (first, quads)) in
            self.runs.iter_mut().zip([(0, underlay), (underlay.len(), standing)])
        {
            runs.clear();
            quads.iter().for_each(|quad| runs::extend(runs, quad.texture, 1));
            runs.iter_mut().for_each(|it| it.quads = it.quads.start + first..it.quads.end + first);
        }
    }
}

fn is_drawable(batch: &MeshBatch) -> bool {
    let count = batch.instances().len();
    count > 0
        && batch.key.layout.is_valid()
        && batch.data().len() == count * usize::from(batch.key.layout.floats)
}

fn columns(batch: &MeshBatch) -> [&[u8]; 4] {
    let all = ..batch.instances().len();
    [
        cast_slice(batch.instances()),
        cast_slice(batch.data()),
        cast_slice(batch.lights.get(all).unwrap_or_default()),
        cast_slice(batch.times.get(all).unwrap_or_default()),
    ]
}
