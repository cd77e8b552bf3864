//! The ways to get a fighter into a skill.

use std::collections::VecDeque;

use nut_engine::combat::{Fight, Name, Stance};
use nut_engine::prelude::*;

const MOST_ROUTES: usize = 4;
/// A table can have more routes than could ever be tried.
const MOST_TURNS: usize = 100;

/// The last one of a route is the skill itself.
#[derive(Clone)]
pub(super) enum Step {
    /// Gets into the air, for a table with no way to.
    Hop,
    /// Is hit into this stagger.
    Suffer(Name),
    Start(Name),
    Combo(Name),
    /// Goes on with this skill, having caught the dummy.
    Throw(Name),
    /// Answers the dummy's blow with this skill.
    Counter(Name),
}

impl Step {
    pub fn skill(&self) -> Option<&Name> {
        match self {
            Self::Hop | Self::Suffer(_) => None,
            Self::Start(it) | Self::Combo(it) | Self::Throw(it) | Self::Counter(it) => Some(it),
        }
    }

    pub fn is_reached(&self, fight: &Fight, fighter: Entity) -> bool {
        // A grab that catches on its first tick has handed over by the end of that tick.
        let has_hit = fight.combat.hits().iter().any(|hit| {
            hit.damage.source == Some(fighter) && hit.damage.skill.as_ref() == self.skill()
        });
        let fighter = &fight[fighter];
        match self {
            Self::Hop => fighter.is_airborne(),
            Self::Suffer(stagger) => fighter.stagger() == Some(stagger),
            _ => fighter.skill() == self.skill() || has_hit,
        }
    }
}

/// The ways that a player could take, shortest first, and then the skill by itself.
pub(super) fn all(moves: &Moveset, goal: &Skill) -> Vec<Vec<Step>> {
    let (mut routes, mut open) = (Vec::new(), VecDeque::from([(goal, Vec::new())]));
    for _ in 0..MOST_TURNS {
        let Some((skill, rest)) = open.pop_front() else { break };
        let is_taken = |it: &Skill| rest.iter().any(|step: &Step| step.skill() == Some(&it.name));
        let others = moves.timelines().map(|it| &it.skill).filter(|it| it.name != skill.name);
        let waiting = open.len();
        for earlier in others.filter(|it| !is_taken(it)) {
            open.extend(link(earlier, skill).map(|step| (earlier, [&[step], &rest[..]].concat())));
        }
        let is_first = match skill.stance {
            Stance::Cancel => true,
            Stance::Air => open.len() == waiting,
            _ => open.len() == waiting || skill.button.is_some(),
        };
        if is_first {
            routes.extend(starts(moves, skill).into_iter().map(|it| [it, rest.clone()].concat()));
        }
    }
    routes.truncate(MOST_ROUTES);
    routes.extend(starts(moves, goal).into_iter().take(1));
    routes
}

/// "after cut, backhand"
pub(super) fn describe(route: &[Step]) -> String {
    let Some((last, earlier @ [_, ..])) = route.split_last() else { return String::new() };
    let names = earlier.iter().map(|step| match step {
        Step::Suffer(stagger) => stagger,
        _ => step.skill().map_or("a hop", Name::as_str),
    });
    let how = match last {
        Step::Throw(_) => "the throw after",
        Step::Counter(_) => "the counter after",
        _ => "after",
    };
    format!("{how} {}", names.collect::<Vec<_>>().join(", "))
}

/// How one skill leads to another, if it does.
fn link(earlier: &Skill, skill: &Skill) -> Option<Step> {
    let name = skill.name.clone();
    let makes_way = match skill.stance {
        Stance::Air => {
            earlier.stance != Stance::Air && earlier.motions.iter().any(|it| it.lift > 0.0)
        }
        Stance::Cancel => skill.cancels.iter().any(|it| it.name == earlier.name),
        _ => false,
    };
    if earlier.throw.as_ref() == Some(&name) {
        Some(Step::Throw(name))
    } else if earlier.counter.as_ref() == Some(&name) {
        Some(Step::Counter(name))
    } else if skill.button.is_none() && earlier.combos.iter().any(|it| it.skill == name) {
        Some(Step::Combo(name))
    } else {
        let needs_no_combo = skill.button.is_some() || skill.stance == Stance::Cancel;
        (makes_way && needs_no_combo).then_some(Step::Start(name))
    }
}

/// The ways into a skill that need no other.
fn starts(moves: &Moveset, skill: &Skill) -> Vec<Vec<Step>> {
    let start = Step::Start(skill.name.clone());
    match skill.stance {
        Stance::Air => vec![vec![Step::Hop, start]],
        Stance::Cancel => (skill.cancels.iter().filter(|it| moves.stagger(&it.name).is_some()))
            .map(|it| vec![Step::Suffer(it.name.clone()), start.clone()])
            .collect(),
        _ => vec![vec![start]],
    }
}
