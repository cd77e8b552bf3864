mod following;
mod projection;
mod shake;
mod shaker;

use nut_draw::Viewport;
use nut_math::{FormatVersion, Rect, Transform, Vec2};
use serde::{Deserialize, Serialize};

pub use self::projection::{CameraPose, Projection, Srt, Trs};
pub(crate) use self::projection::{Project, project};
pub use self::shake::{Jolt, Shake};
pub use self::shaker::{Shaker, Shaking};
use crate::saving::Erased;
use crate::{Catalog, LinkError, NodeId};

/// What part of the world the view shows.
///
/// View coordinates are those of the mouse and of the graph's screen layer: they start at the
/// top-left corner of the picture, whatever the display's scale and the bars around it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Camera {
    version: FormatVersion<1>,
    /// The point of the world in the middle of its area.
    pub position: Vec2,
    /// Above 1, things look larger.
    pub zoom: f32,
    /// Clockwise, so the world seems to turn the other way.
    pub rotation: f32,
    /// Draws the camera and every node on whole units, so that pixel art does not wobble.
    pub snap_to_pixels: bool,
    /// The part of the view that it draws in, as shares of the view's size: all of it by default,
    /// and `Rect::new(0.0, 0.0, 0.5, 1.0)` for the left half of a split screen.
    pub area: Rect,
    /// The size of a box about its position, in which the node that it [follows](Self::follow)
    /// moves freely.
    pub dead_zone: Vec2,
    /// The seconds in which it covers half of the way to the node that it follows. At 0 it keeps up.
    pub smoothing: f32,
    /// The part of the world that it stays within, from the end of this tick on. Along an axis on
    /// which it sees more than that, it looks at the middle.
    pub bounds: Option<Rect>,
    projection: Erased<Project>,
    target: Option<NodeId>,
    /// Whether it has yet to make its first jump to the target.
    is_target_new: bool,
    /// The length of the tick that is under way.
    #[serde(skip)]
    dt: f32,
    #[serde(skip)]
    view_size: Vec2,
    /// `None` when it has jumped on this tick.
    #[serde(skip)]
    previous: Option<CameraPose>,
}

impl Camera {
    /// An [`Srt`] camera on the world's origin.
    pub fn new() -> Self {
        Self {
            version: FormatVersion,
            position: Vec2::ZERO,
            zoom: 1.0,
            rotation: 0.0,
            snap_to_pixels: false,
            area: Rect::new(0.0, 0.0, 1.0, 1.0),
            dead_zone: Vec2::ZERO,
            smoothing: 0.0,
            bounds: None,
            projection: Erased::new(Srt::name(), Srt, project::<Srt>),
            target: None,
            is_target_new: false,
            dt: 0.0,
            view_size: Vec2::ZERO,
            previous: None,
        }
    }

    /// Makes it another kind of camera: [`Srt`], [`Trs`] or your own.
    pub fn set_projection<P: Projection>(&mut self, projection: P) {
        self.projection = Erased::new(P::name(), projection, project::<P>);
    }

    /// Its kind, if that is `P`.
    pub fn projection<P: Projection>(&self) -> Option<&P> {
        self.projection.get()?.0.downcast_ref()
    }

    /// Moves it at once, so that no frame shows the way there.
    pub fn teleport(&mut self, position: impl Into<Vec2>) {
        self.position = position.into();
        self.previous = None;
    }

    /// Where a point of the world is in the view.
    pub fn to_view(&self, world_point: impl Into<Vec2>) -> Vec2 {
        self.world_to_view().point(world_point.into())
    }

    /// The transform behind [`to_view`](Self::to_view).
    pub fn world_to_view(&self) -> Transform {
        self.transform(self.pose())
    }

    /// Where a point of the view, such as the mouse, is in the world.
    pub fn to_world(&self, view_point: impl Into<Vec2>) -> Vec2 {
        self.view_to_world().point(view_point.into())
    }

    /// The smallest upright rectangle of the world that holds all that it shows.
    pub fn visible_rect(&self) -> Rect {
        self.view_to_world().bounds(self.area_in_view())
    }

    /// Its [`area`](Self::area) in view units, for a player's own HUD or to see where the mouse is.
    pub fn area_in_view(&self) -> Rect {
        Rect { min: self.area.min * self.view_size, max: self.area.max * self.view_size }
    }

    /// The size of the view, in view units.
    pub fn view_size(&self) -> Vec2 {
        self.view_size
    }

    /// Tells it the size of the view. A stage does this for you.
    pub fn set_view_size(&mut self, size: Vec2) {
        self.view_size = size;
    }

    /// Gives a deserialised camera its projection back.
    ///
    /// # Errors
    /// If it names something that the catalog lacks, or a type whose fields have changed.
    pub fn link(&mut self, catalog: &Catalog) -> Result<(), LinkError> {
        self.projection.link(&catalog.projections)
    }

    /// The pixels that it draws on. Neighbouring areas share their edge.
    pub(crate) fn pixels_in(&self, viewport: &Viewport) -> Rect {
        let view = viewport.area();
        let pixel =
            |share: Vec2| view.min + (view.size() * share.clamp(Vec2::ZERO, Vec2::ONE)).round();
        Rect { min: pixel(self.area.min), max: pixel(self.area.max) }
    }

    /// The pose from which the world seems moved by a jolt. Distant backdrops then move less.
    pub(crate) fn jolted(&self, mut pose: CameraPose, jolt: Jolt) -> CameraPose {
        if jolt != Jolt::NONE && pose.zoom != 0.0 {
            pose.position -= jolt.offset / pose.zoom;
            pose.rotation -= jolt.angle;
        }
        pose
    }

    /// The pose `lag` of a tick ago.
    pub(crate) fn pose_lagging(&self, lag: f32) -> CameraPose {
        self.previous.map_or(self.pose(), |previous| self.pose().lagging(previous, lag))
    }

    pub(crate) fn snapped(&self, position: Vec2) -> Vec2 {
        if self.snap_to_pixels { (position + 0.5).floor() } else { position }
    }

    pub(crate) fn transform(&self, mut pose: CameraPose) -> Transform {
        pose.position = self.snapped(pose.position);
        let center = self.area_in_view().center();
        let center = if self.snap_to_pixels { center.floor() } else { center };
        match self.projection.get() {
            Some((projection, project)) => project(projection, pose, center),
            None => Srt.world_to_view(pose, center),
        }
    }

    fn pose(&self) -> CameraPose {
        CameraPose { position: self.position, zoom: self.zoom, rotation: self.rotation }
    }

    fn view_to_world(&self) -> Transform {
        // At zoom 0 all of the view is one point of the world.
        let collapsed = Transform::new(self.position, 0.0, Vec2::ZERO);
        self.world_to_view().inverse().unwrap_or(collapsed)
    }
}

/// No frame shows a clone, or a camera that was restored from one, on its way to where it is.
impl Clone for Camera {
    fn clone(&self) -> Self {
        Self { projection: self.projection.clone(), previous: None, ..*self }
    }
}

impl Default for Camera {
    fn default() -> Self {
        Self::new()
    }
}
