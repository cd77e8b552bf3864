//! Keyframes, and their values at any time.

use glam::Quat;

use super::Outcome;
use super::gltf::schema::{self, Interpolation};
use super::gltf::{Gltf, item};
use super::rig::Rig;

/// A step this much later, in seconds, has been taken: its time and a frame's round differently.
const STEP_SLACK: f32 = 2e-5;

#[derive(Clone, Copy, PartialEq)]
pub enum Property {
    Translation,
    Rotation,
    Scale,
    Weights,
}

/// One property of one node through a clip.
pub struct Track {
    pub node: usize,
    pub property: Property,
    interpolation: Interpolation,
    times: Vec<f32>,
    /// `width` numbers for each key. A spline has a tangent on either side of them.
    values: Vec<f32>,
    width: usize,
}

impl Track {
    pub fn read_all(gltf: &Gltf, rig: &Rig, animation: &schema::Animation) -> Outcome<Vec<Self>> {
        let read = |channel: &schema::Channel| {
            Self::read(
                gltf,
                rig,
                &channel.target,
                item(&animation.samplers, channel.sampler, "sampler")?,
            )
        };
        animation.channels.iter().filter_map(|channel| read(channel).transpose()).collect()
    }

    fn read(
        gltf: &Gltf,
        rig: &Rig,
        target: &schema::Target,
        keys: &schema::Keys,
    ) -> Outcome<Option<Self>> {
        let (node, property, width) = match (target.node, target.path.as_str()) {
            (Some(node), "translation") => (node, Property::Translation, 3),
            (Some(node), "rotation") => (node, Property::Rotation, 4),
            (Some(node), "scale") => (node, Property::Scale, 3),
            (Some(node), "weights") => (node, Property::Weights, 1),
            (_, path) => {
                gltf.warn(format!("animation of `{path}` is left out: only nodes are animated"));
                return Ok(None);
            }
        };
        let rest = item(&rig.rest, node, "node")?;
        let (times, values) = (gltf.numbers(keys.input, 1)?, gltf.numbers(keys.output, width)?);
        let width = if property == Property::Weights { rest.weights.len() } else { width };
        if width == 0 || times.is_empty() {
            return Ok(None);
        }
        if !times.is_sorted() {
            return Err(format!("the keys of node {node} are not in the order of their times"));
        }
        let per_key = if keys.interpolation == Interpolation::CubicSpline { 3 } else { 1 };
        if values.len() != times.len() * width * per_key {
            return Err(format!("the values of node {node} do not match its {} keys", times.len()));
        }
        Ok(Some(Self { node, property, interpolation: keys.interpolation, times, values, width }))
    }

    /// The time of the last key.
    pub fn end(&self) -> f32 {
        self.times[self.times.len() - 1]
    }

    pub fn is_step(&self) -> bool {
        self.interpolation == Interpolation::Step
    }

    /// The value that it has throughout, if it never changes.
    pub fn constant(&self) -> Option<&[f32]> {
        let first = self.value(0);
        let is_flat = |key| {
            self.interpolation != Interpolation::CubicSpline
                || [3 * key, 3 * key + 2]
                    .iter()
                    .flat_map(|&at| self.slot(at))
                    .all(|&slope| slope == 0.0)
        };
        (0..self.times.len()).all(|key| self.value(key) == first && is_flat(key)).then_some(first)
    }

    fn slot(&self, index: usize) -> &[f32] {
        &self.values[index * self.width..][..self.width]
    }

    fn value(&self, key: usize) -> &[f32] {
        self.slot(if self.interpolation == Interpolation::CubicSpline { 3 * key + 1 } else { key })
    }

    /// Writes the value at `time`. Before the first key and after the last, it is that key's.
    pub fn sample(&self, time: f32, out: &mut [f32]) {
        let time = if self.is_step() { time + STEP_SLACK } else { time };
        let next = self.times.partition_point(|&key| key <= time);
        let key = next.saturating_sub(1);
        if next == 0 || next == self.times.len() || self.is_step() {
            return out.copy_from_slice(self.value(key));
        }
        let (from, to, span) =
            (self.value(key), self.value(next), self.times[next] - self.times[key]);
        let t = (time - self.times[key]) / span;
        if self.interpolation == Interpolation::CubicSpline {
            let (leaving, arriving) = (self.slot(3 * key + 2), self.slot(3 * next));
            let (eased, rest) = (t * t * (3.0 - 2.0 * t), 1.0 - t);
            for (at, out) in out.iter_mut().enumerate() {
                let bend = span * t * rest * (rest * leaving[at] - t * arriving[at]);
                *out = from[at] + (to[at] - from[at]) * eased + bend;
            }
        } else if self.property == Property::Rotation {
            rotation(from).slerp(rotation(to), t).write_to_slice(out);
        } else {
            out.iter_mut()
                .enumerate()
                .for_each(|(at, out)| *out = from[at] + (to[at] - from[at]) * t);
        }
    }
}

/// Splines and quantised keys leave a quaternion's length a little off.
pub fn rotation(xyzw: &[f32]) -> Quat {
    glam::Vec4::from_slice(xyzw).try_normalize().map_or(Quat::IDENTITY, Quat::from_vec4)
}
