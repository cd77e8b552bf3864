use std::ops::{BitAnd, BitOr, BitOrAssign};

/// What the draw list has yet to learn about a node.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Changes(u8);

impl Changes {
    pub const NONE: Self = Self(0);
    /// It is in the graph's list of changed nodes.
    pub const LISTED: Self = Self(1 << 0);
    pub const POSITION: Self = Self(1 << 1);
    /// Rotation, scale, shear or mirroring.
    pub const AXES: Self = Self(1 << 2);
    /// Tint, opacity or looks.
    pub const COLOR: Self = Self(1 << 3);
    /// Its parent, z or visibility, or how it sorts its children.
    pub const ORDER: Self = Self(1 << 4);
    pub const CONTENT: Self = Self(1 << 5);
    /// It was last drawn between two ticks.
    pub const IN_MOTION: Self = Self(1 << 6);
    pub const REMOVED: Self = Self(1 << 7);

    pub const POSE: Self = Self(Self::POSITION.0 | Self::AXES.0 | Self::IN_MOTION.0);
    /// Those that a node's children have too.
    pub const INHERITED: Self = Self(Self::AXES.0 | Self::COLOR.0 | Self::ORDER.0);
    /// Those for which a node's children must be drawn again.
    pub const REACHING_CHILDREN: Self = Self(Self::INHERITED.0 | Self::POSE.0);
    pub const EVERYTHING: Self = Self(Self::INHERITED.0 | Self::CONTENT.0);
    /// Those that take more than a new transform.
    pub const BEYOND_POSE: Self = Self(Self::COLOR.0 | Self::ORDER.0 | Self::CONTENT.0);

    #[inline]
    pub fn has_any(self, changes: Self) -> bool {
        self.0 & changes.0 != 0
    }

    #[inline]
    pub fn is_only_a_move(self) -> bool {
        self.has_any(Self::POSE) && !self.has_any(Self::EVERYTHING | Self::REMOVED)
    }

    #[inline]
    pub fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

impl BitOr for Changes {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Changes {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Changes {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
