//! Fills in for the animations, events and boxes that a table names and the demo's art lacks.

use nut_engine::combat::{HitShape, Hitbox, Name, SkillError, SkillsBuilder, Timing, Volume};
use nut_engine::prelude::*;

use super::TICK_RATE;
use super::art::Art;

/// The ticks of the phases of a skill whose animation is missing.
const PHASES: [u32; 3] = [8, 4, 14];
/// Those of a stagger or a projectile.
const DURATION: u32 = 40;

/// A skill's times, to be rewritten.
struct Times<'a> {
    phases: [&'a mut Timing; 3],
    spans: Vec<(&'a mut Timing, &'a mut Timing)>,
    moments: Vec<&'a mut Timing>,
}

impl<'a> Times<'a> {
    fn of(skill: &'a mut Skill) -> Self {
        let boxes = skill.hitboxes.iter_mut().chain(&mut skill.hurtboxes);
        let spans = (boxes.map(|it| (&mut it.from, &mut it.until)))
            .chain(skill.motions.iter_mut().map(|it| (&mut it.from, &mut it.until)))
            .chain(skill.invulnerable.iter_mut().map(|(from, until)| (from, until)));
        let carry = skill.carry.iter_mut().map(|point| &mut point.at);
        Self {
            phases: [&mut skill.startup, &mut skill.active, &mut skill.recovery],
            spans: spans.collect(),
            moments: skill.cues.iter_mut().map(|(at, _)| at).chain(carry).collect(),
        }
    }
}

/// The same table, with nothing that the art cannot time.
pub(super) fn fill_in(skills: &Skills, art: Art, height: f32) -> Result<Skills, SkillError> {
    let mut table = Skills::builder(skills.name()).stats(skills.stats().clone());
    for mut skill in skills.skills().iter().cloned() {
        let sheet = find(art, &mut skill.animation, &skill.name);
        guess_skill(&mut skill, sheet, height);
        table = table.skill(skill);
    }
    for mut stagger in skills.staggers().iter().cloned() {
        let sheet = find(art, &mut stagger.animation, &stagger.name);
        let duration = stagger.cues.iter().map(|(at, _)| at.ticks()).fold(DURATION, u32::max);
        let cues = stagger.cues.iter_mut().map(|(at, _)| (at, 0.into()));
        guess(sheet, cues.chain([(&mut stagger.duration, duration.into())]).collect());
        table = table.stagger(stagger);
    }
    for mut shot in skills.projectiles().iter().cloned() {
        let sheet = find(art, &mut shot.animation, &shot.name);
        guess(sheet, vec![(&mut shot.duration, DURATION.into())]);
        table = table.projectile(shot);
    }
    skills.buffs().iter().cloned().fold(table, SkillsBuilder::buff).build()
}

/// In words, what was guessed for a skill.
pub(super) fn describe(written: &Skill, guessed: &Skill, art: Art) -> Option<String> {
    let animation = written.animation.as_ref().unwrap_or(&written.name);
    let lack = match art.sheet(animation) {
        None => format!("There is no animation {animation:?} here"),
        Some(_) if written != guessed => {
            format!("The animation {animation:?} here has other events or boxes")
        }
        Some(_) => return None,
    };
    let phases = |it: &Skill| [it.startup.clone(), it.active.clone(), it.recovery.clone()];
    let shapes = |it: &Skill| it.hitboxes.iter().map(|it| it.shape.clone()).collect::<Vec<_>>();
    let effect = match (phases(written) == phases(guessed), shapes(written) == shapes(guessed)) {
        (false, false) => ", so the phases and the hitboxes are guesses",
        (false, true) => ", so the phases are guesses",
        (true, false) => ", so the hitboxes are guesses",
        (true, true) if (&written.cues, &written.motions) != (&guessed.cues, &guessed.motions) => {
            ", so some moments are guesses"
        }
        (true, true) => "",
    };
    Some(format!("{lack}{effect}."))
}

/// Gives an entry's sheet, or forgets the name of one that is not there.
fn find(art: Art, animation: &mut Option<Name>, name: &Name) -> Option<Sheet> {
    let sheet = art.sheet(animation.as_ref().unwrap_or(name));
    animation.take_if(|_| sheet.is_none());
    sheet
}

fn guess_skill(skill: &mut Skill, sheet: Option<Sheet>, height: f32) {
    let (start, end) = (Timing::Start(Phase::Active), Timing::End(Phase::Active));
    let Times { phases, spans, moments } = Times::of(skill);
    let mut times: Vec<_> = phases.into_iter().zip(PHASES.map(Timing::Ticks)).collect();
    for (from, until) in spans {
        let last = if *until == Timing::ClipEnd { Phase::Recovery } else { Phase::Active };
        times.extend([(from, start.clone()), (until, Timing::End(last))]);
    }
    times.extend(moments.into_iter().map(|at| (at, start.clone())));
    let is_guessed = guess(sheet, times);
    guess(sheet, vec![(&mut skill.perfect, end)]);
    if is_guessed {
        make_room(skill);
    }

    let marks = || sheet.iter().flat_map(Sheet::frames).flat_map(|frame| frame.boxes());
    let is_missing = |it: &Hitbox| match &it.shape {
        HitShape::Frames { name, .. } => {
            is_guessed || !marks().any(|mark| mark.name().eq_ignore_ascii_case(name))
        }
        _ => false,
    };
    skill.hurtboxes.retain(|it| !is_missing(it));
    for hitbox in skill.hitboxes.iter_mut().filter(|it| is_missing(it)) {
        hitbox.shape = HitShape::Fixed(Volume::new(height * 0.1, height, height * 0.3, height));
    }
}

/// Stretches guesses around the times that the table states, so that they cause no mistakes.
fn make_room(skill: &mut Skill) {
    let length = |time: &Timing| match time {
        Timing::Seconds(seconds) => (seconds * TICK_RATE as f32).round() as u32,
        _ => time.ticks(),
    };
    let Times { phases: [startup, active, recovery], spans, moments } = Times::of(skill);
    let lengths = [length(startup), length(active), length(recovery)];
    let after = |phases: usize| lengths[..phases].iter().fold(0_u32, |a, b| a.saturating_add(*b));
    let tick = |time: &Timing| match time {
        Timing::Start(phase) => after(*phase as usize),
        Timing::End(phase) => after(*phase as usize + 1),
        _ => length(time),
    };
    let mut last = moments.iter().map(|at| tick(at)).fold(after(3), u32::max);
    for (from, until) in spans {
        if tick(until) <= tick(from) {
            *until = tick(from).saturating_add(PHASES[1]).into();
        }
        last = last.max(tick(until));
    }
    if last > after(3) {
        *recovery = (last - after(2)).into();
    }
}

/// Real times and guesses could be out of order together. So if the sheet lacks one of these times,
/// each that depends on the sheet becomes the guess beside it. Says whether that happened.
fn guess(sheet: Option<Sheet>, mut times: Vec<(&mut Timing, Timing)>) -> bool {
    times.retain(|(it, _)| matches!(it, Timing::Event(_) | Timing::EventEnd(_) | Timing::ClipEnd));
    let is_missing = times.iter().any(|(time, _)| match (time, sheet) {
        (Timing::Event(name) | Timing::EventEnd(name), Some(sheet)) => {
            !sheet.events().iter().any(|event| event.name().eq_ignore_ascii_case(name))
        }
        _ => sheet.is_none(),
    });
    if is_missing {
        times.into_iter().for_each(|(time, guess)| *time = guess);
    }
    is_missing
}
