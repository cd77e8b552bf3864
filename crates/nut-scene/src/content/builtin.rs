use std::any::Any;

use nut_draw::Canvas;
use nut_draw::internal::Painter;
use nut_math::{Rect, Transform};

use crate::{Catalog, LinkError, NodeId};

/// A kind of node that the engine provides, and that needs more than a [`NodeKind`](crate::NodeKind)
/// is given.
pub(crate) trait Builtin: Any {
    /// Appends its quads, about its own origin. They are kept until a method below asks for more.
    fn paint(&self, painter: &mut Painter<'_>, scratch: &mut Canvas);

    /// Runs at the start of every tick.
    fn advance(&mut self, _step: Step) -> Advanced {
        Advanced::Same
    }

    /// Runs at the end of every tick, and also between ticks when a scene starts, pauses or resumes.
    /// Returns whether it must be painted again.
    fn place(&mut self, _to_world: &Transform, _has_jumped: bool) -> bool {
        false
    }

    /// Runs before each camera draws a frame, and returns whether it must be painted again. What it
    /// keeps for `paint` is not simulation state, and is skipped by serde.
    fn see(&mut self, _sight: &Sight) -> bool {
        false
    }

    /// How it is seen, if it is a depth group. That may change, but not whether it is one.
    fn depth_view(&self) -> Option<nut_draw::CrowdView> {
        None
    }

    /// Tells a catalog what `link` will need.
    fn teach(&self, _catalog: &mut Catalog) {}

    /// Takes back what was saved only by name.
    fn link(&mut self, _catalog: &Catalog) -> Result<(), LinkError> {
        Ok(())
    }
}

/// One tick, as a node lives it.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub node: NodeId,
    /// Seconds on the node's own clock.
    pub dt: f32,
    pub unscaled_dt: f32,
}

/// What a tick did to a node.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Advanced {
    Same,
    /// It must be painted again.
    Changed,
    /// It is to be removed, with all below it.
    Over,
}

/// How a frame sees a node.
pub(crate) struct Sight {
    /// Holds all that is in view, in the node's own coordinates.
    pub view: Rect,
    /// The node's transform as this frame draws it.
    pub to_world: Transform,
    /// How far the frame lies before the last tick, in ticks. It is 0 while the scene is paused.
    pub lag: f32,
}
