use std::ops::Range;

use nut_math::{Color, Rect, Transform, Vec2};

use crate::shape::Figure;
use crate::{Blend, Paint, Shader, Sprite, TextStyle};

/// Records plain draw calls, which are later drawn in the order in which they were made.
///
/// It keeps its memory when cleared, so filling one every frame allocates nothing. What seldom
/// changes is cheaper as nodes of a scene graph, which are not drawn again until they do.
#[derive(Clone, Debug, Default)]
pub struct Canvas {
    pub(crate) calls: Vec<Call>,
    pub(crate) points: Vec<Vec2>,
    pub(crate) text: String,
}

#[derive(Clone, Debug)]
pub(crate) enum Call {
    Transform(Transform),
    Tint(Color),
    Blend(Blend),
    Flash(Color),
    Clip(Option<Rect>),
    Shader(Option<Shader>),
    Sprite { sprite: Sprite, position: Vec2 },
    Shape { figure: Figure, points: Range<usize>, paint: Paint },
    Text { text: Range<usize>, position: Vec2, style: TextStyle },
}

impl Canvas {
    /// An empty canvas.
    pub fn new() -> Self {
        Self::default()
    }

    /// Forgets every call, and all that was set.
    pub fn clear(&mut self) -> &mut Self {
        self.calls.clear();
        self.points.clear();
        self.text.clear();
        self
    }

    /// Sets the transform of the calls that follow.
    pub fn set_transform(&mut self, transform: Transform) -> &mut Self {
        self.record(Call::Transform(transform))
    }

    /// Sets the colour that the calls that follow are multiplied by.
    pub fn set_tint(&mut self, tint: Color) -> &mut Self {
        self.record(Call::Tint(tint))
    }

    /// Sets how the calls that follow are mixed with what lies behind them.
    pub fn set_blend(&mut self, blend: Blend) -> &mut Self {
        self.record(Call::Blend(blend))
    }

    /// Turns the calls that follow this colour, by as much as its alpha. They keep their own alpha.
    pub fn set_flash(&mut self, flash: Color) -> &mut Self {
        self.record(Call::Flash(flash))
    }

    /// Cuts the calls that follow off at a rectangle, which lies under the present transform.
    /// `None` ends that. The clip of the node that they are drawn at holds as well.
    pub fn set_clip_rect(&mut self, clip: impl Into<Option<Rect>>) -> &mut Self {
        self.record(Call::Clip(clip.into()))
    }

    /// Sets the shader of the sprites and the text that follow. `None` goes back to that of the
    /// node that they are drawn at.
    pub fn set_shader(&mut self, shader: impl Into<Option<Shader>>) -> &mut Self {
        self.record(Call::Shader(shader.into()))
    }

    /// Draws a sprite, an image or a packed frame, with its pivot at `position`.
    pub fn sprite(&mut self, sprite: impl Into<Sprite>, position: impl Into<Vec2>) -> &mut Self {
        self.record(Call::Sprite { sprite: sprite.into(), position: position.into() })
    }

    /// Draws text, placed about `position` as the style says.
    pub fn text(&mut self, text: &str, position: impl Into<Vec2>, style: TextStyle) -> &mut Self {
        let start = self.text.len();
        self.text.push_str(text);
        self.record(Call::Text { text: start..self.text.len(), position: position.into(), style })
    }

    /// Draws a straight line with round ends.
    pub fn line(
        &mut self,
        from: impl Into<Vec2>,
        to: impl Into<Vec2>,
        width: f32,
        color: Color,
    ) -> &mut Self {
        let figure = Figure::Line { from: from.into(), to: to.into() };
        self.shape(figure, [], Paint::stroke(width, color))
    }

    /// Draws a line through several points.
    pub fn polyline(
        &mut self,
        points: impl IntoIterator<Item = Vec2>,
        width: f32,
        color: Color,
    ) -> &mut Self {
        self.shape(Figure::Polyline, points, Paint::stroke(width, color))
    }

    /// Draws a rectangle.
    pub fn rect(&mut self, rect: Rect, paint: impl Into<Paint>) -> &mut Self {
        self.rounded_rect(rect, 0.0, paint)
    }

    /// Draws a rectangle whose corners have a radius.
    pub fn rounded_rect(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) -> &mut Self {
        self.shape(Figure::Rect { rect, radius }, [], paint.into())
    }

    /// Draws a circle.
    pub fn circle(
        &mut self,
        center: impl Into<Vec2>,
        radius: f32,
        paint: impl Into<Paint>,
    ) -> &mut Self {
        self.shape(Figure::Circle { center: center.into(), radius }, [], paint.into())
    }

    /// Draws part of a circle between two angles, clockwise from the x axis. Its fill is a slice
    /// of pie, and its stroke is the curved edge alone.
    pub fn arc(
        &mut self,
        center: impl Into<Vec2>,
        radius: f32,
        angles: Range<f32>,
        paint: impl Into<Paint>,
    ) -> &mut Self {
        let Range { start, end } = angles;
        self.shape(Figure::Arc { center: center.into(), radius, start, end }, [], paint.into())
    }

    /// Draws a closed polygon, which may be concave.
    pub fn polygon(
        &mut self,
        points: impl IntoIterator<Item = Vec2>,
        paint: impl Into<Paint>,
    ) -> &mut Self {
        self.shape(Figure::Polygon, points, paint.into())
    }

    fn shape(
        &mut self,
        figure: Figure,
        points: impl IntoIterator<Item = Vec2>,
        paint: Paint,
    ) -> &mut Self {
        let start = self.points.len();
        self.points.extend(points);
        self.record(Call::Shape { figure, points: start..self.points.len(), paint })
    }

    fn record(&mut self, call: Call) -> &mut Self {
        self.calls.push(call);
        self
    }
}
