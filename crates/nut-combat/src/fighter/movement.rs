use nut_math::Vec2;
use serde::{Deserialize, Serialize};

use super::{Fighter, Footing, State, TICK};

/// How long a knockback along the ground takes.
const SLIDE_SECONDS: f32 = 0.2;

/// Where a fighter is and how it moves.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Motor {
    pub position: Vec2,
    pub height: f32,
    pub facing: Vec2,
    /// Its upward speed.
    pub rise: f32,
    pub is_grounded: bool,
    /// How far it goes along the floor on this tick.
    pub stride: Vec2,
    pub is_walking: bool,
    /// The height of a leap that begins when it next moves.
    pub leap: Option<f32>,
    /// How often it has been hit since it left the ground.
    pub juggles: u32,
    pub footing: Footing,
    /// Whether the game has set its position since the host last looked.
    pub is_placed: bool,
    /// What is left of a knockback, and of the time that it takes.
    slide: Vec2,
    slide_seconds: f32,
}

impl Default for Motor {
    fn default() -> Self {
        Self {
            position: Vec2::ZERO,
            height: 0.0,
            facing: Vec2::X,
            rise: 0.0,
            is_grounded: true,
            stride: Vec2::ZERO,
            is_walking: false,
            leap: None,
            juggles: 0,
            footing: Footing::Free,
            is_placed: false,
            slide: Vec2::ZERO,
            slide_seconds: 0.0,
        }
    }
}

impl Motor {
    pub fn knock(&mut self, by: Vec2) {
        (self.slide, self.slide_seconds) = (by, SLIDE_SECONDS);
    }

    /// Along the ground a knockback slows down evenly. In the air it keeps its speed.
    fn slide(&mut self, dt: f32) -> Vec2 {
        if self.slide == Vec2::ZERO {
            return Vec2::ZERO;
        }
        let left = (1.0 - dt / self.slide_seconds).max(0.0);
        let rest = self.slide * if self.is_grounded { left * left } else { left };
        self.slide_seconds -= dt;
        std::mem::replace(&mut self.slide, rest) - rest
    }

    fn fall(&mut self, dt: f32, gravity: f32) {
        let gravity =
            if let Footing::Platforms { gravity } = self.footing { gravity } else { gravity };
        let gravity = gravity.max(1.0);
        if let Some(leap) = self.leap.take().filter(|leap| *leap > 0.0 || !self.is_grounded) {
            self.rise = (2.0 * gravity * leap.abs()).sqrt().copysign(leap);
            self.is_grounded = false;
            let landing_speed = (self.rise * self.rise + 2.0 * gravity * self.height).sqrt();
            self.slide_seconds = ((self.rise + landing_speed) / gravity).max(SLIDE_SECONDS);
        }
        if self.is_grounded {
            self.juggles = 0;
        } else if !matches!(self.footing, Footing::Platforms { .. }) {
            self.height += (self.rise - gravity * dt * 0.5) * dt;
            self.rise -= gravity * dt;
            if self.height <= 0.0 {
                (self.height, self.rise, self.is_grounded) = (0.0, 0.0, true);
            }
        }
    }
}

impl Fighter {
    /// Works out its stride for this tick, and moves it up or down.
    pub(crate) fn stride(&mut self, stick: Vec2, gravity: f32) {
        let (was_grounded, was_walking) = (self.motor.is_grounded, self.motor.is_walking);
        let steering = match &self.state {
            State::Ready => 1.0,
            State::Skill(timeline) => timeline.skill.steering,
            State::Stagger(_) => 0.0,
        };
        let walk = stick * (steering * self.stats().speed * self.dt);
        let motion = self.motion();
        if self.progress.hold.is_none() {
            self.motor.fall(self.dt, gravity);
        }
        self.motor.stride = walk + motion + self.motor.slide(self.dt);
        self.motor.is_walking = walk != Vec2::ZERO;
        let is_same =
            (was_grounded, was_walking) == (self.motor.is_grounded, self.motor.is_walking);
        self.progress.is_shown &= is_same || !self.is_ready();
    }

    fn motion(&mut self) -> Vec2 {
        let State::Skill(timeline) = &self.state else { return Vec2::ZERO };
        let progress = &mut self.progress;
        let covered = progress.moved..progress.moved.max(progress.time + self.step);
        progress.moved = covered.end;
        let mut stride = Vec2::ZERO;
        for motion in &timeline.skill.motions {
            let [from, until] =
                [&motion.from, &motion.until].map(|it| u64::from(it.ticks()) * TICK);
            let share = covered.end.min(until).saturating_sub(covered.start.max(from));
            let whole = match progress.heading {
                Some(heading) => heading * motion.forward.abs(),
                None => self.motor.facing * motion.forward,
            };
            stride += whole * (share as f32 / (until - from) as f32);
            if motion.lift != 0.0 && covered.contains(&from) {
                self.motor.leap = Some(motion.lift);
            }
        }
        stride
    }
}
