use nut_draw::{Scaling, Viewport};
use nut_math::{UVec2, Vec2};
use nut_render::FrameStats;

pub(crate) const DEFAULT_SIZE: UVec2 = UVec2::new(1280, 720);

/// The game's window. Changes take effect before the next frame.
#[derive(Debug)]
pub struct Window {
    pub(crate) wanted: Settings,
    /// A size in logical units that has not been asked of the system yet.
    pub(crate) size_request: Option<UVec2>,
    /// The first size, unless one was asked for. It shrinks to fit the display.
    pub(crate) natural_size: UVec2,
    scaling: Scaling,
    /// The last size that was not empty, so that minimising does not upset the game's layout.
    physical_size: UVec2,
    scale_factor: f32,
    pub(crate) is_focused: bool,
    is_cursor_visible: bool,
    cursor_grab: CursorGrab,
    /// The view's size and the focus that a replay puts in place of the real ones.
    pub(crate) replayed: Option<(Vec2, bool)>,
    pub(crate) frame_stats: Option<FrameStats>,
}

/// How the window holds on to the cursor while it has the focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CursorGrab {
    /// It comes and goes.
    #[default]
    Free,
    /// It cannot leave the window. macOS cannot do this, and leaves it free.
    Confined,
    /// It is hidden and stands still, while `mouse_delta` goes on without meeting an edge.
    Locked,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub title: String,
    pub is_fullscreen: bool,
    pub is_resizable: bool,
    pub vsync: bool,
}

impl Window {
    pub(crate) fn new(title: String) -> Self {
        Self {
            wanted: Settings {
                title: without_nul(title),
                is_fullscreen: false,
                is_resizable: true,
                vsync: true,
            },
            size_request: None,
            natural_size: DEFAULT_SIZE,
            scaling: Scaling::Window,
            physical_size: UVec2::ONE,
            scale_factor: 1.0,
            is_focused: true,
            is_cursor_visible: true,
            cursor_grab: CursorGrab::Free,
            replayed: None,
            frame_stats: None,
        }
    }

    /// The size of the view, in the units of the mouse and of the graph's screen layer.
    pub fn view_size(&self) -> Vec2 {
        self.replayed.map_or_else(|| self.viewport().size(), |(size, _)| size)
    }

    /// What the last frame took to draw. It is `None` before the first frame, and while input is
    /// recorded or replayed, so that a game that shows it still replays to the same hash.
    pub fn frame_stats(&self) -> Option<FrameStats> {
        self.frame_stats
    }

    /// How the view lies on the window's physical pixels. A recording does not hold this, so a
    /// game that is to be replayed should go by [`view_size`](Self::view_size) alone.
    pub fn viewport(&self) -> Viewport {
        Viewport::new(self.physical_size, self.scale_factor, self.scaling)
    }

    /// Sets how the view is laid over the window.
    pub fn set_scaling(&mut self, scaling: Scaling) {
        self.scaling = scaling;
    }

    /// Asks for another size, in logical units. The system may refuse.
    pub fn set_size(&mut self, width: u32, height: u32) {
        self.size_request = Some(UVec2::new(width, height).max(UVec2::ONE));
    }

    /// The text in the title bar.
    pub fn title(&self) -> &str {
        &self.wanted.title
    }

    /// Sets the text in the title bar.
    pub fn set_title(&mut self, title: impl Into<String>) {
        self.wanted.title = without_nul(title.into());
    }

    /// Whether the game covers the display.
    pub fn is_fullscreen(&self) -> bool {
        self.wanted.is_fullscreen
    }

    /// Covers the display, at the display's own resolution, or goes back to a window.
    pub fn set_fullscreen(&mut self, is_fullscreen: bool) {
        self.wanted.is_fullscreen = is_fullscreen;
    }

    /// Whether frames wait for the display.
    pub fn vsync(&self) -> bool {
        self.wanted.vsync
    }

    /// Sets whether frames wait for the display. The tick rate is the same either way.
    pub fn set_vsync(&mut self, vsync: bool) {
        self.wanted.vsync = vsync;
    }

    /// Whether the keyboard goes to this window.
    pub fn is_focused(&self) -> bool {
        self.replayed.map_or(self.is_focused, |(_, is_focused)| is_focused)
    }

    /// Whether the game wants the cursor shown over the window.
    pub fn is_cursor_visible(&self) -> bool {
        self.is_cursor_visible
    }

    /// Shows or hides the cursor while it is over the window.
    pub fn set_cursor_visible(&mut self, is_visible: bool) {
        self.is_cursor_visible = is_visible;
    }

    /// How the game wants the cursor held.
    pub fn cursor_grab(&self) -> CursorGrab {
        self.cursor_grab
    }

    /// Holds the cursor, or frees it. It is always free while another window has the focus.
    pub fn set_cursor_grab(&mut self, grab: CursorGrab) {
        self.cursor_grab = grab;
    }

    pub(crate) fn scaling(&self) -> Scaling {
        self.scaling
    }

    pub(crate) fn scale_factor(&self) -> f32 {
        self.scale_factor
    }

    pub(crate) fn resized(&mut self, physical_size: UVec2, scale_factor: f32) {
        if physical_size.min_element() > 0 {
            (self.physical_size, self.scale_factor) = (physical_size, scale_factor);
        }
    }
}

/// X11 cannot take one in a title, and winit panics.
fn without_nul(mut title: String) -> String {
    title.retain(|character| character != '\0');
    title
}
