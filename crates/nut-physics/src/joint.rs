use nut_math::{Id, Vec2};
use serde::{Deserialize, Serialize};

use crate::error::{check, check_vector};
use crate::tuning::{MAX_AMOUNT, MAX_FACTOR, MAX_LENGTH, MAX_SPIN};
use crate::{BodyId, PhysicsError};

/// Names a joint in a [`World`](crate::World).
pub type JointId = Id<Joint>;

/// Ties two bodies together. [Add](crate::World::add_joint) it, and then reach it as `world[id]`.
///
/// The two do not collide unless asked to, and they run on the slower of their clocks. Bad values
/// are refused as [a body](crate::Body#bad-values) refuses them.
///
/// ```
/// # use nut_math::vec2;
/// # use nut_physics::{Body, Joint, Collider, World};
/// # let (mut world, pressed) = (World::new(), true);
/// # let table = world.add(Body::fixed(Collider::circle(1.0)))?;
/// let pivot = vec2(120.0, 560.0);
/// let bat = Collider::capsule(vec2(0.0, 0.0), vec2(60.0, 0.0), 8.0);
/// let flipper = world.add(Body::new(bat).at(pivot))?;
/// let hinge = world.add_joint(Joint::revolute(table, flipper, pivot).with_limits(-0.5, 0.5))?;
///
/// world[hinge].set_motor(if pressed { -25.0 } else { 12.0 });
/// # Ok::<(), nut_physics::PhysicsError>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Joint {
    pub(crate) bodies: [BodyId; 2],
    /// In the world, when the joint was added.
    pub(crate) anchors: [Vec2; 2],
    pub(crate) settings: Settings,
    /// The bodies must wake to feel new settings.
    pub(crate) changed: bool,
    #[serde(skip)]
    pub(crate) refused: Option<PhysicsError>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub revolute: bool,
    pub collides: bool,
    pub limits: Option<[f32; 2]>,
    pub motor: Option<f32>,
    pub max_torque: Option<f32>,
    pub length: Option<f32>,
    /// Hertz and damping ratio.
    pub spring: Option<[f32; 2]>,
}

/// A joint in a world.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Attached {
    pub joint: Joint,
    pub bodies: [u32; 2],
    /// Each in its body's coordinates.
    pub anchors: [Vec2; 2],
    /// The difference of the bodies' angles, and the distance of the anchors, when it was added.
    pub rest_angle: f32,
    pub rest_length: f32,
    /// What held it in the last step: the force, and the torques of the motor and the two limits.
    pub force: Vec2,
    pub torques: [f32; 3],
}

impl Joint {
    fn new(bodies: [BodyId; 2], anchors: [Vec2; 2], revolute: bool) -> Self {
        let settings = Settings { revolute, ..Settings::default() };
        let refused = anchors.iter().find_map(|&at| check_vector("anchor", at, MAX_LENGTH).err());
        Self { bodies, anchors, settings, changed: true, refused }
    }

    /// A hinge at a point of the world. Its angle is how far `b` has turned clockwise against `a`
    /// since the joint was added.
    pub fn revolute(a: BodyId, b: BodyId, pivot: Vec2) -> Self {
        Self::new([a, b], [pivot; 2], true)
    }

    /// A rod that keeps a point on each body as far apart as they are now. Both are given in the
    /// world's coordinates.
    pub fn distance(a: BodyId, b: BodyId, on_a: Vec2, on_b: Vec2) -> Self {
        Self::new([a, b], [on_a, on_b], false)
    }

    /// The two bodies.
    pub fn bodies(&self) -> [BodyId; 2] {
        self.bodies
    }

    /// Why a value was refused, if one ever was. This is the first such reason.
    pub fn refused(&self) -> Option<&PhysicsError> {
        self.refused.as_ref()
    }

    /// Keeps a hinge's angle between two limits, each from -3 to 3 radians.
    pub fn set_limits(&mut self, lower: f32, upper: f32) {
        self.edit(true, "limits", |settings| {
            let lower = check("lower limit", lower, -3.0..=3.0)?;
            settings.limits = Some([lower, check("upper limit", upper, lower..=3.0)?]);
            Ok(())
        });
    }

    /// Drives a hinge at a speed in radians per second. 0 brakes, and `None` lets it swing.
    pub fn set_motor(&mut self, speed: impl Into<Option<f32>>) {
        self.edit(true, "motor", |settings| {
            let checked = speed.into().map(|it| check("motor speed", it, -MAX_SPIN..=MAX_SPIN));
            checked.transpose().map(|speed| settings.motor = speed)
        });
    }

    /// Limits the motor's torque. Until then it is as strong as a pinball flipper needs: it can
    /// speed its own bodies up by 5,000 radians per second².
    pub fn set_max_torque(&mut self, torque: f32) {
        self.edit(true, "motor", |settings| {
            check("torque", torque, 0.0..=MAX_AMOUNT).map(|it| settings.max_torque = Some(it))
        });
    }

    /// Sets the length of a rod, or the length at which its spring rests.
    pub fn set_length(&mut self, length: f32) {
        self.edit(false, "length", |settings| {
            check("length", length, 0.0..=MAX_LENGTH).map(|it| settings.length = Some(it))
        });
    }

    /// Makes a rod a spring that swings `hertz` times a second, whatever the masses. With a
    /// `damping` of 0 it rings on, and with 1 it settles without overshooting.
    pub fn set_spring(&mut self, hertz: f32, damping: f32) {
        self.edit(false, "spring", |settings| {
            let hertz = check("spring's frequency", hertz, 0.0..=MAX_FACTOR)?;
            settings.spring = Some([hertz, check("spring's damping", damping, 0.0..=MAX_FACTOR)?]);
            Ok(())
        });
    }

    /// See [`set_limits`](Self::set_limits).
    #[must_use]
    pub fn with_limits(mut self, lower: f32, upper: f32) -> Self {
        self.set_limits(lower, upper);
        self
    }

    /// See [`set_motor`](Self::set_motor).
    #[must_use]
    pub fn with_motor(mut self, speed: f32) -> Self {
        self.set_motor(speed);
        self
    }

    /// See [`set_max_torque`](Self::set_max_torque).
    #[must_use]
    pub fn with_max_torque(mut self, torque: f32) -> Self {
        self.set_max_torque(torque);
        self
    }

    /// See [`set_length`](Self::set_length).
    #[must_use]
    pub fn with_length(mut self, length: f32) -> Self {
        self.set_length(length);
        self
    }

    /// See [`set_spring`](Self::set_spring).
    #[must_use]
    pub fn with_spring(mut self, hertz: f32, damping: f32) -> Self {
        self.set_spring(hertz, damping);
        self
    }

    /// Lets the two bodies collide with each other.
    #[must_use]
    pub fn colliding(mut self) -> Self {
        self.settings.collides = true;
        self
    }

    fn edit(
        &mut self,
        revolute: bool,
        what: &'static str,
        edit: impl FnOnce(&mut Settings) -> Result<(), PhysicsError>,
    ) {
        let before = self.settings;
        let fits = revolute == before.revolute;
        match if fits { edit(&mut self.settings) } else { Err(PhysicsError::NoSuchSetting(what)) } {
            Ok(()) => self.changed |= self.settings != before,
            Err(error) if self.refused.is_none() => {
                log::warn!("a joint refused a value: {error}");
                self.refused = Some(error);
            }
            Err(_) => {}
        }
    }
}
