//! The figures in the corner.

use nut_draw::{Align, Canvas, TextStyle};
use nut_math::{Color, Rect, Vec2, vec2};
use nut_stage::Stage;
use nut_timescale::ZoneId;

use super::profile::{FRAMES, Profile};

pub(super) const TEXT: TextStyle = TextStyle::new().with_size(13.0);
pub(super) const BACKDROP: Color = Color::hex(0x0d1117).with_alpha(0.85);
const DIM: Color = Color::hex(0x9aa4b2);
const GOOD: Color = Color::hex(0x7ee787);
const SLOW: Color = Color::hex(0xff7b72);

const CORNER: Vec2 = vec2(8.0, 8.0);
const PADDING: f32 = 8.0;
const WIDTH: f32 = 2.0 * FRAMES as f32;
const LINE: f32 = 16.0;
const GRAPH_HEIGHT: f32 = 48.0;
/// The graph's top. Its line is at half of that: 60 frames a second.
const GRAPH_MS: f32 = 2000.0 / 60.0;

pub(super) fn draw(canvas: &mut Canvas, stage: &Stage, profile: &Profile, is_paused: bool) {
    let rows = rows(stage, profile);
    let height = GRAPH_HEIGHT + (rows.len() + 2) as f32 * LINE;
    let inside = Rect::new(CORNER.x + PADDING, CORNER.y + PADDING, WIDTH, height);
    canvas.rounded_rect(inside.grown(PADDING), 4.0, BACKDROP);

    let floor = inside.min.y + GRAPH_HEIGHT;
    for (index, &ms) in profile.frames.iter().enumerate() {
        let height = (ms / GRAPH_MS).min(1.0) * GRAPH_HEIGHT;
        let bar = Rect::new(inside.min.x + 2.0 * index as f32, floor - height, 2.0, height);
        canvas.rect(bar, if ms > GRAPH_MS * 0.55 { SLOW } else { GOOD });
    }
    canvas.rect(Rect::new(inside.min.x, floor - GRAPH_HEIGHT / 2.0, WIDTH, 1.0), DIM);

    let mut y = floor + LINE / 2.0;
    for (name, value) in &rows {
        canvas.text(name, (inside.min.x, y), TEXT.with_color(DIM));
        canvas.text(value, (inside.max.x, y), TEXT.with_align(Align::Right));
        y += LINE;
    }
    let (keys, color) = match is_paused {
        true => ("F4 world     F5 resume     F6 step", SLOW),
        false => ("F4 world     F5 pause     F6 step", GOOD),
    };
    canvas.text(keys, (inside.min.x, y + LINE / 2.0), TEXT.with_color(color));
}

fn rows(stage: &Stage, profile: &Profile) -> Vec<(&'static str, String)> {
    let Profile { frames, stats, phases, .. } = profile;
    let mean = frames.iter().fold(0.0, |sum, ms| sum + ms) / frames.len().max(1) as f32;
    let worst = frames.iter().copied().fold(0.0, f32::max);
    let mut rows = vec![("frame", format!("{mean:.1} ms, worst {worst:.1}"))];
    rows.extend(phases.iter().map(|it| (it.name, format!("{:.2} ms", it.mean_ms.unwrap_or(0.0)))));

    let clocks = &stage.clocks;
    let altered = clocks.zones().filter(|&zone| clocks.speed(zone) != 1.0).count();
    rows.extend([
        ("draw calls", stats.draw_calls.to_string()),
        ("quads", stats.quads.to_string()),
        ("textures", stats.textures.to_string()),
        ("uploaded", format!("{:.1} kB", stats.uploaded_bytes as f32 / 1000.0)),
        ("nodes", stage.graph.len().to_string()),
        ("entities", stage.entities.len().to_string()),
    ]);
    #[cfg(feature = "physics")]
    {
        let bodies = stage.physics.stats();
        rows.push(("bodies", format!("{}, {} awake", bodies.bodies, bodies.awake)));
        rows.push(("contacts", bodies.contacts.to_string()));
    }
    rows.extend([
        ("tick", stage.ticks().to_string()),
        ("global clock", format!("×{:.2}", clocks.speed(ZoneId::GLOBAL))),
        ("clocks", format!("{}, {altered} not at ×1", clocks.zones().count())),
    ]);
    if stage.history_bytes() > 0 {
        let megabytes = stage.history_bytes() as f32 / 1e6;
        rows.push(("history", format!("{:.1} s, {megabytes:.1} MB", stage.history_seconds())));
    }
    rows
}
