//! The table's skills, each with its phases in small.

use nut_engine::combat::Name;
use nut_engine::prelude::*;

use super::look::{self, LIST, MARGIN};
use super::table::Table;
use super::timeline::PHASE_COLORS;
use crate::palette::{AMBER, CREAM, GOLD, MIST, VIOLET};

const TOP: f32 = 42.0;
const ROW: f32 = 20.0;
const ROWS: usize = 18;
const BAR: f32 = 56.0;

/// The skills that are in view, around the chosen one.
pub(super) fn rows(chosen: usize, count: usize) -> impl Iterator<Item = (usize, Rect)> {
    let first = chosen.saturating_sub(ROWS / 2).min(count.saturating_sub(ROWS));
    let rect = |row: usize| Rect::new(0.0, TOP + ROW * row as f32, LIST.width(), ROW);
    (first..count).take(ROWS).map(move |index| (index, rect(index - first)))
}

pub(super) fn draw(canvas: &mut Canvas, table: &Table, chosen: &Name) {
    canvas.set_clip_rect(LIST).text(&table.title, (MARGIN, 22.0), look::line(17.0, GOLD));
    let skills: Vec<_> = table.cast.iter().flat_map(|cast| cast.moves.timelines()).collect();
    let chosen = skills.iter().position(|it| it.skill.name == *chosen).unwrap_or(0);
    for (index, row) in rows(chosen, skills.len()) {
        let (timeline, y) = (skills[index], row.center().y);
        let mut x = row.max.x - MARGIN - BAR;
        if index == chosen {
            canvas.rect(row, VIOLET);
        }
        if table.missing_from(&timeline.skill.name).next().is_some() {
            canvas.circle((MARGIN / 2.0, y), 2.5, AMBER);
        }
        let style = look::line(14.0, if index == chosen { CREAM } else { MIST });
        canvas.set_clip_rect(Rect { max: vec2(x - 4.0, row.max.y), ..row });
        canvas.text(&timeline.skill.name, (MARGIN, y), style).set_clip_rect(LIST);
        for (phase, color) in Phase::ALL.into_iter().zip(PHASE_COLORS) {
            // A tick is a unit wide, until the bar is full.
            let width =
                timeline.ticks_of(phase).len() as f32 * (BAR / timeline.ticks() as f32).min(1.0);
            canvas.rect(Rect::new(x, y - 3.0, width, 6.0), color);
            x += width;
        }
    }
    canvas.set_clip_rect(None);
}
