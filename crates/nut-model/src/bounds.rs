use glam::Vec3;

/// A box along the axes of a model's scene space, in which y points up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The corner with the lowest coordinates.
    pub min: Vec3,
    /// The corner with the highest coordinates.
    pub max: Vec3,
}

impl Bounds {
    pub(crate) const EMPTY: Self = Self { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };

    /// The smallest box that holds `points`. With none, it holds nothing.
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |all, at| all.union(Self { min: at, max: at }))
    }

    /// The smallest box that holds both.
    #[inline]
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Its middle.
    pub fn center(self) -> Vec3 {
        (self.min + self.max) / 2.0
    }

    /// Its width, height and depth.
    pub fn size(self) -> Vec3 {
        self.max - self.min
    }

    /// Whether `point` is inside it or on its surface.
    pub fn contains(self, point: Vec3) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// Grown by more than an `f32` sum of its points can be off, in any order of adding.
    pub(crate) fn padded(self) -> Self {
        let margin = self.min.abs().max(self.max.abs()).max_element() * 4e-6;
        Self { min: self.min - margin, max: self.max + margin }
    }
}
