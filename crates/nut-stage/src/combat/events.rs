use std::ops::Range;
use std::sync::Arc;

use nut_combat::{Combat, CombatEvents, Cue, FiredCue, Hit};
use nut_components::Entity;
use nut_math::Vec2;
use nut_scene::Shake;
use nut_sound::Sound;

use crate::{Stage, Update};

const SHAKE_SECONDS: f32 = 0.2;
/// How often one tick may play the same sound. A crowd would otherwise use up every voice.
const MOST_ALIKE: usize = 2;

/// What the fight did on the last tick. These iterators do not borrow the stage, so a loop over
/// one can change it. While the stage rewinds they are empty.
impl Stage {
    /// The hits, misses included.
    pub fn hits(&self) -> impl Iterator<Item = Hit> + use<> {
        self.pick(|events| 0..events.hits.len(), |events, index| &events.hits[index])
    }

    /// The cues. Effects are yours to show, and all the others have been seen to.
    pub fn cues(&self) -> impl Iterator<Item = FiredCue> + use<> {
        self.pick(|events| 0..events.cues.len(), |events, index| &events.cues[index])
    }

    /// Carries out this tick's sounds and blasts, and the strongest of its shakes.
    pub(super) fn feel(&mut self, combat: &Combat) {
        let mut strongest = (0.0, Vec2::ZERO);
        let mut shake = |pixels: f32, direction: Vec2| {
            if pixels > strongest.0 {
                strongest = (pixels, direction);
            }
        };
        combat.hits().iter().for_each(|hit| shake(hit.shake, hit.direction));
        for (index, fired) in combat.cues().iter().enumerate() {
            let mut alike = combat.cues()[..index].iter().filter(|it| it.cue == fired.cue);
            match &fired.cue {
                Cue::Shake(pixels) => shake(*pixels, Vec2::ZERO),
                &Cue::Blast { speed, radius, .. } => self.blast(fired, speed, radius),
                Cue::Sound(name) if alike.nth(MOST_ALIKE - 1).is_none() => {
                    self.play(Sound::named(name).at(fired.point));
                }
                _ => {}
            }
        }
        match strongest {
            (0.0, _) => {}
            (pixels, Vec2::ZERO) => self.shake(Shake::noise(pixels, SHAKE_SECONDS)),
            (pixels, direction) => self.shake(Shake::sine(direction * pixels, SHAKE_SECONDS)),
        }
    }

    fn pick<T: Clone, R: FnOnce(&CombatEvents) -> Range<usize>>(
        &self,
        range: R,
        item: fn(&CombatEvents, usize) -> &T,
    ) -> impl Iterator<Item = T> + use<T, R> {
        let combat = self.entities.resource::<Combat>().filter(|_| !self.is_rewinding());
        let events: Option<Arc<CombatEvents>> = combat.and_then(Combat::events);
        let range = events.as_deref().map_or(0..0, range);
        range.filter_map(move |index| Some(item(events.as_ref()?, index).clone()))
    }
}

/// The hits of the last tick, misses included. Each component sees them all, and the iterators do
/// not borrow the stage.
impl Update<'_> {
    /// Those on this entity's fighter.
    pub fn hits_taken(&self) -> impl Iterator<Item = Hit> + use<> {
        let entity = self.entity;
        let range =
            move |events: &CombatEvents| equal(&events.hits, entity, |hit| Some(hit.victim));
        self.stage.pick(range, |events, index| &events.hits[index])
    }

    /// Those by this entity's fighter, its projectiles and the buffs that it inflicted.
    pub fn hits_dealt(&self) -> impl Iterator<Item = Hit> + use<> {
        let entity = self.entity;
        let range = move |events: &CombatEvents| {
            equal(&events.by_source, entity, |&index| events.hits[index as usize].damage.source)
        };
        self.stage.pick(range, |events, index| &events.hits[events.by_source[index] as usize])
    }
}

/// The part of a sorted list that is about an entity.
fn equal<T>(sorted: &[T], entity: Entity, key: impl Fn(&T) -> Option<Entity>) -> Range<usize> {
    let entity = Some(entity);
    sorted.partition_point(|it| key(it) < entity)..sorted.partition_point(|it| key(it) <= entity)
}
