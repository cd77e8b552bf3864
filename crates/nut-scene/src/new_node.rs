use nut_draw::{Blend, Image, Label, MaterialId, Shader, Shape, Sprite};
use nut_math::{Color, Rect, Vec2};

use crate::content::Content;
use crate::saving::Erased;
use crate::{Animation, Attachment, Node, NodeKind, Parallax, kind};

/// A node that shows nothing itself, and moves, tints or sorts its children as one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Group;

/// A node that is ready for [`Graph::add`](crate::Graph::add). [`IntoNode`]'s methods make one.
#[derive(Clone, Debug)]
#[must_use = "a new node shows only once it is added to a graph"]
pub struct NewNode {
    pub(crate) node: Node,
    pub(crate) content: Content,
}

impl NewNode {
    fn showing(content: Content) -> Self {
        Self { node: Node::new(), content }
    }

    fn with(mut self, change: impl FnOnce(&mut Node) -> &mut Node) -> Self {
        change(&mut self.node);
        self
    }
}

/// Anything that can be added to a graph, with ways to place it first.
///
/// ```
/// # use nut_scene::{Graph, Group, IntoNode};
/// # let mut graph = Graph::new();
/// let crowd = graph.add(Group.at((0.0, 120.0)).scaled(2.0).with_z(1).y_sorted());
/// # assert_eq!(graph[crowd].z(), 1);
/// ```
pub trait IntoNode: Sized {
    /// As a node at its parent's origin.
    fn into_node(self) -> NewNode;

    /// At a position within its parent.
    fn at(self, position: impl Into<Vec2>) -> NewNode {
        self.into_node().with(|node| node.set_position(position))
    }

    /// Turned clockwise by an angle.
    fn rotated(self, radians: f32) -> NewNode {
        self.into_node().with(|node| node.set_rotation(radians))
    }

    /// Scaled evenly.
    fn scaled(self, factor: f32) -> NewNode {
        self.stretched(Vec2::splat(factor))
    }

    /// Scaled along each axis.
    fn stretched(self, scale: impl Into<Vec2>) -> NewNode {
        self.into_node().with(|node| node.set_scale(scale))
    }

    /// A sprite or an animation, scaled so that its untrimmed frame is this large. Like any scale,
    /// that holds for its children too, and a later one replaces it.
    ///
    /// Other nodes have sizes of their own:
    ///
    /// ```compile_fail,E0277
    /// # use nut_scene::{Group, IntoNode};
    /// Group.sized((16.0, 4.0));
    /// ```
    fn sized(self, size: impl Into<Vec2>) -> NewNode
    where
        Self: sealed::HasFrame,
    {
        let node = self.into_node();
        let frame = node.content.sprite().map_or(Vec2::ONE, |sprite| sprite.image.size());
        node.stretched(size.into() / frame.max(Vec2::ONE))
    }

    /// Multiplied by a colour.
    fn tinted(self, tint: Color) -> NewNode {
        self.into_node().with(|node| node.set_tint(tint))
    }

    /// Mixed with what lies behind it in another way; see [`Node::set_blend`].
    fn blended(self, blend: Blend) -> NewNode {
        self.into_node().with(|node| node.set_blend(blend))
    }

    /// Cut off at a rectangle, with its children; see [`Node::set_clip_rect`].
    fn clipped(self, clip: Rect) -> NewNode {
        self.into_node().with(|node| node.set_clip_rect(clip))
    }

    /// Coloured by a custom shader; see [`Node::set_shader`].
    fn shaded(self, shader: Shader) -> NewNode {
        self.into_node().with(|node| node.set_shader(shader))
    }

    /// Shaded by a material of the graph; see [`Node::set_material`].
    fn wearing(self, material: MaterialId) -> NewNode {
        self.into_node().with(|node| node.set_material(material))
    }

    /// Drawn on a render target, with its children; see [`Node::set_target`].
    fn drawn_to(self, target: Image) -> NewNode {
        self.into_node().with(|node| node.set_target(target))
    }

    /// With a place among its siblings; see [`Node::set_z`].
    fn with_z(self, z: i32) -> NewNode {
        self.into_node().with(|node| node.set_z(z))
    }

    /// With its children sorted by y; see [`Node::set_y_sorted`].
    fn y_sorted(self) -> NewNode {
        self.into_node().with(|node| node.set_y_sorted(true))
    }

    /// Not yet visible.
    fn hidden(self) -> NewNode {
        self.into_node().with(|node| node.set_visible(false))
    }
}

mod sealed {
    #[diagnostic::on_unimplemented(message = "call `sized` right on a `Sprite` or an `Animation`")]
    pub trait HasFrame {}

    impl HasFrame for nut_draw::Sprite {}
    impl HasFrame for crate::Animation {}
}

impl IntoNode for NewNode {
    fn into_node(self) -> NewNode {
        self
    }
}

impl IntoNode for Group {
    fn into_node(self) -> NewNode {
        NewNode::showing(Content::Nothing)
    }
}

impl IntoNode for Sprite {
    fn into_node(self) -> NewNode {
        NewNode::showing(Content::Sprite(self))
    }
}

impl IntoNode for Animation {
    fn into_node(self) -> NewNode {
        NewNode::showing(Content::Animation(Box::new(self)))
    }
}

impl IntoNode for Label {
    fn into_node(self) -> NewNode {
        NewNode::showing(Content::Label(Box::new(self)))
    }
}

impl IntoNode for Shape {
    fn into_node(self) -> NewNode {
        NewNode::showing(Content::Shape(Box::new(self)))
    }
}

impl IntoNode for Attachment {
    fn into_node(self) -> NewNode {
        NewNode::showing(Content::Attachment(self))
    }
}

impl IntoNode for Parallax {
    fn into_node(self) -> NewNode {
        NewNode::showing(Content::Parallax(self))
    }
}

impl<K: NodeKind> IntoNode for K {
    fn into_node(self) -> NewNode {
        NewNode::showing(Content::Custom(Box::new(Erased::new(
            K::name(),
            self,
            kind::Calls::of::<K>(),
        ))))
    }
}
