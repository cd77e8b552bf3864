//! The overlay that F3 opens. It only reads the game, and its keys never reach the game or a recording.

mod labels;
mod panel;
mod profile;

use nut_draw::{Canvas, DrawList, Layer, Resources};
use nut_input::{InputEvent, Key};
use nut_math::{Transform, Vec2};
use nut_render::Frame;
use nut_stage::Stage;

pub(crate) use self::profile::Profile;
use crate::Window;

const WORLD_KEY: Key = Key::F4;
const PAUSE_KEY: Key = Key::F5;
const STEP_KEY: Key = Key::F6;

#[derive(Default)]
pub(crate) struct Overlay {
    /// The key that opens it, if one does.
    pub key: Option<Key>,
    pub profile: Profile,
    is_open: bool,
    hides_world: bool,
    is_paused: bool,
    /// How many ticks may run in spite of the pause.
    steps: u32,
    /// In view units. The game does not learn of it while paused.
    pointer: Option<Vec2>,
    canvas: Canvas,
    list: DrawList,
}

impl Overlay {
    /// Returns whether the event was for the overlay alone.
    pub fn take(&mut self, event: &InputEvent) -> bool {
        let (key, is_press) = match *event {
            InputEvent::KeyDown(key) => (key, true),
            InputEvent::KeyRepeat(key) => (key, false),
            InputEvent::MouseMoved(position) => {
                self.pointer = Some(position);
                return false;
            }
            _ => return false,
        };
        match key {
            _ if Some(key) == self.key => {
                self.is_open ^= is_press;
                self.is_paused &= self.is_open;
                self.profile.set_running(self.is_open);
            }
            _ if !self.is_open => return false,
            WORLD_KEY => self.hides_world ^= is_press,
            PAUSE_KEY => (self.is_paused, self.steps) = (self.is_paused ^ is_press, 0),
            STEP_KEY => (self.is_paused, self.steps) = (true, self.steps + 1),
            _ => return false,
        }
        true
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether the next tick may run, which uses a step up.
    pub fn lets_tick_run(&mut self) -> bool {
        let has_step = self.steps > 0;
        self.steps -= u32::from(has_step);
        has_step || !self.is_paused
    }

    /// Draws over all that is in the frame, in the display's logical units whatever the view's are.
    pub fn draw(
        &mut self,
        frame: &mut Frame<'_>,
        stage: &Stage,
        window: &Window,
        resources: &mut Resources,
    ) {
        if !self.is_open {
            return;
        }
        self.profile.lap("draw lists");
        let scale = window.scale_factor();
        let from_pixels = Transform::from_scale(Vec2::splat(1.0 / scale));
        let from_view = from_pixels * window.viewport().to_pixels();
        self.canvas.clear();
        if !self.hides_world {
            labels::draw(&mut self.canvas, stage, from_view, self.pointer);
        }
        panel::draw(&mut self.canvas, stage, &self.profile, self.is_paused);
        self.list.paint(&self.canvas, resources, scale);
        frame.draw(Layer::new(&self.list, Transform::from_scale(Vec2::splat(scale))));
        self.profile.lap("this overlay");
    }
}
