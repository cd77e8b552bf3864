use std::any::{Any, type_name};

use nut_math::Saved;

use super::Clip;
use crate::saving::cast;

/// Chooses an animation's frame from its time, in place of the frames' durations.
///
/// ```
/// # use nut_scene::{Clip, FramePicker};
/// /// Lingers on the wind-up and rushes the strike.
/// #[derive(Clone, serde::Serialize, serde::Deserialize)]
/// struct EaseIn;
///
/// impl FramePicker for EaseIn {
///     fn frame(&self, clip: &Clip, seconds: f32) -> usize {
///         clip.frame_at(seconds * seconds / clip.duration())
///     }
/// }
/// ```
///
/// The play mode still decides how time wraps, and events keep their times.
pub trait FramePicker: Saved {
    /// What the type is saved and hashed as. The default is its path, which changes when the type
    /// is moved and may change with the compiler.
    fn name() -> &'static str {
        type_name::<Self>()
    }

    /// The frame to show this many seconds into a pass. One past the end means the last.
    fn frame(&self, clip: &Clip, seconds: f32) -> usize;
}

/// [`FramePicker::frame`], for a value whose type has been erased.
pub(crate) type Pick = fn(&dyn Any, &Clip, f32) -> usize;

pub(crate) fn pick<P: FramePicker>(picker: &dyn Any, clip: &Clip, seconds: f32) -> usize {
    cast::<P>(picker).frame(clip, seconds)
}
