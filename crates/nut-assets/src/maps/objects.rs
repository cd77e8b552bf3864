use nut_draw::{Align, Label, TextAnchor};
use nut_math::{Rect, Vec2, vec2};
use nut_scene::{MapObject, ObjectShape};
use tiled::{HorizontalAlignment, ObjectAlignment, ObjectShape as Source, VerticalAlignment};

use super::tilesets::Tilesets;
use super::{Cause, properties};

/// An object of a layer that is moved by `offset`.
pub(super) fn convert<'a>(
    source: &tiled::Object<'a>,
    offset: Vec2,
    tilesets: &mut Tilesets<'a>,
) -> Result<MapObject, Cause> {
    let mut object = plain(source);
    object.position += offset;
    let Some(shown) = source.get_tile() else { return Ok(object) };
    let tile = tilesets.tile(shown.get_tileset(), shown.id());
    let tile = tile.map_err(|cause| format!("object {}: {cause}", object.id))?;
    let tileset = &tilesets.all;

    let natural = tileset.image(tile).map_or(Vec2::ZERO, |image| image.size());
    let size = Vec2::select(object.area.size().cmpeq(Vec2::ZERO), natural, object.area.size());
    let min = -size * anchor(shown.get_tileset().object_alignment);
    object.area = Rect { min, max: min + size };
    object.shape = ObjectShape::Tile(tile.with_flips(shown.flip_h, shown.flip_v, shown.flip_d));
    object.properties = properties::over(tileset.properties(tile).clone(), &source.properties);
    if object.class.is_empty() {
        tileset.class(tile).clone_into(&mut object.class);
    }
    Ok(object)
}

/// An object without its tile.
pub(super) fn plain(source: &tiled::ObjectData) -> MapObject {
    let mut object = MapObject::default();
    object.id = source.id();
    object.name.clone_from(&source.name);
    object.class.clone_from(&source.user_type);
    object.position = vec2(source.x, source.y);
    object.rotation = source.rotation.to_radians();
    (object.shape, object.area) = shape(&source.shape);
    object.opacity = source.opacity;
    object.is_visible = source.visible;
    object.properties = properties::convert(&source.properties);
    object
}

fn shape(source: &Source) -> (ObjectShape, Rect) {
    let sized = |shape, width, height| (shape, Rect::from_corners(Vec2::ZERO, vec2(width, height)));
    let through = |shape: fn(Vec<Vec2>) -> ObjectShape, points: &[(f32, f32)]| {
        let points = points.iter().copied().map(Vec2::from);
        let area = points.clone().map(|it| Rect { min: it, max: it }).reduce(|a, b| a.union(b));
        (shape(points.collect()), area.unwrap_or_default())
    };
    match *source {
        Source::Point(..) => sized(ObjectShape::Point, 0.0, 0.0),
        Source::Rect { width, height } => sized(ObjectShape::Rect, width, height),
        Source::Ellipse { width, height } => sized(ObjectShape::Ellipse, width, height),
        Source::Capsule { width, height } => sized(ObjectShape::Capsule, width, height),
        Source::Polygon { ref points } => through(ObjectShape::Polygon, points),
        Source::Polyline { ref points } => through(ObjectShape::Polyline, points),
        Source::Text {
            ref text, pixel_size, color, wrap, halign, valign, width, height, ..
        } => {
            let mut label = Label::new(text).with_size(pixel_size as f32);
            label.style.color = properties::color(color);
            label.style.wrap = wrap.then_some(width);
            label.style.align = match halign {
                HorizontalAlignment::Left | HorizontalAlignment::Justify => Align::Left,
                HorizontalAlignment::Center => Align::Center,
                HorizontalAlignment::Right => Align::Right,
            };
            label.style.anchor = match valign {
                VerticalAlignment::Top => TextAnchor::Top,
                VerticalAlignment::Center => TextAnchor::Middle,
                VerticalAlignment::Bottom => TextAnchor::Bottom,
            };
            sized(ObjectShape::Text(label), width, height)
        }
    }
}

/// The point of a tile object that its position names, as a share of its size.
fn anchor(alignment: ObjectAlignment) -> Vec2 {
    match alignment {
        ObjectAlignment::TopLeft => vec2(0.0, 0.0),
        ObjectAlignment::Top => vec2(0.5, 0.0),
        ObjectAlignment::TopRight => vec2(1.0, 0.0),
        ObjectAlignment::Left => vec2(0.0, 0.5),
        ObjectAlignment::Center => vec2(0.5, 0.5),
        ObjectAlignment::Right => vec2(1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => vec2(0.0, 1.0),
        ObjectAlignment::Bottom => vec2(0.5, 1.0),
        ObjectAlignment::BottomRight => vec2(1.0, 1.0),
    }
}
