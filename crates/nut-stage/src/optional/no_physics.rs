use std::convert::Infallible;

use nut_components::Entity;
use nut_math::Vec2;
use serde::{Deserialize, Deserializer, Serialize};

use super::refusal::needs_feature;
use crate::Stage;

/// A stage has no bodies without the feature `physics`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NoPhysics;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) enum BodyId {}

pub(crate) enum Contact {}

pub(crate) trait Behavior: Sync {}

impl<'de> Deserialize<'de> for BodyId {
    fn deserialize<D: Deserializer<'de>>(_: D) -> Result<Self, D::Error> {
        Err(needs_feature("a body", "physics"))
    }
}

impl NoPhysics {
    pub(crate) fn new() -> Self {
        Self
    }

    pub(crate) fn remove(&mut self, _: BodyId) -> bool {
        false
    }

    pub(crate) fn set_reuse_delay(&mut self, _: u32) {}

    pub(crate) fn carry_over(&mut self, _: &Self, _: impl Fn(BodyId) -> bool) {}

    pub(crate) fn link(&mut self, _: &[&dyn Behavior]) -> Result<(), Infallible> {
        Ok(())
    }
}

impl Stage {
    pub(crate) fn step_physics(&mut self) {}

    #[cfg(feature = "vat")]
    pub(crate) fn has_bodies(&self) -> bool {
        false
    }

    pub(crate) fn follow_bodies(&mut self) {}

    pub(crate) fn learn_behaviors(&mut self) {}

    pub(crate) fn body_position(&self, _: BodyId) -> Option<Vec2> {
        None
    }

    pub(crate) fn teleport_body(&mut self, _: Entity, _: Vec2) {}
}
