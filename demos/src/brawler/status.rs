//! The HUD. It is under the screen, so it is neither slowed nor rewound.

use nut_engine::prelude::*;

use super::controls::HELP;
use super::{Foe, Kind, Progress, WAVES};
use crate::hud::{self, VIEW};
use crate::palette::{ACCENT, AMBER, CREAM, GOLD, INK, JADE};
use crate::shooter_art::fx::VIGNETTE;

pub(super) const GUARD: Color = Color::hex(0x9cc8ff);
pub(super) const SLOW: Color = Color::hex(0x6fd6ff);
const PAST: Color = Color::hex(0xd98cff);
const BAR_WIDTH: f32 = 250.0;
/// For how long a fight's name shows, and its hint.
const TITLE_SECONDS: f32 = 1.8;
const HINT_SECONDS: f32 = 12.0;

/// How full each of a fighter's gauges is, from 0 to 1.
pub(super) struct Gauges {
    pub health: f32,
    pub guard: f32,
    pub stun: f32,
}

impl Gauges {
    pub fn of(fighter: &Fighter) -> Self {
        let (full, is_stunned) =
            (fighter.stats(), fighter.stagger().is_some_and(|it| it == "stunned"));
        let stun = if is_stunned { 1.0 } else { fighter.stun / full.stun };
        Self { health: fighter.health / full.health, guard: fighter.guard / full.guard, stun }
    }
}

/// Named bars. Each leaves a pale trail as it drops.
struct Panel {
    node: NodeId,
    bars: Vec<[NodeId; 2]>,
}

impl Panel {
    fn new(graph: &mut Graph, x: f32, rows: &[(&str, Color)]) -> Self {
        let size = Rect::new(0.0, 0.0, BAR_WIDTH + 98.0, 24.0 + 15.0 * rows.len() as f32);
        let node =
            graph.add_to_screen(Shape::rounded_rect(size, 10.0, INK.with_alpha(0.8)).at((x, 14.0)));
        let bars = rows.iter().enumerate().map(|(row, &(name, color))| {
            let (y, height) = if row == 0 { (19.0, 15.0) } else { (24.0 + 15.0 * row as f32, 6.0) };
            let name = hud::label(name, if row == 0 { 15.0 } else { 12.0 });
            graph.add_to(node, name.with_anchor(TextAnchor::Middle).at((12.0, y)));
            let bar = Rect::new(0.0, -height / 2.0, BAR_WIDTH, height);
            let [_, trail, fill] = [color.with_alpha(0.2), CREAM, color]
                .map(|color| graph.add_to(node, Shape::rect(bar, color).at((86.0, y))));
            graph[trail].set_scale((0.0, 1.0));
            [trail, fill]
        });
        Self { node, bars: bars.collect() }
    }

    fn show(&self, graph: &mut Graph, shares: &[f32]) {
        for (&[trail, fill], &share) in self.bars.iter().zip(shares) {
            let lagging = share + (graph[trail].scale().x - share).max(0.0) * 0.95;
            graph[trail].set_scale((lagging, 1.0)).set_visible(lagging > 0.003);
            graph[fill].set_scale((share, 1.0)).set_visible(share > 0.0);
        }
    }
}

pub(super) struct Status {
    /// Colours the edges of the view by what time is doing.
    veil: NodeId,
    hero: Panel,
    boss: Panel,
    /// For the keyboard, and for a pad.
    help: [NodeId; 2],
    title: NodeId,
    hint: NodeId,
    combo: NodeId,
}

impl Status {
    pub fn new(cx: &mut Context) -> Self {
        let graph = &mut cx.stage.graph;
        let vignette = Sprite::new(VIGNETTE).scaled(8.0).tinted(Color::TRANSPARENT);
        let veil = graph.add_to_screen(vignette.at(VIEW / 2.0));
        let rows = [("Health", ACCENT), ("Guard", GUARD), ("Stun", GOLD), ("Rewind", PAST)];
        let hero = Panel::new(graph, 14.0, &rows);
        let boss = Panel::new(graph, VIEW.x - BAR_WIDTH - 112.0, &[("Oni Lord", JADE), rows[2]]);
        graph[boss.node].set_visible(false);
        let mut text = |size: f32, color, position: Vec2| {
            let label = hud::label("", size).with_color(color).with_outline(2.0 + size / 20.0, INK);
            graph.add_to_screen(label.centered().at(position))
        };
        let title = text(60.0, CREAM, vec2(VIEW.x / 2.0, 190.0));
        let hint = text(21.0, CREAM, vec2(VIEW.x / 2.0, VIEW.y - 66.0));
        let combo = text(46.0, AMBER, vec2(130.0, 180.0));
        let help = [0, 1].map(|device| hud::add_key_help(cx, &HELP.map(|it| (it[device], it[2]))));
        Self { veil, hero, boss, help, title, hint, combo }
    }

    /// `rewind` is the charge that is left, and `combo` the hits in a row.
    pub fn show(&self, cx: &mut Context, rewind: f32, combo: u32) {
        let progress = Progress::of(&cx.stage);
        let (is_rewinding, is_slow) = (cx.stage.is_rewinding(), super::bout::is_slow(&cx.stage));
        let Stage { graph, entities, .. } = &mut cx.stage;
        let Some(hero) = entities.get::<Fighter>(progress.hero).map(Gauges::of) else { return };
        self.hero.show(graph, &[hero.health, hero.guard, hero.stun, rewind]);
        let lord = entities.iter_with::<Foe, Fighter>().find(|(_, foe, _)| foe.kind == Kind::Lord);
        graph[self.boss.node].set_visible(lord.is_some());
        if let Some(lord) = lord.map(|(_, _, lord)| Gauges::of(lord)) {
            self.boss.show(graph, &[lord.health, lord.stun]);
        }

        let wave = &WAVES[progress.wave];
        let (title, hint) = match progress.seconds {
            _ if hero.health <= 0.0 => ("Hold rewind!", ""),
            None => ("Onward »", ""),
            Some(..TITLE_SECONDS) => (wave.title, wave.hint),
            Some(..HINT_SECONDS) => ("", wave.hint),
            Some(_) => ("", ""),
        };
        graph.label(self.title).set_text(title);
        graph.label(self.hint).set_text(hint);
        graph.label(self.combo).set_text(format_args!("{combo} hits"));
        graph[self.combo].set_visible(combo > 2);
        let is_on_pad = cx.input.last_device().scheme() == Scheme::Pad;
        graph[self.help[0]].set_visible(!is_on_pad);
        graph[self.help[1]].set_visible(is_on_pad);

        let veil = &mut graph[self.veil];
        let goal = match hero.health {
            _ if is_rewinding => PAST.with_alpha(0.8),
            ..=0.0 => ACCENT.with_alpha(0.6),
            _ if is_slow => SLOW.with_alpha(0.6),
            _ => INK.with_alpha(0.3),
        };
        veil.set_tint(veil.tint().lerp(goal, 0.2));
    }
}
