mod builtin;

use std::any::Any;

use nut_draw::internal::Painter;
use nut_draw::{Canvas, Label, Shape, Sprite};
use serde::{Deserialize, Serialize};

pub(crate) use self::builtin::{Advanced, Builtin, Sight, Step};
use crate::saving::Erased;
use crate::{
    Animation, Attachment, Catalog, Crowd, Group, IntoNode, LinkError, NewNode, NineSlice, Node,
    Parallax, Particles, RepeatingSprite, TileMap, Trail, kind,
};

/// What a node shows or does. Sprites, of which there are many, need no allocation.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Content {
    Nothing,
    Sprite(Sprite),
    Animation(Box<Animation>),
    Label(Box<Label>),
    Shape(Box<Shape>),
    Attachment(Attachment),
    Parallax(Parallax),
    Custom(Box<Erased<kind::Calls>>),
    NineSlice(Box<NineSlice>),
    RepeatingSprite(Box<RepeatingSprite>),
    Particles(Box<Particles>),
    Trail(Box<Trail>),
    TileMap(Box<TileMap>),
    Crowd(Box<Crowd>),
}

/// Ties each [`Builtin`] type to the variant of the same name.
macro_rules! builtins {
    ($($kind:ident),*) => {
        impl Content {
            pub fn builtin(&self) -> Option<&dyn Builtin> {
                match self {
                    $(Self::$kind(kind) => Some(&**kind),)*
                    _ => None,
                }
            }

            pub fn builtin_mut(&mut self) -> Option<&mut dyn Builtin> {
                match self {
                    $(Self::$kind(kind) => Some(&mut **kind),)*
                    _ => None,
                }
            }
        }

        $(impl IntoNode for $kind {
            fn into_node(self) -> NewNode {
                NewNode { node: Node::new(), content: Content::$kind(Box::new(self)) }
            }
        })*
    };
}

builtins!(NineSlice, RepeatingSprite, Particles, Trail, TileMap, Crowd);

impl Content {
    pub fn as_any(&self) -> &dyn Any {
        match self {
            Self::Nothing => &Group,
            Self::Sprite(sprite) => sprite,
            Self::Animation(animation) => &**animation,
            Self::Label(label) => &**label,
            Self::Shape(shape) => &**shape,
            Self::Attachment(attachment) => attachment,
            Self::Parallax(parallax) => parallax,
            Self::Custom(custom) => custom.get().map_or(&(), |(value, _)| value),
            other => other.builtin().map_or(&(), |builtin| builtin),
        }
    }

    pub fn as_any_mut(&mut self) -> Option<&mut dyn Any> {
        Some(match self {
            Self::Nothing => return None,
            Self::Sprite(sprite) => sprite,
            Self::Animation(animation) => &mut **animation,
            Self::Label(label) => &mut **label,
            Self::Shape(shape) => &mut **shape,
            Self::Attachment(attachment) => attachment,
            Self::Parallax(parallax) => parallax,
            Self::Custom(custom) => custom.get_mut()?.0,
            other => other.builtin_mut()?,
        })
    }

    /// Whether it has work to do on every tick.
    pub fn is_active(&self) -> bool {
        !matches!(
            self,
            Self::Nothing | Self::Sprite(_) | Self::Label(_) | Self::Shape(_) | Self::NineSlice(_)
        )
    }

    /// The sprite that it shows now.
    pub fn sprite(&self) -> Option<Sprite> {
        match self {
            Self::Sprite(sprite) => Some(*sprite),
            Self::Animation(animation) => animation.sprite(),
            _ => None,
        }
    }

    pub fn paint(&self, painter: &mut Painter<'_>, scratch: &mut Canvas) {
        match self {
            Self::Label(label) => painter.label(label),
            Self::Shape(shape) => painter.shape(shape),
            Self::Custom(custom) => {
                let Some((kind, calls)) = custom.get() else { return };
                (calls.draw)(kind, scratch.clear());
                painter.canvas(scratch);
            }
            Self::Sprite(_) | Self::Animation(_) => {
                self.sprite().iter().for_each(|sprite| painter.sprite(sprite));
            }
            other => other.builtin().into_iter().for_each(|it| it.paint(painter, scratch.clear())),
        }
    }

    pub fn teach(&self, catalog: &mut Catalog) {
        match self {
            Self::Sprite(sprite) => catalog.learn_image(&sprite.image),
            Self::Animation(animation) => animation.teach(catalog),
            Self::Custom(custom) => custom.teach(&mut catalog.node_kinds),
            other => other.builtin().into_iter().for_each(|it| it.teach(catalog)),
        }
    }

    pub fn link(&mut self, catalog: &Catalog) -> Result<(), LinkError> {
        match self {
            Self::Sprite(sprite) => catalog.link_image(&mut sprite.image),
            Self::Animation(animation) => animation.link(catalog),
            Self::Custom(custom) => custom.link(&catalog.node_kinds),
            other => other.builtin_mut().map_or(Ok(()), |it| it.link(catalog)),
        }
    }
}
