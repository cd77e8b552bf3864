use std::f32::consts::{FRAC_PI_2, PI};

use nut_draw::{Align, Label, Pivot, Sprite, TextAnchor};
use nut_math::{Rect, Transform, Vec2, vec2};

use super::{Properties, Tile, TileShape, Tileset};
use crate::{Animation, Clip, IntoNode, NewNode};

/// Something that was placed freely on a [`Map`](crate::Map): a spawn point, a trigger, a path, a
/// prop. What it does not say itself comes from its template, and then from its tile.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MapObject {
    /// Its number, which is unique in the map.
    pub id: u32,
    /// Its name, or an empty string.
    pub name: String,
    /// What kind of thing it is, or an empty string.
    pub class: String,
    /// The point that it turns about, in the map's pixels. That is the top-left corner of most
    /// shapes, and by default the bottom-left corner of a tile.
    pub position: Vec2,
    /// In radians, clockwise.
    pub rotation: f32,
    /// The box around its shape before it is turned, from its position.
    pub area: Rect,
    /// What fills that box.
    pub shape: ObjectShape,
    /// From 0, unseen, to 1.
    pub opacity: f32,
    /// Whether the editor shows it.
    pub is_visible: bool,
    /// The values that were attached to it.
    pub properties: Properties,
}

/// The shape of a [`MapObject`]. Only tiles and text are drawn.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum ObjectShape {
    /// Just its position.
    #[default]
    Point,
    /// Its whole area.
    Rect,
    /// The ellipse that fills its area.
    Ellipse,
    /// Its area with the two short ends rounded.
    Capsule,
    /// A closed outline, from its position.
    Polygon(Vec<Vec2>),
    /// An open line, from its position.
    Polyline(Vec<Vec2>),
    /// A tile that is stretched over its area.
    Tile(Tile),
    /// Text that is aligned within its area.
    Text(Label),
}

impl MapObject {
    /// From its own coordinates to the map's.
    pub fn transform(&self) -> Transform {
        Transform::new(self.position, self.rotation, Vec2::ONE)
    }

    /// The smallest upright rectangle around its area, in the map's pixels.
    pub fn bounds(&self) -> Rect {
        self.transform().bounds(self.area)
    }

    /// The middle of its area, in the map's pixels.
    pub fn center(&self) -> Vec2 {
        self.transform().point(self.area.center())
    }

    /// The points of its line or outline, in the map's pixels. A round shape has 16.
    pub fn points(&self) -> Vec<Vec2> {
        let transform = self.transform();
        self.own_points().into_iter().map(|point| transform.point(point)).collect()
    }

    fn own_points(&self) -> Vec<Vec2> {
        let (Rect { min, max }, center) = (self.area, self.area.center());
        let half = self.area.size() * 0.5;
        match &self.shape {
            ObjectShape::Point => vec![Vec2::ZERO],
            ObjectShape::Polygon(points) | ObjectShape::Polyline(points) => points.clone(),
            ObjectShape::Capsule if half.x != half.y => {
                let radius = half.min_element();
                let to_end = half - radius;
                let start = if half.x > half.y { -FRAC_PI_2 } else { 0.0 };
                let arc = (0..8u8).map(|step| Vec2::from_angle(start + f32::from(step) * PI / 7.0));
                let end = arc.map(|direction| to_end + direction * radius);
                end.clone().map(|it| center + it).chain(end.map(|it| center - it)).collect()
            }
            ObjectShape::Ellipse | ObjectShape::Capsule => (0..16u8)
                .map(|step| center + Vec2::from_angle(f32::from(step) * PI / 8.0) * half)
                .collect(),
            _ => vec![min, vec2(max.x, min.y), max, vec2(min.x, max.y)],
        }
    }

    /// From its tile's pixels to its own coordinates.
    fn tile_placement(&self, tile: Tile, tileset: &Tileset) -> Option<Transform> {
        let sheet = tileset.locate(tile.id())?.0.stretched_to(self.area.size());
        let foot = vec2(self.area.min.x, self.area.max.y);
        Some(Transform::from_translation(foot) * sheet.placement(tile))
    }
}

#[doc(hidden)]
impl MapObject {
    /// Its outline in the map's pixels, if it has one.
    pub fn outline(&self) -> Option<TileShape> {
        match self.shape {
            ObjectShape::Point => None,
            ObjectShape::Polyline(_) => Some(TileShape::Line(self.points())),
            ObjectShape::Rect | ObjectShape::Tile(_) if self.rotation == 0.0 => {
                Some(TileShape::Rect(self.bounds()))
            }
            _ => Some(TileShape::Polygon(self.points())),
        }
    }

    /// Visits its tile's shapes, or else its outline, each placed in the map.
    pub fn solids(&self, tileset: &Tileset, mut visit: impl FnMut(&TileShape, Transform)) {
        if let ObjectShape::Tile(tile) = self.shape
            && let shapes @ [_, ..] = tileset.shapes(tile)
            && let Some(placement) = self.tile_placement(tile, tileset)
        {
            shapes.iter().for_each(|shape| visit(shape, self.transform() * placement));
        } else if let Some(outline) = self.outline() {
            visit(&outline, Transform::IDENTITY);
        }
    }

    /// What it shows, in its own coordinates.
    pub fn picture(&self, tileset: &Tileset) -> Option<NewNode> {
        match &self.shape {
            ObjectShape::Text(label) => Some(label.clone().at(self.text_origin(label))),
            &ObjectShape::Tile(tile) => {
                let Transform { x_axis, y_axis, translation } =
                    self.tile_placement(tile, tileset)?;
                let node = tile_node(tile, tileset)?.at(translation);
                Some(match tile.flips() {
                    (.., false) => node.stretched((x_axis.x, y_axis.y)),
                    (.., true) => node.rotated(FRAC_PI_2).stretched((x_axis.y, -y_axis.x)),
                })
            }
            _ => None,
        }
    }

    fn text_origin(&self, label: &Label) -> Vec2 {
        let across = match label.style.align {
            Align::Center => 0.5,
            Align::Right => 1.0,
            _ => 0.0,
        };
        let down = match label.style.anchor {
            TextAnchor::Middle => 0.5,
            TextAnchor::Bottom => 1.0,
            _ => 0.0,
        };
        self.area.min + self.area.size() * vec2(across, down)
    }
}

fn tile_node(tile: Tile, tileset: &Tileset) -> Option<NewNode> {
    let frames = tileset.frames(tile.id());
    if frames.iter().all(|&(_, micros)| micros == 0) {
        return Some(Sprite::new(tileset.image(tile)?).with_pivot(Pivot::TOP_LEFT).into_node());
    }
    let timed = |&(id, micros): &(u32, u32)| Some((tileset.locate(id)?.1, micros as f32 / 1e6));
    let clip = Clip::timed(frames.iter().filter_map(timed));
    Some(Animation::new(clip).with_pivot(Pivot::TOP_LEFT).into_node())
}
