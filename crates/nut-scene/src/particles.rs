mod births;
mod curve;
mod flight;
mod painting;
mod picture;
mod style;

use nut_draw::Canvas;
use nut_draw::internal::Painter;
use nut_math::{Rng, Transform, Vec2};
use serde::{Deserialize, Serialize};

use self::births::{Birth, Births, Run};
pub(crate) use self::curve::Curve;
use self::flight::{Flight, Particle};
pub(crate) use self::painting::Moment;
use self::picture::Picture;
pub use self::style::ParticleStyle;
use crate::content::{Advanced, Builtin, Sight, Step};
use crate::{Catalog, Clip, LinkError};

/// A node that gives out particles. A [`ParticleStyle`] makes one.
///
/// Particles are born with the node's position, rotation, mirroring and scale, and go when it is
/// removed. They are only a picture: they hit nothing, and use none of the game's random numbers.
///
/// ```
/// # use nut_scene::{Graph, Group, ParticleStyle, Particles};
/// # let mut graph = Graph::new();
/// # let rocket = graph.add(Group);
/// let smoke = graph.add_to(rocket, ParticleStyle::dots(6.0).stream(30.0));
/// graph.content_mut::<Particles>(smoke).unwrap().set_rate(90.0);
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Particles {
    picture: Picture,
    flight: Flight,
    /// Taken from the node's id on its first tick, so that no two nodes look alike.
    seed: Option<u64>,
    rate: f32,
    is_finishing: bool,
    births: Births,
    /// How many are to be born together at the end of this tick.
    due: u32,
    /// How far the stream is towards its next particle, from 0 to 1.
    owed: f32,
    /// The seconds that have passed since the node was last at `last_position`.
    elapsed: f32,
    last_position: Option<Vec2>,
    #[serde(skip)]
    last_dt: f32,
    #[serde(skip)]
    moment: Option<Moment>,
}

impl Particles {
    /// The most particles that one node has. Past it, the oldest give way to the new.
    pub const MAX: u32 = 16_384;

    fn new(picture: Picture, flight: Flight, rate: f32) -> Self {
        let mut particles = Self {
            picture,
            flight,
            seed: None,
            rate: 0.0,
            is_finishing: false,
            births: Births::default(),
            due: 0,
            owed: 0.0,
            elapsed: 0.0,
            last_position: None,
            last_dt: 0.0,
            moment: None,
        };
        particles.set_rate(rate);
        particles
    }

    /// With particles that play a clip once over their life, in place of the style's picture.
    #[must_use]
    pub fn with_clip(self, clip: impl Into<Clip>) -> Self {
        Self { picture: Picture::Clip(clip.into()), ..self }
    }

    /// With the same particles as any other node of this style and seed.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: Some(Rng::new(seed).bits()), ..self }
    }

    /// How many particles it gives out in a second.
    pub fn rate(&self) -> f32 {
        self.rate
    }

    /// Sets how many particles it gives out in a second, up to a million. At 0, it waits.
    pub fn set_rate(&mut self, per_second: f32) {
        self.rate = if per_second > 0.0 { per_second.min(1e6) } else { 0.0 };
    }

    /// Throws out a burst from where the node is at the end of this tick.
    pub fn emit(&mut self, count: u32) {
        self.due = self.due.saturating_add(count).min(Self::MAX);
    }

    /// Ends the stream. The node and its children are removed once the last particle is gone.
    pub fn finish(&mut self) {
        (self.rate, self.is_finishing) = (0.0, true);
    }

    /// Drops every particle at once.
    pub fn clear(&mut self) {
        self.births.clear();
        self.due = 0;
    }

    /// How many particles are alive. Those of a new node count from its first tick.
    pub fn count(&self) -> usize {
        self.alive(0.0).count()
    }

    /// The particles of `lag` seconds ago.
    fn alive(&self, lag: f32) -> impl Iterator<Item = (Birth, Particle)> {
        self.births.iter(lag).filter_map(|birth| {
            let rng = Rng::new(self.seed?.wrapping_add(birth.number.into()));
            self.flight.particle(rng, birth.age).map(|particle| (birth, particle))
        })
    }

    /// The stream's particles for the time in which the node went from one place to another.
    fn stream(&mut self, from: Vec2, to: Transform, seconds: f32) -> Run {
        let owed = self.owed + self.rate * seconds;
        let (count, interval) = (owed.floor(), self.rate.recip());
        self.owed = owed - count;
        let (age, velocity) = ((owed - 1.0) * interval, (to.translation - from) / seconds);
        let place = Transform { translation: to.translation - velocity * age, ..to };
        Run { count: count as u32, age, interval, place, stride: velocity * interval }
    }
}

impl Builtin for Particles {
    fn paint(&self, painter: &mut Painter<'_>, _: &mut Canvas) {
        self.moment.into_iter().for_each(|moment| self.paint_at(moment, painter));
    }

    fn advance(&mut self, step: Step) -> Advanced {
        let dt = if self.flight.is_unscaled { step.unscaled_dt } else { step.dt };
        let is_new = self.seed.is_none();
        self.seed.get_or_insert_with(|| Rng::new(step.node.to_bits()).bits());
        let was_empty = self.births.is_empty();
        self.births.advance(self.flight.longest_life(), dt);
        (self.elapsed, self.last_dt) = (self.elapsed + dt, dt);
        if self.is_finishing && self.births.is_empty() && self.due == 0 && self.rate == 0.0 {
            Advanced::Over
        } else if !was_empty && (dt > 0.0 || is_new) {
            Advanced::Changed
        } else {
            Advanced::Same
        }
    }

    fn place(&mut self, to_world: &Transform, has_jumped: bool) -> bool {
        let place = if self.flight.is_local { Transform::IDENTITY } else { *to_world };
        let from = self.last_position.replace(place.translation).filter(|_| !has_jumped);
        let (seconds, count) = (std::mem::take(&mut self.elapsed), std::mem::take(&mut self.due));
        let is_streaming = self.rate > 0.0 && seconds > 0.0;
        if is_streaming {
            let run = self.stream(from.unwrap_or(place.translation), place, seconds);
            self.births.push(run);
        }
        self.births.push(Run { count, age: 0.0, interval: 0.0, place, stride: Vec2::ZERO });
        is_streaming || count > 0
    }

    fn see(&mut self, sight: &Sight) -> bool {
        let mut moment = Moment::of(sight, self.last_dt).filter(|_| !self.births.is_empty());
        if self.flight.is_local {
            moment = moment.map(|it| Moment { from_world: Transform::IDENTITY, ..it });
        }
        std::mem::replace(&mut self.moment, moment) != moment
    }

    fn teach(&self, catalog: &mut Catalog) {
        self.picture.teach(catalog);
    }

    fn link(&mut self, catalog: &Catalog) -> Result<(), LinkError> {
        self.picture.link(catalog)
    }
}
