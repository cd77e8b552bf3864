use crate::{Name, Phase, Timing};

/// A box around a fighter, measured from its feet. It turns as the fighter does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volume {
    /// How far ahead it starts. Below 0 is behind.
    pub near: f32,
    /// How far ahead it ends.
    pub far: f32,
    /// The height of its underside.
    pub bottom: f32,
    /// The height of its top.
    pub top: f32,
    /// Its whole size from side to side, on the floor. A side view ignores it.
    pub width: f32,
}

impl Volume {
    /// The width of a box that states none.
    pub const WIDTH: f32 = 16.0;

    /// A box of the usual [width](Self::WIDTH).
    pub const fn new(near: f32, far: f32, bottom: f32, top: f32) -> Self {
        Self { near, far, bottom, top, width: Self::WIDTH }
    }
}

impl Default for Volume {
    fn default() -> Self {
        Self::new(0.0, 0.0, 0.0, 0.0)
    }
}

/// Where a [`Hitbox`] is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum HitShape {
    /// In one place.
    Fixed(Volume),
    /// Wherever each frame of the animation has a box of this name.
    Frames {
        /// The name of the sheet's boxes.
        name: Name,
        /// See [`Volume::width`].
        width: f32,
    },
}

/// A box and the time for which it is there.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hitbox {
    /// Where it is.
    pub shape: HitShape,
    /// When it appears. The default is the start of the active phase.
    pub from: Timing,
    /// When it is gone. The default is the end of the active phase.
    pub until: Timing,
}

impl Hitbox {
    /// A shape that is there in the active phase.
    pub const fn new(shape: HitShape) -> Self {
        Self { shape, from: Timing::Start(Phase::Active), until: Timing::End(Phase::Active) }
    }

    /// The sheet's boxes of this name, in the active phase.
    pub fn frames(name: impl Into<Name>) -> Self {
        Self::new(HitShape::Frames { name: name.into(), width: Volume::WIDTH })
    }

    /// The same box at another time.
    #[must_use]
    pub fn during(self, from: impl Into<Timing>, until: impl Into<Timing>) -> Self {
        Self { from: from.into(), until: until.into(), ..self }
    }
}

impl From<Volume> for Hitbox {
    fn from(volume: Volume) -> Self {
        Self::new(HitShape::Fixed(volume))
    }
}
