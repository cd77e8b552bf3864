//! The boards beside the table, which only show the state of the game.

use nut_engine::prelude::*;

use super::bumpers::KINDS;
use super::game::{BALLS, Feature, Game};
use super::{effects, pinball_art};
use crate::hud::{self, VIEW};
use crate::palette::{ACCENT, AMBER, GOLD, INK, MIST};

const SIZE: Vec2 = vec2(300.0, 400.0);
const TIPS: &str = "Light N U T to multiply your points.\n\
    Either flipper key shoots the bow.\n\
    Fell six targets for multiball.";

pub(super) struct Panels {
    score: NodeId,
    multiplier: NodeId,
    best: NodeId,
    balls: [NodeId; BALLS as usize],
    hits: [NodeId; Feature::ALL.len()],
    game_over: NodeId,
}

impl Panels {
    pub fn new(graph: &mut Graph) -> Self {
        let left = add_board(graph, vec2(195.0, 280.0), SIZE, "Koi Pond");
        let mut write = |text, size, color, y| {
            graph.add_to(left, hud::label(text, size).with_color(color).centered().at((0.0, y)))
        };
        let (score, best) = (write("0", 54.0, GOLD, -80.0), write("", 16.0, MIST, -36.0));
        let multiplier = write("×1", 40.0, Color::WHITE, 40.0);
        graph.add_to(left, Shape::circle(40.0, ACCENT).at((0.0, 40.0)).with_z(-1));
        graph.add_to(left, Shape::arc(48.0, 0.6..5.9, Paint::stroke(2.5, GOLD)).at((0.0, 40.0)));
        let balls = [-44.0, 0.0, 44.0]
            .map(|x| graph.add_to(left, Sprite::new(pinball_art::BALL).scaled(0.7).at((x, 146.0))));

        let right = add_board(graph, vec2(VIEW.x - 195.0, 280.0), SIZE, "Points");
        let hits = Feature::ALL.map(|feature| add_row(graph, right, feature));
        graph.add_to(right, hud::label(TIPS, 14.0).with_color(MIST).centered().at((0.0, 150.0)));

        let game_over = add_board(graph, VIEW / 2.0, vec2(320.0, 130.0), "Game over");
        graph.add_to(game_over, hud::label("Space plays again", 20.0).centered().at((0.0, 32.0)));
        graph[game_over].set_visible(false);
        Self { score, multiplier, best, balls, hits, game_over }
    }

    pub fn show(&self, stage: &mut Stage) {
        let game = Game::of(stage).clone();
        let graph = &mut stage.graph;
        graph.label(self.best).set_text(format_args!("Best {}", game.best));
        graph.label(self.multiplier).set_text(format_args!("×{}", game.multiplier));
        graph[self.game_over].set_visible(game.balls == 0);
        for (index, ball) in (0..).zip(self.balls) {
            graph[ball].set_opacity(if index < game.balls { 1.0 } else { 0.15 });
        }
        for (feature, label) in Feature::ALL.into_iter().zip(self.hits) {
            graph.label(label).set_text(format_args!("× {}", game.hits(feature)));
        }
        let score = game.score.to_string();
        if graph.label(self.score).text() != score {
            graph.label(self.score).set_text(score);
            effects::pulse(stage, self.score, 1.0);
        }
    }
}

fn add_board(graph: &mut Graph, center: Vec2, size: Vec2, title: &str) -> NodeId {
    let (board, top) = (graph.add_to_screen(Group.at(center)), -size.y / 2.0);
    let paint = Paint::fill(INK.with_alpha(0.85)).with_stroke(2.0, GOLD.with_alpha(0.5));
    graph.add_to(
        board,
        Shape::rounded_rect(Rect::from_center(Vec2::ZERO, size), 14.0, paint).with_z(-2),
    );
    graph.add_to(board, hud::label(title, 30.0).centered().at((0.0, top + 36.0)));
    graph.add_to(board, Shape::line((-40.0, top + 64.0), (40.0, top + 64.0), 3.0, ACCENT));
    board
}

/// Returns the label that counts the feature's hits.
fn add_row(graph: &mut Graph, board: NodeId, feature: Feature) -> NodeId {
    let row = graph.add_to(board, Group.at((0.0, -108.0 + 28.0 * f32::from(feature as u8))));
    match KINDS.iter().find(|kind| kind.0 == feature) {
        Some(&(.., [dark, _])) => {
            graph.add_to(row, Sprite::new(dark).scaled(0.2).at((-116.0, 0.0)))
        }
        None => graph.add_to(row, Shape::circle(3.0, AMBER).at((-116.0, 0.0))),
    };
    let mut write = |text: &str, color, align, x| {
        let label = hud::label(text, 17.0).with_color(color).with_align(align);
        graph.add_to(row, label.with_anchor(TextAnchor::Middle).at((x, 0.0)))
    };
    write(&format!("{feature:?}"), GOLD, Align::Left, -94.0);
    write(&feature.points().to_string(), AMBER, Align::Right, 62.0);
    write("", MIST, Align::Left, 78.0)
}
