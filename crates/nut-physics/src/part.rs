use nut_math::{Rect, Vec2};
use serde::{Deserialize, Serialize};

use crate::geometry::{Convex, Placed};
use crate::store::NONE;
use crate::{Body, BodyKind, PhysicsMaterial, Pose};

/// One convex piece of a body, with a copy of all that finding a contact needs to know of the body.
/// Only the first three fields are saved: the rest follow from the body.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Part {
    /// Holds the part with room to spare, so that it need not move in the grid at every step.
    pub roomy: Rect,
    pub body: u32,
    /// The body's next part.
    pub next: u32,
    #[serde(skip)]
    pub pose: Pose,
    /// From the body's position to its centre of mass.
    #[serde(skip)]
    pub arm: Vec2,
    /// How far the body will move in this step; after solving, how far it did.
    #[serde(skip)]
    pub travel: Vec2,
    /// How far turning may move the outline in this step.
    #[serde(skip)]
    pub swing: f32,
    #[serde(skip)]
    pub convex: Convex,
    #[serde(skip)]
    pub traits: Traits,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Traits {
    pub material: PhysicsMaterial,
    pub layers: u32,
    pub mask: u32,
    /// Which of the body's shapes this is, or is a segment of.
    pub shape: u32,
    /// How far the outline moves as the body turns one radian.
    pub lever: f32,
    pub kind: BodyKind,
    pub turns: bool,
    pub sensor: bool,
    pub one_way: bool,
}

impl Part {
    /// The parts of a body, not yet linked or in the grid.
    pub fn all_of(body: &Body, index: u32) -> impl Iterator<Item = Self> {
        (0..).zip(body.colliders()).flat_map(move |(number, shape)| {
            let [layers, mask] = shape.layers.unwrap_or(body.makeup.layers);
            shape.pieces().map(move |convex| {
                let traits = Traits {
                    material: shape.material.unwrap_or(body.makeup.material),
                    layers,
                    mask,
                    shape: number,
                    lever: convex.lever(body.mass.center),
                    kind: body.kind(),
                    turns: body.inverse_inertia() > 0.0 || body.kind() == BodyKind::Kinematic,
                    sensor: shape.sensor || body.makeup.sensor,
                    one_way: body.makeup.one_way,
                };
                let mut part = Self { body: index, next: NONE, convex, traits, ..Self::default() };
                part.follow(body);
                part
            })
        })
    }

    #[inline]
    pub fn follow(&mut self, body: &Body) {
        self.pose = body.pose();
        self.arm = self.pose.turn(body.mass.center);
    }

    #[inline]
    pub fn placed(&self) -> Placed<'_> {
        Placed { convex: &self.convex, pose: self.pose }
    }

    #[inline]
    pub fn is_dynamic(&self) -> bool {
        self.traits.kind == BodyKind::Dynamic
    }
}
