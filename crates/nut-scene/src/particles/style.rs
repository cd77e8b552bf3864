use std::ops::Range;

use nut_atlas::{Region, Sheet};
use nut_draw::{Image, Sprite};
use nut_math::{Color, Vec2};

use super::Particles;
use super::curve::Curve;
use super::flight::{Area, Flight};
use super::picture::Picture;

/// How particles look and move. [`burst`](Self::burst) and [`stream`](Self::stream) make a node.
///
/// Each particle draws a value of its own from each range. A curve is 1 to 8 keys, spread evenly
/// from birth to death. Unless told otherwise, particles live for 0.4 to 0.8 seconds, and fly in
/// all directions at 40 to 80 units a second.
///
/// ```
/// # use nut_math::{Color, vec2};
/// # use nut_scene::{Graph, IntoNode, ParticleStyle};
/// const SPARKS: ParticleStyle = ParticleStyle::dots(3.0)
///     .with_speed(80.0..200.0)
///     .with_gravity(vec2(0.0, 400.0))
///     .color_over_life([Color::WHITE, Color::YELLOW, Color::RED.with_alpha(0.0)]);
///
/// # let mut graph = Graph::new();
/// graph.add(SPARKS.burst(20).at((100.0, 50.0)));
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct ParticleStyle {
    art: Art,
    flight: Flight,
}

/// A [`Picture`] in a form that a constant can hold.
#[derive(Clone, Copy, Debug)]
enum Art {
    Dot(f32),
    Square(f32),
    Region(Region),
    Sheet(Sheet),
    Image(Image),
}

impl ParticleStyle {
    /// Round particles.
    pub const fn dots(diameter: f32) -> Self {
        Self::of(Art::Dot(diameter))
    }

    /// Square particles, as suit pixel art.
    pub const fn squares(side: f32) -> Self {
        Self::of(Art::Square(side))
    }

    /// Particles that show a packed image.
    pub const fn sprite(region: Region) -> Self {
        Self::of(Art::Region(region))
    }

    /// Particles that play a packed animation once over their life.
    pub const fn sheet(sheet: Sheet) -> Self {
        Self::of(Art::Sheet(sheet))
    }

    /// Particles that show a loose image.
    pub const fn image(image: Image) -> Self {
        Self::of(Art::Image(image))
    }

    /// A node that throws out particles all at once, and removes itself when they are gone.
    #[must_use = "particles show only once they are added to a graph"]
    pub fn burst(&self, count: u32) -> Particles {
        let mut particles = self.stream(0.0);
        particles.emit(count);
        particles.finish();
        particles
    }

    /// A node that keeps giving out particles, until it is told to [`finish`](Particles::finish).
    #[must_use = "particles show only once they are added to a graph"]
    pub fn stream(&self, per_second: f32) -> Particles {
        let picture = match self.art {
            Art::Dot(diameter) => Picture::Dot { diameter },
            Art::Square(side) => Picture::Square { side },
            Art::Region(region) => Picture::Sprite(Sprite::new(region)),
            Art::Image(image) => Picture::Sprite(Sprite::new(image)),
            Art::Sheet(sheet) => Picture::Clip(sheet.into()),
        };
        Particles::new(picture, self.flight, per_second)
    }

    /// Sets how long they live.
    pub const fn with_life(mut self, seconds: Range<f32>) -> Self {
        self.flight.life = ends(seconds);
        self
    }

    /// Sets how fast they leave, in units a second.
    pub const fn with_speed(mut self, speed: Range<f32>) -> Self {
        self.flight.speed = ends(speed);
        self
    }

    /// Sends them within a cone that is `spread` radians wide, about an angle that is clockwise
    /// from the node's x axis.
    pub const fn with_direction(mut self, angle: f32, spread: f32) -> Self {
        self.flight.direction = [angle - spread * 0.5, angle + spread * 0.5];
        self
    }

    /// Sets what a second adds to their velocity. It does not turn with the node, unless they are
    /// [in local space](Self::in_local_space).
    pub const fn with_gravity(mut self, gravity: Vec2) -> Self {
        self.flight.gravity = gravity;
        self
    }

    /// Multiplies their size.
    pub const fn with_size(mut self, factor: Range<f32>) -> Self {
        self.flight.size = ends(factor);
        self
    }

    /// Sets the angle that they are born with.
    pub const fn with_rotation(mut self, radians: Range<f32>) -> Self {
        self.flight.rotation = ends(radians);
        self
    }

    /// Sets how fast they turn.
    pub const fn with_spin(mut self, radians_per_second: Range<f32>) -> Self {
        self.flight.spin = ends(radians_per_second);
        self
    }

    /// Multiplies each by a colour between these two.
    pub const fn with_tints(mut self, one: Color, other: Color) -> Self {
        self.flight.tints = [one, other];
        self
    }

    /// Has them born anywhere in a circle about the node.
    pub const fn within_circle(mut self, radius: f32) -> Self {
        self.flight.area = Area::Disc { radius };
        self
    }

    /// Has them born on a circle about the node, facing outwards. A negative speed draws them in.
    pub const fn on_circle(mut self, radius: f32) -> Self {
        self.flight.area = Area::Ring { radius };
        self
    }

    /// Has them born anywhere in a rectangle about the node. With one side 0, it is a line.
    pub const fn within_rect(mut self, size: Vec2) -> Self {
        self.flight.area = Area::Rect { size };
        self
    }

    /// Multiplies their size by a curve. One of more than 8 keys does not compile:
    ///
    /// ```compile_fail,E0080
    /// let _ = nut_scene::ParticleStyle::dots(4.0).size_over_life([1.0; 9]);
    /// ```
    pub const fn size_over_life<const N: usize>(mut self, factors: [f32; N]) -> Self {
        self.flight.sizes = Curve::new(factors);
        self
    }

    /// Multiplies their colour by a curve.
    pub const fn color_over_life<const N: usize>(mut self, colors: [Color; N]) -> Self {
        self.flight.colors = Curve::new(colors);
        self
    }

    /// Multiplies the speed that they left with by a curve. What gravity adds is left alone.
    pub const fn speed_over_life<const N: usize>(mut self, factors: [f32; N]) -> Self {
        self.flight.speeds = Curve::new(factors);
        self
    }

    /// Turns the x axis of each the way that it is going, as for sparks and rain.
    pub const fn facing_motion(mut self) -> Self {
        self.flight.faces_motion = true;
        self
    }

    /// Has them move with the node for all their life, instead of staying behind in the world.
    pub const fn in_local_space(mut self) -> Self {
        self.flight.is_local = true;
        self
    }

    /// Has them follow the unscaled clock, and so fly on through hit-stop and slow motion.
    pub const fn unscaled(mut self) -> Self {
        self.flight.is_unscaled = true;
        self
    }

    const fn of(art: Art) -> Self {
        Self { art, flight: Flight::PLAIN }
    }
}

const fn ends(range: Range<f32>) -> [f32; 2] {
    [range.start, range.end]
}
