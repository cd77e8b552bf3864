//! A fighter's move, timed as a fight needs it: few poses, each held for its own number of ticks.

use crate::{
    clip::Clip,
    hero::moves::{Key, Move, pose},
    sprite::Timing,
};

/// What a pose is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Beat {
    Hold,
    /// It is followed by a frame on the way to the next pose, which lasts as long.
    Ease,
    /// It is active, but no weapon is swung.
    Live,
    /// The weapon has just swept clockwise through so many degrees, on a circle that is squashed
    /// to this share of its height.
    Strike(f32, f32),
    /// The same, for the thin end of a strike.
    Trail(f32, f32),
    /// The weapon has shot straight ahead.
    Thrust,
}

impl Beat {
    pub fn is_active(self) -> bool {
        !matches!(self, Self::Hold | Self::Ease)
    }
}

pub struct Action {
    pub motion: Move,
    /// The ticks and the purpose of each frame. There are none if the motion has a frame rate.
    pub beats: Vec<(u8, Beat)>,
}

impl Action {
    pub fn keyed(name: &'static str, rows: &[(u8, Beat, Key)]) -> Self {
        let (mut poses, mut beats) = (Vec::new(), Vec::new());
        for (index, &(ticks, beat, key)) in rows.iter().enumerate() {
            poses.push(pose(key));
            beats.push((ticks, beat));
            if beat == Beat::Ease {
                poses.push(pose(key) * 0.55 + pose(rows[index + 1].2) * 0.45);
                beats.push((ticks, Beat::Hold));
            }
        }
        let timing = Timing::once(poses.len(), 0);
        let motion = Move { name, clip: Clip::once(poses), timing, events: Vec::new(), ripples: 1 };
        Self { motion, beats }
    }

    /// A smooth loop through a few keys.
    pub fn cycle(name: &'static str, frames: usize, fps: u32, keys: &[Key]) -> Self {
        let clip = Clip::looping(keys.iter().copied().map(pose));
        let timing = Timing::looping(frames, fps);
        Move { name, clip, timing, events: Vec::new(), ripples: 1 }.into()
    }
}

impl From<Move> for Action {
    fn from(motion: Move) -> Self {
        Self { motion, beats: Vec::new() }
    }
}
