//! A finished picture or animation, with what the packer has to know about it.

use glam::Vec2;

use crate::paint::{Canvas, Image};

pub struct Sprite {
    /// Below the output folder: a still's file without `.png`, or an animation's folder.
    pub path: String,
    pub frames: Vec<Image>,
    /// In image pixels from the top left corner, as sockets are.
    pub pivot: Vec2,
    /// `None` for a still.
    pub timing: Option<Timing>,
    /// Each name with the frames it fires on, counted from 0.
    pub events: Vec<(&'static str, Vec<usize>)>,
    /// Each name with its position in every frame.
    pub sockets: Vec<(&'static str, Vec<Vec2>)>,
    /// Further lines of its `nut.toml`.
    pub settings: String,
}

#[derive(Clone, Copy)]
pub struct Timing {
    pub frames: usize,
    /// 0 where the settings give each frame its own duration.
    pub fps: u32,
    pub looping: bool,
}

impl Timing {
    pub const fn looping(frames: usize, fps: u32) -> Self {
        Self { frames, fps, looping: true }
    }

    pub const fn once(frames: usize, fps: u32) -> Self {
        Self { frames, fps, looping: false }
    }

    /// Each frame's time, from 0 to 1. A loop stops short of 1, which is its first frame again.
    pub fn times(self) -> impl Iterator<Item = f32> {
        let steps = self.frames - usize::from(!self.looping);
        (0..self.frames).map(move |frame| frame as f32 / steps as f32)
    }
}

impl Sprite {
    pub fn still(path: &str, canvas: &Canvas) -> Self {
        Self {
            path: path.to_owned(),
            frames: vec![canvas.image()],
            pivot: canvas.to_pixels(Vec2::ZERO),
            timing: None,
            events: Vec::new(),
            sockets: Vec::new(),
            settings: String::new(),
        }
    }

    /// Calls `draw` with a copy of `blank` and the time of each frame.
    pub fn animation(
        path: &str,
        timing: Timing,
        blank: &Canvas,
        draw: impl Fn(&mut Canvas, f32),
    ) -> Self {
        let frame = |time| {
            let mut canvas = blank.clone();
            draw(&mut canvas, time);
            canvas.image()
        };
        let frames = timing.times().map(frame).collect();
        Self { frames, timing: Some(timing), ..Self::still(path, blank) }
    }

    /// Each frame with the path of its file.
    pub fn files(&self) -> impl Iterator<Item = (String, &Image)> {
        let (path, (_, name)) = (&self.path, self.folder_and_name());
        self.frames.iter().zip(1..).map(move |(image, number)| match self.timing {
            Some(_) => (format!("{path}/{name}_{number:02}.png"), image),
            None => (format!("{path}.png"), image),
        })
    }

    pub fn folder_and_name(&self) -> (&str, &str) {
        self.path.rsplit_once('/').unwrap_or(("", &self.path))
    }
}
