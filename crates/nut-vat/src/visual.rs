use std::sync::Arc;

use nut_draw::internal::DataLayout;
use nut_draw::{MaterialId, ModelId, Shader};
use nut_model::{Clip, ClipRef, Model, ModelError};
use serde::{Deserialize, Serialize};

use crate::baked::Baked;
use crate::{ModelClip, NewMember, NotifyError, PlayClip};

const DEFAULT_BLEND: f32 = 0.1;
/// Two frames and a weight.
const BLEND_FLOATS: u8 = 3;

/// A visual type: a baked model and its notifies, with its size, its material and the layout of
/// each member's floats. Clones share the model.
///
/// It is saved by the model's name. A copy that was deserialised, as one in a component is by a
/// rewind, still spawns members, but has no clips of its own to tell of: ask a member.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Visual {
    pub(crate) style: Style,
    pub(crate) scale: f32,
    pub(crate) shadow: f32,
    #[serde(skip)]
    pub(crate) baked: Option<Arc<Baked>>,
}

/// What the members that are stored together have in common.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Style {
    pub model: ModelId,
    pub material: Option<MaterialId>,
    pub shader: Option<Shader>,
    /// How many floats the game sets.
    pub floats: u8,
    /// How many of those come before the frames.
    pub frames_at: u8,
    pub blends: bool,
    pub blend_seconds: f32,
}

impl Style {
    pub fn layout(&self) -> DataLayout {
        let floats = self.floats.saturating_add(if self.blends { BLEND_FLOATS } else { 1 });
        DataLayout { floats, frame_offset: self.frames_at, blends: self.blends }
    }
}

impl Visual {
    /// A model under the name that it has in a frame's resources, with the text of its notifies.
    /// A game gets one from its assets instead.
    ///
    /// # Errors
    /// If a line of the notifies is wrong.
    pub fn new(
        name: &str,
        model: impl Into<Arc<Model>>,
        notifies: &str,
    ) -> Result<Self, NotifyError> {
        let baked = Baked::new(name, model.into(), notifies)?;
        let style = Style {
            model: baked.id,
            material: None,
            shader: None,
            floats: 0,
            frames_at: 0,
            blends: true,
            blend_seconds: DEFAULT_BLEND,
        };
        Ok(Self { style, scale: 1.0, shadow: 0.0, baked: Some(Arc::new(baked)) })
    }

    /// A member of this type that starts with a clip, to be added to a crowd.
    pub fn playing<'a>(&'a self, play: impl Into<PlayClip<'a>>) -> NewMember<'a> {
        NewMember::new(self, play.into())
    }

    /// The same type, with this many units of the crowd's node to each of the model's.
    #[must_use]
    pub fn with_scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// The same type, scaled so that the first frame of its first clip is this tall.
    #[must_use]
    pub fn with_height(self, height: f32) -> Self {
        let scale = self.baked.as_ref().map(|baked| height / baked.height);
        Self { scale: scale.filter(|scale| scale.is_finite()).unwrap_or(self.scale), ..self }
    }

    /// The same type, with a blob shadow of this radius, in the units of the crowd's node.
    #[must_use]
    pub fn with_shadow(self, radius: f32) -> Self {
        Self { shadow: radius, ..self }
    }

    /// The same type in a material of the scene graph. The default is lit, with a rim for flashes.
    #[must_use]
    pub fn with_material(mut self, material: MaterialId) -> Self {
        self.style.material = Some(material);
        self
    }

    /// The same type, with a shader that gives its base colour and can read its floats.
    #[must_use]
    pub fn with_shader(mut self, shader: Shader) -> Self {
        self.style.shader = Some(shader);
        self
    }

    /// The same type, whose changes of clip take this many seconds unless a [`PlayClip`] says
    /// otherwise. The default is 0.1.
    #[must_use]
    pub fn with_cross_fade(mut self, seconds: f32) -> Self {
        self.style.blend_seconds = seconds;
        self
    }

    /// The same type, which cuts from clip to clip. A member's data then has one frame, in place
    /// of two frames and a weight.
    #[must_use]
    pub fn without_blending(mut self) -> Self {
        self.style.blends = false;
        self
    }

    /// The same type, with this many [floats](crate::Member::floats) for the game to set on each
    /// member. They come first in the data that a shader reads, and the frames follow.
    ///
    /// # Panics
    /// If they are more than 13, or 15 without blending.
    #[must_use]
    #[track_caller]
    pub fn with_floats(mut self, count: u8) -> Self {
        (self.style.floats, self.style.frames_at) = (count, count);
        assert!(self.style.layout().is_valid(), "{count} floats and the frames are more than 16");
        self
    }

    /// The same type, with the frames at this offset in the data that a shader reads. The game's
    /// floats fill the places before and after them.
    ///
    /// # Panics
    /// If the type has fewer [floats](Self::with_floats) than that.
    #[must_use]
    #[track_caller]
    pub fn with_frames_at(mut self, offset: u8) -> Self {
        let floats = self.style.floats;
        assert!(offset <= floats, "the frames cannot come after {offset} of {floats} floats");
        self.style.frames_at = offset;
        self
    }

    /// The name of its model, or an empty one if this was deserialised.
    pub fn name(&self) -> &str {
        self.baked.as_ref().map_or("", |baked| &baked.name)
    }

    /// A clip, as it was when this was loaded.
    ///
    /// # Errors
    /// If there is no such clip. The error lists those that there are.
    pub fn clip<'a>(&self, clip: impl Into<ClipRef<'a>>) -> Result<ModelClip<'_>, ModelError> {
        let unlinked = || ModelError::Invalid("a deserialised visual type has no clips".into());
        self.baked.as_ref().ok_or_else(unlinked)?.find(clip.into())
    }

    /// The names of its clips, in order.
    pub fn clip_names(&self) -> impl Iterator<Item = &str> {
        self.baked.iter().flat_map(|baked| baked.model.clips()).map(Clip::name)
    }
}
