use std::collections::VecDeque;

use nut_math::{Transform, Vec2};
use serde::{Deserialize, Serialize};

use super::Particles;

/// When and where the particles that may still be alive were born, oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Births {
    runs: VecDeque<Run>,
    /// How many were born before the first run.
    forgotten: u32,
}

/// Particles that were born at even steps in time and space. A burst is one run, and so is a
/// stream for as long as it stands still.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Run {
    pub count: u32,
    /// That of the first, in seconds.
    pub age: f32,
    pub interval: f32,
    /// Where the node was for the first.
    pub place: Transform,
    pub stride: Vec2,
}

/// The beginning of one particle.
pub(super) struct Birth {
    pub number: u32,
    pub age: f32,
    pub place: Transform,
}

impl Births {
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// Past the cap, the oldest give way.
    pub fn push(&mut self, run: Run) {
        match self.runs.back_mut() {
            _ if run.count == 0 => return,
            Some(last) if last.leads_to(&run) => last.count += run.count,
            _ => self.runs.push_back(run),
        }
        let total = self.runs.iter().fold(0_u32, |total, run| total.saturating_add(run.count));
        self.forget(total.saturating_sub(Particles::MAX));
    }

    /// Forgets those that are `life` seconds old, and then lets `dt` pass. In this order, a frame
    /// between two ticks still has all that it needs.
    pub fn advance(&mut self, life: f32, dt: f32) {
        while let Some(&Run { count, age, interval, .. }) =
            self.runs.front().filter(|it| it.age >= life)
        {
            let more = if interval > 0.0 { ((age - life) / interval) as u32 } else { count };
            self.forget(more.saturating_add(1).min(count));
        }
        self.runs.iter_mut().for_each(|run| run.age += dt);
    }

    pub fn clear(&mut self) {
        self.forget(u32::MAX);
    }

    /// Each of them as it was `lag` seconds ago, when some had a negative age.
    pub fn iter(&self, lag: f32) -> impl Iterator<Item = Birth> {
        let each = self
            .runs
            .iter()
            .flat_map(|run| (0..run.count.min(Particles::MAX)).map(move |index| run.after(index)));
        each.enumerate().map(move |(index, run)| Birth {
            number: self.forgotten.wrapping_add(index as u32),
            age: run.age - lag,
            place: run.place,
        })
    }

    fn forget(&mut self, mut count: u32) {
        while let Some(run) = self.runs.front_mut() {
            let taken = count.min(run.count);
            (*run, count) = (run.after(taken), count - taken);
            self.forgotten = self.forgotten.wrapping_add(taken);
            if run.count > 0 {
                return;
            }
            self.runs.pop_front();
        }
    }
}

impl Run {
    /// What is left without its first `count` particles.
    #[inline]
    fn after(&self, count: u32) -> Self {
        let translation = self.place.translation + self.stride * count as f32;
        Self {
            count: self.count - count,
            age: self.age - self.interval * count as f32,
            place: Transform { translation, ..self.place },
            ..*self
        }
    }

    /// Whether `next` carries on where this one ends.
    fn leads_to(&self, next: &Self) -> bool {
        let end = self.after(self.count);
        (end.interval, end.place, end.stride) == (next.interval, next.place, next.stride)
            && (end.age - next.age).abs() <= 1e-4
    }
}
