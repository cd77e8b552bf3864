//! Fighters on entities. The fight itself is a resource, and each fighter a component, so both are
//! saved and rewound like any other.

mod art;
#[cfg_attr(not(feature = "physics"), path = "combat/no_bodies.rs")]
mod bodies;
mod events;
mod figure;
mod library;
#[cfg(feature = "vat")]
mod members;
mod shots;
mod tick;

use nut_combat::{Combat, Fighter};
use nut_components::Entity;
use nut_input::Input;
use nut_math::Saved;
use nut_scene::Group;

pub use self::art::FighterArt;
use crate::{Component, Spawn, Stage, Update};

/// The stage runs all fighters together, after the components that drive them.
impl Component for Fighter {
    fn name() -> &'static str {
        "nut_combat::Fighter"
    }

    fn update_all(_: &mut Stage, _: &Input) {}

    fn added(&mut self, cx: &mut Update) {
        cx.stage.combat();
        cx.stage.admit(cx.entity, self);
    }
}

/// Fights.
impl Stage {
    /// The settings, the projectiles and the log of this stage's fight.
    pub fn combat(&mut self) -> &mut Combat {
        self.resource_or_default()
    }

    /// Starts an entity that is a fighter. Its node is a [`Group`] at its place on the floor, with
    /// its [`figure`](Self::figure) below that.
    pub fn spawn_fighter(&mut self, fighter: Fighter) -> Spawn<'_> {
        self.spawn().with_node(Group).with(fighter)
    }

    /// An entity's fighter.
    #[inline]
    pub fn fighter(&mut self, entity: Entity) -> Option<&mut Fighter> {
        self.entities.get_mut(entity)
    }

    fn resource_or_default<R: Saved + Default>(&mut self) -> &mut R {
        if self.entities.resource::<R>().is_none() {
            self.entities.insert_resource(R::default());
        }
        self.entities.resource_mut().expect("it has just been inserted")
    }

    /// Lifts a resource out for as long as `visit` runs.
    fn with_resource<R: Saved + Default, T>(
        &mut self,
        visit: impl FnOnce(&mut Self, &mut R) -> T,
    ) -> T {
        let mut resource = std::mem::take(self.resource_or_default::<R>());
        let result = visit(self, &mut resource);
        *self.resource_or_default() = resource;
        result
    }
}

impl Update<'_> {
    /// This entity's fighter.
    ///
    /// # Panics
    /// If it has none, or has been despawned. [`Stage::fighter`] does not.
    #[track_caller]
    pub fn fighter(&mut self) -> &mut Fighter {
        self.stage.fighter(self.entity).expect("the entity has no fighter, or has been despawned")
    }
}
