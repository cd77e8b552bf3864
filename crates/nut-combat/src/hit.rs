use std::fmt;

use nut_components::Entity;
use nut_math::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Cue, Damage, Name};

/// All that there is to say about one hit. It is both an event and a line of the log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hit {
    /// The tick that it happened on, from 1.
    pub tick: u64,
    /// The name of the fighter that dealt it, or an empty one. `damage.source` is the fighter.
    pub attacker: Name,
    /// Whom it hit.
    pub victim: Entity,
    /// That fighter's name.
    pub victim_name: Name,
    /// The damage as it was dealt: by whom, with what, and how much.
    pub damage: Damage,
    /// All that changed it, in order.
    pub modifiers: Vec<Modifier>,
    /// The damage that was left after those. It may be more than the victim had health.
    pub amount: f32,
    /// The victim's health before.
    pub health_before: f32,
    /// The victim's health after.
    pub health_after: f32,
    /// What came of it.
    pub outcome: Outcome,
    /// Why.
    pub reason: Reason,
    /// The stagger that it put the victim in.
    pub stagger: Option<Name>,
    /// How many hits the victim has now taken without recovering between them.
    pub streak: u32,
    /// Where it struck, as drawn in the world.
    pub point: Vec2,
    /// The way along the floor that it pushes, or zero if it came from nowhere.
    pub direction: Vec2,
    /// How many pixels it shakes the picture by.
    pub shake: f32,
}

/// What came of a [`Hit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// It did nothing.
    Missed,
    /// It did chip damage and took guard.
    Blocked,
    /// It did chip damage, and the block broke into a stun.
    GuardBroken,
    /// It did its damage, and armor kept the stagger off.
    Armored,
    /// It did its damage and what resistance left of its stagger.
    Landed,
}

/// Why a [`Hit`] had its outcome. Where several apply, it is the last one to have had a say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The victim's stagger or skill made it invulnerable.
    Invulnerable,
    /// The victim was dodging.
    Dodge,
    /// The victim had only just begun to dodge.
    PerfectDodge,
    /// The victim was blocking, and faced it.
    Block,
    /// The same, and it answered with a counter-attack.
    Counter,
    /// The victim's guard ran out.
    GuardEmpty,
    /// The hit had the flag `guard_break`.
    GuardBreak,
    /// The victim was blocking, and did not face it.
    FromBehind,
    /// It was a throw, which no block stops.
    Throw,
    /// The victim had armor.
    Armor,
    /// It went through armor with the flag `interrupt`.
    Interrupt,
    /// It went through armor with the flag `ignore_guard`.
    IgnoreGuard,
    /// The victim's resistance lowered the stagger.
    Resistance,
    /// It filled the stun gauge.
    StunGauge,
    /// Nothing stood in its way.
    Clean,
}

/// One thing that changed a [`Hit`], or that it changed besides health.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Modifier {
    /// A buff of the attacker multiplied the damage.
    Dealt { buff: Name, factor: f32 },
    /// A buff of the victim multiplied the damage.
    Taken { buff: Name, factor: f32 },
    /// A block multiplied the damage.
    Chip { factor: f32 },
    /// The victim's guard went down.
    Guard { before: f32, after: f32 },
    /// Armor changed the stagger.
    Armor { before: Option<Name>, after: Option<Name> },
    /// So many levels of resistance changed the stagger.
    Resistance { levels: u32, before: Name, after: Option<Name> },
    /// The victim's stun gauge went up.
    Stun { before: f32, after: f32 },
    /// The victim was hit in the air, for this time since it left the ground.
    Juggle { count: u32 },
}

impl Hit {
    /// Whether the victim dodged it at the last moment.
    pub fn is_perfect_dodge(&self) -> bool {
        self.reason == Reason::PerfectDodge
    }

    /// Whether it took the victim's last health.
    pub fn is_fatal(&self) -> bool {
        self.health_before > 0.0 && self.health_after <= 0.0
    }

    /// The name of the buff, projectile or skill that dealt it.
    pub fn cause(&self) -> Option<&Name> {
        let Damage { buff, projectile, skill, .. } = &self.damage;
        buff.as_ref().or(projectile.as_ref()).or(skill.as_ref())
    }
}

/// `[12] Hero hits Thug with jab for 10 (100 -> 90): Landed, Clean, light`, and the modifiers.
impl fmt::Display for Hit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let attacker = if self.attacker.is_empty() { "Something" } else { &self.attacker };
        // A name from a table must not start a line of its own.
        let (attacker, victim) = (attacker.escape_debug(), self.victim_name.escape_debug());
        write!(f, "[{}] {attacker} hits {victim}", self.tick)?;
        if let Some(cause) = self.cause() {
            write!(f, " with {}", cause.escape_debug())?;
        }
        let [amount, before, after] =
            [self.amount, self.health_before, self.health_after].map(tidy);
        write!(f, " for {amount} ({before} -> {after}): {:?}, {:?}", self.outcome, self.reason)?;
        if let Some(stagger) = &self.stagger {
            write!(f, ", {}", stagger.escape_debug())?;
        }
        self.modifiers.iter().try_for_each(|modifier| write!(f, "; {modifier}"))
    }
}

impl fmt::Display for Modifier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn text(stagger: Option<&Name>) -> impl fmt::Display {
            stagger.map_or("none", Name::as_str).escape_debug()
        }
        match self {
            Self::Dealt { buff, factor } | Self::Taken { buff, factor } => {
                write!(f, "{} x{factor}", buff.escape_debug())
            }
            Self::Chip { factor } => write!(f, "chip x{factor}"),
            Self::Guard { before, after } => {
                write!(f, "guard {} -> {}", tidy(*before), tidy(*after))
            }
            Self::Armor { before, after } => {
                write!(f, "armor {} -> {}", text(before.as_ref()), text(after.as_ref()))
            }
            Self::Resistance { levels, before, after } => {
                write!(f, "resistance {levels} {} -> {}", text(Some(before)), text(after.as_ref()))
            }
            Self::Stun { before, after } => write!(f, "stun {} -> {}", tidy(*before), tidy(*after)),
            Self::Juggle { count } => write!(f, "juggle {count}"),
        }
    }
}

fn tidy(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

/// A [`Cue`] that has just happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FiredCue {
    /// The fighter whose skill, stagger or projectile has it.
    pub fighter: Entity,
    /// The cue.
    pub cue: Cue,
    /// As drawn in the world: the fighter's feet, or where the hit struck. A blast's is on the
    /// floor below that, unless the fight is seen from the side.
    pub point: Vec2,
    /// The way that the fighter faces, or that the hit pushes.
    pub direction: Vec2,
}

impl FiredCue {
    /// The name of the effect to show, if it is one.
    pub fn effect(&self) -> Option<&str> {
        if let Cue::Effect(name) = &self.cue { Some(name) } else { None }
    }
}
