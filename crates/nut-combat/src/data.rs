//! What a table says. None of it changes in a fight.

mod buff;
mod cue;
mod damage;
mod flags;
mod hitbox;
mod projectile;
mod skill;
mod stagger;
mod stats;
mod timing;

pub use self::buff::Buff;
pub use self::cue::Cue;
pub use self::damage::Damage;
pub use self::flags::Flags;
pub use self::hitbox::{HitShape, Hitbox, Volume};
pub use self::projectile::Projectile;
pub use self::skill::{Carry, Combo, Exception, Motion, Skill, Stance};
pub use self::stagger::{Stagger, Until};
pub use self::stats::Stats;
pub use self::timing::{Phase, Timing};
