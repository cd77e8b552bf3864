use nut_math::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::Target;

/// The share of the way left that scrolling covers in a second, if it kept its speed.
const SPEED: f32 = 18.0;

/// What the scrolling part of a menu is seen through. All is zero if the menu fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Window {
    pub rect: Rect,
    pub bar: Rect,
    /// How far it can scroll.
    pub range: f32,
    /// From one control of a column to the next.
    pub line: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scroll {
    pub window: Window,
    /// Where it is heading.
    pub goal: f32,
    offset: f32,
}

impl Scroll {
    /// How far the scrolling widgets have moved from their places.
    pub fn shift(&self) -> Vec2 {
        vec2(0.0, -self.offset.round())
    }

    pub fn set_window(&mut self, window: Window) {
        (self.window, self.offset) = (window, self.offset.min(window.range));
        self.aim_at(self.goal);
    }

    pub fn aim_at(&mut self, goal: f32) {
        self.goal = goal.min(self.window.range).max(0.0);
    }

    pub fn arrive(&mut self) {
        self.offset = self.goal;
    }

    pub fn advance(&mut self, dt: f32) {
        self.offset += (self.goal - self.offset) * (SPEED * dt).min(1.0);
        if (self.goal - self.offset).abs() < 0.5 {
            self.arrive();
        }
    }

    /// The nearest goal that shows a control, and a little of what lies beyond it.
    pub fn showing(&self, target: Target) -> f32 {
        let Window { rect, range, line, .. } = self.window;
        if !target.scrolls {
            return self.goal;
        }
        let beyond = ((rect.height() - target.rect.height()) * 0.5).min(line).max(0.0);
        let wanted = target.rect.grown(beyond);
        let goal = self.goal.max(wanted.max.y - rect.max.y).min(wanted.min.y - rect.min.y);
        goal.min(range).max(0.0)
    }

    /// The part of the bar that stands for what is seen.
    pub fn thumb(&self) -> Rect {
        let Window { bar, range, .. } = self.window;
        let top = bar.min.y + (self.travel() * self.offset / range).round();
        Rect::new(bar.min.x, top, bar.width(), bar.height() - self.travel())
    }

    pub fn drag_thumb(&mut self, top: f32) {
        let Window { bar, range, .. } = self.window;
        self.aim_at((top - bar.min.y) / self.travel().max(1.0) * range);
        self.arrive();
    }

    fn travel(&self) -> f32 {
        let Window { bar, range, line, .. } = self.window;
        let length = bar.height() * bar.height() / (bar.height() + range);
        (bar.height() - length.max(line * 0.5)).round().max(0.0)
    }
}
