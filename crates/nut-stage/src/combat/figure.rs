//! Shows a fighter: on a sprite's animation, or as a member of a crowd.

use nut_combat::{Fighter, Moveset, Name};
use nut_components::Entity;
use nut_input::Input;
use nut_math::vec2;
use nut_scene::{Animation, NodeId};
use serde::{Deserialize, Serialize};

use super::FighterArt;
use crate::{Component, Stage};

/// The node that a fighter is animated on.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Figure(NodeId);

impl Component for Figure {
    fn name() -> &'static str {
        "nut_stage::Figure"
    }

    fn update_all(_: &mut Stage, _: &Input) {}
}

impl Stage {
    /// The node that shows a fighter's sprites, for a tint or a material. It is the entity's own
    /// node if that is an [`Animation`], and otherwise one below it. A member of a crowd has none.
    pub fn figure(&mut self, entity: Entity) -> Option<NodeId> {
        let fighter = self.entities.get::<Fighter>(entity)?;
        let (moveset, scale) = (fighter.moveset().clone(), fighter.scale());
        self.with_library(|stage, library| {
            stage.make_figure(entity, &moveset, library.art(&moveset)?, scale)
        })
    }

    /// Whether the entity's own node is lifted off the floor with the fighter.
    pub(super) fn is_own_figure(&self, entity: Entity) -> bool {
        self.entities.get(entity).is_some_and(|&Figure(node)| self.node_id(entity) == Some(node))
    }

    pub(super) fn show(&mut self, entity: Entity, fighter: &mut Fighter, art: Option<&FighterArt>) {
        let is_new = fighter.take_new_pose();
        #[cfg(feature = "vat")]
        if self.member_ref(entity).is_some() {
            return self.show_member(entity, fighter, is_new);
        }
        let Some(art) = art else { return };
        let Some(node) = self.make_figure(entity, fighter.moveset(), art, fighter.scale()) else {
            return;
        };
        // A node that is written to is drawn anew.
        let is_mirrored = (fighter.facing().x != 0.0).then_some(fighter.facing().x < 0.0);
        if let Some(is_mirrored) = is_mirrored.filter(|it| *it != self.graph[node].is_mirrored()) {
            self.graph[node].set_mirrored(is_mirrored);
        }
        let lift = vec2(0.0, -fighter.height());
        if self.node_id(entity) != Some(node) && self.graph[node].position() != lift {
            self.graph[node].set_position(lift);
        }

        let (pose, time) = (fighter.pose(), self.time_in_pose(fighter));
        let found = || choices(fighter).find_map(|(name, loops)| Some((art.clip(name)?, loops)));
        if let Some((clip, loops)) = is_new.then(found).flatten() {
            let animation = self.graph.animation(node);
            if loops { animation.play(clip) } else { animation.play_once(clip) }
        }
        let shown = self.graph.content::<Animation>(node).map(|it| (it.time(), it.clip()));
        let is_astray = |time: &f32| {
            shown.is_some_and(|(at, clip)| strays(at, time.min(clip.duration()), self.dt))
                && art.clip(pose.animation).is_some()
        };
        if let Some(time) = time.filter(is_astray) {
            self.graph.animation(node).seek(time);
        }
    }

    /// The seconds at which a skill's animation must be, also while a held one waits.
    pub(super) fn time_in_pose(&self, fighter: &Fighter) -> Option<f32> {
        fighter.timeline().map(|_| fighter.pose().ticks * self.dt)
    }

    fn make_figure(
        &mut self,
        entity: Entity,
        moveset: &Moveset,
        art: &FighterArt,
        scale: f32,
    ) -> Option<NodeId> {
        if let Some(&Figure(node)) = self.entities.get(entity) {
            return self.graph.content::<Animation>(node).map(|_| node);
        }
        let own = self.node_id(entity)?;
        let node = if self.graph.content::<Animation>(own).is_some() {
            own
        } else {
            let idle = art.clip(&moveset.stats().idle).or_else(|| art.any_clip())?;
            self.graph.add_to(own, Animation::new(idle))
        };
        let size = self.graph[node].scale() * (scale * art.scale);
        self.graph[node].set_scale(size);
        self.entities.add(entity, Figure(node));
        Some(node)
    }
}

pub(super) fn strays(at: f32, wanted: f32, tick: f32) -> bool {
    (at - wanted).abs() > tick / 2.0
}

/// The animation that a fighter wants, and then those that can stand in for it, each with whether
/// it loops.
pub(super) fn choices(fighter: &Fighter) -> impl Iterator<Item = (&str, bool)> {
    let (pose, moveset) = (fighter.pose(), fighter.moveset());
    let alike: &[&str] = match fighter.stagger().map(Name::as_str) {
        None | Some("rise") => &[],
        Some("defeated") => &["lie", "fall", "heavy", "light"],
        Some("lie" | "thrown") => &["fall", "launch", "heavy", "light"],
        Some("launch" | "fall") => &["launch", "fall", "heavy", "light"],
        Some(_) => &["heavy", "light"],
    };
    let alike = alike.iter().filter_map(|name| moveset.stagger(name));
    let alike = alike.map(|it| (it.animation.as_ref().unwrap_or(&it.name).as_str(), it.loops));
    let idle = (fighter.stats().idle.as_str(), true);
    [(pose.animation.as_str(), pose.loops)].into_iter().chain(alike).chain([idle])
}
