//! The game that is measured.

use nut_engine::prelude::*;

use crate::case::{Case, DEPTH, Kind, LIMB, PAN, SHEET_WIDTH, SHEETS, SIDE, SPEED, SPIN};

/// For so many ticks, `churn` replaces ten times its number.
pub const AGING_TICKS: u64 = 30;

pub struct Field {
    case: Case,
    room: Vec2,
    looks: Vec<Sprite>,
    /// Each with its velocity.
    movers: Vec<(NodeId, Vec2)>,
    joints: Vec<NodeId>,
}

impl Field {
    /// It is empty until its first tick, so that the sprites' memory can be told apart.
    pub fn new(cx: &mut Context, case: Case) -> Result<Self> {
        let (sheets, width) =
            if case.kind == Kind::Textures { (SHEETS, SHEET_WIDTH) } else { (1, SIDE) };
        let mut looks = Vec::new();
        for sheet in 0..sheets {
            let pixels = Pixels::filled(width, SIDE, Color::rgb(1.0, 0.6, sheet as f32 / 8.0));
            let image = cx.assets.add_image(&format!("sheet {sheet}"), pixels)?;
            looks.push(Sprite::new(image.crop(0, 0, SIDE, SIDE)).with_pivot(Pivot::TOP_LEFT));
        }
        let (room, world) = (Vec2::from(case.room()), cx.stage.graph.world());
        cx.stage.camera.teleport((room + SIDE as f32) / 2.0);
        cx.stage.graph[world].set_y_sorted(case.kind == Kind::YSorted);
        let movers = Vec::with_capacity(case.sprites / case.stride());
        let joints =
            Vec::with_capacity(if case.kind == Kind::Hierarchy { case.sprites } else { 0 });
        Ok(Self { case, room, looks, movers, joints })
    }

    fn populate(&mut self, stage: &mut Stage) {
        let is_hierarchy = self.case.kind == Kind::Hierarchy;
        for number in 0..self.case.sprites {
            let look = self.looks[number % self.looks.len()];
            let node = if is_hierarchy && number % DEPTH != 0 {
                stage.graph.add_to(self.joints[number - 1], look.at((LIMB, 0.0)))
            } else {
                let mover = self.spawn(stage, look);
                self.movers.extend((number % self.case.stride() == 0).then_some(mover));
                mover.0
            };
            self.joints.extend(is_hierarchy.then_some(node));
        }
    }

    fn spawn(&self, Stage { graph, rng, .. }: &mut Stage, look: Sprite) -> (NodeId, Vec2) {
        let node = graph.add(look.at(rng.point_in(Rect::from_corners(Vec2::ZERO, self.room))));
        (node, rng.point_in(Rect::from_center(Vec2::ZERO, Vec2::splat(SPEED * 2.0))))
    }
}

impl Scene for Field {
    fn update(&mut self, cx: &mut Context) {
        let (stage, dt, room) = (&mut cx.stage, cx.dt, self.room);
        if self.movers.is_empty() {
            self.populate(stage);
        }
        let haste = if stage.ticks() <= AGING_TICKS { 10 } else { 1 };
        for _ in 0..self.case.replaced() * haste {
            let index = stage.rng.range(0..self.movers.len());
            stage.graph.remove(self.movers[index].0);
            self.movers[index] = self.spawn(stage, self.looks[0]);
        }
        for (node, velocity) in &mut self.movers {
            let node = &mut stage.graph[*node];
            let next = node.position() + *velocity * dt;
            *velocity =
                Vec2::select(next.cmplt(Vec2::ZERO) | next.cmpgt(room), -*velocity, *velocity);
            node.translate(*velocity * dt);
        }
        for &joint in &self.joints {
            stage.graph[joint].rotate(SPIN * dt);
        }
        if self.case.kind == Kind::Million {
            stage.camera.position.x += PAN * dt;
        }
    }
}
