//! The tunes and effects that the demos share.

use nut_engine::prelude::Sound;

pub(crate) const TITLE: Sound = Sound::named("sounds/title.flac");
pub(crate) const LEVEL: Sound = Sound::named("sounds/level.flac");
pub(crate) const STEP: Sound = Sound::named("sounds/step.wav");
pub(crate) const JUMP: Sound = Sound::named("sounds/jump.wav");
pub(crate) const LAND: Sound = Sound::named("sounds/land.wav");
pub(crate) const SLIDE: Sound = Sound::named("sounds/slide.wav");
pub(crate) const SHOOT: Sound = Sound::named("sounds/shoot.wav");
pub(crate) const SLASH: Sound = Sound::named("sounds/slash.wav");
pub(crate) const HIT: Sound = Sound::named("sounds/hit_light.wav");
pub(crate) const HURT: Sound = Sound::named("sounds/hurt.wav");
pub(crate) const DEFEAT: Sound = Sound::named("sounds/defeat.wav");
pub(crate) const SPLASH: Sound = Sound::named("sounds/splash.wav");
pub(crate) const COIN: Sound = Sound::named("sounds/coin.wav");
pub(crate) const CHECKPOINT: Sound = Sound::named("sounds/checkpoint.wav");
pub(crate) const WIN: Sound = Sound::named("sounds/win.wav");
pub(crate) const MENU_MOVE: Sound = Sound::named("sounds/menu_move.wav");
pub(crate) const MENU_CONFIRM: Sound = Sound::named("sounds/menu_confirm.wav");
pub(crate) const MENU_BACK: Sound = Sound::named("sounds/menu_back.wav");
