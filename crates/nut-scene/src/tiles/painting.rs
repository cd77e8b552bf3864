//! Turns the chunks that are in view into quads.

use nut_draw::internal::{Painter, Quad};
use nut_draw::{Canvas, Pivot, Sprite};

use super::cells::{SIDE, chunk_of};
use super::{RenderOrder, Tile, TileMap};
use crate::content::{Advanced, Builtin, Sight, Step};
use crate::{Catalog, LinkError};

/// How many different tiles one painting remembers the quads of.
const REMEMBERED: usize = 64;

impl Builtin for TileMap {
    fn paint(&self, painter: &mut Painter<'_>, _: &mut Canvas) {
        let Some(in_view) = self.in_view else { return };
        let is_upwards = matches!(self.order, RenderOrder::RightUp | RenderOrder::LeftUp);
        // Turning the whole list round at the end turns each row round too.
        let turns_rows = matches!(self.order, RenderOrder::RightUp | RenderOrder::LeftDown);
        let mut known: [Option<(Tile, Option<Quad>)>; REMEMBERED] = [None; REMEMBERED];
        let start = painter.quads.len();
        // Rows run right across the chunks, since a large tile may overlap those of the next one.
        let rows = self.cells.now.rows(in_view).flat_map(|it| (0..SIDE).map(move |y| (it, y)));
        for (chunks, y) in rows {
            let row_start = painter.quads.len();
            for (cell, tile) in chunks.iter().flat_map(|chunk| chunk.row(y)) {
                let quad = match &mut known[tile.id() as usize % REMEMBERED] {
                    Some((same, quad)) if *same == tile => *quad,
                    other => other.insert((tile, self.quad_of(tile, painter))).1,
                };
                let Some(quad) = quad else { continue };
                let foot = self.foot_of(cell);
                painter.quads.push(Quad { corners: quad.corners.map(|it| it + foot), ..quad });
            }
            if turns_rows {
                painter.quads[row_start..].reverse();
            }
        }
        if is_upwards {
            painter.quads[start..].reverse();
        }
    }

    fn advance(&mut self, step: Step) -> Advanced {
        let before = self.micros();
        self.nanos = self.nanos.wrapping_add((f64::from(step.dt) * 1e9).round() as u64);
        let has_changed = self.animated > 0 && self.tileset.changes_between(before, self.micros());
        if has_changed { Advanced::Changed } else { Advanced::Same }
    }

    fn see(&mut self, sight: &Sight) -> bool {
        // The cells whose bottom-left corners are near enough for a tile to reach into the view.
        let height = self.tile_size.as_vec2().with_x(0.0);
        let corners = [sight.view.min - self.reach.max, sight.view.max - self.reach.min];
        let [first, last] = corners.map(|foot| chunk_of(self.cell_at(foot - height)));
        // Past the edge of the map, moving the view changes nothing.
        let [lowest, highest] = self.ever_filled;
        let in_view = Some([first.max(lowest), last.min(highest)]);
        std::mem::replace(&mut self.in_view, in_view) != in_view
    }

    fn teach(&self, catalog: &mut Catalog) {
        self.cells.teach(catalog);
        self.tileset.teach(catalog);
    }

    fn link(&mut self, catalog: &Catalog) -> Result<(), LinkError> {
        self.cells.link(catalog)?;
        self.tileset.link(catalog)
    }
}

impl TileMap {
    /// From the bottom-left corner of its cell.
    fn quad_of(&self, tile: Tile, painter: &mut Painter<'_>) -> Option<Quad> {
        let (sheet, image) =
            self.tileset.locate(self.tileset.shown_at(tile.id(), self.micros()))?;
        let others = painter.quads.len();
        painter.sprite(&Sprite::new(image).with_pivot(Pivot::TOP_LEFT));
        let quad = painter.quads.drain(others..).next()?;
        Some(Quad { corners: quad.corners_under(&sheet.placement(tile)), ..quad })
    }

    fn micros(&self) -> u64 {
        self.nanos / 1000
    }
}
