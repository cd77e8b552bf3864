//! A scene graph, cameras and a generic scene stack.
//!
//! A [`Graph`] is a tree of [`Node`]s. Each has a pose, a tint and a place in the drawing order,
//! and may show a sprite, an [`Animation`], a label, a shape or a [`NodeKind`] of your own. The
//! graph keeps its draw lists up to date, at a cost that follows what changed.
//!
//! ```
//! use nut_draw::Shape;
//! use nut_math::{Color, vec2};
//! use nut_scene::{Graph, Group, IntoNode};
//!
//! let mut graph = Graph::new();
//! let ship = graph.add(Group.at((100.0, 50.0)));
//! let flame = graph.add_to(ship, Shape::circle(4.0, Color::RED).at((-12.0, 0.0)).with_z(-1));
//!
//! graph[ship].translate((10.0, 0.0)).set_mirrored(true);
//! assert_eq!(graph.world_position(flame), Some(vec2(122.0, 50.0)));
//! ```

mod animation;
mod attachment;
mod camera;
mod content;
mod crowd;
mod graph;
mod kind;
mod looks;
mod new_node;
mod node;
mod outfit;
mod parallax;
mod particles;
mod patch;
mod retained;
mod saving;
mod stack;
mod tiles;
mod trail;

pub use animation::{Animation, Clip, ClipEvent, FramePicker};
pub use attachment::Attachment;
pub use camera::{Camera, CameraPose, Projection, Shake, Shaking, Srt, Trs};
#[doc(hidden)]
pub use camera::{Jolt, Shaker};
pub use crowd::Crowd;
pub use graph::{Graph, GraphError};
pub use kind::NodeKind;
pub use new_node::{Group, IntoNode, NewNode};
pub use node::{Node, NodeId};
pub use parallax::Parallax;
pub use particles::{ParticleStyle, Particles};
pub use patch::{NineSlice, RepeatingSprite};
pub use saving::{Catalog, LinkError};
pub use stack::{Lifecycle, SceneStack};
pub use tiles::{
    LayerContent, Map, MapLayer, MapObject, ObjectShape, Properties, Property, RenderOrder,
    Solidity, Tile, TileMap, TileShape, TileSheet, Tileset,
};
pub use trail::Trail;
