use crate::{Cue, Damage, Flags, Hitbox, Name, Phase, Timing};

/// An attack, a dodge, a block, a jump: anything that a fighter does but walk.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Skill {
    /// What it is called.
    pub name: Name,
    /// The animation that it plays and is timed by. `None` takes the one with its name, if any.
    pub animation: Option<Name>,
    /// The button that starts it. One that only a combo or a counter leads to has none.
    pub button: Option<Name>,
    /// Where it can start. Skills that differ in this may share a button.
    pub stance: Stance,
    /// How long the startup lasts, or the moment of the animation at which it ends.
    pub startup: Timing,
    /// The same for the active phase.
    pub active: Timing,
    /// The same for the recovery.
    pub recovery: Timing,
    /// Whether the active phase goes on for as long as the button is held, as a block's does.
    /// It may share its button with an earlier skill, which a press then starts.
    pub is_held: bool,
    /// Whether it is a dodge. A dodge has its own cancel rule, moves the way the stick points,
    /// and is invulnerable in its active phase unless [`invulnerable`](Self::invulnerable) is set.
    pub is_dodge: bool,
    /// From when until when hits miss the fighter.
    pub invulnerable: Option<(Timing, Timing)>,
    /// For how long after that begins a miss counts as a perfect dodge.
    pub perfect: Timing,
    /// Where it hits.
    pub hitboxes: Vec<Hitbox>,
    /// Where the fighter can be hit. While none is there, its usual boxes count.
    pub hurtboxes: Vec<Hitbox>,
    /// What a hit does.
    pub damage: Damage,
    /// After how long it may hit the same victim again. `None` hits each victim once.
    pub repeat: Option<Timing>,
    /// How it moves the fighter.
    pub motions: Vec<Motion>,
    /// How much of its walking speed the stick still gives the fighter, from 0 to 1.
    pub steering: f32,
    /// How near a target's body must be. From further away the fighter walks up, unless it is 0.
    pub range: f32,
    /// A higher one cancels the startup of a lower one.
    pub priority: i32,
    /// Its flags.
    pub flags: Flags,
    /// What happens when.
    pub cues: Vec<(Timing, Cue)>,
    /// What happens when it lands a hit, or blocks one.
    pub on_hit: Vec<Cue>,
    /// The skills that follow it in a chain.
    pub combos: Vec<Combo>,
    /// For how long after its end the chain can still go on.
    pub combo_window: Timing,
    /// The skills and staggers that it may cancel as an exception to the rules.
    pub cancels: Vec<Exception>,
    /// The skill that answers a blocked hit, with the flag `counter`.
    pub counter: Option<Name>,
    /// The skill that the fighter goes on with when this one has caught someone in a throw. That
    /// one's damage is dealt when it lets go.
    pub throw: Option<Name>,
    /// The path of a victim that it holds, who is let go at the last point. With none, that is at
    /// the end of the active phase.
    pub carry: Vec<Carry>,
}

impl Skill {
    /// A skill that takes no time and does nothing, with a combo window of a quarter of a second.
    pub fn new(name: impl Into<Name>) -> Self {
        Self { name: name.into(), combo_window: Timing::Seconds(0.25), ..Self::default() }
    }

    /// The same skill, started by a button.
    #[must_use]
    pub fn on(self, button: impl Into<Name>) -> Self {
        Self { button: Some(button.into()), ..self }
    }

    /// The same skill with phases of so many ticks.
    #[must_use]
    pub fn lasting(self, startup: u32, active: u32, recovery: u32) -> Self {
        Self { startup: startup.into(), active: active.into(), recovery: recovery.into(), ..self }
    }

    /// The same skill, active during an event of its animation and over when that animation is.
    #[must_use]
    pub fn timed_by(self, event: impl Into<Name>) -> Self {
        let event = event.into();
        let (startup, active) = (Timing::Event(event.clone()), Timing::EventEnd(event));
        Self { startup, active, recovery: Timing::ClipEnd, ..self }
    }

    /// The same skill with one more hitbox, and this damage for all of them.
    #[must_use]
    pub fn hitting(mut self, hitbox: impl Into<Hitbox>, damage: Damage) -> Self {
        self.hitboxes.push(hitbox.into());
        Self { damage, ..self }
    }

    /// The same skill with more flags.
    #[must_use]
    pub fn with_flags(self, flags: Flags) -> Self {
        Self { flags: self.flags | flags, ..self }
    }

    /// The same skill, followed by another when a button is pressed.
    #[must_use]
    pub fn then(mut self, button: impl Into<Name>, skill: impl Into<Name>) -> Self {
        self.combos.push(Combo::new(button, skill));
        self
    }
}

/// Where a skill can start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stance {
    /// On the ground.
    #[default]
    Ground,
    /// In the air.
    Air,
    /// In both.
    Any,
    /// Only out of what its [`cancels`](Skill::cancels) list, as a tech roll does.
    Cancel,
}

/// A step from one skill of a chain to the next.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Combo {
    /// The button that takes it.
    pub button: Name,
    /// The next skill.
    pub skill: Name,
    /// Whether it is open only once the skill has hit someone, or been blocked.
    pub needs_hit: bool,
}

impl Combo {
    /// A step that needs no hit.
    pub fn new(button: impl Into<Name>, skill: impl Into<Name>) -> Self {
        Self { button: button.into(), skill: skill.into(), needs_hit: false }
    }
}

/// Something that a skill may cancel although the other rules would refuse.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Exception {
    /// A skill or a stagger.
    pub name: Name,
    /// The one phase of that skill, or `None` for all of it.
    pub phase: Option<Phase>,
}

impl Exception {
    /// All of a skill or a stagger.
    pub fn new(name: impl Into<Name>) -> Self {
        Self { name: name.into(), phase: None }
    }

    /// Only one phase of that skill.
    #[must_use]
    pub fn during(self, phase: Phase) -> Self {
        Self { phase: Some(phase), ..self }
    }
}

/// A step, a dash or a leap within a skill.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Motion {
    /// When it starts.
    pub from: Timing,
    /// When it ends.
    pub until: Timing,
    /// How many pixels the fighter goes ahead, evenly over that time. Below 0 it goes back.
    pub forward: f32,
    /// How many pixels high it leaps at the start. Below 0 it dives as if it had fallen that far.
    pub lift: f32,
}

impl Motion {
    /// Goes ahead by so many pixels in the active phase.
    pub const fn new(forward: f32) -> Self {
        let (from, until) = (Timing::Start(Phase::Active), Timing::End(Phase::Active));
        Self { from, until, forward, lift: 0.0 }
    }
}

/// A point on the path of a victim that is held in a throw.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Carry {
    /// When the victim is there.
    pub at: Timing,
    /// How far ahead of the thrower its feet are.
    pub forward: f32,
    /// How far above the thrower's feet they are.
    pub up: f32,
}

impl Carry {
    /// Has the victim this far ahead and up at a moment.
    pub fn new(at: impl Into<Timing>, forward: f32, up: f32) -> Self {
        Self { at: at.into(), forward, up }
    }
}
