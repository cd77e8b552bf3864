use crate::Stage;

impl Stage {
    pub(crate) fn move_fighters(&mut self) {}

    pub(crate) fn resolve_hits(&mut self) {}

    pub(crate) fn link_fighters(&mut self) {}
}
