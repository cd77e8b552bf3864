//! What the timeline shows. It is read from the fight as it went, and not from the table.

use std::ops::Range;
use std::path::Path;

use nut_engine::combat::{CancelRule, Fight, Stance, Timeline};
use nut_engine::prelude::*;

use super::look::SKY_BLUE;
use super::take::Take;
use super::timeline::PHASE_COLORS;
use crate::palette::{CORAL, CREAM, GOLD, JADE, MIST, VIOLET};

pub(super) struct Row {
    pub title: String,
    pub spans: Vec<Span>,
}

/// Frames that have the same to say.
pub(super) struct Span {
    pub frames: Range<usize>,
    pub text: String,
    pub color: Color,
}

/// The phases come first. Rows with nothing to say are left out.
pub(super) fn of(take: &Take, moves: &Moveset) -> Vec<Row> {
    let Take { hero, dummy, during, .. } = take;
    let Some(timeline) = moves.timeline(&take.skill) else { return Vec::new() };
    let mut rows = vec![
        row(take, "Phases", |frame, fight| match fight[*hero].phase() {
            Some(phase) if during.contains(&frame) => {
                let held =
                    if timeline.skill.is_held && phase == Phase::Active { ", held" } else { "" };
                let text = format!("{} {phase}{held}", timeline.ticks_of(phase).len());
                Some((text, PHASE_COLORS[phase as usize]))
            }
            _ => Some((fight[*hero].skill().or(fight[*hero].stagger())?.to_string(), VIOLET)),
        }),
        row(take, "Hitboxes", |frame, fight| {
            let is_live = during.contains(&frame) && fight[*hero].hitboxes().next().is_some();
            is_live.then(|| (String::new(), PHASE_COLORS[1]))
        }),
        row(take, "Invulnerable", |frame, fight| {
            let fighter = Some(&fight[*hero]).filter(|it| it.is_invulnerable())?;
            let is_perfect = timeline.perfect.contains(&fighter.age());
            let (text, color) = if is_perfect { ("perfect", CREAM) } else { ("", MIST) };
            during.contains(&frame).then(|| (text.into(), color))
        }),
        row(take, "Hit-stop, bright where it holds both", |_, fight| {
            match [*hero, *dummy].map(|fighter| Take::is_frozen(fight, fighter)) {
                [false, false] => None,
                [true, true] => Some((String::new(), CREAM)),
                _ => Some((String::new(), MIST)),
            }
        }),
        row(take, "Dummy", |_, fight| match fight[*dummy].stagger() {
            Some(stagger) => Some((stagger.to_string(), CORAL)),
            None => Some((fight[*dummy].skill()?.to_string(), VIOLET)),
        }),
        row(take, "Sounds", |_, fight| list(cues(fight, true), GOLD)),
        row(take, "Other cues", |_, fight| list(cues(fight, false), GOLD)),
    ];
    rows.extend(cancels(take, moves, timeline));
    rows.retain(|row| !row.spans.is_empty());
    rows
}

/// A row for each rule that lets something cancel the skill.
fn cancels(take: &Take, moves: &Moveset, timeline: &Timeline) -> Vec<Row> {
    let (windows, Take { hero, during, .. }) = (moves.cancel_windows(&take.skill), take);
    let fits = |fighter: &Fighter, name: &str| match moves.timeline(name).map(|it| it.skill.stance)
    {
        Some(Stance::Ground) => !fighter.is_airborne(),
        Some(Stance::Air) => fighter.is_airborne(),
        _ => true,
    };
    let mut rules: Vec<_> = windows.iter().map(|window| window.reason).collect();
    rules.sort_by_key(|&rule| rule as u8);
    rules.dedup();

    let of_rule = |rule: CancelRule| {
        row(take, &format!("Cancel: {rule}"), |frame, fight| {
            let fighter = during.contains(&frame).then(|| &fight[*hero])?;
            let open =
                windows.iter().filter(|it| it.reason == rule && it.ticks.contains(&fighter.age()));
            let names = open.filter_map(|window| match &window.by {
                Some(by) => fighter.can_cancel(by).is_allowed.then(|| by.to_string()),
                None => Some("running".into()),
            });
            list(names, JADE)
        })
    };
    let mut rows: Vec<_> = rules.into_iter().map(of_rule).collect();
    if timeline.skill.flags.has(Flags::NO_CANCEL) {
        rows.push(row(take, &format!("Cancel: {}", CancelRule::NoCancel), |frame, _| {
            during.contains(&frame).then(|| ("nothing".into(), VIOLET))
        }));
    }
    rows.push(row(take, "The combo can still go on", |frame, fight| {
        let fighter = Some(&fight[*hero]).filter(|it| it.is_ready() && frame >= during.end)?;
        let is_open = ((frame - during.end) as u32) < timeline.skill.combo_window.ticks();
        let combos = timeline.skill.combos.iter().filter(|it| is_open && fits(fighter, &it.skill));
        list(combos.map(|it| format!("{} ({})", it.skill, it.button)), SKY_BLUE)
    }));
    rows
}

fn cues(fight: &Fight, are_sounds: bool) -> impl Iterator<Item = String> {
    let cues = fight.combat.cues().iter().map(|fired| &fired.cue);
    cues.filter(move |cue| matches!(cue, Cue::Sound(_)) == are_sounds).map(|cue| match cue {
        Cue::Sound(file) => {
            Path::new(file.as_str()).file_stem().unwrap_or_default().display().to_string()
        }
        Cue::Effect(name) => name.to_string(),
        Cue::Projectile(name) => format!("fires {name}"),
        Cue::Buff(name) => format!("buff {name}"),
        Cue::Shake(pixels) => format!("shake {pixels}"),
        Cue::Blast { speed, .. } => format!("blast {speed}"),
        Cue::HitStop(length) => format!("hit-stop {}", length.ticks()),
        other => format!("{other:?}"),
    })
}

fn list(items: impl Iterator<Item = String>, color: Color) -> Option<(String, Color)> {
    let items: Vec<_> = items.collect();
    (!items.is_empty()).then(|| (items.join(", "), color))
}

fn row(take: &Take, title: &str, say: impl Fn(usize, &Fight) -> Option<(String, Color)>) -> Row {
    let mut spans: Vec<Span> = Vec::new();
    for (frame, fight) in take.frames.iter().enumerate() {
        let Some((text, color)) = say(frame, fight) else { continue };
        match spans.last_mut() {
            Some(it) if (it.frames.end, &it.text, it.color) == (frame, &text, color) => {
                it.frames.end += 1
            }
            _ => spans.push(Span { frames: frame..frame + 1, text, color }),
        }
    }
    Row { title: title.into(), spans }
}
