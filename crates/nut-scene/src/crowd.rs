use nut_draw::internal::Painter;
use nut_draw::{Canvas, CrowdDetail, CrowdView};
use serde::{Deserialize, Serialize};

use crate::content::Builtin;

/// A node that shows 3D characters, which are the members that a stage spawns into it.
///
/// It has one place in the drawing order, and follows the camera like any node. Within it depth
/// decides what hides what, and its child nodes stand upright among the members.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Crowd {
    /// How its members are seen.
    pub view: CrowdView,
    /// Its levels of detail, culling and shadows.
    pub detail: CrowdDetail,
}

impl Crowd {
    /// One that is seen in any way, such as through a perspective camera.
    pub fn new(view: CrowdView) -> Self {
        Self { view, ..Self::default() }
    }

    /// One that is seen from the side.
    pub fn side() -> Self {
        Self::new(CrowdView::Side)
    }

    /// One that is seen from this many radians above the horizon.
    pub fn tilted(tilt: f32) -> Self {
        Self::new(CrowdView::Tilted { tilt })
    }
}

impl Builtin for Crowd {
    fn paint(&self, _: &mut Painter<'_>, _: &mut Canvas) {}

    fn depth_view(&self) -> Option<CrowdView> {
        Some(self.view)
    }
}
