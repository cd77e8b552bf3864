use nut_atlas::{Atlas, Sheet};
use nut_draw::Image;

use super::Known;
use crate::tiles::Grid;
use crate::{FramePicker, Graph, NodeKind, Projection, Srt, Trs, animation, camera, kind};

/// The types, atlases, sheets and maps of a game that a deserialised graph or camera may name.
///
/// Code and embedded art are not stored with a scene, only their names. After deserialising one,
/// pass a catalog to its `link` method. A clone needs none of this.
#[derive(Clone)]
pub struct Catalog {
    pub(crate) node_kinds: Vec<Known<kind::Calls>>,
    pub(crate) projections: Vec<Known<camera::Project>>,
    pub(crate) frame_pickers: Vec<Known<animation::Pick>>,
    pub(crate) sheets: Vec<Sheet>,
    pub(crate) grids: Vec<Grid>,
    atlases: Vec<&'static Atlas>,
}

impl Catalog {
    /// Knows only what is built in.
    pub fn new() -> Self {
        let empty = Self {
            node_kinds: vec![],
            projections: vec![],
            frame_pickers: vec![],
            sheets: vec![],
            grids: vec![],
            atlases: vec![],
        };
        empty.with_projection::<Srt>().with_projection::<Trs>()
    }

    /// Also knows a kind of node.
    #[must_use]
    pub fn with_node_kind<K: NodeKind>(mut self) -> Self {
        self.node_kinds.push(Known::new::<K>(K::name(), kind::Calls::of::<K>()));
        self
    }

    /// Also knows a kind of camera.
    #[must_use]
    pub fn with_projection<P: Projection>(mut self) -> Self {
        self.projections.push(Known::new::<P>(P::name(), camera::project::<P>));
        self
    }

    /// Also knows a way to choose frames.
    #[must_use]
    pub fn with_frame_picker<P: FramePicker>(mut self) -> Self {
        self.frame_pickers.push(Known::new::<P>(P::name(), animation::pick::<P>));
        self
    }

    /// Also knows a packed atlas.
    #[must_use]
    pub fn with_atlas(mut self, atlas: &'static Atlas) -> Self {
        self.atlases.push(atlas);
        self
    }

    /// Also knows these sheets. `art::ALL.walk().sheets()` is all those of an atlas.
    #[must_use]
    pub fn with_sheets(mut self, sheets: impl IntoIterator<Item = Sheet>) -> Self {
        self.sheets.extend(sheets);
        self
    }

    /// Adds all that a graph holds now, which is enough to load what is saved of it now.
    pub fn learn(&mut self, graph: &Graph) {
        graph.teach(self);
    }

    pub(crate) fn learn_image(&mut self, image: &Image) {
        let is_new =
            |atlas: &&Atlas| self.atlases.iter().all(|known| !std::ptr::eq(*known, *atlas));
        if let Some(atlas) = image.atlas().filter(is_new) {
            self.atlases.push(atlas);
        }
    }

    pub(crate) fn link_image(&self, image: &mut Image) -> Result<(), LinkError> {
        image.link(&self.atlases).then_some(()).ok_or(LinkError::UnknownAtlas)
    }
}

impl Default for Catalog {
    fn default() -> Self {
        Self::new()
    }
}

/// A deserialised scene names something that the [`Catalog`] cannot supply.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// The catalog has no type of this name.
    #[error("the saved scene holds a {0:?}; add that type to the catalog")]
    UnknownType(String),
    /// The stored value does not fit the type of this name.
    #[error("the saved {0:?} does not fit the type as it is now")]
    ChangedType(String),
    /// The catalog has no sheet with this path.
    #[error("the saved scene plays the sheet {0:?}; add it to the catalog")]
    UnknownSheet(String),
    /// The catalog lacks an atlas.
    #[error("the saved scene shows a packed atlas that is not in the catalog")]
    UnknownAtlas,
    /// The catalog lacks the cells that a tile map was edited from.
    #[error("the saved scene shows a map that is not in the catalog, or that has changed since")]
    UnknownMap,
}

impl std::fmt::Debug for Catalog {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Catalog")
            .field("sheets", &self.sheets.len())
            .field("atlases", &self.atlases.len())
            .finish_non_exhaustive()
    }
}
