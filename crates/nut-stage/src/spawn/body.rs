use nut_physics::Body;

use super::Spawn;

impl Spawn<'_> {
    /// Gives it a body, which runs on its clock and which its node follows. A body that is at the
    /// origin starts where the node is.
    ///
    /// # Panics
    /// If the body has refused a value, such as NaN. [`Stage::set_body`](crate::Stage::set_body)
    /// gives an error instead.
    #[track_caller]
    pub fn with_body(mut self, body: Body) -> Self {
        if let Some(error) = body.refused() {
            panic!("cannot spawn an entity with this body: {error}");
        }
        self.body = Some(body);
        self
    }

    pub(super) fn place_body(&mut self) {
        let Some(mut body) = self.body.take() else { return };
        if let Some(position) = self.world_position() {
            body.set_position(position);
        }
        if let Err(error) = self.stage.set_body(self.entity, body) {
            log::error!("entity {:?} was spawned without its body: {error}", self.entity);
        }
    }
}
