//! The brawler's art, lent to any table.

use nut_engine::atlas::Group as Folder;
use nut_engine::combat::{ClipTiming, Pose};
use nut_engine::prelude::*;

use super::TICK_RATE;
use crate::brawler::ART_SCALE;
use crate::brawler_art::{fox, hero, lord, oni, warden};

const FIGHTERS: [Folder; 5] = [hero::ALL, oni::ALL, warden::ALL, fox::ALL, lord::ALL];

/// One fighter's sheets.
#[derive(Clone, Copy)]
pub(super) struct Art {
    folder: Folder,
    pub scale: f32,
}

impl Art {
    /// That of the brawler's fighter of this name, or else the hero's. It is resized only for a
    /// table that is plainly in other units, since that resizes the sheets' boxes too.
    pub fn new(name: &str, height: f32) -> Self {
        let folder = FIGHTERS.into_iter().find(|it| it.name() == name).unwrap_or(FIGHTERS[0]);
        let art = Self { folder, scale: ART_SCALE };
        let fitted = art.fitted(height);
        if (0.6..1.5).contains(&(fitted.scale / ART_SCALE)) { art } else { fitted }
    }

    /// The same art, so many pixels tall.
    pub fn fitted(self, height: f32) -> Self {
        let standing = self.sheet("idle").map_or(1, |idle| idle.frames()[0].size()[1]);
        Self { scale: height / standing as f32, ..self }
    }

    pub fn timings(self) -> Vec<ClipTiming> {
        FighterArt::from(self.folder).with_scale(self.scale).timings()
    }

    pub fn sheet(self, name: &str) -> Option<Sheet> {
        let mut sheets = self.folder.walk().filter_map(|item| item.as_sheet());
        sheets.find(|sheet| sheet.name().eq_ignore_ascii_case(name))
    }

    /// The picture of a fighter as it is now, or the nearest that there is.
    pub fn picture(self, fighter: &Fighter) -> Option<Region> {
        let Pose { animation, loops, ticks, .. } = fighter.pose();
        let nearest = match (fighter.stagger().is_some(), fighter.is_airborne()) {
            (true, true) => "fall",
            (true, false) => "heavy",
            (false, true) => "air",
            (false, false) => "idle",
        };
        let own = self.sheet(animation).map(|sheet| frame_at(sheet, ticks, loops));
        let stand_in = || self.sheet(nearest).or(self.sheet("idle"));
        own.or_else(|| self.any_attack(fighter))
            .or_else(|| Some(frame_at(stand_in()?, ticks, loops)))
    }

    /// Stretches an attack's frames over the phases of another.
    fn any_attack(self, fighter: &Fighter) -> Option<Region> {
        let timeline = fighter.timeline().filter(|it| !it.hitboxes.is_empty())?;
        let sheet = self.sheet("cut").or(self.sheet("bash"))?;
        let strike = sheet.events().first()?;
        let (first, end) = (strike.frame(), strike.last_frame()? + 1);
        let phase = fighter.phase()?;
        let frames = [0..first, first..end, end..sheet.len() as u32][phase as usize].clone();
        let ticks = timeline.ticks_of(phase);
        let passed = (fighter.age() - ticks.start) as usize * frames.len() / ticks.len().max(1);
        sheet.get(frames.start as usize + passed)
    }
}

pub(super) fn frame_at(sheet: Sheet, ticks: f32, loops: bool) -> Region {
    // A hair later, since a frame's start is a sum of rounded durations.
    let (clip, seconds) = (Clip::from(sheet), (ticks + 0.01) / TICK_RATE as f32);
    sheet.frames()[clip.frame_at(if loops { seconds % clip.duration() } else { seconds })]
}
