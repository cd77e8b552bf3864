use std::sync::Arc;

use foldhash::HashMap;
use nut_math::StableHasher;
use nut_model::Model;
use serde::{Deserialize, Serialize};

/// A `Copy` name for a baked model. It is the same in every run, so it can be saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ModelId(u64);

/// The data behind every [`ModelId`].
#[derive(Default)]
pub struct Models {
    stored: HashMap<ModelId, StoredModel>,
    epoch: u64,
}

/// A model as the renderer should have it.
pub struct StoredModel {
    /// The file that it came from.
    pub name: String,
    /// Its mesh, frames and textures.
    pub model: Arc<Model>,
    /// Tells it from every other, including earlier ones of its name.
    pub serial: u64,
}

impl ModelId {
    /// The id that a model of this name has, or will have once it is added.
    pub fn named(name: &str) -> Self {
        Self(StableHasher::of(name.as_bytes()))
    }
}

impl Models {
    /// Stores a model. The name is its identity: adding under the same name again replaces the
    /// model wherever it is shown.
    pub fn add(&mut self, name: &str, model: impl Into<Arc<Model>>) -> ModelId {
        let (id, serial) = (ModelId::named(name), crate::serial::next());
        self.stored.insert(id, StoredModel { name: name.to_owned(), model: model.into(), serial });
        self.epoch += 1;
        id
    }

    /// The model that an id names, unless it has been removed.
    pub fn model(&self, id: ModelId) -> Option<&Arc<Model>> {
        self.stored(id).map(|stored| &stored.model)
    }

    /// Frees a model, and with the next frame its GPU memory. Returns whether there was one.
    pub fn remove(&mut self, id: ModelId) -> bool {
        let was_there = self.stored.remove(&id).is_some();
        self.epoch += u64::from(was_there);
        was_there
    }

    /// Rises whenever a model is added, replaced or removed.
    #[doc(hidden)]
    pub fn epoch(&self) -> u64 {
        self.epoch
    }

    /// A model with its name and serial number.
    #[doc(hidden)]
    pub fn stored(&self, id: ModelId) -> Option<&StoredModel> {
        self.stored.get(&id)
    }
}

impl std::fmt::Debug for Models {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Models").field("len", &self.stored.len()).finish_non_exhaustive()
    }
}
