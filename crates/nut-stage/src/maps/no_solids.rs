//! Without the feature `physics`, a map is only a picture.

use nut_scene::{Map, MapObject, Solidity};

use super::PlacedLayer;
use crate::Stage;

impl PlacedLayer {
    pub fn set_solidity(&self, _: &mut Stage, _: Option<Solidity>) {}

    pub fn add_body(&mut self, _: &mut Stage, _: &Map, _: &MapObject, _: Option<Solidity>) {}

    pub fn clear_colliders(&self, _: &mut Stage) {}
}

impl Stage {
    pub(crate) fn follow_tile_edits(&mut self) {}
}
