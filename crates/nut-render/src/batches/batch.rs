use nut_draw::internal::{DepthGroup, Quad, Rope};
use nut_math::Rect;

use super::group::Group;
use super::layout::{Layout, Span};
use super::runs::Run;
use crate::RenderError;
use crate::device::Gpu;
use crate::uploader::{STAGING_BYTES, Uploader};

pub(crate) const QUAD_BYTES: u64 = size_of::<Quad>() as u64;
/// How far past the view quads are kept, as a share of the view's shorter side. More would mean
/// more quads drawn in vain, and less would have a moving camera cull more often.
const MARGIN: f32 = 0.25;

/// The quads of one list that are near one view, side by side in a GPU buffer.
#[derive(Default)]
pub(crate) struct Batch {
    buffer: Option<wgpu::Buffer>,
    layout: Layout,
    /// The layout before this one, kept for its memory.
    spare: Layout,
    groups: Vec<Group>,
}

impl Batch {
    pub fn buffer(&self) -> Option<&wgpu::Buffer> {
        self.buffer.as_ref()
    }

    pub fn runs(&self) -> &[Run] {
        &self.layout.runs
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
        std::mem::swap(&mut self.layout, &mut self.spare);
        self.layout.rebuild(rope, area, &self.spare);
        if self.layout.len() as u64 * QUAD_BYTES > gpu.limits.max_buffer_size {
            *self = Self::default();
            return gpu.faults.report(RenderError::OutOfMemory);
        }
        self.fit_buffer(gpu);
        self.upload(gpu, uploader, rope);
    }

    fn fit_buffer(&mut self, gpu: &Gpu) {
        let (_, is_new) =
            gpu.fit_vertex_buffer(&mut self.buffer, self.layout.len() as u64 * QUAD_BYTES);
        if is_new {
            self.layout.spans.iter_mut().for_each(|span| span.is_stale = true);
        }
    }

    /// Writes the stale spans, neighbours together, in pieces that fit a staging buffer.
    fn upload(&self, gpu: &Gpu, uploader: &mut Uploader, rope: &Rope) {
        let Some(buffer) = &self.buffer else { return };
        let block = |span: &Span| span.place.start as u64 * QUAD_BYTES / (STAGING_BYTES / 4);
        let go_together = |a: &Span, b: &Span| a.is_stale == b.is_stale && block(a) == block(b);
        let mut chunks = rope.chunks();
        for group in self.layout.spans.chunk_by(go_together) {
            let mut members = group.iter().zip(&mut chunks);
            if group[0].is_stale {
                let places = [group[0].place.start, group[group.len() - 1].place.end];
                let [start, end] = places.map(|place| place as u64 * QUAD_BYTES);
                let quads = members.by_ref().map(|(span, chunk)| self.layout.quads(span, chunk));
                uploader.write(gpu, buffer, start..end, quads.map(bytemuck::cast_slice));
            }
            // Keeps the chunks in step with the spans.
            members.for_each(drop);
        }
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
