use bytemuck::{Pod, Zeroable};
use nut_draw::internal::{Picture, linear};
use nut_draw::{Base, Grade, Lighting, Material};
use nut_math::exact::sin_cos;
use nut_math::glam::{Mat3, Vec3, vec3};
use nut_math::{Color, Vec2};

/// The weights of red, green and blue in Rec. 709.
const LUMA: Vec3 = vec3(0.2126, 0.7152, 0.0722);

/// The uniforms of a material under some lighting, with linear colours. See `NutMaterial`.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(super) struct Block {
    color: [f32; 4],
    to_light_and_metallic: [f32; 4],
    light_and_roughness: [f32; 4],
    ambient_and_rim_width: [f32; 4],
    emission_and_multiplier: [f32; 4],
    grade: [[f32; 4]; 3],
    rim_and_power: [f32; 4],
    subsurface_and_power: [f32; 4],
    flow: [f32; 4],
    fog: [f32; 4],
    fog_start_and_slope: [f32; 2],
    flow_velocity: Vec2,
    repeats: [Vec2; 4],
    area: [Vec2; 2],
    maps: [[[f32; 4]; 3]; Material::MAPS],
    /// Uniforms must lie a multiple of 256 bytes apart.
    padding: [u32; 8],
}

const _: () = assert!(size_of::<Block>() == 768);

impl Block {
    pub const BINDING_SIZE: Option<wgpu::BufferSize> =
        wgpu::BufferSize::new(std::mem::offset_of!(Self, padding) as u64);

    pub fn new(
        material: &Material,
        lighting: &Lighting,
        maps: &[Option<Picture>; Material::MAPS],
    ) -> Self {
        let Material { color, emission, rim, subsurface, flow, terrain, area, .. } = material;
        let [metallic, roughness] = [material.metallic, material.roughness]
            .map(|share| share.map_or(-1.0, |it| it.clamp(0.0, 1.0)));
        let light = linear(lighting.color) * lighting.intensity;
        let rim_width = rim.map_or(0.0, |it| it.width);
        let details = terrain.map(|it| it.details).unwrap_or_default();
        let mut block = Self {
            color: linear(*color).extend(color.a.clamp(0.0, 1.0)).into(),
            to_light_and_metallic: lighting.direction.normalize_or(Vec3::Z).extend(metallic).into(),
            light_and_roughness: light.extend(roughness).into(),
            ambient_and_rim_width: linear(lighting.ambient).extend(rim_width).into(),
            emission_and_multiplier: shine(emission.map(|it| (it.color, it.multiplier))),
            grade: material.grade.map(rows_of).unwrap_or_default(),
            rim_and_power: shine(rim.map(|it| (it.color, it.power))),
            subsurface_and_power: shine(subsurface.map(|it| (it.color, it.power))),
            flow: shine(flow.map(|it| (it.color, 0.0))),
            flow_velocity: flow.map_or(Vec2::ZERO, |it| it.velocity),
            repeats: details.map(|detail| detail.map_or(Vec2::ZERO, |it| it.repeats)),
            area: area
                .map(|it| [it.min, it.size().max(Vec2::splat(1e-6)).recip()])
                .unwrap_or_default(),
            maps: maps.map(|map| map.map(sides_of).unwrap_or_default()),
            ..Self::zeroed()
        };
        if let Some(fog) = lighting.fog {
            // What lies under a clear material has been fogged already, so this only fades.
            let color = if material.base == Base::Clear { Vec3::ZERO } else { linear(fog.color) };
            block.fog = color.extend(fog.color.a.clamp(0.0, 1.0)).into();
            block.fog_start_and_slope = [fog.start, 1.0 / (fog.end - fog.start).max(1e-6)];
        }
        block
    }
}

/// A colour whose alpha is its strength, and a number that goes with it.
fn shine(feature: Option<(Color, f32)>) -> [f32; 4] {
    feature.map_or([0.0; 4], |(color, number)| (linear(color) * color.a).extend(number).into())
}

fn sides_of(Picture { texels, margins, is_nearest, .. }: Picture) -> [[f32; 4]; 3] {
    [texels, margins, [is_nearest.into(); 4]].map(|sides| sides.map(f32::from))
}

/// All four steps are affine, so they come to one matrix.
fn rows_of(Grade { hue, saturation, brightness, contrast, .. }: Grade) -> [[f32; 4]; 3] {
    let (grey, (sin, cos)) = (Vec3::ONE.normalize(), sin_cos(hue));
    let graded = |color: Vec3| {
        let turned = color * cos + grey.cross(color) * sin + grey * grey.dot(color) * (1.0 - cos);
        Vec3::splat(LUMA.dot(turned)).lerp(turned, saturation) * brightness * contrast
    };
    let [red, green, blue] = Vec3::AXES.map(graded);
    let matrix = Mat3::from_cols(red, green, blue);
    [0, 1, 2].map(|row| matrix.row(row).extend(0.5 * (1.0 - contrast)).into())
}
