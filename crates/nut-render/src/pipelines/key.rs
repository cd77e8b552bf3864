use nut_draw::Shaders;

use crate::materials::Variant;

/// All that tells one pipeline from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PipelineKey {
    pub program: ProgramKey,
    pub mix: Mix,
    /// Whether the quads stand in a depth group, and test its depth.
    pub is_standing: bool,
}

impl PipelineKey {
    pub fn new(program: ProgramKey, mix: Mix) -> Self {
        Self { program, mix, is_standing: false }
    }
}

/// A vertex and a fragment shader.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ProgramKey {
    /// For runs without shapes, which need far less of a shader.
    Pictures,
    Mixed,
    /// Like `Mixed`, with several textures.
    Palette,
    /// Copies the finished frame to a surface that wants linear light.
    ToLinear,
    /// One version of a game's shader. One that is not loaded has no serial number.
    Custom {
        name: u64,
        serial: Option<u64>,
    },
    /// A material, perhaps after a game's shader, which has a name and a serial number.
    Worn {
        variant: Variant,
        shader: Option<(u64, u64)>,
    },
}

impl ProgramKey {
    pub fn custom(name: u64, shaders: &Shaders) -> Self {
        Self::Custom { name, serial: shaders.program(name).map(|program| program.serial) }
    }
}

/// How a premultiplied colour meets the target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mix {
    Over,
    Multiply,
    Replace,
}

impl Mix {
    pub fn blend_state(self) -> Option<wgpu::BlendState> {
        use wgpu::{BlendComponent, BlendFactor};
        let over = BlendComponent::OVER;
        match self {
            Self::Over => Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            // The colour becomes behind * mix(1, colour, alpha), and the alpha stays.
            Self::Multiply => Some(wgpu::BlendState {
                color: BlendComponent { src_factor: BlendFactor::Dst, ..over },
                alpha: BlendComponent { src_factor: BlendFactor::DstAlpha, ..over },
            }),
            Self::Replace => None,
        }
    }
}
