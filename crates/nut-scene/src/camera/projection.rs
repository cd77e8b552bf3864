use std::any::{Any, type_name};

use nut_math::{Saved, Transform, Vec2};
use serde::{Deserialize, Serialize};

use crate::node::shortest_turn;
use crate::saving::cast;

/// A camera's position, zoom and rotation at one moment, which may lie between two ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CameraPose {
    /// See [`Camera::position`](crate::Camera::position).
    pub position: Vec2,
    /// See [`Camera::zoom`](crate::Camera::zoom).
    pub zoom: f32,
    /// See [`Camera::rotation`](crate::Camera::rotation).
    pub rotation: f32,
}

impl CameraPose {
    /// The pose that lies `lag` of the way back to an earlier one.
    pub(super) fn lagging(self, earlier: Self, lag: f32) -> Self {
        Self {
            position: self.position + (earlier.position - self.position) * lag,
            zoom: self.zoom + (earlier.zoom - self.zoom) * lag,
            rotation: self.rotation + shortest_turn(self.rotation, earlier.rotation) * lag,
        }
    }

    fn zoom_and_turn(&self) -> Transform {
        Transform::new(Vec2::ZERO, -self.rotation, Vec2::splat(self.zoom))
    }
}

/// A kind of camera: how a pose lays the world onto the view.
///
/// ```
/// # use nut_math::{Transform, Vec2, vec2};
/// # use nut_scene::{Camera, CameraPose, Projection, Srt};
/// /// Looks at the floor from an angle.
/// #[derive(Clone, serde::Serialize, serde::Deserialize)]
/// struct Tilted {
///     squash: f32,
/// }
///
/// impl Projection for Tilted {
///     fn world_to_view(&self, pose: CameraPose, center: Vec2) -> Transform {
///         let squash = Transform::new(center, 0.0, vec2(1.0, self.squash));
///         squash * Srt.world_to_view(pose, Vec2::ZERO)
///     }
/// }
///
/// Camera::new().set_projection(Tilted { squash: 0.5 });
/// ```
pub trait Projection: Saved {
    /// What the type is saved and hashed as. The default is its path, which changes when the type
    /// is moved and may change with the compiler.
    fn name() -> &'static str {
        type_name::<Self>()
    }

    /// The transform from the world to a view whose middle is at `center`.
    fn world_to_view(&self, pose: CameraPose, center: Vec2) -> Transform;
}

/// The default camera, `C + kR(p - P)`, which zooms and turns about the middle of the view.
///
/// `C` is the view's centre, `P` the camera's position, `k` its zoom and `R` its inverse rotation.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Srt;

impl Projection for Srt {
    fn name() -> &'static str {
        "nut_scene::camera::projection::Srt"
    }

    fn world_to_view(&self, pose: CameraPose, center: Vec2) -> Transform {
        let linear = pose.zoom_and_turn();
        Transform { translation: center - linear.vector(pose.position), ..linear }
    }
}

/// The camera `C + kRp - P`, which zooms and turns about the world's origin and then slides the
/// picture, as over a map on a table. The letters are those of [`Srt`].
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Trs;

impl Projection for Trs {
    fn name() -> &'static str {
        "nut_scene::camera::projection::Trs"
    }

    fn world_to_view(&self, pose: CameraPose, center: Vec2) -> Transform {
        Transform { translation: center - pose.position, ..pose.zoom_and_turn() }
    }
}

/// [`Projection::world_to_view`], for a value whose type has been erased.
pub(crate) type Project = fn(&dyn Any, CameraPose, Vec2) -> Transform;

pub(crate) fn project<P: Projection>(value: &dyn Any, pose: CameraPose, center: Vec2) -> Transform {
    cast::<P>(value).world_to_view(pose, center)
}
