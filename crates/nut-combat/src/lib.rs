//! Skills, damage, stagger, combos and cancel rules for action games.
//!
//! A table of [`Skills`] is timed by a fighter's animations into a [`Moveset`]. Each [`Fighter`]
//! has one, takes button presses, and runs on its own clock. All of it is plain, deterministic
//! simulation: a stage runs it for a game, and a [`Fight`] runs it alone.
//!
//! ```
//! use nut_combat::{Damage, Fight, Fighter, Skill, Skills, Volume};
//!
//! let fist = Volume::new(8.0, 30.0, 24.0, 40.0);
//! let jab = Skill::new("jab").on("attack").lasting(4, 2, 10);
//! let jab = jab.hitting(fist, Damage::new(8.0).staggering("light", 6.0));
//! let boxer = Skills::builder("boxer").skill(jab).build()?.moveset(60, &[])?;
//!
//! let mut fight = Fight::new(60);
//! let red = fight.add(Fighter::new(&boxer).with_name("Red"));
//! let blue = fight.add(Fighter::new(&boxer).with_name("Blue").at([30.0, 0.0]));
//! fight[red].press("attack");
//! (0..5).for_each(|_| fight.step());
//!
//! assert_eq!(fight[blue].health, 92.0);
//! let line = fight.combat.hits()[0].to_string();
//! assert_eq!(line, "[5] Red hits Blue with jab for 8 (100 -> 92): Landed, Clean, light");
//! # Ok::<(), nut_combat::SkillError>(())
//! ```

mod cancel;
mod combat;
mod data;
mod error;
mod fight;
mod fighter;
mod grid;
mod hit;
mod log;
mod moveset;
mod name;
mod pipeline;
mod shared;
mod skills;
mod space;
mod table;

pub use cancel::{CancelRule, CancelWindow, Verdict};
#[doc(hidden)]
pub use combat::Events as CombatEvents;
pub use combat::{Combat, Shot};
pub use data::{
    Buff, Carry, Combo, Cue, Damage, Exception, Flags, HitShape, Hitbox, Motion, Phase, Projectile,
    Skill, Stagger, Stance, Stats, Timing, Until, Volume,
};
pub use error::{Problem, SkillError};
pub use fight::Fight;
#[doc(hidden)]
pub use fighter::Footing;
pub use fighter::{Fighter, Pose};
pub use hit::{FiredCue, Hit, Modifier, Outcome, Reason};
pub use log::{CombatLog, LogFilter};
pub use moveset::{ClipTiming, Moveset, Timeline};
pub use name::Name;
pub use pipeline::{Command, Processing, Processor, Slot};
pub use skills::{Skills, SkillsBuilder};
pub use space::{LiveBox, Viewpoint};
