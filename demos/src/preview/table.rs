//! The file, and the last good version of it.

use std::path::Path;

use nut_engine::combat::{Name, SkillError};
use nut_engine::prelude::*;

use super::art::Art;
use super::{TICK_RATE, dummy, guesses};

const HERO: &str = "brawler/hero.toml";

pub(super) struct Table {
    /// Without its folder.
    pub title: String,
    /// `None` until the file has been right once.
    pub cast: Option<Cast>,
    pub mistakes: Vec<String>,
    asset: String,
    /// Each skill with something that it names and the demo lacks.
    missing: Vec<(Name, String)>,
}

/// The two fighters.
pub(super) struct Cast {
    pub moves: Moveset,
    pub art: Art,
    pub dummy_moves: Moveset,
    pub dummy_art: Art,
    /// Their height, which says what the table's units are.
    pub height: f32,
}

impl Table {
    pub fn open(assets: &mut Assets, file: Option<&Path>) -> Result<Self> {
        // From the current folder, and not from wherever assets are looked for.
        let path = file.map_or(Ok(HERO.into()), std::path::absolute)?;
        if file.is_some() {
            // A game's sounds are likely beside its table, or one folder up.
            let folders: Vec<_> = path.ancestors().skip(1).take(2).collect();
            folders.into_iter().rev().for_each(|folder| assets.mount(folder));
        }
        let asset = path.to_string_lossy().into_owned();
        assets.watch(&asset)?;
        let title = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut table =
            Self { title, asset, cast: None, mistakes: Vec::new(), missing: Vec::new() };
        table.read(assets);
        Ok(table)
    }

    /// Says whether a new good version was saved.
    pub fn reload(&mut self, assets: &mut Assets) -> bool {
        assets.changed(&self.asset) && self.read(assets)
    }

    pub fn missing_from(&self, skill: &Name) -> impl Iterator<Item = &str> {
        self.missing.iter().filter(move |(it, _)| it == skill).map(|(_, text)| text.as_str())
    }

    fn read(&mut self, assets: &mut Assets) -> bool {
        let error = self.load(assets).err().map(|error| error.to_string());
        self.mistakes = error.iter().flat_map(|it| it.lines()).map(str::to_owned).collect();
        match &error {
            Some(error) => eprintln!("{error}"),
            None => self.missing.iter().for_each(|(skill, text)| eprintln!("{skill:?}: {text}")),
        }
        error.is_none()
    }

    fn load(&mut self, assets: &mut Assets) -> Result<()> {
        let written = Skills::parse(&self.title, assets.bytes(&self.asset)?)?;
        let height = written.stats().height.clamp(1.0, 100_000.0);
        let art = Art::new(self.title.split('.').next().unwrap_or_default(), height);
        // The brawler would refuse a table that does not fit its art.
        let is_own = self.asset == HERO;
        let skills =
            if is_own { written.clone() } else { guesses::fill_in(&written, art, height)? };
        let time = |skills: &Skills| skills.moveset(TICK_RATE, &art.timings());
        let moves = time(&skills).map_err(|error| locate(&error, time(&written).err().as_ref()))?;
        let dummy_moves = dummy::moveset(&skills, &moves, height)?;

        self.missing.clear();
        for (written, guessed) in written.skills().iter().zip(skills.skills()) {
            let mut texts = Vec::from_iter(guesses::describe(written, guessed, art));
            for cue in written.cues.iter().map(|(_, cue)| cue).chain(&written.on_hit) {
                if let Cue::Sound(name) = cue
                    && assets.sound(name).is_err()
                {
                    texts.push(format!("The sound {name:?} is missing, or cannot be played."));
                }
            }
            texts.dedup();
            self.missing.extend(texts.into_iter().map(|text| (written.name.clone(), text)));
        }
        let dummy_art = Art::new("warden", height).fitted(height);
        self.cast = Some(Cast { moves, art, dummy_moves, dummy_art, height });
        Ok(())
    }
}

/// Only the table as it was written knows the lines that mistakes are on.
fn locate(error: &SkillError, as_written: Option<&SkillError>) -> Error {
    let written = as_written.map_or(&[][..], SkillError::problems);
    let lines = error.problems().iter().map(|mistake| {
        written.iter().find(|it| it.message == mistake.message).unwrap_or(mistake).to_string()
    });
    Error::new(lines.collect::<Vec<_>>().join("\n"))
}
