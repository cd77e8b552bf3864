//! Without the feature `physics`, every fighter moves by itself.

use nut_combat::{Fighter, FiredCue, Footing, Viewpoint};
use nut_components::Entity;

use crate::Stage;

impl Stage {
    pub(super) fn has_body(&self, _: Entity) -> bool {
        false
    }

    pub(super) fn footing(&self, _: Entity, _: &mut Fighter, _: Viewpoint) -> Footing {
        Footing::Free
    }

    pub(super) fn blast(&mut self, _: &FiredCue, _: f32, _: f32) {}

    pub(super) fn drive_body(&mut self, _: Entity, _: &Fighter, _: Viewpoint) {}
}
