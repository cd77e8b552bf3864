//! Draws the rows under a ruler, with the playhead.

use nut_engine::prelude::*;

use super::look::{self, MARGIN, SKY_BLUE, TIMELINE};
use super::rows::Row;
use super::take::Take;
use crate::palette::{ACCENT, AMBER, CREAM, INK, MIST, NIGHT};

/// Of the startup, the active phase and the recovery.
pub const PHASE_COLORS: [Color; 3] = [AMBER, ACCENT, SKY_BLUE];
/// Where the phases are drawn. Every tick of the fight has the same share of its width.
pub const PHASE_TRACK: Rect = Rect::new(330.0, TIMELINE.min.y + 32.0, 936.0, 26.0);

const RULER: f32 = TIMELINE.min.y + 17.0;
const BOTTOM: f32 = 670.0;
const TALLEST_ROW: f32 = 25.0;

pub(super) fn frame_at(x: f32, frames: usize) -> usize {
    (((x - PHASE_TRACK.min.x) / PHASE_TRACK.width() * frames as f32) as usize).min(frames - 1)
}

pub(super) fn draw(canvas: &mut Canvas, take: &Take, rows: &[Row], playhead: usize) {
    let cell = PHASE_TRACK.width() / take.frames.len() as f32;
    let x = |frame: usize| PHASE_TRACK.min.x + cell * frame as f32;
    let height =
        ((BOTTOM - PHASE_TRACK.max.y) / rows.len().saturating_sub(1) as f32).min(TALLEST_ROW);
    let mut track = PHASE_TRACK;
    for row in rows {
        canvas
            .text(&row.title, (MARGIN, track.center().y), look::line(12.0, MIST))
            .rect(track, NIGHT);
        let between =
            |left, right| Rect { min: vec2(left, track.min.y), max: vec2(right, track.max.y) };
        for (index, span) in row.spans.iter().enumerate() {
            let bar = between(x(span.frames.start), x(span.frames.end) - (cell / 4.0).min(1.0));
            let next = row.spans.get(index + 1).map_or(track.max.x, |it| x(it.frames.start));
            // A text that outgrows its bar goes on in another colour, as far as the next bar.
            let is_mark = span.frames.len() == 1 && next > bar.max.x + cell;
            let start = vec2(if is_mark { bar.max.x } else { bar.min.x } + 4.0, bar.center().y);
            let ink = if span.color.g + span.color.r < 0.8 { CREAM } else { INK };
            canvas.rect(bar, span.color);
            canvas.set_clip_rect(bar).text(&span.text, start, look::line(12.0, ink));
            canvas.set_clip_rect(between(bar.max.x, (next - 2.0).max(bar.max.x)));
            canvas.text(&span.text, start, look::line(12.0, CREAM)).set_clip_rect(None);
        }
        track = Rect::new(track.min.x, track.max.y + 3.0, track.width(), height.floor() - 3.0);
    }

    let every =
        [1, 2, 5, 10, 20, 50].into_iter().find(|&it| it as f32 * cell > 24.0).unwrap_or(100);
    for (frame, &tick) in take.ticks.iter().enumerate() {
        let is_new = frame == 0 || take.ticks[frame - 1] != tick;
        if is_new && tick % every == 0 {
            let middle = x(frame) + cell / 2.0;
            canvas.text(&tick.to_string(), (middle, RULER), look::line(11.0, MIST).centered());
            canvas.rect(Rect::new(x(frame), RULER + 10.0, 1.0, 4.0), MIST);
        }
    }

    let (middle, tick) = (x(playhead) + cell / 2.0, take.ticks[playhead].to_string());
    canvas.text("Tick", (MARGIN, RULER), look::line(12.0, MIST));
    canvas.line((middle, RULER), (middle, track.min.y), 2.0, CREAM);
    canvas.rounded_rect(Rect::from_center(vec2(middle, RULER), vec2(30.0, 18.0)), 5.0, CREAM);
    canvas.text(&tick, (middle, RULER), look::line(12.0, INK).centered());
}
