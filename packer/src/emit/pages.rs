//! Paints the pages, a band of rows at a time, so that a huge page is never whole in memory.

use std::ops::Range;

use super::{Atlas, png};
use crate::bitmap::{Bitmap, Rect};
use crate::output::OutputFile;
use crate::parallel;
use crate::report::Listener;

/// Bands are compressed separately. This size costs little compression and stays in the cache.
const BAND_BYTES: u32 = 1 << 20;
/// What a frame without a normal map gets on a page of them: facing the viewer. The renderer tells
/// it from a flat part of a real map by its alpha.
const FLAT_NORMAL: [u8; 4] = [128, 128, 255, 254];

/// A page, or one of its companions.
struct Canvas<'a> {
    atlas: &'a Atlas<'a>,
    page: usize,
    kind: Option<&'a str>,
    extrude: u32,
}

pub fn pages(atlas: &Atlas, extrude: u32, listener: &Listener) -> Vec<OutputFile> {
    let mut canvases = Vec::new();
    for page in 0..atlas.layout.pages.len() {
        let kinds = [None].into_iter().chain(atlas.companion_kinds(page).into_iter().map(Some));
        canvases.extend(kinds.map(|kind| Canvas { atlas, page, kind, extrude }));
    }
    let jobs: Vec<_> =
        canvases.iter().flat_map(|canvas| canvas.bands().map(move |rows| (canvas, rows))).collect();
    let step = listener.stage("compressing", jobs.len());
    let bands = parallel::map(&jobs, |(canvas, rows)| {
        let band = png::Band::compress(&canvas.paint(rows.clone()), rows.end == canvas.size()[1]);
        step();
        band
    });
    let mut bands = bands.into_iter();
    let file = |canvas: &Canvas| OutputFile {
        name: atlas.page_name(canvas.page, canvas.kind),
        bytes: png::assemble(canvas.size(), bands.by_ref().take(canvas.bands().count())),
    };
    canvases.iter().map(file).collect()
}

impl Canvas<'_> {
    fn size(&self) -> [u32; 2] {
        self.atlas.layout.pages[self.page].size
    }

    fn bands(&self) -> impl Iterator<Item = Range<u32>> + use<> {
        let [width, height] = self.size();
        let rows = BAND_BYTES.div_ceil(width * 4);
        (0..height).step_by(rows as usize).map(move |top| top..height.min(top + rows))
    }

    fn paint(&self, rows: Range<u32>) -> Bitmap {
        let (width, extrude) = (self.size()[0], self.extrude);
        let mut band = Bitmap::blank([width, rows.end - rows.start]);
        for &(sprite, rect) in &self.atlas.layout.pages[self.page].sprites {
            for y in rows.start.max(rect.y - extrude)..rows.end.min(rect.bottom() + extrude) {
                let start = ((y - rows.start) * width + rect.x - extrude) as usize;
                let target = &mut band.pixels_mut()[start..][..(rect.width + 2 * extrude) as usize];
                self.paint_row(target, sprite, rect, y.clamp(rect.y, rect.bottom() - 1) - rect.y);
            }
        }
        band
    }

    fn paint_row(&self, target: &mut [[u8; 4]], sprite: usize, rect: Rect, y: u32) {
        let sprite = &self.atlas.art.sprites[sprite];
        let image = match self.kind {
            None => Some(&sprite.image),
            Some(kind) => {
                sprite.companions.iter().find(|(own, _)| own == kind).map(|(_, image)| image)
            }
        };
        if let Some(image) = image {
            let source = image.row(y, 0..rect.width).as_chunks().0;
            let (left, rest) = target.split_at_mut(self.extrude as usize);
            let (middle, right) = rest.split_at_mut(source.len());
            left.fill(source[0]);
            middle.copy_from_slice(source);
            right.fill(source[source.len() - 1]);
        } else if self.kind == Some("normal") {
            target.fill(FLAT_NORMAL);
        }
    }
}
