//! From a row of glyphs to lines. All of it is plain arithmetic in ems, so it comes out the same
//! at every zoom and on every platform.

use std::ops::Range;

use nut_math::{Rect, Vec2, vec2};

use super::characters::Role;
use super::faces::Faces;
use super::glyphs::{self, Break, Glyph};
use super::{Align, TextAnchor, TextStyle};

/// These keep every coordinate finite.
const MAX_SIZE: f32 = 1e6;
const MAX_LINE_SPACING: f32 = 1e3;
/// Lets text fit the width that it was measured to have, whatever the rounding.
const SLACK: f32 = 1e-3;
/// A tab passes over a stop that is nearer than this share of the distance between stops.
const MIN_TAB: f32 = 0.125;

/// Text in lines. It keeps its memory from one text to the next.
#[derive(Default)]
pub(super) struct Layout {
    glyphs: Vec<Glyph>,
    lines: Vec<Line>,
    /// How many units an em is.
    pub size: f32,
    /// In units.
    pub bounds: Rect,
}

struct Line {
    glyphs: Range<usize>,
    width: f32,
    /// The left end of its baseline.
    start: Vec2,
}

impl Layout {
    pub fn fill(&mut self, text: &str, style: &TextStyle, faces: &Faces) {
        self.glyphs.clear();
        self.lines.clear();
        if !(style.size.is_finite() && style.size > 0.0) {
            (self.size, self.bounds) = (0.0, Rect::default());
            return;
        }
        let first = faces.first(style.font);
        self.size = faces[first].fit(style.size.min(MAX_SIZE));
        let limit = style.wrap.filter(|it| !it.is_nan()).map(|it| it.max(0.0) / self.size);
        self.glyphs.reserve(text.len());
        glyphs::shape(text, faces, first, limit.is_some(), &mut self.glyphs);
        self.break_lines(limit.unwrap_or(f32::INFINITY));

        let face = faces[first].heights();
        let spacing = if style.line_spacing.is_nan() { 1.0 } else { style.line_spacing };
        let step =
            (face.ascent + face.descent + face.line_gap) * spacing.clamp(0.0, MAX_LINE_SPACING);
        let height = face.ascent + step * (self.lines.len() - 1) as f32 + face.descent;
        let top = match style.anchor {
            TextAnchor::Top => 0.0,
            TextAnchor::Middle => -0.5 * height,
            TextAnchor::Baseline => -face.ascent,
            TextAnchor::Bottom => -height,
        };
        let left = |width: f32| match style.align {
            Align::Left => 0.0,
            Align::Center => -0.5 * width,
            Align::Right => -width,
        };
        let mut width = 0.0_f32;
        for (row, line) in self.lines.iter_mut().enumerate() {
            line.start = vec2(left(line.width), top + face.ascent + step * row as f32);
            width = width.max(line.width);
        }
        let min = vec2(left(width), top);
        self.bounds = Rect { min: min * self.size, max: (min + vec2(width, height)) * self.size };
    }

    /// The glyphs that may have ink, each with the start of its line.
    pub fn visible(&self) -> impl Iterator<Item = (Vec2, &Glyph)> {
        self.lines.iter().flat_map(|line| {
            let glyphs = self.glyphs[line.glyphs.clone()].iter();
            glyphs
                .filter(|it| matches!(it.role, Role::Ink | Role::Accent))
                .map(|it| (line.start, it))
        })
    }

    fn break_lines(&mut self, limit: f32) {
        let mut start = 0;
        loop {
            let rest = &mut self.glyphs[start..];
            let count = count_that_fit(rest, limit + SLACK);
            let next = rest.get(count).map(|glyph| glyph.role);
            let is_wrapped = next.is_some_and(|role| role != Role::Newline);
            let line = &mut rest[..count];
            if is_wrapped && let [.., last @ Glyph { role: Role::SoftHyphen, .. }] = line {
                last.role = Role::Ink;
            }
            let (mut pen, mut end_of_words) = (0.0, 0.0);
            for (index, glyph) in line.iter_mut().enumerate() {
                let span = span_of(glyph, pen, index);
                glyph.offset.x += span.start;
                pen = span.end;
                if !hangs(glyph) {
                    end_of_words = pen;
                }
            }
            // Spaces that were typed at the end of a line count, so that a caret can follow them.
            let width = if is_wrapped { end_of_words } else { pen.min(limit).max(end_of_words) };
            self.lines.push(Line { glyphs: start..start + count, width, start: Vec2::ZERO });
            if next.is_none() {
                return;
            }
            start += count + usize::from(!is_wrapped);
        }
    }
}

/// How many glyphs go on the next line, not counting a newline that ends it.
fn count_that_fit(glyphs: &[Glyph], limit: f32) -> usize {
    let (mut allowed, mut last_resort) = (None, None);
    let (mut pen, mut hyphen) = (0.0, 0.0);
    for (index, glyph) in glyphs.iter().enumerate() {
        if glyph.role == Role::Newline {
            return index;
        }
        if index > 0 && !hangs(glyph) {
            match glyph.break_before {
                Break::Never => {}
                Break::Allowed if hyphen == 0.0 || pen + hyphen <= limit => allowed = Some(index),
                _ => last_resort = Some(index),
            }
        }
        pen = span_of(glyph, pen, index).end;
        hyphen = if glyph.role == Role::SoftHyphen { glyph.advance } else { 0.0 };
        if pen > limit
            && !hangs(glyph)
            && let Some(count) = allowed.or(last_resort)
        {
            return count;
        }
    }
    glyphs.len()
}

/// Where a glyph starts and ends, given where the one before it ended and its place in the line.
#[inline]
fn span_of(glyph: &Glyph, pen: f32, index: usize) -> Range<f32> {
    match glyph.role {
        Role::SoftHyphen => pen..pen,
        Role::Tab if glyph.advance > 0.0 => {
            pen..((pen / glyph.advance + MIN_TAB).floor() + 1.0) * glyph.advance
        }
        _ => {
            let start = if index == 0 { 0.0 } else { pen + glyph.kerning };
            start..start + glyph.advance
        }
    }
}

/// Whether a glyph may lie past the end of a wrapped line.
fn hangs(glyph: &Glyph) -> bool {
    matches!(glyph.role, Role::Space | Role::Tab | Role::SoftHyphen)
}
