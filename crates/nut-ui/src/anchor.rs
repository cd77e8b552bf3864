use nut_math::{Vec2, vec2};
use nut_scene::NodeId;
use serde::{Deserialize, Serialize};

use crate::{MenuHost, MenuParts};

/// A corner of the view, the middle of one of its sides, or its centre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Anchor {
    /// The top-left corner.
    TopLeft,
    /// The middle of the top edge.
    Top,
    /// The top-right corner.
    TopRight,
    /// The middle of the left edge.
    Left,
    /// The centre.
    #[default]
    Center,
    /// The middle of the right edge.
    Right,
    /// The bottom-left corner.
    BottomLeft,
    /// The middle of the bottom edge.
    Bottom,
    /// The bottom-right corner.
    BottomRight,
}

impl Anchor {
    /// Where it is in a view of this size, `margin` inwards from the edges that it lies on.
    ///
    /// ```
    /// # use nut_math::vec2;
    /// # use nut_ui::Anchor;
    /// assert_eq!(Anchor::Bottom.point(vec2(320.0, 180.0), 8.0), vec2(160.0, 172.0));
    /// ```
    pub fn point(self, view_size: Vec2, margin: f32) -> Vec2 {
        view_size * self.share() + margin * (1.0 - 2.0 * self.share())
    }

    /// Puts a child of the graph's screen at this [`point`](Self::point), rounded to whole units.
    /// Call it on every tick to follow a resize. A node that was removed is left alone.
    pub fn place(self, host: &mut impl MenuHost, node: NodeId, margin: f32) {
        let MenuParts { graph, view_size, .. } = host.menu_parts();
        let point = self.point(view_size, margin).round();
        if graph.get(node).is_some_and(|node| node.position() != point) {
            graph[node].teleport(point);
        }
    }

    /// How far across and down the view it is, from 0 to 1.
    pub(crate) fn share(self) -> Vec2 {
        vec2(f32::from(self as u8 % 3), f32::from(self as u8 / 3)) * 0.5
    }
}
