use bytemuck::Pod;

use super::{MODES, NO_TEXTURE, WRAPS};
use crate::{Clip, Lod, MeshMaterial, MeshTexture, Model};

pub(super) fn model(model: &Model) -> Vec<u8> {
    let (mesh, animation) = (model.mesh(), model.animation());
    let mut out = Writer(Vec::new());
    out.list(model.clips(), Writer::clip);
    out.array(&mesh.vertices);
    out.array(&mesh.indices);
    out.list(&mesh.lods, Writer::lod);
    out.list(&mesh.materials, Writer::material);
    out.list(&mesh.textures, Writer::texture);
    out.choice(&MODES, animation.mode);
    out.value(animation.texels_per_frame);
    out.value([animation.origin, animation.step]);
    out.array(&animation.texels[..(model.frame_count() * animation.texels_per_frame) as usize]);
    out.0
}

struct Writer(Vec<u8>);

impl Writer {
    fn value(&mut self, value: impl Pod) {
        self.0.extend_from_slice(bytemuck::bytes_of(&value));
    }

    fn array(&mut self, items: &[impl Pod]) {
        self.value(items.len() as u32);
        self.0.extend_from_slice(bytemuck::cast_slice(items));
    }

    fn list<T>(&mut self, items: &[T], write: impl Fn(&mut Self, &T)) {
        self.value(items.len() as u32);
        items.iter().for_each(|item| write(self, item));
    }

    fn choice<T: PartialEq>(&mut self, options: &[T], chosen: T) {
        self.value(options.iter().take_while(|option| **option != chosen).count() as u8);
    }

    fn clip(&mut self, clip: &Clip) {
        self.array(clip.name().as_bytes());
        self.value([clip.duration(), clip.fps()]);
        self.value(u8::from(clip.is_stepped()));
        self.value([clip.bounds.min, clip.bounds.max]);
    }

    fn lod(&mut self, lod: &Lod) {
        self.value(lod.error);
        self.list(&lod.parts, |out, part| {
            out.value([part.material as u32, part.indices.start, part.indices.end]);
        });
    }

    fn material(&mut self, material: &MeshMaterial) {
        let texture = |index: Option<usize>| index.map_or(NO_TEXTURE, |index| index as u32);
        self.array(material.name.as_bytes());
        self.value(material.base_color);
        self.value(texture(material.base_texture));
        self.value([material.metallic, material.roughness]);
        self.value(material.emission);
        self.value(texture(material.emission_texture));
        self.value(u8::from(material.alpha_cutoff.is_some()));
        material.alpha_cutoff.into_iter().for_each(|cutoff| self.value(cutoff));
        self.value(u8::from(material.double_sided));
    }

    fn texture(&mut self, texture: &MeshTexture) {
        self.value([texture.width, texture.height]);
        self.array(&texture.rgba);
        texture.wrap.into_iter().for_each(|wrap| self.choice(&WRAPS, wrap));
        self.value(u8::from(texture.nearest));
    }
}
