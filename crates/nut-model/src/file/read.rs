use bytemuck::Pod;

use super::{MODES, NO_TEXTURE, WRAPS, damaged};
use crate::texture::whole_rows;
use crate::{
    AnimationTexture, Bounds, Clip, Lod, MAX_FRAMES, Mesh, MeshMaterial, MeshPart, MeshTexture,
    Model, ModelError,
};

type Result<T> = std::result::Result<T, ModelError>;

pub(super) fn model(body: &[u8]) -> Result<Model> {
    let mut from = Reader(body);
    let clips = from.list(Reader::clip)?;
    let mesh = Mesh {
        vertices: from.array()?,
        indices: from.array()?,
        lods: from.list(Reader::lod)?,
        materials: from.list(Reader::material)?,
        textures: from.list(Reader::texture)?,
    };
    let animation = AnimationTexture {
        mode: from.choice(&MODES)?,
        texels_per_frame: from.value()?,
        origin: from.value()?,
        step: from.value()?,
        texels: whole_rows(from.array()?),
    };
    if !from.0.is_empty() {
        return Err(damaged("it goes on after its end"));
    }
    Model::checked(mesh, clips, animation)?.with_bounds_of_clips()
}

/// The bytes that are still to be read.
pub(super) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn take(&mut self, bytes: usize) -> Result<&'a [u8]> {
        self.0.split_off(..bytes).ok_or_else(|| damaged("it is cut short"))
    }

    pub fn value<T: Pod>(&mut self) -> Result<T> {
        self.take(size_of::<T>()).map(bytemuck::pod_read_unaligned)
    }

    pub fn index(&mut self) -> Result<usize> {
        Ok(self.value::<u32>()? as usize)
    }

    fn array<T: Pod>(&mut self) -> Result<Vec<T>> {
        let bytes = self.index()?.saturating_mul(size_of::<T>());
        self.take(bytes).map(bytemuck::pod_collect_to_vec)
    }

    fn list<T>(&mut self, read: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        match self.value()? {
            count @ ..=MAX_FRAMES => (0..count).map(|_| read(self)).collect(),
            _ => Err(damaged("a table is too long")),
        }
    }

    fn choice<T: Copy>(&mut self, options: &[T]) -> Result<T> {
        let chosen = options.get(usize::from(self.value::<u8>()?));
        chosen.copied().ok_or_else(|| damaged("a setting has an unknown value"))
    }

    fn flag(&mut self) -> Result<bool> {
        self.choice(&[false, true])
    }

    fn text(&mut self) -> Result<String> {
        String::from_utf8(self.array()?).map_err(|_| damaged("a name is not UTF-8"))
    }

    fn texture_index(&mut self) -> Result<Option<usize>> {
        let index: u32 = self.value()?;
        Ok((index != NO_TEXTURE).then_some(index as usize))
    }

    fn clip(&mut self) -> Result<Clip> {
        let mut clip =
            Clip::new(self.text()?, self.value()?, self.value()?).with_stepped(self.flag()?);
        clip.bounds = Bounds { min: self.value()?, max: self.value()? };
        Ok(clip)
    }

    fn lod(&mut self) -> Result<Lod> {
        let part = |from: &mut Self| {
            Ok(MeshPart { material: from.index()?, indices: from.value()?..from.value()? })
        };
        Ok(Lod { error: self.value()?, parts: self.list(part)? })
    }

    fn material(&mut self) -> Result<MeshMaterial> {
        Ok(MeshMaterial {
            name: self.text()?,
            base_color: self.value()?,
            base_texture: self.texture_index()?,
            metallic: self.value()?,
            roughness: self.value()?,
            emission: self.value()?,
            emission_texture: self.texture_index()?,
            alpha_cutoff: self.flag()?.then(|| self.value()).transpose()?,
            double_sided: self.flag()?,
        })
    }

    fn texture(&mut self) -> Result<MeshTexture> {
        Ok(MeshTexture {
            width: self.value()?,
            height: self.value()?,
            rgba: self.array()?,
            wrap: [self.choice(&WRAPS)?, self.choice(&WRAPS)?],
            nearest: self.flag()?,
        })
    }
}
