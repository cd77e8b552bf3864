//! Fighters that are members of crowds.

use nut_combat::{ClipTiming, Fighter, Name};
use nut_components::Entity;
use nut_math::Vec2;
use nut_scene::NodeId;
use nut_vat::{PlayClip, Visual};

use super::FighterArt;
use super::figure::{choices, strays};
use super::library::Source;
use super::tick::within;
use crate::Stage;

/// A skill or a stagger must show at once, so a member's blend into one is short.
const BLEND_SECONDS: f32 = 0.05;

impl Stage {
    pub(super) fn show_member(&mut self, entity: Entity, fighter: &Fighter, is_new: bool) {
        let (time, dt) = (self.time_in_pose(fighter), self.dt);
        let Some(mut member) = self.member(entity) else { return };
        member.set_height(fighter.height()).face(fighter.facing());
        let found = || choices(fighter).find(|(name, _)| member.find_clip(*name).is_ok());
        match is_new.then(found).flatten() {
            Some((name, true)) => _ = member.play(name),
            Some((name, false)) => {
                _ = member.play(PlayClip::once(name).with_cross_fade(BLEND_SECONDS))
            }
            None => {}
        }
        let clip = member.clip();
        let time = time.filter(|_| fighter.pose().animation == clip.name());
        let time = time.map(|time| time.min(clip.duration()));
        if let Some(time) = time.filter(|time| strays(member.time(), *time, dt)) {
            member.seek(time);
        }
    }

    /// Moves a member to a point of the world.
    pub(super) fn move_member(&mut self, entity: Entity, place: Vec2) -> Option<()> {
        let crowd = NodeId::from_bits(self.member_ref(entity)?.crowd());
        let place = within(&self.graph, crowd, place);
        self.member(entity)?.set_position(place);
        Some(())
    }

    pub(crate) fn retime_model(&mut self, visual: &Visual) {
        let retimed = self.retime(|old| {
            let is_it = old.art.model.as_ref().is_some_and(|it| it.name() == visual.name());
            let art = || FighterArt { model: Some(visual.clone()), ..old.art.clone() };
            is_it.then(|| Source { skills: old.skills.clone(), art: art() })
        });
        if let Err(error) = retimed {
            log::error!("{error}\nThe skills keep their old times.");
        }
    }
}

pub(super) fn timings_of_model(visual: &Visual) -> impl Iterator<Item = ClipTiming> {
    visual.clip_names().filter_map(|name| visual.clip(name).ok()).map(|clip| {
        let timing = ClipTiming::new(Name::new(clip.name()), clip.duration());
        clip.notifies()
            .fold(timing, |all, (name, seconds)| all.with_event(Name::new(name), seconds))
    })
}

/// The model's clips and notifies. They time the skills again when they are reloaded.
impl From<&Visual> for FighterArt {
    fn from(visual: &Visual) -> Self {
        Self { model: Some(visual.clone()), ..Self::new(Name::new(visual.name())) }
    }
}
