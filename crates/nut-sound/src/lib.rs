//! What to play, without a device: names of sounds and how to play them.
//!
//! Everything here is `Copy` and serialises as it reads, so a component or a data table can hold
//! it. `nut-audio` plays it.
//!
//! ```
//! use nut_sound::{Bus, Sound};
//!
//! const BARK: Sound = Sound::named("sounds/bark.wav");
//! const VOICES: Bus = Bus::named("voices");
//!
//! let play = BARK.at((320.0, 40.0)).with_volume(0.5).on(VOICES);
//! assert_eq!(play.sound.name(), "sounds/bark.wav");
//! ```

mod bus;
mod listener;
mod name;
mod play;
mod request;
mod sound;

pub use bus::Bus;
pub use listener::Listener;
pub use play::Play;
pub use request::Request;
pub use sound::Sound;
