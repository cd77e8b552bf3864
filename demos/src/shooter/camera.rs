//! A camera that leads the hero towards his aim.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::Level;
use super::graveyard::YARD;
use crate::hud::VIEW;

/// How much of what lies outside the yard may come into view.
const MARGIN: f32 = 90.0;

/// The point that the camera follows.
#[derive(Clone, Serialize, Deserialize)]
struct Focus;

/// It is exempt, to follow the hero back in time.
pub(super) fn spawn(stage: &mut Stage) {
    let focus = stage.spawn().with_node(Group).with(Focus).in_zone(ZoneId::UNSCALED).exempt().id();
    stage.camera.follow(stage.node_id(focus));
    stage.camera.smoothing = 0.11;
    stage.camera.bounds = Some(YARD.grown(MARGIN));
}

impl Component for Focus {
    fn update(&mut self, cx: &mut Update) {
        let lead = (cx.input.mouse_position() - VIEW / 2.0).clamp_length_max(400.0) * 0.15;
        let hero = Level::hero_position(cx.stage);
        cx.node().set_position(hero + lead);
    }
}
