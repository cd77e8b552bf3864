//! glTF's materials and textures, as far as a crowd draws them.

use std::collections::HashMap;

use glam::{Affine2, Vec2, Vec3, Vec4};
use image::RgbaImage;
use image::imageops::{self, FilterType};
use nut_model::{MeshMaterial, MeshTexture, TEXTURE_SIDE, TextureWrap};

use super::Outcome;
use super::gltf::schema::{self, AlphaMode, TextureUse};
use super::gltf::{Gltf, item, label};

/// The most bytes of all textures of a model.
const MAX_BYTES: usize = 128 << 20;

/// How a material's textures lie on a mesh.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Mapping {
    /// The `n` of `TEXCOORD_n`.
    pub set: usize,
    pub transform: Affine2,
}

impl Mapping {
    /// A vertex has one pair of coordinates, which the base colour has the first claim to.
    pub fn of_material(gltf: &Gltf, material: Option<usize>) -> Outcome<Option<Self>> {
        let Some(index) = material else { return Ok(None) };
        let material = item(&gltf.root.materials, index, "material")?;
        let base = material.pbr_metallic_roughness.base_color_texture.as_ref();
        Ok(base.or(material.emissive_texture.as_ref()).map(Self::of))
    }

    fn of(texture: &TextureUse) -> Self {
        let Some(change) = &texture.extensions.transform else {
            return Self { set: texture.tex_coord, transform: Affine2::IDENTITY };
        };
        // The angle is anticlockwise in a space whose v points down.
        let scale = change.scale.map_or(Vec2::ONE, Vec2::from);
        let transform =
            Affine2::from_scale_angle_translation(scale, -change.rotation, change.offset.into());
        Self { set: change.tex_coord.unwrap_or(texture.tex_coord), transform }
    }
}

/// The `used` materials, in which `None` is glTF's default one, and the textures that they need.
pub fn read(gltf: &Gltf, used: &[Option<usize>]) -> Outcome<(Vec<MeshMaterial>, Vec<MeshTexture>)> {
    let mut reader = Reader { gltf, textures: Vec::new(), known: HashMap::new() };
    let material = |&index: &Option<usize>| match index {
        Some(index) => reader.material(index, &gltf.root.materials[index]),
        None => reader.material(0, &schema::Material::default()),
    };
    Ok((used.iter().map(material).collect::<Outcome<_>>()?, reader.textures))
}

struct Reader<'a> {
    gltf: &'a Gltf,
    textures: Vec<MeshTexture>,
    /// The index in `textures` for an image and a sampler.
    known: HashMap<(usize, Option<usize>), usize>,
}

impl Reader<'_> {
    fn material(&mut self, index: usize, from: &schema::Material) -> Outcome<MeshMaterial> {
        let (gltf, pbr) = (self.gltf, &from.pbr_metallic_roughness);
        let warn =
            |what: &str| gltf.warn(format!("{} {what}", label("material", index, &from.name)));
        let mut material = MeshMaterial::default();
        material.name.clone_from(&from.name);
        material.double_sided = from.double_sided;
        material.base_color = pbr.base_color_factor.map_or(Vec4::ONE, Vec4::from);
        material.base_texture =
            pbr.base_color_texture.as_ref().map(|used| self.texture(used)).transpose()?;

        // The factors are usually 1 beside a texture, which alone would turn everything to metal.
        let texture = pbr.metallic_roughness_texture.as_ref();
        let mean = texture
            .map(|used| self.picture(self.source(used)?.0))
            .transpose()?
            .map_or(Vec4::ONE, mean);
        material.metallic = (pbr.metallic_factor.unwrap_or(1.0) * mean.z).clamp(0.0, 1.0);
        material.roughness = (pbr.roughness_factor.unwrap_or(1.0) * mean.y).clamp(0.0, 1.0);

        let strength = from.extensions.emission.as_ref().and_then(|more| more.emissive_strength);
        material.emission = Vec3::from(from.emissive_factor) * strength.unwrap_or(1.0);
        if let Some(used) = &from.emissive_texture {
            if Mapping::of_material(gltf, Some(index))? == Some(Mapping::of(used)) {
                material.emission_texture = Some(self.texture(used)?);
            } else {
                warn("maps its emission differently from its base colour, so emission is left out");
                material.emission = Vec3::ZERO;
            }
        }

        material.alpha_cutoff = match from.alpha_mode {
            AlphaMode::Opaque => None,
            AlphaMode::Mask => Some(from.alpha_cutoff.unwrap_or(0.5)),
            AlphaMode::Blend => {
                warn("is translucent, and is baked as a mask that cuts at half alpha");
                Some(0.5)
            }
        };
        Ok(material)
    }

    /// The image and the sampler of a texture.
    fn source(&self, used: &TextureUse) -> Outcome<(usize, Option<usize>)> {
        let texture = item(&self.gltf.root.textures, used.index, "texture")?;
        let image =
            texture.source.or(texture.extensions.webp.as_ref().and_then(|webp| webp.source));
        let image =
            image.ok_or_else(|| format!("texture {} has no PNG, JPEG or WebP", used.index))?;
        Ok((image, texture.sampler))
    }

    fn picture(&self, index: usize) -> Outcome<RgbaImage> {
        let decode =
            |bytes: &[u8]| image::load_from_memory(bytes).map_err(|cause| cause.to_string());
        let picture = self.gltf.image(index).and_then(|bytes| decode(&bytes));
        Ok(picture.map_err(|cause| format!("image {index}: {cause}"))?.into_rgba8())
    }

    fn texture(&mut self, used: &TextureUse) -> Outcome<usize> {
        let (image, sampler) = self.source(used)?;
        if let Some(&index) = self.known.get(&(image, sampler)) {
            return Ok(index);
        }
        let mut picture = self.picture(image)?;
        let [width, height] =
            [picture.width(), picture.height()].map(|side| side.min(TEXTURE_SIDE));
        if picture.dimensions() != (width, height) {
            self.gltf.warn(format!("image {image} is scaled down to {width} by {height} pixels"));
            picture = imageops::resize(&picture, width, height, FilterType::Triangle);
        }
        let mut texture = MeshTexture::new(width, height, picture.into_raw());
        if let Some(sampler) = sampler {
            let sampler = item(&self.gltf.root.samplers, sampler, "sampler")?;
            texture.nearest = sampler.mag_filter == 9728;
            texture.wrap = [sampler.wrap_s, sampler.wrap_t].map(|code| match code {
                33071 => TextureWrap::Clamp,
                33648 => TextureWrap::Mirror,
                _ => TextureWrap::Repeat,
            });
        }
        self.known.insert((image, sampler), self.textures.len());
        self.textures.push(texture);
        if self.textures.iter().map(|texture| texture.rgba.len()).sum::<usize>() > MAX_BYTES {
            return Err("its textures pass the limit of 128 MiB".into());
        }
        Ok(self.textures.len() - 1)
    }
}

/// Of each channel, from 0 to 1.
fn mean(picture: RgbaImage) -> Vec4 {
    let bytes = picture.as_raw();
    let sum =
        |channel| bytes.iter().skip(channel).step_by(4).map(|&byte| u64::from(byte)).sum::<u64>();
    Vec4::from([0, 1, 2, 3].map(|channel| sum(channel) as f32))
        / (bytes.len() / 4 * 255).max(1) as f32
}
