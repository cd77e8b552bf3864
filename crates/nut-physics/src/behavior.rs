use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use nut_math::Vec2;
use serde::{Deserialize, Serialize};

use crate::body::change;
use crate::error::check;
use crate::{Body, Contact, PhysicsError};

/// Replaces how one body takes pushes and gathers speed, and hooks into its steps and contacts.
///
/// A behaviour is code and is never saved, so keep whatever changes in [`Body::memory`]. Every
/// method does the ordinary thing until it is replaced. Bodies without a behaviour pay nothing.
///
/// ```
/// # use nut_math::{Vec2, vec2};
/// # use nut_physics::{Behavior, Body, Collider};
/// /// Feels only sideways blows.
/// struct OnRails;
///
/// impl Behavior for OnRails {
///     fn name(&self) -> &'static str {
///         "on rails"
///     }
///
///     fn apply_impulse(&self, body: &mut Body, impulse: Vec2, _point: Vec2) {
///         body.apply_impulse(vec2(impulse.x, 0.0));
///     }
/// }
///
/// let mut cart = Body::new(Collider::aabb(20.0, 10.0)).with_mass(1.0).with_behavior(&OnRails);
/// cart.apply_impulse(vec2(30.0, -30.0));
/// assert_eq!(cart.velocity(), vec2(30.0, 0.0));
/// ```
pub trait Behavior: Sync {
    /// Stands for the behaviour in a saved world. No two may share a name.
    fn name(&self) -> &'static str;

    /// Takes the place of [`Body::apply_impulse_at`], which in here does the ordinary thing.
    /// Contacts do not come this way: see [`on_contact`](Self::on_contact).
    fn apply_impulse(&self, body: &mut Body, impulse: Vec2, point: Vec2) {
        body.apply_impulse_at(impulse, point);
    }

    /// Takes the place of [`Body::apply_force_at`], which in here does the ordinary thing.
    fn apply_force(&self, body: &mut Body, force: Vec2, point: Vec2) {
        body.apply_force_at(force, point);
    }

    /// Sets the velocity that the body should have after `dt` of its own seconds if it touches
    /// nothing. Called once in each step in which the body is awake and not frozen.
    fn integrate(&self, body: &mut Body, gravity: Vec2, dt: f32) {
        body.integrate(gravity, dt);
    }

    /// Called at the end of a step for each of the body's contacts that began, stayed or ended.
    fn on_contact(&self, _body: &mut Body, _contact: &Contact) {}

    /// Called last in every step, with the time that passed on the body's own clock.
    fn after_step(&self, _body: &mut Body, _dt: f32) {}
}

impl fmt::Debug for dyn Behavior {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A behaviour's name, which is saved, and its code, which is not.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Link {
    pub name: Arc<Cow<'static, str>>,
    #[serde(skip)]
    pub code: Option<&'static dyn Behavior>,
}

impl Body {
    /// The body's behaviour, if it has one.
    ///
    /// # Panics
    /// If the body was loaded and [`World::link`](crate::World::link) has not been called since.
    /// So does whatever else needs the behaviour: a step, a force or an impulse.
    #[inline]
    pub fn behavior(&self) -> Option<&'static dyn Behavior> {
        let link = self.extra.as_ref()?.behavior.as_ref()?;
        link.code.or_else(|| panic!("{}", PhysicsError::UnknownBehavior(link.name.to_string())))
    }

    /// Gives the body a behaviour, or makes it ordinary again.
    pub fn set_behavior(&mut self, behavior: Option<&'static dyn Behavior>) {
        let link = |code: &'static dyn Behavior| Link {
            name: Arc::new(code.name().into()),
            code: Some(code),
        };
        self.extra_mut().behavior = behavior.map(link);
        self.mark(change::MAKEUP);
    }

    /// Four numbers for a [`Behavior`] to use as it likes, saved with the body. They start at 0.
    pub fn memory(&self) -> [f32; 4] {
        self.extra.as_ref().map_or([0.0; 4], |extra| extra.state)
    }

    /// Replaces the numbers that [`memory`](Self::memory) gives.
    pub fn set_memory(&mut self, memory: [f32; 4]) {
        let finite = |&value| check("memory", value, f32::MIN..=f32::MAX).map(drop);
        if self.accept(memory.iter().try_for_each(finite)).is_some() {
            self.extra_mut().state = memory;
        }
    }

    /// Hands a push to the behaviour, unless there is none or the push comes from it.
    #[inline]
    pub(crate) fn defer(&mut self, push: impl FnOnce(&dyn Behavior, &mut Self)) -> bool {
        let Some(behavior) = self.behavior() else { return false };
        if std::mem::replace(&mut self.extra_mut().inside_behavior, true) {
            return false;
        }
        push(behavior, self);
        self.extra_mut().inside_behavior = false;
        true
    }
}
