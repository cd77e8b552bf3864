use std::ops::Range;
use std::sync::Arc;

use nut_draw::ModelId;
use nut_model::{Bounds, Clip, ClipRef, Model, ModelError};

use crate::notifies::{self, Notify, NotifyError};

/// A model with its notifies. It is never saved, only named.
#[derive(Debug)]
pub(crate) struct Baked {
    pub name: String,
    pub id: ModelId,
    pub model: Arc<Model>,
    /// For each clip, in the order of their starts.
    pub notifies: Vec<Vec<Notify>>,
    /// How tall its first frame is.
    pub height: f32,
    /// How far above the origin the centre is of a sphere that holds it, whichever way it faces.
    pub centre: f32,
    pub radius: f32,
}

impl Baked {
    pub fn new(name: &str, model: Arc<Model>, notifies: &str) -> Result<Self, NotifyError> {
        let bounds = model.bounds();
        let reach = bounds.min.abs().max(bounds.max.abs()).with_y(bounds.size().y / 2.0);
        Ok(Self {
            name: name.to_owned(),
            id: ModelId::named(name),
            notifies: notifies::parse(notifies, model.clips())?,
            height: Bounds::around(model.pose(0.0).iter().map(|it| it.position)).size().y,
            centre: bounds.center().y,
            radius: reach.length(),
            model,
        })
    }

    pub fn find(&self, clip: ClipRef<'_>) -> Result<ModelClip<'_>, ModelError> {
        Ok(self.clip(self.model.clip_index(clip)? as u32))
    }

    #[inline]
    pub fn clip(&self, index: u32) -> ModelClip<'_> {
        let at = index as usize;
        ModelClip { index, clip: &self.model.clips()[at], notifies: &self.notifies[at] }
    }
}

/// One clip of a loaded model, with its notifies.
#[derive(Clone, Copy, Debug)]
pub struct ModelClip<'a> {
    pub(crate) index: u32,
    pub(crate) clip: &'a Clip,
    pub(crate) notifies: &'a [Notify],
}

impl<'a> ModelClip<'a> {
    /// Its name.
    pub fn name(&self) -> &'a str {
        self.clip.name()
    }

    /// Its place among the model's clips.
    pub fn index(&self) -> usize {
        self.index as usize
    }

    /// Its length in seconds.
    pub fn duration(&self) -> f32 {
        self.clip.duration()
    }

    /// The seconds that the first notify of this name covers. An instant ends where it starts.
    pub fn notify(&self, name: &str) -> Option<Range<f32>> {
        self.notifies().find(|(other, _)| *other == name).map(|(_, seconds)| seconds)
    }

    /// Each notify's name and seconds, earliest first.
    pub fn notifies(&self) -> impl Iterator<Item = (&'a str, Range<f32>)> + use<'a> {
        let seconds = |it: &Notify| it.start.seconds()..it.end.unwrap_or(it.start).seconds();
        self.notifies.iter().map(move |notify| (&*notify.name, seconds(notify)))
    }

    pub(crate) fn is(&self, clip: ClipRef<'_>) -> bool {
        clip == ClipRef::Index(self.index()) || clip == ClipRef::Name(self.name())
    }
}
