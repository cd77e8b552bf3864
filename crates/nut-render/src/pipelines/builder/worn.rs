//! Pipelines for sprites that wear a material.

use nut_draw::internal::Program;

use super::{Builder, module};
use crate::materials::Variant;
use crate::pipelines::{PipelineKey, SHADER};

const VARYINGS: &str = include_str!("../../shaders/worn.wgsl");
const VERTEX: &str = include_str!("../../shaders/worn_vertex.wgsl");
const FRAGMENT: &str = include_str!("../../shaders/worn_fragment.wgsl");

impl Builder {
    /// The two stages are separate modules, so that the game's names cannot meet the renderer's.
    pub(super) fn worn(
        &self,
        key: PipelineKey,
        variant: Variant,
        program: &Program,
    ) -> wgpu::RenderPipeline {
        let [varyings, vertex, fragment] =
            [VARYINGS, VERTEX, FRAGMENT].map(|it| variant.lines_of(it));
        let vertices = [SHADER, &varyings, &vertex].concat();
        let fragments = [&*program.source, &variant.source(), &varyings, &fragment].concat();
        let modules = [vertices, fragments].map(|it| module(&self.device, &program.name, &it));
        let layout = variant.pipeline_layout(&self.device, &self.groups);
        self.pipeline(key, &layout, modules.each_ref(), ["worn_vertex", "nut_worn_fragment"])
    }
}
