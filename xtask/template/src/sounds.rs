use nut_engine::prelude::*;

pub const COIN: Sound = Sound::named("sounds/coin.wav");
pub const HURT: Sound = Sound::named("sounds/hurt.wav");
pub const JUMP: Sound = Sound::named("sounds/jump.wav");

/// A sound also loads when it is first played, but then a missing file is only a warning.
pub fn load(assets: &mut Assets) -> Result<()> {
    for sound in [COIN, HURT, JUMP] {
        assets.sound(sound.name())?;
    }
    Ok(())
}
