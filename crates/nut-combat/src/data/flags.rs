use std::fmt;
use std::ops::{BitOr, BitOrAssign};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A set of the flags that change how a skill hits, is hit and is cancelled. Join them with `|`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Flags(u32);

impl Flags {
    /// No flag.
    pub const NONE: Self = Self(0);
    /// Takes damage without being staggered.
    pub const ARMOR: Self = Self(1);
    /// Goes through armor, but only as a light stagger.
    pub const INTERRUPT: Self = Self(1 << 1);
    /// Goes through armor in full.
    pub const IGNORE_GUARD: Self = Self(1 << 2);
    /// Breaks a block at once.
    pub const GUARD_BREAK: Self = Self(1 << 3);
    /// May cancel any phase of another skill.
    pub const FORCE_CANCEL: Self = Self(1 << 4);
    /// Blocks hits from the front, in its active phase.
    pub const BLOCK: Self = Self(1 << 5);
    /// Answers a blocked hit with the skill's [`counter`](crate::Skill::counter).
    pub const COUNTER: Self = Self(1 << 6);
    /// Passes through other fighters.
    pub const NO_COLLISION: Self = Self(1 << 7);
    /// A dodge may cancel it at any moment.
    pub const EVADE_CANCEL: Self = Self(1 << 8);
    /// Running may cancel its recovery.
    pub const RUN_CANCEL: Self = Self(1 << 9);
    /// Nothing cancels it.
    pub const NO_CANCEL: Self = Self(1 << 10);

    /// Each flag with its name in a table.
    #[doc(hidden)]
    pub const NAMED: &'static [(&'static str, Self)] = &[
        ("armor", Self::ARMOR),
        ("interrupt", Self::INTERRUPT),
        ("ignore_guard", Self::IGNORE_GUARD),
        ("guard_break", Self::GUARD_BREAK),
        ("force_cancel", Self::FORCE_CANCEL),
        ("block", Self::BLOCK),
        ("counter", Self::COUNTER),
        ("no_collision", Self::NO_COLLISION),
        ("evade_cancel", Self::EVADE_CANCEL),
        ("run_cancel", Self::RUN_CANCEL),
        ("no_cancel", Self::NO_CANCEL),
    ];

    /// Whether it has any of these.
    #[inline]
    pub const fn has(self, flags: Self) -> bool {
        self.0 & flags.0 != 0
    }

    /// The names of those that it has.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        Self::NAMED.iter().filter(move |(_, flag)| self.has(*flag)).map(|(name, _)| *name)
    }
}

impl BitOr for Flags {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Flags {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// As in a table: `armor|no_cancel`.
impl fmt::Display for Flags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.names().collect::<Vec<_>>().join("|"))
    }
}

impl fmt::Debug for Flags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Flags({self})")
    }
}

/// As in a table where people will read it, and as bits elsewhere.
impl Serialize for Flags {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            serializer.serialize_u32(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Flags {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return u32::deserialize(deserializer).map(Self);
        }
        let text = String::deserialize(deserializer)?;
        text.split_terminator('|').try_fold(Self::NONE, |all, name| {
            let flag = Self::NAMED.iter().find(|(it, _)| *it == name);
            flag.map(|it| all | it.1).ok_or_else(|| Error::custom(format!("no flag {name:?}")))
        })
    }
}
