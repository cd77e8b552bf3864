//! A body as it is serialised: without what can be worked out again, and with settings that were
//! never changed left out, so that a history of many worlds stays small.

use std::sync::Arc;

use nut_math::Vec2;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Body, Extra, Makeup, Mass, Motion};
use crate::{Collider, PhysicsError};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Body")]
struct Stored<Shapes, Rare> {
    position: Vec2,
    angle: f32,
    velocity: Vec2,
    spin: f32,
    rest_time: f32,
    owner: u64,
    settings: Option<Motion>,
    makeup: Option<Makeup>,
    shapes: Shapes,
    extra: Rare,
}

impl Serialize for Body {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Motion { pose, angle, velocity, spin, rest_time, .. } = self.motion;
        let mut settings = Motion { angle: 0.0, spin: 0.0, rest_time: 0.0, ..self.motion };
        (settings.pose, settings.velocity) = (Motion::NEW.pose, Vec2::ZERO);
        let stored = Stored {
            position: pose.position,
            angle,
            velocity,
            spin,
            rest_time,
            owner: self.owner(),
            settings: Some(settings).filter(|settings| *settings != Motion::NEW),
            makeup: Some(Makeup { owner: 0, ..self.makeup }).filter(|it| *it != Makeup::NEW),
            shapes: &self.shapes,
            extra: &self.extra,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Body {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::<Arc<[Collider]>, Option<Box<Extra>>>::deserialize(deserializer)?;
        let Stored { position, angle, velocity, spin, rest_time, owner, shapes, extra, .. } =
            stored;
        let pose = crate::Pose::new(position, angle);
        let settings = stored.settings.unwrap_or(Motion::NEW);
        let motion = Motion { pose, angle, velocity, spin, rest_time, ..settings };
        let makeup = Makeup { owner, ..stored.makeup.unwrap_or(Makeup::NEW) };
        shapes.iter().try_for_each(Collider::check).map_err(D::Error::custom)?;
        let mass = Mass::of(&shapes, &makeup);
        let body = Self { motion, mass, makeup, shapes, extra, unchanged: 0 };
        body.check().map_err(D::Error::custom)?;
        Ok(body)
    }
}

impl Body {
    /// Holds loaded values to the same limits as any others, by giving them to a blank body.
    fn check(&self) -> Result<(), PhysicsError> {
        let (motion, mass, makeup) = (Motion::NEW, Mass::default(), Makeup::NEW);
        let mut blank =
            Self { motion, mass, makeup, shapes: Arc::default(), extra: None, unchanged: 0 };
        blank.set_position(self.position());
        blank.set_rotation(self.rotation());
        blank.set_velocity(self.velocity());
        blank.set_angular_velocity(self.angular_velocity());
        blank.set_force(self.force());
        blank.set_torque(self.torque());
        blank.set_acceleration(self.acceleration());
        blank.set_gravity_scale(self.gravity_scale());
        blank.set_time_scale(self.time_scale());
        blank.set_damping(self.damping().0, self.damping().1);
        blank.set_epsilon(self.epsilon());
        blank.set_material(self.material());
        blank.set_mass(self.makeup.given_mass.unwrap_or(0.0));
        self.walker().map(|walker| walker.settings.check()).transpose()?;
        blank.refused().cloned().map_or(Ok(()), Err)
    }
}
