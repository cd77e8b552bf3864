//! Which control lies next in a direction, by where the controls are and not how they are nested.

use nut_math::{Rect, Vec2, vec2};

use super::Target;

/// How much worse it is for a control to lie off to the side than to lie far ahead.
const SIDE_COST: f32 = 4.0;
/// Among controls that are equally near, the one whose middle is most in line wins.
const MIDDLE_COST: f32 = 0.001;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    pub fn sign(self) -> i8 {
        if matches!(self, Self::Up | Self::Left) { -1 } else { 1 }
    }

    /// A rectangle in coordinates whose x points this way.
    fn frame(self, rect: Rect) -> Rect {
        let turn = |point: Vec2| {
            let (along, side) = if self.is_vertical() { (point.y, point.x) } else { point.into() };
            vec2(along * f32::from(self.sign()), side)
        };
        Rect::from_corners(turn(rect.min), turn(rect.max))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Next {
    pub index: usize,
    /// There was nothing ahead, and this is the furthest behind.
    pub wraps: bool,
}

/// The enabled control that the focus goes to. `place` gives a control's rectangle.
pub(super) fn next(
    targets: &[Target],
    from: Target,
    direction: Direction,
    place: impl Fn(&Target) -> Rect,
) -> Option<Next> {
    let from = direction.frame(place(&from));
    let candidates = targets.iter().enumerate().filter_map(|(index, target)| {
        let to = direction.frame(place(target));
        let wraps = to.max.x <= from.min.x;
        let side = (to.min.y - from.max.y).max(from.min.y - to.max.y).max(0.0);
        let middle = (to.center().y - from.center().y).abs();
        let cost = to.min.x + side * SIDE_COST + middle * MIDDLE_COST;
        let is_in_reach = wraps || to.min.x >= from.max.x;
        (target.is_enabled && is_in_reach).then_some((Next { index, wraps }, cost))
    });
    let best = candidates.min_by(|a, b| a.0.wraps.cmp(&b.0.wraps).then(a.1.total_cmp(&b.1)));
    best.map(|(next, _)| next)
}

/// Whether another enabled control lies on the same line as this one.
pub(super) fn has_neighbour(targets: &[Target], of: Target) -> bool {
    let is_level = |it: &Target| it.rect.min.y < of.rect.max.y && of.rect.min.y < it.rect.max.y;
    targets.iter().any(|it| it.is_enabled && it.scrolls == of.scrolls && *it != of && is_level(it))
}
