//! The draw calls of meshes and shadows.

use super::{Bound, Playback};
use crate::batches::Group;
use crate::plan::{GroupDraw, MeshDraw};

impl<'a> Playback<'a> {
    pub(super) fn shadows(
        &mut self,
        pass: &mut wgpu::RenderPass<'_>,
        draw: &GroupDraw,
        bound: &mut Bound,
    ) -> Option<()> {
        let (group, buffer) = self.group(draw.batch, draw.group)?;
        pass.set_pipeline(&self.meshes?.pipelines.shadows);
        self.bind_view(pass, draw.view, draw.scissor, bound);
        let [.., shadows] = group.starts;
        pass.set_vertex_buffer(0, buffer.slice(shadows..));
        pass.draw(0..4, 0..group.shadows);
        self.stats.draw_calls += 1;
        Some(())
    }

    pub(super) fn meshes(
        &mut self,
        pass: &mut wgpu::RenderPass<'_>,
        draw: &MeshDraw,
        bound: &mut Bound,
    ) -> Option<()> {
        let (group, buffer) = self.group(draw.group.batch, draw.group.group)?;
        let (members, model) = (&group.members[draw.members], self.meshes?.model(draw.model)?);
        pass.set_pipeline(&self.meshes?.pipelines.built[draw.pipeline]);
        self.bind_view(pass, draw.group.view, draw.group.scissor, bound);
        pass.set_bind_group(1, &model.parts[draw.part.material], &[]);
        pass.set_bind_group(2, &self.texture(draw.image).binding, &[]);
        self.data.materials.bind(pass, draw.material);
        pass.set_index_buffer(model.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.set_vertex_buffer(0, model.vertices.slice(..));
        for (slot, column) in (1..).zip(members.columns.iter().filter(|it| !it.is_empty())) {
            pass.set_vertex_buffer(slot, buffer.slice(column.clone()));
        }
        pass.draw_indexed(draw.part.indices.clone(), 0, 0..members.count);
        self.stats.draw_calls += 1;
        self.stats.triangles += draw.part.indices.len() as u64 / 3 * u64::from(members.count);
        Some(())
    }

    pub(super) fn group(
        &self,
        batch: usize,
        index: usize,
    ) -> Option<(&'a Group, &'a wgpu::Buffer)> {
        let group = &self.batches[batch].groups()[index];
        Some((group, group.buffer.as_ref()?))
    }
}
