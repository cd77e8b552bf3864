use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use nut_atlas::{Atlas, Region};
use nut_draw::Pixels;
use nut_draw::internal::Placement;

use super::module::Module;
use crate::file::File;
use crate::{AssetError, decode};

/// A newer pack of an atlas, in the terms of the one in the program.
pub(super) struct Pack {
    pub fingerprint: u64,
    /// `None` if this is the pack that shows already.
    pub pages: Option<Vec<Pixels>>,
    /// For each of the program's frames, unless its file is gone.
    pub placements: Vec<Option<Placement>>,
}

impl Pack {
    /// `showing` is the fingerprint of the last pack that was swapped in.
    pub fn read(
        module: &Path,
        atlas: &'static Atlas,
        showing: Option<u64>,
    ) -> Result<Self, AssetError> {
        let Module { pages, frames } = Module::read(module)?;
        let placements: Vec<_> = atlas.regions().map(|it| frames.get(it.path()).copied()).collect();
        let files = pages.iter().map(|(path, _)| File::read(path));
        let files = files.collect::<Result<Vec<_>, _>>()?;

        let new = fingerprint(files.iter().map(|it| &it.bytes[..]), placements.iter().copied());
        let showing = showing.unwrap_or_else(|| {
            let placements = atlas.regions().map(|region| Some(placement_of(region)));
            fingerprint(atlas.pages().iter().map(|page| page.png()), placements)
        });
        let decode = |(file, (_, size)): (&File, &(_, [u32; 2]))| {
            let page = decode::image(&file.path, &file.bytes)?;
            let misfit = || file.invalid("its size is not the one in the generated module");
            (page.size().to_array() == *size).then_some(page).ok_or_else(misfit)
        };
        let pages = (new != showing).then(|| files.iter().zip(&pages).map(decode).collect());
        Ok(Self {
            fingerprint: new,
            pages: Option::<Result<_, AssetError>>::transpose(pages)?,
            placements,
        })
    }
}

fn placement_of(region: Region) -> Placement {
    let (offset, size, pivot) = (region.offset(), region.size(), region.pivot());
    Placement { page: region.page(), rect: region.rect(), offset, size, pivot }
}

fn fingerprint<'a>(
    pages: impl Iterator<Item = &'a [u8]>,
    placements: impl Iterator<Item = Option<Placement>>,
) -> u64 {
    let mut hasher = DefaultHasher::new();
    pages.for_each(|page| page.hash(&mut hasher));
    for placement in placements {
        let fields =
            |it: Placement| (it.page, it.rect, it.offset, it.size, it.pivot.map(f32::to_bits));
        placement.map(fields).hash(&mut hasher);
    }
    hasher.finish()
}
