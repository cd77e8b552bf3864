//! What is said in words: a skill's figures, the combat log and the table's mistakes.

use nut_engine::combat::Timeline;
use nut_engine::prelude::*;

use super::look::{ARENA, Column, MARGIN, REPORT};
use super::table::Table;
use super::take::Take;
use crate::palette::{AMBER, CREAM, GOLD, JADE, MIST};

const ALARM: Color = Color::hex(0x6e1423);
/// A mistake can quote a whole cell, of any length.
const LONGEST_MISTAKE: usize = 300;
const MOST_MISTAKES: usize = 6;

pub(super) fn draw(canvas: &mut Canvas, assets: &Assets, table: &Table, take: &Take, frame: usize) {
    let mut column = Column { canvas, assets, room: REPORT.grown(-MARGIN) };
    if let Some(timeline) = table.cast.as_ref().and_then(|cast| cast.moves.timeline(&take.skill)) {
        for line in figures(timeline).iter().filter(|line| !line.is_empty()) {
            column.write(line, 13.0, CREAM);
        }
    }
    if let Some(ticks) = take.advantage() {
        column.write(&format!("Advantage {ticks:+} ticks"), 13.0, JADE);
    }
    for text in table.missing_from(&take.skill) {
        column.write(text, 12.0, AMBER);
    }

    column.room.min.y += 8.0;
    column.write("Combat log", 15.0, GOLD);
    for (index, fight) in take.frames[..=frame].iter().enumerate().rev() {
        for hit in fight.combat.hits() {
            // By the ruler's ticks, in place of the fight's.
            let line = hit.to_string();
            let line =
                format!("[{}] {}", take.ticks[index], line.split_once("] ").unwrap_or_default().1);
            if !column.write(&line, 12.0, if index < take.during.start { MIST } else { CREAM }) {
                return;
            }
        }
    }
}

/// Over the arena.
pub(super) fn draw_mistakes(canvas: &mut Canvas, assets: &Assets, table: &Table) {
    let heading = match (&table.cast, table.mistakes.len()) {
        (Some(cast), 0) if cast.moves.timelines().len() > 0 => return,
        (_, 0) => "The table has no skills yet. Add one and save it.",
        (Some(_), _) => "The table has mistakes, so this is its last good version.",
        (None, _) => "The table has mistakes. Mend them and save it.",
    };
    let shown = table.mistakes.iter().take(MOST_MISTAKES);
    let mut lines: Vec<String> =
        shown.map(|it| it.chars().take(LONGEST_MISTAKE).collect()).collect();
    if let more @ 1.. = table.mistakes.len() - lines.len() {
        lines.push(format!("There are {more} more, in the terminal."));
    }
    let text = lines.join("\n");
    let style =
        TextStyle::new().with_size(14.0).with_color(CREAM).with_wrap(ARENA.width() - 2.0 * MARGIN);
    let height = assets.resources.fonts.measure(&text, &style).height();
    canvas.rect(Rect::new(ARENA.min.x, 0.0, ARENA.width(), height + 54.0), ALARM);
    canvas.text(heading, ARENA.min + vec2(MARGIN, 10.0), style.with_size(17.0).with_color(GOLD));
    canvas.text(&text, ARENA.min + vec2(MARGIN, 40.0), style);
}

fn figures(timeline: &Timeline) -> [String; 4] {
    let Skill { button, damage, flags, range, priority, .. } = &timeline.skill;
    let line = |first: Option<String>, parts: &[(&str, f32)]| {
        let parts = parts.iter().filter(|(_, value)| *value != 0.0);
        let parts = parts.map(|(name, value)| format!("{name} {value}"));
        first.into_iter().chain(parts).collect::<Vec<_>>().join("  ·  ")
    };
    [
        line(
            button.as_ref().map(|button| format!("button {button}")),
            &[
                ("ticks", timeline.ticks() as f32),
                ("range", *range),
                ("priority", *priority as f32),
            ],
        ),
        line(
            None,
            &[
                ("damage", damage.amount),
                ("stun", damage.stun),
                ("guard_break", damage.guard_break),
            ],
        ),
        line(
            damage.stagger.as_ref().map(|stagger| format!("stagger {stagger}")),
            &[("knockback", damage.knockback), ("lift", damage.lift.unwrap_or(0.0))],
        ),
        line((*flags != Flags::NONE).then(|| format!("flags {flags}")), &[]),
    ]
}
