//! The HUD. It is under the screen, so it is neither slowed nor rewound.

use nut_engine::prelude::*;

use super::art::fx::{HEART, VIGNETTE};
use super::hero::{BulletTime, HEARTS};
use super::weapons::Blast;
use super::{ART_SCALE, Health, Level, RewindMeter, Zombie};
use crate::hud::{self, VIEW};
use crate::palette::{ACCENT, AMBER, CREAM, GOLD, INK};

const SLOW: Color = Color::hex(0x6fd6ff);
const PAST: Color = Color::hex(0xd98cff);
const METERS: [(&str, Color); 3] = [("Blast", AMBER), ("Bullet time", SLOW), ("Rewind", PAST)];

pub(super) struct Status {
    /// Colours the edges of the view by what time is doing.
    veil: NodeId,
    hearts: [NodeId; HEARTS as usize],
    bars: [NodeId; METERS.len()],
    kills: NodeId,
    wave: NodeId,
    epitaph: NodeId,
    sight: NodeId,
}

impl Status {
    pub fn new(Stage { graph, .. }: &mut Stage) -> Self {
        let vignette = |tint| Sprite::new(VIGNETTE).scaled(8.0).tinted(tint).at(VIEW / 2.0);
        graph.add_to_screen(vignette(INK.with_alpha(0.85)));
        let veil = graph.add_to_screen(vignette(INK.with_alpha(0.0)));

        let panel = |x, width| {
            Shape::rounded_rect(Rect::new(x, 14.0, width, 104.0), 10.0, INK.with_alpha(0.75))
        };
        graph.add_to_screen(panel(14.0, 226.0));
        graph.add_to_screen(panel(VIEW.x - 194.0, 180.0));
        let hearts = std::array::from_fn(|index| {
            let position = (44.0 + 33.0 * index as f32, 38.0);
            graph.add_to_screen(Sprite::new(HEART).scaled(ART_SCALE * 1.1).at(position))
        });
        let bars = std::array::from_fn(|index| {
            let ((name, color), y) = (METERS[index], 66.0 + 18.0 * index as f32);
            let bar = |color| Shape::rect(Rect::new(0.0, -3.0, 116.0, 7.0), color).at((108.0, y));
            graph.add_to_screen(
                hud::label(name, 13.0).with_anchor(TextAnchor::Middle).at((28.0, y)),
            );
            graph.add_to_screen(bar(color.with_alpha(0.2)));
            graph.add_to_screen(bar(color))
        });
        let mut text = |size, color, position: Vec2| {
            let label = hud::label("", size).with_color(color).with_outline(2.0, INK);
            graph.add_to_screen(label.centered().at(position))
        };
        let kills = text(42.0, GOLD, vec2(VIEW.x - 104.0, 48.0));
        let wave = text(15.0, CREAM, vec2(VIEW.x - 104.0, 92.0));
        let epitaph = text(34.0, CREAM, vec2(VIEW.x / 2.0, 210.0));
        graph.label(epitaph).set_text("You died\nHold R to undo it, or press Enter to start again");

        let sight = graph.add_to_screen(Shape::circle(2.0, CREAM).with_z(1));
        for quarter in 0..4 {
            let start = 0.3 + quarter as f32 * std::f32::consts::FRAC_PI_2;
            graph.add_to(sight, Shape::arc(12.0, start..start + 0.97, Paint::stroke(2.0, GOLD)));
        }
        graph[epitaph].set_visible(false);
        graph[sight].set_position(-VIEW);
        Self { veil, hearts, bars, kills, wave, epitaph, sight }
    }

    pub fn show(&self, cx: &mut Context) {
        let Level { hero, kills, wave, .. } = Level::of(&cx.stage);
        let is_rewinding = cx.stage.is_rewinding();
        let Stage { graph, entities, .. } = &mut cx.stage;
        let points = entities.get::<Health>(hero).map_or(0, |it| it.points);
        let bullet_time = entities.get::<BulletTime>(hero);

        for (heart, index) in self.hearts.into_iter().zip(0..) {
            graph[heart].set_opacity(if index < points { 1.0 } else { 0.18 });
        }
        let charges = [
            entities.get::<Blast>(hero).map(|it| it.reload.progress()),
            bullet_time.map(|it| it.charge),
            entities.resource::<RewindMeter>().map(|it| it.0),
        ];
        for (bar, charge) in self.bars.into_iter().zip(charges) {
            graph[bar].set_scale((charge.unwrap_or(0.0), 1.0));
        }
        let standing = entities.count::<Zombie>();
        graph.label(self.kills).set_text(format_args!("{kills}"));
        graph.label(self.wave).set_text(format_args!("laid to rest\nWave {wave}: {standing} left"));
        graph[self.epitaph].set_visible(points == 0);
        graph[self.sight].teleport(cx.input.mouse_position());

        let veil = &mut graph[self.veil];
        let goal = match points {
            0 => ACCENT.with_alpha(0.6),
            _ if is_rewinding => PAST.with_alpha(0.6),
            _ if bullet_time.is_some_and(BulletTime::is_on) => SLOW.with_alpha(0.4),
            _ => veil.tint().with_alpha(0.0),
        };
        veil.set_tint(veil.tint().lerp(goal, 0.2));
    }
}
