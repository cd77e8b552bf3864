use nut_math::Color;
use serde::{Deserialize, Serialize};

/// How closely a crowd is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CrowdDetail {
    /// The pixels by which a coarser mesh may stray from the full one. At 0 none is used.
    pub tolerance: f32,
    /// Whether members outside the view are left out. The picture is the same either way.
    pub culls: bool,
    /// The colour at the centre of blob shadows.
    pub shadow_color: Color,
}

impl Default for CrowdDetail {
    fn default() -> Self {
        Self { tolerance: 1.0, culls: true, shadow_color: Color::BLACK.with_alpha(0.45) }
    }
}
