use nut_draw::internal::{Painter, Quad};
use nut_draw::{Shape, Sprite};
use nut_math::{Color, Rect, Vec2};
use serde::{Deserialize, Serialize};

use crate::{Catalog, Clip, LinkError};

/// What each particle shows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Picture {
    Dot { diameter: f32 },
    Square { side: f32 },
    Sprite(Sprite),
    Clip(Clip),
}

impl Picture {
    /// The quad of a frame about the origin, unless there is nothing to see.
    pub fn quad(&self, frame: usize, painter: &mut Painter<'_>) -> Option<Quad> {
        let before = painter.quads.len();
        match self {
            Self::Dot { diameter } => painter.shape(&Shape::circle(diameter * 0.5, Color::WHITE)),
            Self::Square { side } => {
                let square = Rect::from_center(Vec2::ZERO, Vec2::splat(*side));
                painter.shape(&Shape::rect(square, Color::WHITE));
            }
            Self::Sprite(sprite) => painter.sprite(sprite),
            Self::Clip(clip) => painter.sprite(&Sprite::new(clip.image(frame)?)),
        }
        painter.quads.drain(before..).next()
    }

    /// A function from a share of life to the frame that shows then.
    pub fn frames(&self) -> impl Fn(f32) -> usize {
        let clip = match self {
            Self::Clip(clip) => Some((clip, clip.duration())),
            _ => None,
        };
        move |share| clip.map_or(0, |(clip, duration)| clip.frame_at(share * duration))
    }

    pub fn teach(&self, catalog: &mut Catalog) {
        match self {
            Self::Sprite(sprite) => catalog.learn_image(&sprite.image),
            Self::Clip(clip) => clip.teach(catalog),
            _ => {}
        }
    }

    pub fn link(&mut self, catalog: &Catalog) -> Result<(), LinkError> {
        match self {
            Self::Sprite(sprite) => catalog.link_image(&mut sprite.image),
            Self::Clip(clip) => clip.link(catalog),
            _ => Ok(()),
        }
    }
}
