mod styling;

use nut_math::{Color, Transform, Vec2};

pub(crate) use self::styling::Styler;
use crate::canvas::Call;
use crate::looks::Looks;
use crate::quad::Quad;
use crate::{Canvas, Label, Resources, Shape, Sprite, TextStyle};

/// Turns sprites, shapes, labels and canvases into quads, in their own coordinates.
pub struct Painter<'a> {
    /// Where images and glyphs are looked up.
    pub resources: &'a mut Resources,
    /// Where the quads are appended.
    pub quads: &'a mut Vec<Quad>,
    /// How many pixels of the target one unit will cover, so that text is made at that size.
    pub pixel_scale: f32,
    /// Whether the texels of sprites must fall on whole units.
    pub snap_to_pixels: bool,
    /// Set once there is text, whose quads hold only for this `pixel_scale` and glyph epoch.
    pub has_text: bool,
}

impl Painter<'_> {
    /// Appends a sprite's quad.
    pub fn sprite(&mut self, sprite: &Sprite) {
        let quad = self.quad_with_margins(sprite);
        let textures = &mut self.resources.textures;
        self.quads.extend(quad.or_else(|| sprite.quad(textures, self.snap_to_pixels)));
    }

    /// Appends a shape's quads.
    pub fn shape(&mut self, shape: &Shape) {
        self.resources.tessellator.shape(shape, self.quads);
    }

    /// Appends a label's quads.
    pub fn label(&mut self, label: &Label) {
        self.text(label.text(), &label.style, self.pixel_scale);
    }

    /// Appends the quads of every call on a canvas.
    pub fn canvas(&mut self, canvas: &Canvas) {
        let (mut transform, mut tint) = (Transform::IDENTITY, Color::WHITE);
        let (mut own, outer) = (Looks::PLAIN, self.resources.styler.looks);
        for call in &canvas.calls {
            let first = self.quads.len();
            let mut offset = Vec2::ZERO;
            match call {
                Call::Transform(next) => transform = *next,
                Call::Tint(next) => tint = *next,
                Call::Blend(next) => self.restyle(&mut own, &outer, |it| it.blend = Some(*next)),
                Call::Flash(next) => self.restyle(&mut own, &outer, |it| it.flash = *next),
                Call::Shader(next) => self.restyle(&mut own, &outer, |it| it.shader = *next),
                Call::Clip(next) => {
                    let styler = &mut self.resources.styler;
                    styler.has_canvas_clip |= next.is_some();
                    let clip = next.map(|clip| (styler.to_list * transform).bounds(clip));
                    self.restyle(&mut own, &outer, |it| it.clip = clip);
                }
                Call::Sprite { sprite, position } => {
                    offset = if self.snap_to_pixels { (position + 0.5).floor() } else { *position };
                    self.sprite(sprite);
                }
                Call::Shape { figure, points, paint } => {
                    let points = &canvas.points[points.clone()];
                    self.resources.tessellator.figure(figure, points, paint, self.quads);
                }
                Call::Text { text, position, style } => {
                    offset = *position;
                    let pixel_scale = self.pixel_scale * Self::magnification(&transform);
                    self.text(&canvas.text[text.clone()], style, pixel_scale);
                }
            }
            let placed = transform * Transform::from_translation(offset);
            for quad in &mut self.quads[first..] {
                quad.corners = quad.corners_under(&placed);
                quad.color = quad.color_under(tint.to_bytes());
            }
            if !own.is_plain() {
                self.style(first);
            }
        }
        self.resources.styler.looks = outer;
    }

    /// How much a transform enlarges things along the axis that it enlarges more.
    #[inline]
    pub fn magnification(transform: &Transform) -> f32 {
        transform.x_axis.length_squared().max(transform.y_axis.length_squared()).sqrt()
    }

    /// The product of two colours.
    #[inline]
    pub fn tinted(color: [u8; 4], tint: [u8; 4]) -> [u8; 4] {
        std::array::from_fn(|i| ((u16::from(color[i]) * u16::from(tint[i]) + 127) / 255) as u8)
    }

    /// Changes a canvas's own looks.
    fn restyle(&mut self, own: &mut Looks, outer: &Looks, change: impl FnOnce(&mut Looks)) {
        change(own);
        self.resources.styler.looks = own.within(outer);
    }

    fn text(&mut self, text: &str, style: &TextStyle, pixel_scale: f32) {
        let Resources { fonts, textures, .. } = &mut *self.resources;
        fonts.paint(text, style, pixel_scale, textures, self.quads);
        self.has_text = true;
    }
}
