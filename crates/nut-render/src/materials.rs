//! What a frame's materials need: a variant of the shader, a block of uniforms and some textures.

mod block;
mod data;
mod extras;
mod variant;

use nut_draw::internal::{Picture, TextureId};
use nut_draw::{Lighting, Material, Textures};

use self::block::Block;
pub(crate) use self::data::MaterialData;
pub(crate) use self::extras::Extras;
pub(crate) use self::variant::Variant;

/// The material's own maps, and then a sprite's normal map.
const TEXTURES: usize = Material::MAPS + 1;

/// Part of a plan. Its memory is reused from frame to frame.
#[derive(Default)]
pub(crate) struct MaterialPlan {
    blocks: Vec<Block>,
    /// For each block.
    uses: Vec<Use>,
    /// One for each quad that wears a material.
    pub extras: Vec<Extras>,
}

#[derive(Clone, Copy, PartialEq)]
struct Use {
    variant: Variant,
    /// Those that the variant reads.
    textures: [Option<TextureId>; TEXTURES],
}

/// All that decides how a draw is shaded.
pub(crate) struct Shade<'a> {
    pub material: &'a Material,
    pub lighting: &'a Lighting,
    /// The texture of a sprite's normal map.
    pub normals: Option<TextureId>,
    /// It cannot be read meanwhile, and counts as transparent.
    pub drawn_on: Option<TextureId>,
}

impl MaterialPlan {
    pub fn clear(&mut self) {
        self.blocks.clear();
        self.uses.clear();
        self.extras.clear();
    }

    /// Returns the variant to draw with, and the index to [bind](MaterialData::bind).
    pub fn add(&mut self, shade: Shade<'_>, textures: &Textures) -> (Variant, usize) {
        let Shade { material, lighting, normals, drawn_on } = shade;
        let maps = material.maps().map(|map| Some(textures.picture(&map?).unwrap_or(BLANK)));
        let texture = |index: usize| maps.get(index).map_or(normals, |&map| Some(map?.texture));
        let readable = |texture| if Some(texture) == drawn_on { TextureId::NONE } else { texture };
        let textures = std::array::from_fn(|index| texture(index).map(readable));
        let variant = Variant::new(material, lighting, textures.map(|it| it.is_some()));
        let (block, used) = (Block::new(material, lighting, &maps), Use { variant, textures });
        // Sprites of one material often take many draws in a row.
        if self.uses.last() != Some(&used) || self.blocks.last() != Some(&block) {
            self.blocks.push(block);
            self.uses.push(used);
        }
        (variant, self.blocks.len() - 1)
    }
}

/// Stands in for an image that is not loaded.
const BLANK: Picture =
    Picture { texture: TextureId::NONE, texels: [0, 0, 1, 1], margins: [0; 4], is_nearest: false };
