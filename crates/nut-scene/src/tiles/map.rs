use nut_draw::{Blend, Image};
use nut_math::{Color, Rect, UVec2, Vec2};

use super::{MapObject, Properties, Solidity, Tile, TileMap, Tileset};
use crate::Catalog;
use crate::content::Builtin;

/// A level as a map editor saved it: layers of tiles, images and objects. A stage turns it into
/// nodes and colliders. Positions are in pixels from the corner of cell (0, 0).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Map {
    /// The name that it was loaded by.
    pub name: String,
    /// What kind of map the editor says it is, or an empty string.
    pub class: String,
    /// The size of a cell.
    pub tile_size: UVec2,
    /// The area of its cells. For an infinite map, that of the 16x16 chunks which hold tiles.
    pub bounds: Rect,
    /// The colour that the editor shows behind it. The stage's own is left alone.
    pub background: Option<Color>,
    /// Where the camera is when parallax layers lie as they were drawn.
    pub parallax_origin: Vec2,
    /// The values that were attached to it.
    pub properties: Properties,
    /// The tiles of all its tilesets, one after another.
    pub tileset: Tileset,
    /// From back to front. A group comes before the layers in it.
    pub layers: Vec<MapLayer>,
    /// The name of each of the editor's tilesets, and the id at which it starts.
    #[doc(hidden)]
    pub first_ids: Vec<(String, u32)>,
    /// The classes whose objects the game has taken out.
    #[doc(hidden)]
    pub taken: Vec<String>,
}

impl Map {
    /// The first layer of this name.
    pub fn layer(&self, name: &str) -> Option<&MapLayer> {
        self.layers.iter().find(|layer| layer.name == name)
    }

    /// The objects of all layers, hidden ones too.
    pub fn objects(&self) -> impl Iterator<Item = &MapObject> {
        self.layers.iter().flat_map(MapLayer::objects)
    }

    /// The first object of this name.
    pub fn object(&self, name: &str) -> Option<&MapObject> {
        self.objects().find(|object| object.name == name)
    }

    /// The object that a [property](Properties::object) points to.
    pub fn object_with_id(&self, id: u32) -> Option<&MapObject> {
        self.objects().find(|object| object.id == id)
    }

    /// Takes out the objects of a class, for the game to spawn. A stage that is then given the map
    /// neither draws them nor makes them solid, also after the file has changed.
    pub fn take_objects(&mut self, class: &str) -> Vec<MapObject> {
        self.taken.push(class.to_owned());
        let mut taken = Vec::new();
        for layer in &mut self.layers {
            if let LayerContent::Objects { objects, .. } = &mut layer.content {
                taken.extend(objects.extract_if(.., |object| object.class == class));
            }
        }
        taken
    }

    /// The tile that the editor shows with this id in the tileset of this name.
    pub fn tile(&self, tileset: &str, id: u32) -> Option<Tile> {
        let index = self.first_ids.iter().position(|(name, _)| name == tileset)?;
        let end = self.first_ids.get(index + 1).map_or(Tile::MAX_ID, |(_, next)| *next);
        let id = self.first_ids[index].1.checked_add(id).filter(|&id| id < end)?;
        self.tileset.image(Tile::new(id)).map(|_| Tile::new(id))
    }
}

impl Catalog {
    /// Also knows the tiles of a map, which a saved scene holds only the edits of.
    #[must_use]
    pub fn with_map(mut self, map: &Map) -> Self {
        map.layers.iter().filter_map(MapLayer::tiles).for_each(|tiles| tiles.teach(&mut self));
        self
    }
}

/// One layer of a [`Map`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MapLayer {
    /// The editor's number for it, which stays when it is renamed.
    pub id: u32,
    /// Its name, which need not be unique.
    pub name: String,
    /// What kind of layer the editor says it is, or an empty string.
    pub class: String,
    /// The index in [`Map::layers`] of the group that it is in.
    pub group: Option<usize>,
    /// How far it is moved, together with its groups. Its objects' positions include this.
    pub offset: Vec2,
    /// How fast it scrolls, together with its groups; see [`Parallax`](crate::Parallax).
    pub parallax: Vec2,
    /// What its properties, or else those of its groups, say about being solid. A layer that
    /// scrolls at another speed than the world is always open.
    pub solidity: Option<Solidity>,
    /// Its own tint.
    pub tint: Color,
    /// Its own opacity.
    pub opacity: f32,
    /// How it mixes with what is behind it, if not as its group does.
    pub blend: Option<Blend>,
    /// Its own flag. A hidden layer is still solid.
    pub is_visible: bool,
    /// The values that were attached to it.
    pub properties: Properties,
    /// What it holds.
    pub content: LayerContent,
}

impl MapLayer {
    /// A plain, visible layer.
    pub fn new(name: impl Into<String>, content: LayerContent) -> Self {
        Self {
            id: 0,
            name: name.into(),
            class: String::new(),
            group: None,
            offset: Vec2::ZERO,
            parallax: Vec2::ONE,
            solidity: None,
            tint: Color::WHITE,
            opacity: 1.0,
            blend: None,
            is_visible: true,
            properties: Properties::new(),
            content,
        }
    }

    /// Its tiles, if it is a tile layer.
    pub fn tiles(&self) -> Option<&TileMap> {
        if let LayerContent::Tiles(tiles) = &self.content { Some(tiles) } else { None }
    }

    /// Its objects, if it has any.
    pub fn objects(&self) -> &[MapObject] {
        if let LayerContent::Objects { objects, .. } = &self.content { objects } else { &[] }
    }
}

/// What a [`MapLayer`] holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum LayerContent {
    /// Nothing but the layers that name it as their group, if any do.
    Group,
    /// A grid of tiles.
    Tiles(TileMap),
    /// One picture, with its top-left corner at the layer's offset.
    Image {
        /// The picture.
        image: Image,
        /// Whether it goes on for ever along x and along y.
        repeats: [bool; 2],
    },
    /// Things that lie anywhere.
    Objects {
        /// The objects, in the editor's order.
        objects: Vec<MapObject>,
        /// Whether they are drawn from the top down, and not in that order.
        is_y_sorted: bool,
    },
}
