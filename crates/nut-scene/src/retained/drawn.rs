use nut_draw::internal::Quad;
use nut_math::{Color, Transform, Vec2, vec2};

use super::Template;
use crate::Node;
use crate::node::Changes;

/// A node as the last frame showed it, with all that it inherits.
#[derive(Clone, Copy)]
pub(super) struct Drawn {
    pub axes: [Vec2; 2],
    /// Out of date for a leaf that has only moved since: its draw list has the latest.
    pub origin: Vec2,
    pub tint: Color,
    /// The last frame that brought it up to date.
    pub frame: u32,
    /// What changed on that frame, for its children to read.
    pub changes: Changes,
    /// The number of its draw list: the slot of its root, unless it goes on a render target.
    pub root: u16,
    /// The slot of the nearest depth group, be that itself or an ancestor.
    pub group: u32,
    pub is_shown: bool,
    /// Whether its content changed while it was hidden.
    pub needs_paint: bool,
    /// Whether it or an ancestor has looks, which are painted into its template.
    pub has_looks: bool,
    /// Whether its template has a clip that moves with it.
    pub has_canvas_clip: bool,
}

impl Drawn {
    pub const NO_GROUP: u32 = u32::MAX;

    /// What a root inherits.
    pub const fn above(root: usize) -> Self {
        Self {
            axes: [Vec2::X, Vec2::Y],
            origin: Vec2::ZERO,
            tint: Color::WHITE,
            frame: 0,
            changes: Changes::NONE,
            root: root as u16,
            group: Self::NO_GROUP,
            is_shown: true,
            needs_paint: false,
            has_looks: false,
            has_canvas_clip: false,
        }
    }

    #[inline]
    pub fn transform(&self) -> Transform {
        Transform { x_axis: self.axes[0], y_axis: self.axes[1], translation: self.origin }
    }

    pub fn inherit_looks(&mut self, parent: &Self, node: &Node, changes: Changes) {
        let has_looks = parent.has_looks || !node.looks().is_plain();
        self.needs_paint |= (has_looks || self.has_looks) && changes.has_any(Changes::COLOR);
        self.has_looks = has_looks;
        self.tint = parent.tint * node.tint();
        self.tint.a *= node.opacity();
        self.is_shown = parent.is_shown && node.is_visible();
        (self.root, self.group) = (parent.root, parent.group);
    }

    /// Whether a depth group draws it, so that it is in no draw list.
    #[inline]
    pub fn stands_in_group(&self, slot: usize) -> bool {
        self.group != Self::NO_GROUP && self.group != slot as u32
    }

    /// A template's quads as they go into the draw list, where they count from the origin.
    #[inline]
    pub fn dress<'a>(&'a self, template: &'a Template) -> impl Iterator<Item = Quad> {
        let tint = self.tint.to_bytes();
        template.quads().iter().map(move |quad| Quad {
            corners: self.turned(quad),
            color: quad.color_under(tint),
            ..*quad
        })
    }

    /// The corners of one of its template's quads, from the origin.
    #[inline]
    pub fn turned(&self, quad: &Quad) -> [Vec2; 3] {
        let ([a, b, c], transform) = (quad.corners, self.transform());
        [transform.vector(a), transform.vector(b), transform.vector(c)]
    }
}

/// How far from its parent's origin a node at `position` is drawn.
///
/// Snapping rounds each offset, and not their sum, which keeps a character's parts together. It
/// rounds before mirroring, so that they do not slip when the character turns round.
#[inline]
pub(crate) fn drawn_offset(parent: &Transform, position: Vec2, snap_to_pixels: bool) -> Vec2 {
    let offset = parent.vector(position);
    if !snap_to_pixels {
        return offset;
    }
    let mirror = vec2(parent.x_axis.x, parent.y_axis.y).signum();
    (offset * mirror + 0.5).floor() * mirror
}
