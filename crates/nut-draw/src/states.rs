//! Whatever ends a batch, besides a change of texture, is a [`DrawState`]. A quad that needs one
//! holds its number in place of its texture's, so plain quads pay nothing for it.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use foldhash::HashMap;
use nut_math::{Rect, Vec2};

use crate::material::Wearing;
use crate::quad::Quad;
use crate::textures::TextureId;
use crate::{Blend, Shader, Sprite, Textures};

/// All that a run of quads is drawn with.
#[derive(Clone, Copy, Debug)]
pub struct DrawState {
    /// A real texture, or [`TextureId::NONE`] for shapes.
    pub texture: TextureId,
    /// Never [`Blend::Add`], which is a flag of each quad.
    pub blend: Blend,
    /// In the list's coordinates.
    pub clip: Option<Rect>,
    /// Shapes have none.
    pub shading: Option<Shading>,
    /// Shapes have none. Where there is one, it has the margins, and the shading does not.
    pub wearing: Option<Wearing>,
    /// The key of the depth group that is drawn in place of the quad.
    pub group: Option<u32>,
}

/// A custom shader, and what it reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shading {
    /// The key of its [`Program`](crate::internal::Program).
    pub program: u64,
    /// The bits of the game's floats.
    pub values: [u32; Shader::MAX_VALUES],
    /// The texels that were trimmed from each side of the quads' picture, and that they cover.
    pub margins: [u16; 4],
    /// The second image.
    pub image: Option<Picture>,
}

/// Where an image lies in a texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    /// The texture.
    pub texture: TextureId,
    /// The left, top, right and bottom texel edges.
    pub texels: [u16; 4],
    /// The texels that were trimmed from each of those sides.
    pub margins: [u16; 4],
    /// Whether its filter is the blocky one.
    pub is_nearest: bool,
}

impl DrawState {
    /// That of quads that have no state.
    #[inline]
    pub const fn plain(texture: TextureId) -> Self {
        Self { texture, blend: Blend::Alpha, clip: None, shading: None, wearing: None, group: None }
    }

    /// Compares floats by their bits, so that a state with a NaN can be found again.
    fn key(&self) -> impl Eq + Hash + use<> {
        let bits = |Rect { min, max }| bytemuck::cast::<[Vec2; 2], [u32; 4]>([min, max]);
        (self.texture, self.blend, self.clip.map(bits), self.shading, self.wearing, self.group)
    }
}

impl PartialEq for DrawState {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for DrawState {}

impl Hash for DrawState {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}

impl Shading {
    pub(crate) fn new(shader: &Shader, textures: &mut Textures) -> Self {
        let image = shader.image.and_then(|it| Sprite::new(it).untrimmed_quad(textures, false));
        let image = image.map(|(quad, margins)| Picture {
            texture: quad.texture,
            texels: quad.params,
            margins,
            is_nearest: quad.flags & Quad::NEAREST != 0,
        });
        Self {
            program: shader.name,
            values: shader.values.map(f32::to_bits),
            margins: [0; 4],
            image,
        }
    }
}

/// Keeps a state's number from being given to another, for as long as some quad has it.
#[derive(Clone, Default)]
pub struct Lease(Arc<()>);

/// Numbers the states in use. Equal states get the same number, so their quads are batched.
#[derive(Default)]
pub struct States {
    entries: Vec<(DrawState, Lease)>,
    numbers: HashMap<DrawState, usize>,
    free: Vec<usize>,
    has_overflowed: bool,
}

impl States {
    /// What quads with this in their `texture` field are drawn with.
    #[inline]
    pub fn get(&self, id: TextureId) -> DrawState {
        let entry = id.state().and_then(|number| self.entries.get(number));
        entry.map_or(DrawState::plain(id), |(state, _)| *state)
    }

    /// How many states there are.
    pub fn count(&self) -> usize {
        self.numbers.len()
    }

    /// The id for a quad's `texture` field, or `None` if every number is in use.
    pub(crate) fn lease(&mut self, state: DrawState) -> Option<(TextureId, Lease)> {
        let number = self.numbers.get(&state).copied().or_else(|| self.add(state))?;
        let id = TextureId::of_state(number, state.texture == TextureId::NONE);
        Some((id, self.entries[number].1.clone()))
    }

    /// Frees the numbers on which no lease is held. Not within a frame, whose earlier draws may
    /// still have them.
    pub(crate) fn sweep(&mut self) {
        for (number, (state, Lease(holders))) in self.entries.iter().enumerate() {
            if Arc::strong_count(holders) == 1 && self.numbers.get(state) == Some(&number) {
                self.numbers.remove(state);
                self.free.push(number);
            }
        }
    }

    fn add(&mut self, state: DrawState) -> Option<usize> {
        if self.numbers.len() == TextureId::STATES && !self.has_overflowed {
            self.sweep();
        }
        let number = match self.free.pop() {
            Some(number) => {
                self.entries[number].0 = state;
                number
            }
            None if self.entries.len() < TextureId::STATES => {
                self.entries.push((state, Lease::default()));
                self.entries.len() - 1
            }
            None => {
                if !std::mem::replace(&mut self.has_overflowed, true) {
                    let limit = TextureId::STATES;
                    log::warn!("over {limit} different clips and shaders; some are not drawn");
                }
                return None;
            }
        };
        self.numbers.insert(state, number);
        Some(number)
    }
}
