use crate::{Cue, Name, Timing};

/// A state that a hit puts its victim in.
///
/// The victim's table says how the state goes, or the attacker's if only that has it. The force of
/// the hit, from `level` down, is always the attacker's to say.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Stagger {
    /// What it is called.
    pub name: Name,
    /// The animation that it plays. `None` takes the one with its name, if any.
    pub animation: Option<Name>,
    /// Whether that animation loops. Otherwise it stays on its last frame.
    pub loops: bool,
    /// What ends it.
    pub until: Until,
    /// How long it lasts, if time ends it.
    pub duration: Timing,
    /// Whether hits miss the fighter meanwhile.
    pub is_invulnerable: bool,
    /// The stagger that follows it. After `None` the fighter is ready.
    pub next: Option<Name>,
    /// What happens when.
    pub cues: Vec<(Timing, Cue)>,
    /// How strong it is, from 1. The victim's resistance is taken from this.
    pub level: u32,
    /// What it is lowered to by resistance, and so on down until the level fits.
    pub weaker: Option<Name>,
    /// How many pixels high it sends the victim, unless the damage says.
    pub lift: f32,
    /// How long it freezes the attacker, unless the damage says.
    pub attacker_stop: Timing,
    /// How long it freezes the victim, unless the damage says.
    pub victim_stop: Timing,
    /// How many pixels it shakes the picture by, unless the damage says.
    pub shake: f32,
}

/// What ends a [`Stagger`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Until {
    /// Its duration has passed.
    #[default]
    Time,
    /// The fighter has stopped rising.
    Apex,
    /// The fighter is on the ground.
    Landing,
    /// The attacker lets go. That makes it a throw, which cannot be blocked.
    Release,
    /// The fighter has health again.
    Revival,
}

impl Stagger {
    /// The staggers that every table has. A table changes one by using its name.
    pub const BUILT_IN: &'static [&'static str] =
        &["light", "heavy", "stunned", "launch", "fall", "lie", "rise", "thrown", "defeated"];

    /// The built-in stagger of this name, or else a new one that starts out like `heavy`.
    pub fn new(name: impl Into<Name>) -> Self {
        let heavy = Self {
            name: name.into(),
            duration: Timing::Seconds(0.45),
            level: 2,
            weaker: Some("heavy".into()),
            attacker_stop: Timing::Seconds(0.1),
            victim_stop: Timing::Seconds(0.15),
            shake: 4.0,
            ..Self::default()
        };
        let lasting = |seconds| Self { duration: Timing::Seconds(seconds), ..heavy.clone() };
        let until = |until, next: &'static str| Self {
            until,
            next: Some(next.into()),
            level: 3,
            ..heavy.clone()
        };
        match heavy.name.as_str() {
            "light" => Self {
                level: 1,
                weaker: None,
                attacker_stop: Timing::Seconds(0.05),
                victim_stop: Timing::Seconds(0.07),
                shake: 1.5,
                ..lasting(0.25)
            },
            "heavy" => Self { weaker: Some("light".into()), ..heavy },
            "stunned" => Self { level: 3, loops: true, ..lasting(2.0) },
            "launch" => Self { lift: 64.0, ..until(Until::Apex, "fall") },
            "fall" => until(Until::Landing, "lie"),
            "lie" => {
                Self { is_invulnerable: true, duration: 0.6.into(), ..until(Until::Time, "rise") }
            }
            "rise" => Self { is_invulnerable: true, ..lasting(0.4) },
            "thrown" => {
                Self { is_invulnerable: true, lift: 24.0, ..until(Until::Release, "launch") }
            }
            "defeated" => Self { is_invulnerable: true, ..until(Until::Revival, "rise") },
            _ => heavy,
        }
    }
}
