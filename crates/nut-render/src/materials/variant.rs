use nut_draw::{Base, Lighting, Material};

use super::TEXTURES;
use super::block::Block;
use crate::pipelines::{FILTERED_TEXTURE, lines_for};

/// The name of each texture in the shaders, and whether it repeats.
const MAPS: [(&str, bool); TEXTURES] = [
    ("emission_map", false),
    ("ramp", false),
    ("subsurface_mask", false),
    ("flow_texture", true),
    ("flow_mask", false),
    ("terrain_mask", false),
    ("red_detail", true),
    ("green_detail", true),
    ("blue_detail", true),
    ("alpha_detail", true),
    ("normal_map", false),
];

/// Which features a material has. The code and the textures of the others are left out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Variant {
    base: Base,
    has_emission: bool,
    has_grade: bool,
    has_rim: bool,
    has_lights: bool,
    has_fog: bool,
    has_area: bool,
    has_map: [bool; TEXTURES],
}

impl Variant {
    pub(super) fn new(material: &Material, lighting: &Lighting, has_map: [bool; TEXTURES]) -> Self {
        Self {
            base: material.base,
            has_emission: material.emission.is_some(),
            has_grade: material.grade.is_some(),
            has_rim: material.rim.is_some(),
            has_lights: material.has_object_lights,
            has_fog: material.has_fog && lighting.fog.is_some(),
            has_area: material.area.is_some(),
            has_map,
        }
    }

    /// Defines `NutSurface` and `nut_shade`, and takes bind group 3.
    pub fn source(&self) -> String {
        let mut source = String::new();
        for (index, (name, _)) in MAPS.iter().enumerate().filter(|(it, _)| self.has_map[*it]) {
            let place = format!("@group(3) @binding({})", Self::binding_of(index));
            source += &format!("{place} var nut_{name}_page: texture_2d<f32>;\n");
        }
        for (index, (name, repeats)) in MAPS[..Material::MAPS].iter().enumerate() {
            let read =
                format!("nut_map(nut_{name}_page, nut_material.maps[{index}], uv, {repeats})");
            let value = if self.has_map[index] { &read } else { "vec4f(1.0)" };
            source += &format!("fn nut_{name}(uv: vec2f) -> vec4f {{ return {value}; }}\n");
        }
        source + &self.lines_of(include_str!("../shaders/material.wgsl"))
    }

    /// The lines of a shader that it has.
    pub fn lines_of(&self, source: &str) -> String {
        lines_for(source, |feature| self.has(feature))
    }

    /// A pipeline's own three bind groups, and then the material's.
    pub fn pipeline_layout(
        &self,
        device: &wgpu::Device,
        [first, second, third]: &[wgpu::BindGroupLayout; 3],
    ) -> wgpu::PipelineLayout {
        let own = self.layout(device);
        let bind_group_layouts = &[first, second, third, &own].map(Some);
        let descriptor =
            wgpu::PipelineLayoutDescriptor { bind_group_layouts, ..Default::default() };
        device.create_pipeline_layout(&descriptor)
    }

    pub(super) fn layout(&self, device: &wgpu::Device) -> wgpu::BindGroupLayout {
        let block = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: true,
            min_binding_size: Block::BINDING_SIZE,
        };
        let maps = (0..TEXTURES).filter(|&index| self.has_map[index]);
        let types = maps.map(|it| (Self::binding_of(it), FILTERED_TEXTURE)).chain([(0, block)]);
        let visibility = wgpu::ShaderStages::FRAGMENT;
        let entries: Vec<_> = types
            .map(|(binding, ty)| wgpu::BindGroupLayoutEntry {
                binding,
                visibility,
                ty,
                count: None,
            })
            .collect();
        let descriptor = wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries };
        device.create_bind_group_layout(&descriptor)
    }

    /// The block has binding 0.
    pub(super) fn binding_of(texture: usize) -> u32 {
        texture as u32 + 1
    }

    fn has(&self, feature: &str) -> bool {
        match feature {
            "lit" => self.base == Base::Lit,
            "unlit" => self.base == Base::Unlit,
            "clear" => self.base == Base::Clear,
            "emission" => self.has_emission,
            "grade" => self.has_grade,
            "rim" => self.has_rim,
            "lights" => self.has_lights,
            "fog" => self.has_fog,
            "area" => self.has_area,
            "terrain" => self.has("terrain_mask"),
            "subsurface" => self.has("ramp"),
            "flow" => self.has("flow_texture"),
            map => {
                let index = MAPS.iter().position(|(name, _)| *name == map);
                self.has_map[index.expect("a shader names only features and maps")]
            }
        }
    }
}
