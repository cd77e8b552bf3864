use nut_math::Vec2;

use crate::BodyId;

/// Which shapes a query finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct QueryFilter {
    pub(crate) mask: u32,
    pub(crate) sensors: bool,
    pub(crate) except: Option<BodyId>,
}

impl QueryFilter {
    /// Everything but sensors.
    pub const SOLID: Self = Self { mask: u32::MAX, sensors: false, except: None };
    /// Everything, sensors too.
    pub const ALL: Self = Self { sensors: true, ..Self::SOLID };

    /// Only what is on one of these layers.
    #[must_use]
    pub const fn on_layers(self, mask: u32) -> Self {
        Self { mask, ..self }
    }

    /// Leaves out one body, such as the one that asks.
    #[must_use]
    pub const fn except(self, body: BodyId) -> Self {
        Self { except: Some(body), ..self }
    }
}

impl Default for QueryFilter {
    fn default() -> Self {
        Self::SOLID
    }
}

/// A shape that a query found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct QueryHit {
    /// The body that it belongs to.
    pub body: BodyId,
    /// That body's owner.
    pub owner: u64,
    /// Which of the body's [colliders](crate::Body::colliders) it is.
    pub collider: u32,
    /// Where it was met.
    pub point: Vec2,
    /// The unit direction out of it there.
    pub normal: Vec2,
    /// For a cast, the share of the way that was free, from 0 to 1. Otherwise 0.
    pub fraction: f32,
    /// For an overlap, how deep it is. Otherwise 0.
    pub depth: f32,
}

impl QueryHit {
    /// Breaks ties, so that no answer depends on the order in which parts were visited.
    pub(crate) fn key(&self) -> (BodyId, u32, [u32; 4]) {
        let Self { point, normal, .. } = self;
        (self.body, self.collider, [normal.x, normal.y, point.x, point.y].map(f32::to_bits))
    }
}
