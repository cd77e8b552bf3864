//! The formulas of the manual, step by step on the CPU.

use std::f32::consts::PI;

use nut_draw::{Base, Grade};
use nut_math::exact::powf;
use nut_math::glam::{Quat, Vec4};

use super::*;

/// One point of a subject.
pub(super) struct Spot {
    pub color: Color,
    pub normal: Vec3,
    pub uv: Vec2,
    /// From the feet, with y up.
    pub position: Vec3,
}

/// The pixels of the maps, as they were added.
#[derive(Default)]
pub(super) struct Maps(pub Vec<(Image, Pixels)>);

impl Maps {
    fn sample(&self, image: Image, uv: Vec2, repeats: bool) -> Vec4 {
        let (_, pixels) = self.0.iter().find(|(other, _)| *other == image).unwrap();
        let size = pixels.size().as_ivec2();
        let at = uv * size.as_vec2() - 0.5;
        let texel = |x, y| {
            let index = at.floor().as_ivec2() + nut_math::ivec2(x, y);
            let index = if repeats {
                index.rem_euclid(size)
            } else {
                index.clamp(nut_math::IVec2::ZERO, size - 1)
            };
            Vec4::from(pixels.pixel(index.x as u32, index.y as u32).map(f32::from)) / 255.0
        };
        let share = at - at.floor();
        texel(0, 0).lerp(texel(1, 0), share.x).lerp(texel(0, 1).lerp(texel(1, 1), share.x), share.y)
    }

    fn color(&self, image: Image, uv: Vec2, repeats: bool) -> Vec3 {
        decode(self.sample(image, uv, repeats).truncate())
    }

    fn mask(&self, image: Option<Image>, uv: Vec2) -> f32 {
        image.map_or(1.0, |image| self.sample(image, uv, false).x)
    }
}

fn decode(srgb: Vec3) -> Vec3 {
    srgb.map(|it| if it <= 0.04045 { it / 12.92 } else { powf((it + 0.055) / 1.055, 2.4) })
}

pub(super) fn encode(light: Vec3) -> [u8; 4] {
    let curve =
        |it: f32| if it <= 0.003_130_8 { it * 12.92 } else { 1.055 * powf(it, 1.0 / 2.4) - 0.055 };
    let [r, g, b] = light.map(|it| curve(it.clamp(0.0, 1.0))).into();
    Color::rgb(r, g, b).to_bytes()
}

fn light_of(color: Color) -> Vec3 {
    decode(vec3(color.r, color.g, color.b)) * color.a
}

fn reflected(base: Vec3, material: &Material, normal: Vec3, to_light: Vec3) -> Vec3 {
    let (metallic, roughness) =
        (material.metallic.unwrap_or(0.0), material.roughness.unwrap_or(1.0));
    let (l, a) = (to_light.normalize(), roughness * roughness);
    let h = (l + Vec3::Z).normalize();
    let [nl, nv, nh] = [l, Vec3::Z, h].map(|way| normal.dot(way).max(0.0));
    if nl == 0.0 {
        return Vec3::ZERO;
    }
    let distribution = a * a / (PI * powf(nh * nh * (a * a - 1.0) + 1.0, 2.0));
    let lambda = |cos: f32| ((1.0 + a * a * (1.0 / (cos * cos) - 1.0)).sqrt() - 1.0) / 2.0;
    let geometry = 1.0 / (1.0 + lambda(nl) + lambda(nv));
    let head_on = Vec3::splat(0.04).lerp(base, metallic);
    let fresnel = head_on + (1.0 - head_on) * powf((1.0 - h.z).max(0.0), 5.0);
    let specular = fresnel * distribution * geometry / (4.0 * nl * nv);
    (base * (1.0 - metallic) / PI + specular) * nl * PI
}

fn graded(color: Vec3, grade: Grade) -> Vec3 {
    let color = Quat::from_axis_angle(Vec3::ONE.normalize(), grade.hue) * color;
    let luma = 0.2126 * color.x + 0.7152 * color.y + 0.0722 * color.z;
    let color = (luma + (color - luma) * grade.saturation) * grade.brightness;
    ((color - 0.5) * grade.contrast + 0.5).max(Vec3::ZERO)
}

pub(super) fn shade(outfit: &Outfit, maps: &Maps, spot: &Spot) -> Vec3 {
    let (Outfit { material, lighting, .. }, &Spot { normal, uv, .. }) = (outfit, spot);
    let mut base = light_of(spot.color) * light_of(material.color.with_alpha(1.0));
    if let Some(terrain) = material.terrain {
        let weights = maps.sample(terrain.mask, uv, false).to_array();
        let used = || terrain.details.iter().zip(weights).filter_map(|(it, w)| Some(((*it)?, w)));
        let sum: Vec3 = used().map(|(it, w)| maps.color(it.map, uv * it.repeats, true) * w).sum();
        let total: f32 = used().map(|(_, weight)| weight).sum();
        base *= if total > 1.0 { sum / total } else { sum + (1.0 - total) };
    }

    let sun = light_of(lighting.color) * lighting.intensity;
    let lit = base * light_of(lighting.ambient)
        + reflected(base, material, normal, lighting.direction) * sun;
    let mut color = match material.base {
        Base::Lit => lit,
        Base::Unlit => base,
        _ => Vec3::ZERO,
    };
    if let Some(emission) = material.emission {
        let map = emission.map.map_or(Vec3::ONE, |map| maps.color(map, uv, false));
        color += light_of(emission.color) * map * emission.multiplier;
    }
    if let Some(grade) = material.grade {
        color = graded(color, grade);
    }
    if let Some(rim) = material.rim {
        let own = outfit.rim.map_or(Vec3::ZERO, light_of);
        color += (light_of(rim.color) + own) * powf(1.0 - normal.z.clamp(0.0, 1.0), rim.power);
    }
    for light in outfit.lights.iter().filter(|_| material.has_object_lights) {
        let d = (spot.position - light.position).dot(light.direction.normalize()) / light.unit;
        let strength = ((light.falloff + 1.0) / (d * d + 0.01) - light.falloff).clamp(0.0, 1.0);
        color += reflected(base, material, normal, light.direction)
            * light_of(light.color)
            * 2.0
            * strength;
    }
    if let Some(skin) = material.subsurface {
        let along = normal.dot(lighting.direction.normalize()) / 2.0 + 0.5;
        let ramp = maps.color(skin.ramp, vec2(along, 0.5), false).map(|it| powf(it, skin.power));
        color += ramp * light_of(skin.color) * sun * maps.mask(skin.mask, uv);
    }
    if let Some(flow) = material.flow {
        let texel = maps.color(flow.texture, uv + flow.velocity * outfit.time, true);
        color += texel * light_of(flow.color) * maps.mask(flow.mask, uv);
    }
    match lighting.fog.filter(|_| material.has_fog) {
        Some(fog) => {
            let share = ((-FEET.y - fog.start) / (fog.end - fog.start)).clamp(0.0, 1.0);
            color.lerp(light_of(fog.color.with_alpha(1.0)), share * fog.color.a)
        }
        None => color,
    }
}
