//! What a fighter shows of its state: a shadow, a rim of light, its colours and its gauges.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::art::fx::SHADOW;
use super::effects::warning_color;
use super::status::{GUARD, Gauges};
use crate::palette::{ACCENT, CREAM, GOLD, INK, VIOLET};

/// The names of two materials. The lord has his own, so that only his hue turns.
pub(super) const PLAIN_SKIN: &str = "fighter";
pub(super) const LORDS_SKIN: &str = "lord";
/// From jade to crimson.
const ENRAGED_HUE: f32 = 3.0;
const FLASH_SECONDS: f32 = 0.25;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Looks {
    figure: NodeId,
    shadow: NodeId,
    skin: MaterialId,
    /// The colour of the last hit, fading.
    hurt: Color,
    /// A group over its head, and the bars in it.
    gauges: Option<(NodeId, [NodeId; 3])>,
}

pub(super) fn shadow() -> NewNode {
    Sprite::new(SHADOW).tinted(VIOLET.with_alpha(0.45))
}

impl Looks {
    pub fn add(stage: &mut Stage, fighter: Entity, skin: &str, has_gauges: bool) {
        let (Some(node), Some(figure)) = (stage.node_id(fighter), stage.figure(fighter)) else {
            return;
        };
        let graph = &mut stage.graph;
        let material = Material::UNLIT.with_rim(Rim::default().with_width(8.0));
        let skin = graph.add_material(skin, material);
        graph[figure].set_material(skin);
        let shadow = graph.add_to(node, shadow().with_z(-1));
        let gauges = has_gauges.then(|| {
            let bar = |y, height, color| Shape::rect(Rect::new(0.0, y, 60.0, height), color);
            let frame = Shape::rounded_rect(Rect::new(-2.0, -2.0, 64.0, 12.0), 3.0, INK);
            let group = graph.add_to(node, frame.with_z(1).hidden());
            let bars = [bar(0.0, 5.0, ACCENT), bar(6.0, 2.0, GUARD), bar(6.0, 2.0, GOLD)];
            (group, bars.map(|bar| graph.add_to(group, bar)))
        });
        let hurt = Color::TRANSPARENT;
        stage.entities.add(fighter, Self { figure, shadow, skin, hurt, gauges });
    }
}

impl Component for Looks {
    fn update(&mut self, cx: &mut Update) {
        // On the fighter's own clock, so a flash lasts through the hit-stop.
        self.hurt.a = (self.hurt.a - cx.dt / FLASH_SECONDS).max(0.0);
        for hit in cx.hits_taken() {
            match hit.outcome {
                Outcome::Missed => {}
                Outcome::Blocked => self.hurt = GUARD,
                Outcome::Armored => self.hurt = GOLD.with_alpha(0.6),
                _ => self.hurt = CREAM,
            }
        }
        let (dt, is_foe) = (cx.dt, cx.fighter().team != 1);
        let me = cx.fighter();
        let winding_up = me.timeline().filter(|_| is_foe && me.phase() == Some(Phase::Startup));
        let warning = winding_up.map(|skill| {
            warning_color(me).with_alpha(me.age() as f32 / skill.startup.end.max(1) as f32)
        });
        let shadow = me.stats().radius / 43.0 / (1.0 + me.height() / 300.0);
        let (top, is_enraged) = (me.height() + me.stats().height, me.has_buff("rage"));
        let Gauges { health, guard, stun } = Gauges::of(me);

        let graph = &mut cx.stage.graph;
        graph[self.shadow].set_scale(Vec2::splat(shadow));
        graph[self.figure].set_rim(warning.filter(|_| self.hurt.a < 0.3).unwrap_or(self.hurt));
        graph[self.figure].set_flash(self.hurt.with_alpha(self.hurt.a * self.hurt.a * 0.12));
        if is_enraged {
            let grade = graph[self.skin].grade.get_or_insert_default();
            grade.hue = (grade.hue + 4.0 * dt).min(ENRAGED_HUE);
            grade.saturation = 1.0 + 0.22 * grade.hue;
        }
        if let Some((group, bars)) = self.gauges {
            let is_telling = health > 0.0 && (health < 1.0 || guard < 1.0);
            graph[group].set_visible(is_telling).set_position((-30.0, -top - 26.0));
            let worn_guard = if guard < 1.0 { guard } else { 0.0 };
            for (bar, share) in bars.into_iter().zip([health, worn_guard, stun]) {
                graph[bar].set_scale((share, 1.0)).set_visible(share > 0.0);
            }
        }
    }
}
