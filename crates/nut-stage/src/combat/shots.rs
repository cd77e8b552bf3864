use nut_combat::{Combat, Shot};
use nut_math::{Vec2, vec2};
use nut_scene::{Animation, Group, IntoNode, NodeId};
use serde::{Deserialize, Serialize};

use super::library::Library;
use super::tick::within;
use crate::Stage;

/// The node of each projectile that has an animation, after its number and in that order.
#[derive(Clone, Default, Serialize, Deserialize)]
struct ShotNodes(Vec<(u64, NodeId)>);

impl Stage {
    pub(super) fn show_shots(&mut self, combat: &Combat, library: &Library) {
        self.with_resource(|stage, ShotNodes(nodes)| {
            let shots = combat.shots();
            nodes.retain(|&(number, node)| {
                let Ok(index) = shots.binary_search_by_key(&number, |shot| shot.number) else {
                    stage.graph.remove(node);
                    return false;
                };
                let place =
                    within(&stage.graph, stage.graph.parent(node), shots[index].hitbox.center);
                stage.graph.get_mut(node).map(|node| node.set_position(place));
                true
            });
            let newest = nodes.last().map(|&(number, _)| number);
            for shot in shots.iter().filter(|shot| Some(shot.number) > newest) {
                nodes.extend(stage.add_shot(shot, library).map(|node| (shot.number, node)));
            }
        });
    }

    /// Like a fighter, it is a group on the floor with its picture above, and sorts beside them.
    fn add_shot(&mut self, shot: &Shot, library: &Library) -> Option<NodeId> {
        let (art, projectile) = (library.art(shot.moveset())?, shot.projectile());
        let clip = art.clip(projectile.animation.as_ref().unwrap_or(&projectile.name))?;
        let parent = self.node_id(shot.owner).and_then(|node| self.graph.parent(node));
        let parent = parent.unwrap_or(self.graph.world());
        let (hitbox, facing) = (shot.hitbox, shot.hitbox.facing);
        let place = within(&self.graph, Some(parent), hitbox.center);
        let group = self.graph.add_to(parent, Group.at(place));

        // One that flies to the left is mirrored, and not upside down.
        let picture = Animation::new(clip).at(Vec2::NEG_Y * (hitbox.bottom + hitbox.top) / 2.0);
        let picture = picture.scaled(art.scale).rotated(vec2(facing.x.abs(), facing.y).to_angle());
        let picture = self.graph.add_to(group, picture);
        self.graph[picture].set_mirrored(facing.x < 0.0);
        Some(group)
    }
}
