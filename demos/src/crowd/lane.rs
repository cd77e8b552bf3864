//! The armies meet in lanes. Each soldier follows the one ahead, and the first fights his opposite.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::METRE;
use super::soldier::{self, RANK, Soldier};

const WIDTH: f32 = 1.15 * METRE;

#[derive(Clone, Serialize, Deserialize)]
struct Lane {
    y: f32,
    /// How far from the middle fresh soldiers join.
    rear: f32,
    /// The red army's and the blue's, from the front back.
    files: [Vec<Entity>; 2],
}

/// Draws up `count` soldiers in two wedges that are `depth` wide.
pub(super) fn muster(stage: &mut Stage, count: u32, depth: f32) {
    let lanes = ((depth / WIDTH) as u32).clamp(1, count / 2);
    for index in 0..lanes {
        let y = depth * ((index as f32 + 0.5) / lanes as f32 - 0.5);
        let mut lane = Lane { y, rear: 1.8 * depth, files: Default::default() };
        let pairs = (2 * index..count).step_by(2 * lanes as usize);
        for number in pairs.flat_map(|red| red..count.min(red + 2)) {
            let ranks = 1.3 * (number / 2 / lanes) as f32 + stage.rng.range(0.0..0.3);
            let distance = 3.5 * METRE + 0.6 * y.abs() + RANK * ranks;
            lane.enlist(stage, number as usize % 2, distance);
        }
        stage.spawn().with(lane);
    }
}

impl Lane {
    fn enlist(&mut self, stage: &mut Stage, army: usize, distance: f32) {
        let y = self.y + WIDTH * stage.rng.range(-0.2..0.2);
        self.files[army].push(soldier::spawn(stage, army, distance, y));
    }
}

impl Component for Lane {
    fn order(order: &mut Order) {
        order.before::<Soldier>();
    }

    fn update(&mut self, Update { stage, .. }: &mut Update) {
        for army in 0..2 {
            // Only the first is ever struck.
            let first = stage.entities.get::<Soldier>(self.files[army][0]);
            if first.is_none_or(Soldier::has_fallen) {
                let last = self.files[army].last().and_then(|&it| stage.position(it));
                self.enlist(stage, army, self.rear.max(last.unwrap_or_default().x.abs() + RANK));
                self.files[army].remove(0);
            }
        }
        for army in 0..2 {
            let mut ahead = self.files[1 - army][0];
            for (rank, &entity) in self.files[army].iter().enumerate() {
                if let Some(soldier) = stage.entities.get_mut::<Soldier>(entity) {
                    soldier.fall_in(ahead, rank);
                }
                ahead = entity;
            }
        }
    }
}
