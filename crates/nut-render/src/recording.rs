mod wardrobes;

use bytemuck::Zeroable;
use nut_draw::Image;
use nut_draw::internal::{Quad, TextureId};
use nut_math::{Color, Rect, Transform, UVec2, Vec2};

use self::wardrobes::Wardrobes;

/// One call on a frame. `quad` is an index into the [`Recording`].
#[derive(Clone, Copy)]
pub(crate) enum Command {
    Layer(RecordedLayer),
    /// Clears a render target, and draws on it.
    Target {
        image: Image,
        layer: Option<RecordedLayer>,
    },
    Fill {
        quad: usize,
    },
    /// Redraws the pixels under a quad with the shader of a draw state.
    Shade {
        quad: usize,
        state: TextureId,
        time: f32,
    },
}

#[derive(Clone, Copy)]
pub(crate) struct RecordedLayer {
    pub batch: usize,
    pub to_pixels: Transform,
    /// Whole pixels, within the target.
    pub clip: Rect,
    pub time: f32,
    /// An index into [`Recording::wardrobes`].
    pub wardrobe: Option<usize>,
}

/// A stretch of commands that go on one picture.
pub(crate) struct Sheet {
    pub clear: Option<Color>,
    /// For an overlay, the quad that blends it over the frame.
    pub overlay: Option<usize>,
    first_command: usize,
}

/// What a frame is to draw, without the GPU. Its memory is reused from frame to frame.
#[derive(Default)]
pub(crate) struct Recording {
    pub size: UVec2,
    pub quads: Vec<Quad>,
    clear: Color,
    sheets: Vec<Sheet>,
    pub commands: Vec<Command>,
    pub wardrobes: Wardrobes,
}

impl Recording {
    /// The quad that shows a picture of the frame's size over all of it.
    pub const WHOLE_FRAME: usize = 0;

    pub fn begin(&mut self, size: UVec2, clear: Color) {
        (self.size, self.clear) = (size, clear);
        self.quads.clear();
        self.sheets.clear();
        self.commands.clear();
        self.wardrobes.clear();
        self.add_quad(self.area(), self.area(), Color::WHITE, Quad::NEAREST);
        self.begin_sheet(Some(clear), None);
    }

    /// The whole target, in pixels.
    pub fn area(&self) -> Rect {
        Rect { min: Vec2::ZERO, max: self.size.as_vec2() }
    }

    pub fn begin_overlay(&mut self, opacity: f32) {
        let color = Color::WHITE.with_alpha(opacity);
        let quad = self.add_quad(self.area(), self.area(), color, Quad::NEAREST);
        self.begin_sheet(Some(self.clear), Some(quad));
    }

    pub fn end_overlay(&mut self) {
        if self.sheets.last().is_some_and(|sheet| sheet.overlay.is_some()) {
            self.begin_sheet(None, None);
        }
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        let [.., alpha] = color.to_bytes();
        let Some(rect) = whole_pixels(rect, self.area()).filter(|_| alpha > 0) else { return };
        let hides_all = alpha == u8::MAX && rect == self.area();
        if let Some(sheet) = self.sheets.last_mut().filter(|_| hides_all) {
            // Clearing is much cheaper than blending every pixel.
            sheet.clear = Some(color);
            let is_hidden = |it: &mut Command| !matches!(it, Command::Target { .. });
            self.commands.extract_if(sheet.first_command.., is_hidden).for_each(drop);
        } else {
            let quad = self.add_quad(rect, Rect::new(0.0, 0.0, 1.0, 1.0), color, Quad::NEAREST);
            self.commands.push(Command::Fill { quad });
        }
    }

    pub fn shade(&mut self, pixels: Rect, state: TextureId, time: f32) {
        let quad = self.add_quad(pixels, pixels, Color::WHITE, 0);
        self.commands.push(Command::Shade { quad, state, time });
    }

    /// Each sheet, with its commands.
    pub fn sheets(&self) -> impl Iterator<Item = (&Sheet, &[Command])> {
        let ends = self.sheets.iter().skip(1).map(|next| next.first_command);
        let ends = ends.chain([self.commands.len()]);
        let sheets = self.sheets.iter().zip(ends);
        sheets.map(|(sheet, end)| (sheet, &self.commands[sheet.first_command..end]))
    }

    fn begin_sheet(&mut self, clear: Option<Color>, overlay: Option<usize>) {
        self.sheets.push(Sheet { clear, overlay, first_command: self.commands.len() });
    }

    /// Adds a picture of a texture that is bound when it is drawn.
    fn add_quad(&mut self, rect: Rect, texels: Rect, color: Color, flags: u16) -> usize {
        self.quads.push(Quad {
            corners: Quad::corners_of(rect),
            params: [texels.min.x, texels.min.y, texels.max.x, texels.max.y].map(|it| it as u16),
            color: color.to_bytes(),
            texture: TextureId::zeroed(),
            flags,
        });
        self.quads.len() - 1
    }
}

/// The whole pixels of an area that a rectangle covers, if there are any.
pub(crate) fn whole_pixels(rect: Rect, area: Rect) -> Option<Rect> {
    let rounded = Rect { min: rect.min.round(), max: rect.max.round() };
    rounded.intersection(area).filter(|it| it.size().min_element() > 0.0)
}
