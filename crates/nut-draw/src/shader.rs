#[cfg(feature = "wgsl")]
mod compile;
mod error;
mod shaders;

use serde::{Deserialize, Serialize};

pub use self::error::ShaderError;
pub use self::shaders::{Program, Shaders};
use crate::Image;

/// A `Copy` name for a custom fragment shader, with the numbers and the image that it reads.
///
/// Its WGSL source defines one function, which returns a colour with straight alpha:
///
/// ```wgsl
/// fn fragment(in: Fragment) -> vec4f {
///     return sample(in.uv + vec2f(sin(in.uv.y * 20.0 + in.time) * in.values[0], 0.0));
/// }
/// ```
///
/// Neighbours whose shaders are equal, values and image included, share a draw call.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shader {
    /// A hash of its name, which is the same in every run.
    pub(crate) name: u64,
    pub(crate) values: [f32; Self::MAX_VALUES],
    #[doc(hidden)]
    pub image: Option<Image>,
}

impl Shader {
    /// How many numbers a game can pass to a shader.
    pub const MAX_VALUES: usize = 8;

    /// The same shader with these as the first of its `in.values`, and 0 for the others.
    /// More than [`MAX_VALUES`](Self::MAX_VALUES) do not compile:
    ///
    /// ```compile_fail,E0080
    /// fn too_many(shader: nut_draw::Shader) -> nut_draw::Shader {
    ///     shader.with_values([0.0; 9])
    /// }
    /// # std::hint::black_box(too_many as fn(_) -> _);
    /// ```
    #[must_use]
    pub fn with_values<const N: usize>(self, values: [f32; N]) -> Self {
        const { assert!(N <= Self::MAX_VALUES, "a shader takes at most 8 values") };
        let values = std::array::from_fn(|index| values.get(index).copied().unwrap_or(0.0));
        Self { values, ..self }
    }

    /// The same shader with a second image for `sample_image`, such as noise or a palette.
    #[must_use]
    pub fn with_image(self, image: impl Into<Image>) -> Self {
        Self { image: Some(image.into()), ..self }
    }

    /// The numbers that it reads as `in.values`.
    pub fn values(&self) -> [f32; Self::MAX_VALUES] {
        self.values
    }
}
