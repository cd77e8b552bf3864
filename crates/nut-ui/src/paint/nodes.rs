use std::any::Any;

use nut_draw::{Label, Sprite, TextStyle};
use nut_math::{Color, Rect, Vec2};
use nut_scene::{Graph, Group, IntoNode, NodeId};

/// Goes through a node's children in order and makes them what they should be, touching only
/// those that differ. Dropping it removes the children that it has not come to.
pub(crate) struct Nodes<'a> {
    graph: &'a mut Graph,
    parent: NodeId,
    /// Past the first `outer`, which belong to the ancestors: the children to come, last first.
    waiting: &'a mut Vec<NodeId>,
    outer: usize,
}

impl<'a> Nodes<'a> {
    pub fn under(graph: &'a mut Graph, parent: NodeId, waiting: &'a mut Vec<NodeId>) -> Self {
        let outer = waiting.len();
        waiting.extend(graph.children(parent));
        waiting[outer..].reverse();
        Self { graph, parent, waiting, outer }
    }

    /// The next child is a group. Gives that group's children.
    pub fn group(&mut self) -> Nodes<'_> {
        let group = self.take(|| Group);
        Nodes::under(self.graph, group, self.waiting)
    }

    /// The next child shows this.
    pub fn put<T: IntoNode + Any + Clone + PartialEq>(
        &mut self,
        content: T,
        position: Vec2,
    ) -> NodeId {
        let id = self.take(|| content.clone());
        if self.graph.content(id) != Some(&content)
            && let Some(shown) = self.graph.content_mut(id)
        {
            *shown = content;
        }
        self.move_to(id, position);
        id
    }

    /// The next child is a sprite.
    pub fn sprite(&mut self, sprite: Sprite, position: Vec2, scale: Vec2, tint: Color) {
        let id = self.put(sprite, position);
        if (self.graph[id].scale(), self.graph[id].tint()) != (scale, tint) {
            self.graph[id].set_scale(scale).set_tint(tint).teleport(position);
        }
    }

    /// The next child is a label that says this.
    pub fn text(&mut self, text: &str, style: TextStyle, position: Vec2) {
        let id = self.take(Label::default);
        let is_right = |label: &Label| (label.text(), label.style) == (text, style);
        if !self.graph.content(id).is_some_and(is_right) {
            let label = self.graph.label(id);
            label.style = style;
            label.set_text(text);
        }
        self.move_to(id, position);
    }

    /// Puts the parent somewhere at a stroke.
    pub fn set_pose(&mut self, position: Vec2, scale: f32) {
        let (parent, scale) = (&self.graph[self.parent], Vec2::splat(scale));
        if (parent.position(), parent.scale()) != (position, scale) {
            self.graph[self.parent].set_scale(scale).teleport(position);
        }
    }

    /// Moves the parent, so that frames between ticks show it on its way.
    pub fn glide_to(&mut self, position: Vec2) {
        if self.graph[self.parent].position() != position {
            self.graph[self.parent].set_position(position);
        }
    }

    pub fn set_opacity(&mut self, opacity: f32) {
        if self.graph[self.parent].opacity() != opacity {
            self.graph[self.parent].set_opacity(opacity);
        }
    }

    pub fn set_clip_rect(&mut self, clip: Rect) {
        if self.graph[self.parent].clip_rect() != Some(clip) {
            self.graph[self.parent].set_clip_rect(clip);
        }
    }

    /// The next child, which is made anew unless it shows a `T`.
    fn take<T: IntoNode + Any>(&mut self, make: impl FnOnce() -> T) -> NodeId {
        if self.waiting.len() > self.outer
            && let Some(id) = self.waiting.pop_if(|id| self.graph.content::<T>(*id).is_some())
        {
            return id;
        }
        // A new node can only go last, so those that should follow it must be made again.
        self.remove_rest();
        self.graph.add_to(self.parent, make())
    }

    fn move_to(&mut self, id: NodeId, position: Vec2) {
        if self.graph[id].position() != position {
            self.graph[id].teleport(position);
        }
    }

    fn remove_rest(&mut self) {
        for id in self.waiting.drain(self.outer..) {
            self.graph.remove(id);
        }
    }
}

impl Drop for Nodes<'_> {
    fn drop(&mut self) {
        self.remove_rest();
    }
}
