use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Graph, State};
use crate::node::Motion;
use crate::{Catalog, LinkError};

impl Graph {
    /// Gives a deserialised graph its node kinds, frame pickers, atlases and sheets back.
    ///
    /// # Errors
    /// If it names something that the catalog lacks, or a type whose fields have changed.
    pub fn link(&mut self, catalog: &Catalog) -> Result<(), LinkError> {
        self.start_afresh();
        self.state.shader_images_mut().try_for_each(|image| catalog.link_image(image))?;
        self.state.materials.images_mut().try_for_each(|image| catalog.link_image(image))?;
        self.state.events.iter_mut().try_for_each(|event| event.link(catalog))?;
        self.state.contents.iter_mut().try_for_each(|content| content.link(catalog))
    }

    pub(crate) fn teach(&self, catalog: &mut Catalog) {
        self.state.shader_images().for_each(|image| catalog.learn_image(&image));
        self.state.materials.images().for_each(|image| catalog.learn_image(&image));
        self.state.events.iter().for_each(|event| event.teach(catalog));
        self.state.contents.iter().for_each(|content| content.teach(catalog));
    }

    /// Makes frames show the state that was just put in place, and no way there.
    pub(super) fn start_afresh(&mut self) {
        for node in &mut self.state.nodes {
            node.motion = Motion::jumped(self.tick);
        }
        self.departures.fit(self.state.nodes.len());
        self.changed.clear();
        self.retained.forget();
        self.wearers.forget();
    }
}

/// A clone is a snapshot, and `clone_from` restores one, reusing memory. Ids stay valid in both.
/// No frame shows a restored node on its way back.
impl Clone for Graph {
    fn clone(&self) -> Self {
        let mut copy = Self::of(State::default());
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.state.copy_from(&source.state);
        self.sketches.clear(|_| {});
        self.start_afresh();
    }
}

impl Serialize for Graph {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.state.serialize(serializer)
    }
}

/// Call [`Graph::link`] on the result.
impl<'de> Deserialize<'de> for Graph {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let state = State::deserialize(deserializer)?;
        if !state.is_sound() {
            return Err(D::Error::custom("the saved scene graph is damaged: it is not a tree"));
        }
        Ok(Self::of(state))
    }
}
