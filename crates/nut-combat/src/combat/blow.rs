use nut_math::Vec2;

use crate::shared::Shared;
use crate::{Cue, Damage, Fighter, Modifier, Moveset, Name, Projectile, Timeline};

/// A hitbox meets a fighter.
#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub victim: usize,
    /// How high above the victim's floor.
    pub height: f32,
}

/// A hit that has been gathered and not yet applied. It holds all that it needs of the attacker,
/// whom another blow may stagger first.
pub(super) struct Blow {
    pub victim: usize,
    pub attacker: Option<usize>,
    pub attacker_name: Name,
    pub means: Means,
    pub damage: Damage,
    /// The one whose staggers and buffs the damage names.
    pub moveset: Moveset,
    pub modifiers: Vec<Modifier>,
    pub direction: Vec2,
    pub point: Vec2,
    pub height: f32,
    /// Its place in the order of gathering, which settles a tie in the same way on every platform.
    pub number: usize,
}

/// What deals a blow.
pub(super) enum Means {
    /// A skill's hitbox, with the attacker's state and its tick at the time.
    Skill {
        timeline: Shared<Timeline>,
        serial: u32,
        tick: u32,
    },
    /// The end of a throw, against which there is no defence.
    Release(Shared<Timeline>),
    Shot(Shared<Projectile>),
    /// A buff or the game.
    Other,
}

impl Blow {
    pub fn new(
        fighters: &[Fighter],
        attacker: Option<usize>,
        Touch { victim, height }: Touch,
        means: Means,
        mut damage: Damage,
        direction: Vec2,
    ) -> Self {
        let (source, target) = (attacker.map(|it| &fighters[it]), &fighters[victim]);
        let mut modifiers = Vec::new();
        if let Some(source) = source {
            damage.source = source.id;
            damage.flags |= source.lasting_flags();
            let buffs = source.buffs.iter().map(|worn| &worn.buff).filter(|it| it.dealt != 1.0);
            modifiers.extend(
                buffs.map(|it| Modifier::Dealt { buff: it.name().clone(), factor: it.dealt }),
            );
        }
        Self {
            victim,
            attacker,
            attacker_name: source.map(|it| it.name.clone()).unwrap_or_default(),
            means,
            damage,
            moveset: source.unwrap_or(target).moveset.clone(),
            modifiers,
            direction,
            point: target.position() - direction * (target.radius() / 2.0) - Vec2::Y * height,
            height,
            number: 0,
        }
    }

    pub fn on_hit(&self) -> &[Cue] {
        match &self.means {
            Means::Skill { timeline, .. } | Means::Release(timeline) => &timeline.skill.on_hit,
            Means::Shot(projectile) => &projectile.on_hit,
            Means::Other => &[],
        }
    }
}

impl Touch {
    /// Halfway up a fighter's body.
    pub fn middle_of(fighters: &[Fighter], victim: usize) -> Self {
        let fighter = &fighters[victim];
        Self { victim, height: fighter.height() + fighter.stats().height * fighter.scale / 2.0 }
    }
}
