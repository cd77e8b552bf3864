mod changes;
mod motion;
mod pose;

use nut_math::{Color, Id, Transform, Vec2};
use serde::{Deserialize, Serialize};

pub(crate) use self::changes::Changes;
pub(crate) use self::motion::{Departures, Motion};
pub(crate) use self::pose::{Pose, shortest_turn};
use crate::looks::Effects;

/// Names a node of a [`Graph`](crate::Graph).
pub type NodeId = Id<Node>;

/// A node's pose, colour and place in the drawing order, all in relation to its parent.
///
/// Reach it as `graph[id]`. Setters return the node, so they can be chained.
#[derive(Debug, Serialize, Deserialize)]
pub struct Node {
    pub(crate) pose: Pose,
    tint: Color,
    opacity: f32,
    z: i32,
    is_visible: bool,
    is_mirrored: bool,
    is_y_sorted: bool,
    pub(crate) effects: Option<Box<Effects>>,
    #[serde(skip)]
    pub(crate) changes: Changes,
    #[serde(skip)]
    pub(crate) motion: Motion,
}

impl Node {
    pub(crate) fn new() -> Self {
        Self {
            pose: Pose::REST,
            tint: Color::WHITE,
            opacity: 1.0,
            z: 0,
            is_visible: true,
            is_mirrored: false,
            is_y_sorted: false,
            effects: None,
            changes: Changes::NONE,
            motion: Motion::default(),
        }
    }

    /// Where it is within its parent.
    #[inline]
    pub fn position(&self) -> Vec2 {
        self.pose.position
    }

    /// Moves it. Frames between this tick and the last show it on its way.
    #[inline]
    pub fn set_position(&mut self, position: impl Into<Vec2>) -> &mut Self {
        self.pose.position = position.into();
        self.changed(Changes::POSITION)
    }

    /// Moves it by an offset.
    #[inline]
    pub fn translate(&mut self, offset: impl Into<Vec2>) -> &mut Self {
        self.set_position(self.pose.position + offset.into())
    }

    /// Moves it at once: no frame shows it, its children or a camera that follows it on the way.
    /// Its rotation and scale also take effect at once on this tick.
    pub fn teleport(&mut self, position: impl Into<Vec2>) -> &mut Self {
        self.motion.jump();
        self.set_position(position).changed(Changes::AXES)
    }

    /// Its angle in radians, clockwise.
    #[inline]
    pub fn rotation(&self) -> f32 {
        self.pose.rotation
    }

    /// Turns it to an angle.
    #[inline]
    pub fn set_rotation(&mut self, radians: f32) -> &mut Self {
        self.pose.rotation = radians;
        self.changed(Changes::AXES)
    }

    /// Turns it by an angle.
    #[inline]
    pub fn rotate(&mut self, radians: f32) -> &mut Self {
        self.set_rotation(self.pose.rotation + radians)
    }

    /// Its scale, exactly as it was set.
    #[inline]
    pub fn scale(&self) -> Vec2 {
        self.pose.scale
    }

    /// Scales it along its own axes. A negative factor mirrors.
    #[inline]
    pub fn set_scale(&mut self, scale: impl Into<Vec2>) -> &mut Self {
        self.pose.scale = scale.into();
        self.changed(Changes::AXES)
    }

    /// How far it leans: each unit of y adds this much x.
    pub fn shear(&self) -> f32 {
        self.pose.shear
    }

    /// Leans it, like grass in the wind.
    pub fn set_shear(&mut self, shear: f32) -> &mut Self {
        self.pose.shear = shear;
        self.changed(Changes::AXES)
    }

    /// Whether it is turned round.
    #[inline]
    pub fn is_mirrored(&self) -> bool {
        self.is_mirrored
    }

    /// Turns it round: its picture, its rotation and all its children swap left and right. This is
    /// the flag for which way a character faces, and it leaves the scale alone.
    pub fn set_mirrored(&mut self, is_mirrored: bool) -> &mut Self {
        let was_mirrored = std::mem::replace(&mut self.is_mirrored, is_mirrored);
        self.changed(Changes::AXES.only_if(was_mirrored != is_mirrored))
    }

    /// From its own coordinates to its parent's.
    #[inline]
    pub fn transform(&self) -> Transform {
        self.pose.transform(self.is_mirrored)
    }

    /// The colour that it and its children are multiplied by.
    #[inline]
    pub fn tint(&self) -> Color {
        self.tint
    }

    /// Multiplies it and its children by a colour.
    #[inline]
    pub fn set_tint(&mut self, tint: Color) -> &mut Self {
        self.tint = tint;
        self.changed(Changes::COLOR)
    }

    /// From 0, unseen, to 1.
    #[inline]
    pub fn opacity(&self) -> f32 {
        self.opacity
    }

    /// Fades it and its children, each by itself.
    #[inline]
    pub fn set_opacity(&mut self, opacity: f32) -> &mut Self {
        self.opacity = opacity;
        self.changed(Changes::COLOR)
    }

    /// Its own flag. A hidden ancestor hides it all the same.
    #[inline]
    pub fn is_visible(&self) -> bool {
        self.is_visible
    }

    /// Shows or hides it and its children. Hidden animations keep playing.
    pub fn set_visible(&mut self, is_visible: bool) -> &mut Self {
        let was_visible = std::mem::replace(&mut self.is_visible, is_visible);
        self.changed(Changes::ORDER.only_if(was_visible != is_visible))
    }

    /// Its place among its siblings.
    #[inline]
    pub fn z(&self) -> i32 {
        self.z
    }

    /// A higher z draws in front of its siblings, and equal ones in the order they were added.
    /// Below 0 it also draws behind its parent.
    pub fn set_z(&mut self, z: i32) -> &mut Self {
        let old_z = std::mem::replace(&mut self.z, z);
        self.changed(Changes::ORDER.only_if(old_z != z))
    }

    /// Whether its children are sorted by y.
    #[inline]
    pub fn is_y_sorted(&self) -> bool {
        self.is_y_sorted
    }

    /// Makes those of its children that have the same z draw from the top of the screen down, each
    /// together with its own children, as a top-down game needs.
    pub fn set_y_sorted(&mut self, is_y_sorted: bool) -> &mut Self {
        let was_y_sorted = std::mem::replace(&mut self.is_y_sorted, is_y_sorted);
        self.changed(Changes::ORDER.only_if(was_y_sorted != is_y_sorted))
    }

    #[inline]
    pub(crate) fn changed(&mut self, changes: Changes) -> &mut Self {
        self.changes |= changes;
        if changes.has_any(Changes::AXES) {
            self.motion.turn();
        }
        self
    }
}

/// Assigned to another node, a copy is drawn there at once.
impl Clone for Node {
    #[inline]
    fn clone(&self) -> Self {
        // The node that it replaces was listed when it was borrowed.
        let changes = Changes::LISTED | Changes::POSITION | Changes::EVERYTHING;
        Self { effects: self.effects.clone(), changes, motion: Motion::default(), ..*self }
    }
}
