use std::convert::Infallible;
use std::iter;

use nut_components::Entity;
use nut_draw::{Image, Textures};
use nut_math::Vec2;
use nut_scene::NodeId;
use serde::{Deserialize, Deserializer, Serialize};

use super::refusal::needs_feature;
use crate::Stage;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct NoCrowds;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum MemberId {}

impl<'de> Deserialize<'de> for MemberId {
    fn deserialize<D: Deserializer<'de>>(_: D) -> Result<Self, D::Error> {
        Err(needs_feature("a member of a crowd", "vat"))
    }
}

impl NoCrowds {
    pub fn new() -> Self {
        Self
    }

    pub fn remove(&mut self, _: MemberId) -> bool {
        false
    }

    pub fn set_reuse_delay(&mut self, _: u32) {}

    pub fn carry_over(&mut self, _: &Self, _: impl Fn(u64) -> bool) {}

    pub fn link(&mut self, _: &Self) -> Result<(), Infallible> {
        Ok(())
    }

    pub fn images_mut(&mut self) -> impl Iterator<Item = &mut Image> {
        iter::empty()
    }
}

impl Stage {
    pub(crate) fn advance_members(&mut self) {}

    pub(crate) fn lead_members(&mut self) {}

    pub(crate) fn draw_members(&mut self, _: &mut Textures) {}

    pub(crate) fn bare_members_below(&self, _: NodeId) -> impl Iterator<Item = Entity> {
        iter::empty()
    }

    pub(crate) fn member_position(&self, _: MemberId) -> Option<Vec2> {
        None
    }

    pub(crate) fn teleport_member(&mut self, _: Entity, _: Vec2) -> Option<()> {
        None
    }
}
