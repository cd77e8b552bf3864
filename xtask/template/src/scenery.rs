use nut_engine::prelude::*;

use crate::VIEW;
use crate::art::backdrop;

/// The y of the ground. The y axis points down.
pub const GROUND: f32 = 260.0;

/// Nodes are drawn by their z, and otherwise in the order that they were added.
pub fn add(stage: &mut Stage) -> Result<()> {
    let graph = &mut stage.graph;
    graph.add(Sprite::new(backdrop::SKY).with_pivot(Pivot::CENTER).stretched((VIEW.x, 2.0)));
    graph.add(Sprite::new(backdrop::SUN).at((220.0, -30.0)));
    graph.add(Sprite::new(backdrop::CLOUD_LONG).at((320.0, -110.0)));
    graph.add(Sprite::new(backdrop::CLOUD_WIDE).at((-440.0, -190.0)));
    graph.add(Sprite::new(backdrop::CLOUD_SMALL).at((-20.0, -240.0)));
    for strip in [backdrop::MOUNTAINS, backdrop::HILLS, backdrop::FOREST, backdrop::GROUND] {
        graph.add(Sprite::new(strip).at((-VIEW.x / 2.0, GROUND)));
    }

    let floor = Collider::aabb(2.0 * VIEW.x, 100.0);
    stage.physics.add(Body::fixed(floor).at((0.0, GROUND + 50.0)))?;
    for side in [-1.0, 1.0] {
        let wall = Collider::aabb(100.0, 2.0 * VIEW.y);
        stage.physics.add(Body::fixed(wall).at((side * (VIEW.x / 2.0 + 50.0), 0.0)))?;
    }
    Ok(())
}
