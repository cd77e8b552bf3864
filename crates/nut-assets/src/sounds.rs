use std::collections::HashMap;

use nut_audio::SoundData;
use nut_sound::Sound;

use crate::{AssetError, Assets};

pub(crate) type Sounds = HashMap<Sound, SoundData>;

/// Sounds and music.
impl Assets {
    /// Loads a WAV, Ogg Vorbis, MP3 or FLAC file, and gives what [`Sound::named`] does. One of more
    /// than 10 seconds stays compressed, and is decoded as it plays.
    ///
    /// # Errors
    /// If the file is not found, cannot be read, or is not such a sound.
    pub fn sound(&mut self, name: &str) -> Result<Sound, AssetError> {
        match Sound::named(name) {
            sound if self.sounds.contains_key(&sound) => Ok(sound),
            _ => self.load(name, Self::load_sound).copied(),
        }
    }

    /// Stores a sound that the game made or embedded, in place of any other of that name.
    pub fn add_sound(&mut self, name: &str, data: SoundData) -> Sound {
        self.library.unwatch::<Sound>(name);
        self.sounds.insert(Sound::named(name), data);
        Sound::named(name)
    }

    /// The samples of a sound, which is loaded first if need be. If that fails, it logs one warning,
    /// and tries again only when the file has changed.
    pub fn sound_data(&mut self, sound: Sound) -> Option<&SoundData> {
        if !self.sounds.contains_key(&sound) {
            self.load(sound.name(), Self::load_sound_or_warn).ok()?;
        }
        self.sounds.get(&sound)
    }

    fn load_sound(&mut self, name: &str) -> Result<Sound, AssetError> {
        let file = self.read(name)?;
        let data = SoundData::decode(file.bytes.as_slice()).map_err(|cause| file.invalid(cause))?;
        self.sounds.insert(Sound::named(name), data);
        Ok(Sound::named(name))
    }

    /// Succeeds whatever happens, so that the failure is remembered and its file watched.
    fn load_sound_or_warn(&mut self, name: &str) -> Result<Sound, AssetError> {
        if let Err(error) = self.load_sound(name) {
            log::warn!("a sound did not load: {error}");
        }
        Ok(Sound::named(name))
    }
}
