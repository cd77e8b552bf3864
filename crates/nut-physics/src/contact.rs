use std::fmt;

use nut_math::Vec2;
use serde::{Deserialize, Serialize};

use crate::BodyId;
use crate::error::{PhysicsError, check};
use crate::solver::Meeting;
use crate::tuning::{MAX_FACTOR, MAX_SPEED};

/// Where a contact is in its life. Every `Begin` is followed by exactly one `End`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ContactPhase {
    /// The shapes met in this step.
    Begin,
    /// They met earlier and still touch, awake or asleep.
    Stay,
    /// They parted, or one was removed or changed so that they no longer meet.
    End,
}

/// Two shapes that touch, or have just stopped touching. Each segment of a chain has its own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contact {
    /// Whether it began, stayed or ended.
    pub phase: ContactPhase,
    /// One of the bodies. At the end of a contact either may be gone from the world.
    pub body: BodyId,
    /// The other body.
    pub other: BodyId,
    /// The owner of `body`.
    pub owner: u64,
    /// The owner of `other`.
    pub other_owner: u64,
    /// Which of `body`'s [colliders](crate::Body::colliders) touches.
    pub collider: u32,
    /// Which of `other`'s colliders touches.
    pub other_collider: u32,
    /// The unit direction from `body` to `other`.
    pub normal: Vec2,
    /// Where they touch, in the world.
    pub point: Vec2,
    /// How far they overlap, in pixels.
    pub depth: f32,
    /// How hard they pushed each other along the normal in this step. It is 0 for a sensor, at the
    /// end of a contact, and between a character and a body that is not dynamic.
    pub impulse: f32,
    /// Whether either shape is a sensor.
    #[serde(rename = "sensor")]
    pub is_sensor: bool,
}

impl Contact {
    /// Whether the shapes met in this step.
    pub fn began(&self) -> bool {
        self.phase == ContactPhase::Begin
    }

    /// Whether they parted.
    pub fn ended(&self) -> bool {
        self.phase == ContactPhase::End
    }

    /// The same contact with `body` first, if it is one of the two.
    pub fn seen_from(self, body: BodyId) -> Option<Self> {
        if self.body == body {
            return Some(self);
        }
        (self.other == body).then(|| Self {
            body,
            other: self.body,
            owner: self.other_owner,
            other_owner: self.owner,
            collider: self.other_collider,
            other_collider: self.collider,
            normal: -self.normal,
            ..self
        })
    }
}

/// Two solid shapes that touch or may do so in this step, before the solver has seen them.
///
/// Changes last for one step. A value that is out of range is logged and ignored.
pub struct PendingContact<'a> {
    pub(crate) meeting: &'a mut Meeting,
    pub(crate) bodies: [BodyId; 2],
    pub(crate) owners: [u64; 2],
}

impl PendingContact<'_> {
    /// The two bodies, in an order of the world's choosing.
    pub fn bodies(&self) -> [BodyId; 2] {
        self.bodies
    }

    /// Their owners, in the same order.
    pub fn owners(&self) -> [u64; 2] {
        self.owners
    }

    /// Whether this is one of the two bodies.
    pub fn involves(&self, body: BodyId) -> bool {
        self.bodies.contains(&body)
    }

    /// The unit direction from the first body to the second.
    pub fn normal(&self) -> Vec2 {
        self.meeting.normal()
    }

    /// The unit direction from this body to the other, if it is one of the two.
    pub fn normal_from(&self, body: BodyId) -> Option<Vec2> {
        self.involves(body)
            .then(|| if body == self.bodies[0] { self.normal() } else { -self.normal() })
    }

    /// How far they overlap, in pixels. Negative while there is still a gap.
    pub fn depth(&self) -> f32 {
        -self.meeting.start_gap()
    }

    /// Lets the two pass through each other in this step, with no event.
    pub fn veto(&mut self) {
        self.meeting.vetoed = true;
    }

    /// Replaces the mixed restitution.
    pub fn set_restitution(&mut self, restitution: f32) {
        assign(&mut self.meeting.restitution, check("restitution", restitution, 0.0..=10.0));
    }

    /// Replaces the mixed frictions, at rest and while sliding.
    pub fn set_friction(&mut self, static_friction: f32, sliding_friction: f32) {
        assign(&mut self.meeting.surface.z, check("friction", static_friction, 0.0..=MAX_FACTOR));
        assign(&mut self.meeting.surface.w, check("friction", sliding_friction, 0.0..=MAX_FACTOR));
    }

    /// Makes the contact a conveyor belt, in pixels per second. A positive speed carries each body
    /// clockwise around the other: to the right, on a floor.
    pub fn set_surface_speed(&mut self, speed: f32) {
        assign(&mut self.meeting.frame.z, check("surface speed", speed, -MAX_SPEED..=MAX_SPEED));
    }
}

impl fmt::Debug for PendingContact<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PendingContact")
            .field("bodies", &self.bodies)
            .field("normal", &self.normal())
            .field("depth", &self.depth())
            .finish_non_exhaustive()
    }
}

fn assign(target: &mut f32, checked: Result<f32, PhysicsError>) {
    match checked {
        Ok(value) => *target = value,
        Err(error) => log::warn!("a contact refused a value: {error}"),
    }
}
