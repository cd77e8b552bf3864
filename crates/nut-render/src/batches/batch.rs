use nut_draw::internal::{DepthGroup, Quad, Rope};
use nut_math::{Rect, Vec2};

use super::group::Group;
use super::layout::Layout;
use super::mirrors::{Mirrors, PATCH_COST};
use super::runs::Run;
use super::upload::{Upload, start_of_origins};
use crate::RenderError;
use crate::device::Gpu;
use crate::uploader::Uploader;

pub(crate) const QUAD_BYTES: u64 = size_of::<Quad>() as u64;
pub(super) const ORIGIN_BYTES: u64 = size_of::<Vec2>() as u64;
/// Using a mirror at all costs about as much as copying this many origins.
const MIRROR_COST: usize = 8192;
/// How far past the view quads are kept, as a share of the view's shorter side. More would mean
/// more quads drawn in vain, and less would have a moving camera cull more often.
const MARGIN: f32 = 0.25;

/// The quads of one list that are near one view, side by side in a GPU buffer. Their origins
/// are a second column in the same buffer.
#[derive(Default)]
pub(crate) struct Batch {
    buffer: Option<wgpu::Buffer>,
    layout: Layout,
    mirrors: Mirrors,
    groups: Vec<Group>,
}

impl Batch {
    /// The quads and the origins, each from the one with this index on.
    pub fn columns_from(&self, first: usize) -> Option<[wgpu::BufferSlice<'_>; 2]> {
        let (buffer, first) = (self.buffer.as_ref()?, first as u64);
        let starts = [first * QUAD_BYTES, start_of_origins(buffer) + first * ORIGIN_BYTES];
        Some(starts.map(|start| buffer.slice(start..)))
    }

    pub fn runs(&self) -> &[Run] {
        &self.layout.runs
    }

    pub fn holes(&self) -> usize {
        self.layout.holes
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// The size of its buffers.
    pub fn bytes(&self) -> u64 {
        let buffers = self.groups.iter().map(|group| &group.buffer).chain([&self.buffer]);
        buffers.flatten().map(wgpu::Buffer::size).sum()
    }

    /// Uploads the list's depth groups, which are new in every frame.
    pub fn update_groups(&mut self, gpu: &Gpu, uploader: &mut Uploader, sources: &[DepthGroup]) {
        self.groups.resize_with(sources.len(), Group::default);
        for (group, source) in self.groups.iter_mut().zip(sources) {
            group.update(gpu, uploader, source);
        }
    }

    /// Makes sure that the buffer holds every quad that touches `view`.
    pub fn update(&mut self, gpu: &Gpu, uploader: &mut Uploader, rope: &Rope, view: Rect) {
        let area = culling_area(self.layout.made_for.map(|(_, area)| area), view);
        if self.layout.made_for == Some((rope.stamp(), area)) {
            return;
        }
        let layout = &mut self.layout;
        layout.update(rope, area);
        let bytes = layout.len() as u64 * (QUAD_BYTES + ORIGIN_BYTES);
        if bytes > gpu.limits.max_buffer_size {
            *self = Self::default();
            return gpu.faults.report(RenderError::OutOfMemory);
        }
        let (buffer, is_new) = gpu.fit_vertex_buffer(&mut self.buffer, bytes);
        if is_new {
            layout.stale_quads.mark(0..layout.len());
            layout.stale_origins.mark(0..layout.len());
            layout.patches.clear();
            self.mirrors = Mirrors::default();
        }
        self.mirrors.fall_behind(layout);
        let cost_by_mirror =
            layout.stale_origins.quads() + layout.patches.len() * PATCH_COST + MIRROR_COST;
        for index in layout.patches.drain(..).map(|patch| patch.index as usize) {
            layout.stale_origins.mark(index..index + 1);
        }
        let mut upload = Upload { gpu, uploader, buffer, layout, rope };
        upload.column(0, &layout.stale_quads, |quads, _| quads);
        if cost_by_mirror < layout.stale_origins.quads() {
            upload.origins_by_mirror(&mut self.mirrors);
        } else {
            upload.column(start_of_origins(buffer), &layout.stale_origins, |_, origins| origins);
        }
        layout.stale_quads.clear();
        layout.stale_origins.clear();
    }
}

/// The rectangle to cull against. It stays put until the view leaves it or shrinks well within it.
fn culling_area(current: Option<Rect>, view: Rect) -> Rect {
    let fresh = view.grown(view.size().min_element() * MARGIN);
    let still_serves = |area: &Rect| {
        area.contains_rect(view) && area.size().cmple(fresh.size() * (1.0 + MARGIN * 2.0)).all()
    };
    current.filter(still_serves).unwrap_or(fresh)
}
