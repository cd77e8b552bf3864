//! What the designer has chosen, and the keys and buttons that change it.

use nut_engine::combat::Name;
use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::dummy::Guard;
use super::look::{self, ARENA, LIST, MARGIN, TIMELINE};
use super::take::Take;
use super::{list, timeline};
use crate::palette::{CREAM, GOLD, INK, VIOLET};

pub(super) const HELP: &[(&str, &str)] = &[
    ("Up / Down", "skill"),
    ("Space", "play or pause"),
    ("Left / Right", "step"),
    ("Drag", "scrub"),
    ("S", "speed"),
    ("D", "dummy"),
    ("B", "boxes"),
    ("Esc", "pause"),
];
/// Each after the ticks that it shows a frame for.
const SPEEDS: [(u32, &str); 4] = [(1, "1x"), (2, "1/2"), (4, "1/4"), (12, "1/12")];
const GUARDS: [(Guard, &str); 3] =
    [(Guard::Stand, "Stands"), (Guard::Block, "Blocks"), (Guard::Armor, "Armored")];

const PLAY: Rect = button(0.0, 70.0, 0);
const BOXES: Rect = button(642.0, 70.0, 0);

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Controls {
    pub skill: Name,
    pub guard: Guard,
    pub shows_boxes: bool,
    /// The playhead, in frames from the skill's start, so that it stays there through an edit.
    moment: isize,
    is_playing: bool,
    is_scrubbing: bool,
    speed: usize,
    /// The ticks for which this frame has been shown.
    waited: u32,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            skill: Name::default(),
            guard: Guard::Stand,
            shows_boxes: true,
            moment: 0,
            is_playing: true,
            is_scrubbing: false,
            speed: 0,
            waited: 0,
        }
    }
}

impl Controls {
    pub fn frame(&self, take: &Take) -> usize {
        take.during.start.saturating_add_signed(self.moment).min(take.frames.len() - 1)
    }

    pub fn choose(&mut self, input: &Input, moves: &Moveset) {
        let count = moves.timelines().len();
        let Some(old) = moves.timelines().position(|it| it.skill.name == self.skill) else {
            return;
        };
        let wheel = if LIST.contains(input.mouse_position()) { input.wheel().y } else { 0.0 };
        let down = input.repeated(Key::Down) || wheel < 0.0;
        let up = input.repeated(Key::Up) || wheel > 0.0;
        let clicked = list::rows(old, count).find(|&(_, rect)| look::is_clicked(input, rect));
        let new =
            clicked.map_or((old + count + usize::from(down) - usize::from(up)) % count, |it| it.0);
        if let Some(chosen) = moves.timelines().nth(new).filter(|_| new != old) {
            self.skill = chosen.skill.name.clone();
            (self.moment, self.waited) = (if self.is_playing { isize::MIN } else { 0 }, 0);
        }
    }

    pub fn press_buttons(&mut self, input: &Input) {
        self.is_playing ^= input.pressed(Key::Space) || look::is_clicked(input, PLAY);
        self.shows_boxes ^= input.pressed(Key::B) || look::is_clicked(input, BOXES);
        let pick = |old: usize, count: usize, key: Key, place: fn(usize) -> Rect| {
            let clicked = (0..count).find(|&index| look::is_clicked(input, place(index)));
            clicked.unwrap_or((old + usize::from(input.pressed(key))) % count)
        };
        self.speed = pick(self.speed, SPEEDS.len(), Key::S, speed_button);
        self.guard = GUARDS[pick(self.guard as usize, GUARDS.len(), Key::D, guard_button)].0;
    }

    /// Gives the frame that it went forward to, whose sounds are due.
    pub fn move_playhead(&mut self, input: &Input, take: &Take) -> Option<usize> {
        let (frame, count) = (self.frame(take), take.frames.len());
        let step = isize::from(input.repeated(Key::Right)) - isize::from(input.repeated(Key::Left));
        self.is_scrubbing &= input.down(MouseButton::Left);
        self.is_scrubbing |= look::is_clicked(input, TIMELINE);
        self.is_playing &= step == 0 && !self.is_scrubbing;
        self.waited = (self.waited + u32::from(self.is_playing)) % SPEEDS[self.speed].0;

        let new = if self.is_scrubbing {
            timeline::frame_at(input.mouse_position().x, count)
        } else if self.is_playing && self.waited == 0 {
            (frame + 1) % count
        } else {
            frame.saturating_add_signed(step).min(count - 1)
        };
        if new != frame {
            self.moment = new as isize - take.during.start as isize;
        }
        (new == frame + 1).then_some(new)
    }

    pub fn draw_buttons(&self, canvas: &mut Canvas) {
        let caption = guard_button(0).center() - vec2(72.0, 0.0);
        canvas.text("Dummy", caption, look::line(13.0, CREAM).centered());
        let mut draw = |rect: Rect, text: &str, is_on: bool| {
            let (fill, ink) = if is_on { (GOLD, INK) } else { (VIOLET, CREAM) };
            canvas.rounded_rect(rect, 5.0, fill);
            canvas.text(text, rect.center(), look::line(13.0, ink).centered());
        };
        draw(PLAY, if self.is_playing { "Pause" } else { "Play" }, false);
        for (index, (_, text)) in SPEEDS.into_iter().enumerate() {
            draw(speed_button(index), text, index == self.speed);
        }
        for (index, (guard, text)) in GUARDS.into_iter().enumerate() {
            draw(guard_button(index), text, guard == self.guard);
        }
        draw(BOXES, "Boxes", self.shows_boxes);
    }
}

fn speed_button(index: usize) -> Rect {
    button(90.0, 46.0, index)
}

fn guard_button(index: usize) -> Rect {
    button(388.0, 74.0, index)
}

/// One of a row along the foot of the arena.
const fn button(left: f32, width: f32, index: usize) -> Rect {
    let left = ARENA.min.x + MARGIN + left + (width + 3.0) * index as f32;
    Rect::new(left, ARENA.max.y - 32.0, width, 24.0)
}
