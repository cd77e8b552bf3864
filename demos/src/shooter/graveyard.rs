//! The scenery. It does nothing, so it is plain nodes and bodies and no entities.

use nut_engine::prelude::*;

use super::art::ground::{LEAVES, MOSS, PAVING, PLAZA};
use super::art::props::{MAPLE, STATUE, STELE, STUPA};
use super::{ART_SCALE, COARSE_ART_SCALE, Level, effects, layer};
use crate::art::props::STONE_LANTERN;
use crate::palette::{AMBER, INK, MIST};

/// Where one can walk.
pub(super) const YARD: Rect = Rect::new(-720.0, -460.0, 1440.0, 920.0);

const TILE: f32 = 320.0;
const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];

pub(super) fn build(stage: &mut Stage) -> Result<()> {
    stage.background = INK;
    for (column, row) in (-3..3).flat_map(|column| (-2..2).map(move |row| (column, row))) {
        let corner = vec2(column as f32, row as f32) * TILE;
        stage.graph.add(Sprite::new(PAVING).scaled(ART_SCALE).at(corner));
    }
    stage.graph.add(Sprite::new(PLAZA));
    stage.graph.add(effects::light(700.0, MIST.with_alpha(0.3)));

    for corner in CORNERS {
        add_plot(stage, corner * vec2(480.0, 250.0))?;
        let foot = corner * vec2(215.0, 170.0) + vec2(0.0, 20.0);
        stage.graph.add(effects::light(190.0, AMBER.with_alpha(0.5)).at(foot));
        add_stone(stage, STONE_LANTERN, ART_SCALE * 0.85, foot)?;
    }
    for _ in 0..22 {
        let (position, angle) = (stage.rng.point_in(YARD), stage.rng.direction().to_angle());
        stage.graph.add(Sprite::new(LEAVES).scaled(ART_SCALE).rotated(angle).at(position));
    }
    add_border(stage)
}

/// A bed of moss with a few graves, far enough apart for an oni to pass.
fn add_plot(stage: &mut Stage, centre: Vec2) -> Result<()> {
    let moss = Sprite::new(MOSS).scaled(COARSE_ART_SCALE).at(centre);
    let moss = stage.graph.add(moss);
    stage.graph[moss].set_mirrored(centre.x * centre.y < 0.0);
    for offset in [vec2(-85.0, 5.0), vec2(5.0, -35.0), vec2(88.0, 15.0), vec2(-5.0, 58.0)] {
        let stone = *stage.rng.pick(&[STELE, STELE, STUPA, STATUE]).expect("there are four");
        add_stone(stage, stone, ART_SCALE, centre + offset)?;
    }
    Ok(())
}

fn add_stone(stage: &mut Stage, picture: Region, scale: f32, foot: Vec2) -> Result<()> {
    stage.graph.add_to(Level::of(stage).crowd, Sprite::new(picture).scaled(scale).at(foot));
    stage
        .physics
        .add(Body::fixed(Collider::circle(15.0)).at(foot).with_layers(layer::STONE, !0))?;
    Ok(())
}

/// A wall round the yard, under a hedge of maples.
fn add_border(stage: &mut Stage) -> Result<()> {
    let corners = [0, 1, 2, 3, 0].map(|index| CORNERS[index] * YARD.max);
    stage.physics.add(Body::fixed(Collider::chain(&corners)?).with_layers(layer::STONE, !0))?;

    let trees = stage.graph.add(Group.with_z(4).y_sorted());
    for side in corners.windows(2) {
        let count = (side[0].distance(side[1]) / 165.0) as u32;
        for tree in 0..count {
            let on_wall = side[0].lerp(side[1], tree as f32 / count as f32);
            let outwards = (side[0] - side[1]).perp().normalize() * stage.rng.range(35.0..75.0);
            let scale = COARSE_ART_SCALE * stage.rng.range(0.9..1.2);
            let maple = Sprite::new(MAPLE).scaled(scale).rotated(stage.rng.range(-0.7..0.7));
            stage.graph.add_to(trees, maple.at(on_wall + outwards));
        }
    }
    Ok(())
}
