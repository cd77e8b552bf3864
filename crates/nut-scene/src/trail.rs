mod painting;
mod ribs;

use std::collections::VecDeque;

use nut_draw::Canvas;
use nut_draw::internal::Painter;
use nut_math::{Color, Transform, Vec2};
use serde::{Deserialize, Serialize};

use self::ribs::Rib;
use crate::content::{Advanced, Builtin, Sight, Step};
use crate::particles::{Curve, Moment};

/// However slowly its clock runs, a trail takes its points at least this many seconds apart.
const MIN_INTERVAL: f32 = 1.0 / 250.0;
/// Past this many points, the oldest give way.
const MAX_POINTS: usize = 4096;

/// A ribbon along the way that its node has come. A teleport breaks it.
///
/// ```
/// # use nut_math::Color;
/// # use nut_scene::{Graph, Group, Trail};
/// # let mut graph = Graph::new();
/// # let bullet = graph.add(Group);
/// let fading = [Color::YELLOW, Color::RED.with_alpha(0.0)];
/// graph.add_to(bullet, Trail::new(0.3, 8.0).color_over_life(fading));
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trail {
    life: f32,
    width: f32,
    widths: Curve<f32>,
    colors: Curve<Color>,
    is_emitting: bool,
    is_finishing: bool,
    /// Whether the next point carries on from the last.
    is_joined: bool,
    /// Oldest first.
    points: VecDeque<Point>,
    #[serde(skip)]
    last_dt: f32,
    #[serde(skip)]
    moment: Option<Moment>,
    /// Whether `ribs` are those of `points`.
    #[serde(skip)]
    is_shaped: bool,
    #[serde(skip)]
    ribs: Vec<Rib>,
}

/// Where the node was in the world at the end of a tick.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Point {
    position: Vec2,
    age: f32,
    /// Whether it starts a new ribbon.
    is_first: bool,
}

impl Trail {
    /// A white ribbon whose parts last for `seconds` of the node's clock. It is `width` units of
    /// the world wide at the node, and narrows to nothing.
    pub fn new(seconds: f32, width: f32) -> Self {
        Self {
            life: seconds.max(0.0),
            width,
            widths: Curve::new([1.0, 0.0]),
            colors: Curve::new([Color::WHITE]),
            is_emitting: true,
            is_finishing: false,
            is_joined: false,
            points: VecDeque::new(),
            last_dt: 0.0,
            moment: None,
            is_shaped: false,
            ribs: Vec::new(),
        }
    }

    /// Multiplies its width by 1 to 8 keys, spread evenly from the node to the tail.
    #[must_use]
    pub fn width_over_life<const N: usize>(self, factors: [f32; N]) -> Self {
        Self { widths: Curve::new(factors), ..self }
    }

    /// Colours it with 1 to 8 keys, spread evenly from the node to the tail.
    #[must_use]
    pub fn color_over_life<const N: usize>(self, colors: [Color; N]) -> Self {
        Self { colors: Curve::new(colors), ..self }
    }

    /// Whether the node leaves more of it.
    pub fn is_emitting(&self) -> bool {
        self.is_emitting
    }

    /// Starts or stops it. What is there already lives on.
    pub fn set_emitting(&mut self, is_emitting: bool) {
        self.is_emitting = is_emitting;
    }

    /// Stops it. The node and its children are removed once the last of it is gone.
    pub fn finish(&mut self) {
        (self.is_emitting, self.is_finishing) = (false, true);
    }

    /// Drops all of it at once.
    pub fn clear(&mut self) {
        self.points.clear();
        self.is_shaped = false;
    }

    /// Whether the newest point is to move on, rather than be followed by another.
    fn is_head_loose(&self) -> bool {
        let mut newest = self.points.iter().rev();
        let (Some(head), before) = (newest.next(), newest.next()) else { return false };
        let is_close = |before: &Point| before.age - head.age < MIN_INTERVAL;
        head.age == 0.0 || !head.is_first && before.is_some_and(is_close)
    }
}

impl Builtin for Trail {
    fn paint(&self, painter: &mut Painter<'_>, _: &mut Canvas) {
        self.moment.iter().for_each(|moment| self.paint_ribs(&moment.from_world, painter));
    }

    fn advance(&mut self, step: Step) -> Advanced {
        // A point is needed for as long as the piece that leads from it to the next.
        while self.points.get(1).or(self.points.front()).is_some_and(|it| it.age >= self.life) {
            self.points.pop_front();
        }
        self.points.iter_mut().for_each(|point| point.age += step.dt);
        self.last_dt = step.dt;
        self.is_shaped &= step.dt == 0.0;
        let is_over = self.is_finishing && !self.is_emitting && self.points.is_empty();
        // `see` asks for the painting.
        if is_over { Advanced::Over } else { Advanced::Same }
    }

    fn place(&mut self, to_world: &Transform, has_jumped: bool) -> bool {
        let position = to_world.translation;
        let is_drawing = self.is_emitting && position.is_finite();
        let was_joined = std::mem::replace(&mut self.is_joined, is_drawing);
        let head = self.points.back().copied().filter(|_| was_joined);
        let has_moved = head.is_none_or(|head| head.position != position);
        if is_drawing && (has_moved || head.is_some_and(|head| head.age > 0.0)) {
            let mut is_first = head.is_none() || has_jumped && has_moved;
            // A point that nothing leads to, and that no time has passed for, shows nothing.
            let is_idle = self.points.back().is_some_and(|last| last.is_first && last.age == 0.0);
            if is_idle || !is_first && self.is_head_loose() {
                is_first |= self.points.pop_back().is_some_and(|last| last.is_first);
            }
            if self.points.len() >= MAX_POINTS {
                self.points.pop_front();
            }
            self.points.push_back(Point { position, age: 0.0, is_first });
            self.is_shaped = false;
        }
        false
    }

    fn see(&mut self, sight: &Sight) -> bool {
        let moment = Moment::of(sight, self.last_dt);
        if self.is_shaped && self.moment == moment {
            return false;
        }
        (self.moment, self.is_shaped) = (moment, true);
        let was_seen = self.ribs.len() > 1;
        let pieces = self.points.iter().zip(self.points.iter().skip(1)).map(|(&a, &b)| [a, b]);
        ribs::follow(pieces, self.life, moment.unwrap_or_default().lag, &mut self.ribs);
        ribs::spread(&mut self.ribs, self.width, &self.widths);
        was_seen || self.ribs.len() > 1
    }
}
