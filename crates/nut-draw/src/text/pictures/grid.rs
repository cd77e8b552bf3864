use nut_math::{StableHasher, UVec2, uvec2, vec2};

use super::design::{Design, Letter, is_opaque, recolored};
use crate::Pixels;

/// How the characters of a bitmap font lie in its image. The height of a cell is the font's own
/// size, at which one texel is one unit.
///
/// ```
/// use nut_draw::{FontGrid, Pixels, Resources, TextStyle};
/// # use nut_math::Color;
/// # let ink = |x, _| if x % 8 < 3 { Color::WHITE } else { Color::TRANSPARENT };
/// # let image = Pixels::from_fn(40, 16, ink);
///
/// let mut resources = Resources::default();
/// let font = resources.add_grid_font("digits", image, &FontGrid::new(8, 8, "0123456789"))?;
/// let style = TextStyle::new().with_font(font).with_size(16.0);
/// assert_eq!(resources.fonts.measure("42", &style).width(), 32.0);
/// # Ok::<(), nut_draw::FontError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FontGrid {
    cell: UVec2,
    characters: String,
    margin: u32,
    gap: u32,
    is_trimmed: bool,
    spacing: Option<i32>,
}

impl FontGrid {
    /// Cells of a size in pixels, which show `characters` row by row. A line break skips the rest
    /// of a row, and a space skips a cell.
    pub fn new(width: u32, height: u32, characters: impl Into<String>) -> Self {
        let (cell, characters) = (uvec2(width, height), characters.into());
        Self { cell, characters, margin: 0, gap: 0, is_trimmed: false, spacing: None }
    }

    /// Makes each character as wide as its ink, and a space half a cell.
    #[must_use]
    pub fn trimmed(self) -> Self {
        Self { is_trimmed: true, ..self }
    }

    /// Sets the pixels that are added after each character: by default 1 if trimmed, or else 0.
    #[must_use]
    pub fn with_spacing(self, pixels: i32) -> Self {
        Self { spacing: Some(pixels), ..self }
    }

    /// For an image that has pixels before its first row and column, or between its cells.
    #[must_use]
    pub fn with_gutters(self, margin: u32, gap: u32) -> Self {
        Self { margin, gap, ..self }
    }

    /// Tells apart the fonts that are cut from one image.
    #[doc(hidden)]
    pub fn fingerprint(&self) -> u64 {
        let Self { cell, margin, gap, .. } = *self;
        let mut hasher = StableHasher::new();
        hasher.write_bytes(self.characters.as_bytes());
        let spacing = self.spacing().cast_unsigned();
        for value in [cell.x, cell.y, margin, gap, self.is_trimmed.into(), spacing] {
            hasher.write_u64(value.into());
        }
        hasher.finish()
    }

    /// Fails with the cause.
    pub(super) fn design(&self, mut image: Pixels) -> Result<Design, String> {
        let cells = self.cells(image.size())?;
        if is_opaque(&image) {
            image = self.without_background(&image, &cells);
        }
        // Most characters stand on the baseline.
        let mut feet =
            Vec::from_iter(cells.iter().filter_map(|it| Some(self.ink(&image, it.1)?[1].y)));
        feet.sort_unstable();
        let base = feet.get(feet.len() / 2).copied().unwrap_or(self.cell.y) as f32;
        let spacing = self.spacing() as f32;
        let blank_width = if self.is_trimmed { self.cell.x / 2 } else { self.cell.x };
        let space = blank_width as f32 + if self.is_trimmed { 0.0 } else { spacing };

        let letter = |corner: UVec2| {
            let Some([start, end]) = self.ink(&image, corner) else {
                return Letter { advance: space, ..Letter::default() };
            };
            let (left, width) =
                if self.is_trimmed { (0, end.x - start.x) } else { (start.x, self.cell.x) };
            Letter {
                page: 0,
                corner: corner + start,
                size: end - start,
                offset: vec2(left as f32, start.y as f32 - base),
                advance: width as f32 + spacing,
            }
        };
        let letters =
            cells.iter().map(|&(character, corner)| (character, letter(corner))).collect();
        let em = self.cell.y as f32;
        let (kerning, pages) = (Vec::new(), vec![image]);
        Ok(Design { em, line_height: em, base, space, is_pixel_art: true, letters, kerning, pages })
    }

    fn spacing(&self) -> i32 {
        self.spacing.unwrap_or(self.is_trimmed.into())
    }

    /// Each character with the top-left corner of its cell.
    fn cells(&self, image: UVec2) -> Result<Vec<(char, UVec2)>, String> {
        let step = self.cell.saturating_add(UVec2::splat(self.gap));
        let room = image.saturating_sub(UVec2::splat(self.margin));
        let layout = format!(
            "cells of {}x{} in an image of {}x{}",
            self.cell.x, self.cell.y, image.x, image.y
        );
        if self.cell.min_element() == 0 || self.cell.cmpgt(room).any() {
            return Err(format!("there is no room for {layout}"));
        }
        let UVec2 { x: columns, y: rows } = (room - self.cell) / step + 1;
        let (mut cells, mut next) = (Vec::new(), 0_u32);
        for line in self.characters.lines() {
            next = next.next_multiple_of(columns);
            for character in line.chars() {
                if character != ' ' {
                    if next / columns >= rows {
                        return Err(format!("{character:?} is past the {columns}x{rows} {layout}"));
                    }
                    cells.push((
                        character,
                        uvec2(next % columns, next / columns) * step + self.margin,
                    ));
                }
                next += 1;
            }
        }
        Ok(cells)
    }

    /// Where the ink of a cell starts and ends, from the cell's corner.
    fn ink(&self, image: &Pixels, corner: UVec2) -> Option<[UVec2; 2]> {
        let texels = (0..self.cell.y).flat_map(|y| (0..self.cell.x).map(move |x| uvec2(x, y)));
        let inked = texels.filter(|at| image.pixel(corner.x + at.x, corner.y + at.y)[3] > 0);
        inked.map(|at| [at, at + 1]).reduce(|[a, b], [c, d]| [a.min(c), b.max(d)])
    }

    /// Clears the colour that most corners of cells have. If only one is left, it becomes white,
    /// so that black letters on white can be given any colour.
    fn without_background(&self, image: &Pixels, cells: &[(char, UVec2)]) -> Pixels {
        let last = self.cell - 1;
        let corners = [UVec2::ZERO, last.with_x(0), last.with_y(0), last];
        let places = cells.iter().flat_map(|cell| corners.map(|corner| cell.1 + corner));
        let mut colors = Vec::from_iter(places.map(|at| image.pixel(at.x, at.y)));
        colors.sort_unstable();
        let background =
            colors.chunk_by(PartialEq::eq).max_by_key(|run| run.len()).map(|run| run[0]);
        let mut inks = image.bytes().as_chunks().0.iter().filter(|&&it| Some(it) != background);
        let is_plain = inks.next().is_none_or(|first| inks.all(|ink| ink == first));
        recolored(image, |pixel| match pixel {
            _ if Some(pixel) == background => [0; 4],
            _ if is_plain => [u8::MAX; 4],
            _ => pixel,
        })
    }
}
