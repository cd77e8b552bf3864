//! The cases of the `sprites` benchmark. The peers' runners include this file too.

use std::time::Duration;

pub const VIEW: [f32; 2] = [1280.0, 720.0];
/// Of a sprite.
pub const SIDE: u32 = 8;
/// The most that a sprite moves along each axis in a second.
pub const SPEED: f32 = 100.0;
pub const WARM_UP_FRAMES: usize = 3;

/// How many sprites hang from each other in `hierarchy`, and how far apart.
pub const DEPTH: usize = 5;
pub const LIMB: f32 = 6.0;
/// In radians a second.
pub const SPIN: f32 = 1.5;
/// How many sheets `textures` has. They are too wide for NutEngine to put on one page.
pub const SHEETS: usize = 8;
pub const SHEET_WIDTH: u32 = 1032;
/// The camera's pixels a second in `million`.
pub const PAN: f32 = 240.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// All bounce around the view.
    Moving,
    /// Every hundredth does.
    Still,
    /// Chains whose roots move and whose every joint turns.
    Hierarchy,
    /// All move, and are drawn from the top down.
    YSorted,
    /// All move, and each has the texture after its predecessor's.
    Textures,
    /// All move, and in each frame a random hundredth is replaced by new ones in front.
    Churn,
    /// Scattered over a hundred views, under a camera that pans. Every hundredth moves.
    Million,
}

const KINDS: [(&str, Kind); 7] = [
    ("moving", Kind::Moving),
    ("still", Kind::Still),
    ("hierarchy", Kind::Hierarchy),
    ("y-sorted", Kind::YSorted),
    ("textures", Kind::Textures),
    ("churn", Kind::Churn),
    ("million", Kind::Million),
];

#[derive(Clone, Copy)]
pub struct Case {
    pub kind: Kind,
    pub sprites: usize,
}

impl Case {
    /// The one that `CASE` or `CASE tenth` names, or all if there are no arguments.
    pub fn from_arguments() -> Vec<Self> {
        let case = |(_, kind)| {
            let sprites = if kind == Kind::Million { 1_000_000 } else { 100_000 };
            Self { kind, sprites: nut_bench::sized(sprites) }
        };
        nut_bench::chosen(&KINDS, |(name, _)| name).into_iter().map(case).collect()
    }

    /// How many sprites there are for each one that moves by itself.
    pub fn stride(self) -> usize {
        match self.kind {
            Kind::Still | Kind::Million => 100,
            Kind::Hierarchy => DEPTH,
            _ => 1,
        }
    }

    /// How many sprites are replaced in a frame.
    pub fn replaced(self) -> usize {
        if self.kind == Kind::Churn { self.sprites / 100 } else { 0 }
    }

    /// The far corner of where sprites may be. The view starts in the middle of that.
    pub fn room(self) -> [f32; 2] {
        VIEW.map(|side| side * if self.kind == Kind::Million { 10.0 } else { 1.0 } - SIDE as f32)
    }

    /// A frame that draws fewer has left some out.
    pub fn least_in_view(self) -> usize {
        self.sprites / if self.kind == Kind::Million { 100 } else { 1 } * 9 / 10
    }

    /// The camera of `million` pans far enough for NutEngine to cull afresh.
    pub fn timed_frames(self) -> usize {
        if self.kind == Kind::Million { 45 } else { 11 }
    }

    /// The JSON fields for the timed frames, each of which has a time until it was submitted and
    /// one until it was rasterised. They are medians, but `million` has means, so that the frame
    /// which culls afresh counts.
    pub fn figures(self, frames: &[[Duration; 2]]) -> String {
        let [(cpu, slowest), (whole, _)] = [0, 1].map(|column| {
            let mut times = Vec::from_iter(frames.iter().map(|it| it[column].as_secs_f64() * 1e3));
            times.sort_by(f64::total_cmp);
            let mean = times.iter().sum::<f64>() / times.len() as f64;
            let typical = if self.kind == Kind::Million { mean } else { times[times.len() / 2] };
            (typical, times[times.len() - 1])
        });
        format!(r#""cpu_ms": {cpu}, "slowest_cpu_ms": {slowest}, "frame_ms": {whole}"#)
    }
}
