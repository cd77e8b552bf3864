//! The soldier's texture. What is lacquered or dyed is a pure grey, for a game to colour by army.

use glam::{Vec2, vec2};

use crate::{
    math::fractions,
    paint::{Canvas, Color, Image, Shape},
    palette::{AMBER, FOREST, INK, NIGHT, WHITE},
};

const SIZE: i16 = 128;
/// Keeps each patch's neighbours out of the smaller mipmaps.
const MARGIN: f32 = 3.;

/// A part of the texture: its left, top, width and height.
#[derive(Clone, Copy)]
pub struct Patch([f32; 4]);

pub const FACE: Patch = Patch([0., 0., 96., 32.]);
pub const CUIRASS: Patch = Patch([0., 32., 96., 32.]);
pub const SKIRT: Patch = Patch([0., 64., 64., 32.]);
pub const PLATES: Patch = Patch([64., 64., 32., 32.]);
pub const FLAG: Patch = Patch([96., 0., 32., 48.]);
pub const HAT: Patch = Patch([96., 48., 32., 32.]);
pub const SASH: Patch = Patch([96., 80., 32., 16.]);
pub const SKIN: Patch = Patch([0., 96., 16., 16.]);
pub const STEEL: Patch = Patch([0., 112., 16., 16.]);
pub const FOREARM: Patch = Patch([16., 96., 16., 32.]);
pub const GREAVE: Patch = Patch([32., 96., 32., 32.]);
pub const CLOTH: Patch = Patch([64., 96., 16., 32.]);
pub const SHEATH: Patch = Patch([80., 96., 16., 32.]);
pub const SANDAL: Patch = Patch([96., 96., 16., 16.]);
pub const STRAW: Patch = Patch([96., 112., 16., 16.]);
pub const WOOD: Patch = Patch([112., 96., 16., 32.]);

impl Patch {
    /// The texture coordinates of a point from 0 to 1 within it.
    pub fn uv(self, point: Vec2) -> Vec2 {
        self.point(point) / f32::from(SIZE)
    }

    fn point(self, point: Vec2) -> Vec2 {
        let [left, top, width, height] = self.0;
        vec2(left, top) + MARGIN + point * (vec2(width, height) - 2. * MARGIN)
    }

    /// A stripe right across it, between two depths from 0 to 1. The outer ones fill the margin.
    fn band(self, from: f32, to: f32) -> Shape {
        let [left, top, width, height] = self.0;
        let y = |depth| match depth {
            0. => top,
            1. => top + height,
            _ => self.point(Vec2::Y * depth).y,
        };
        Shape::rect(left, y(from), left + width, y(to))
    }

    /// Fits a shape that is drawn from 0 to 1.
    fn fit(self, shape: &Shape) -> Shape {
        shape.warped(|point| self.point(point))
    }
}

#[derive(Clone, Copy)]
enum Stuff {
    Skin(Color),
    /// With its lightness.
    Dyed(f32),
    Plain(Color),
}

const TAN: Stuff = Stuff::Skin(Color::hex(0xe8ab84));
const DARK: Stuff = Stuff::Plain(INK);
const BRASS: Stuff = Stuff::Plain(AMBER);
const IVORY: Stuff = Stuff::Plain(Color::hex(0xfff0c8));
const REED: Stuff = Stuff::Plain(Color::hex(0xb98a52));

pub fn colors() -> Image {
    paint(|stuff| match stuff {
        Stuff::Skin(color) | Stuff::Plain(color) => color,
        Stuff::Dyed(lightness) => Color::hex(0).mix(WHITE, lightness),
    })
}

/// Red marks the skin, and green what takes an army's colour.
pub fn mask() -> Image {
    paint(|stuff| match stuff {
        Stuff::Skin(_) => Color::hex(0xff0000),
        Stuff::Dyed(_) => Color::hex(0x00ff00),
        Stuff::Plain(_) => Color::hex(0),
    })
}

fn paint(color_of: fn(Stuff) -> Color) -> Image {
    let mut canvas = Canvas::sharp([0, 0, SIZE, SIZE]);
    for (shape, stuff) in [grounds(), armour(), face()].concat() {
        canvas.fill(&shape, color_of(stuff));
    }
    canvas.image()
}

type Strokes = Vec<(Shape, Stuff)>;

fn grounds() -> Strokes {
    let indigo = Stuff::Plain(FOREST);
    let bands = [
        (FACE, 0., 1., TAN),
        (SKIN, 0., 1., TAN),
        (FOREARM, 0., 1., TAN),
        (FOREARM, 0.68, 1., Stuff::Plain(NIGHT)),
        (FOREARM, 0.64, 0.7, BRASS),
        (CLOTH, 0., 1., indigo),
        (SASH, 0., 1., IVORY),
        (STEEL, 0., 1., Stuff::Plain(Color::hex(0xd8e4ff))),
        (WOOD, 0., 1., Stuff::Plain(Color::hex(0x6b3f33))),
        (STRAW, 0., 1., REED),
        (SANDAL, 0., 1., Stuff::Plain(NIGHT)),
        (SANDAL, 0.72, 1., REED),
        (GREAVE, 0., 1., Stuff::Plain(Color::hex(0xcdb9a6))),
        (SHEATH, 0., 1., DARK),
        (SHEATH, 0., 0.22, IVORY),
        (SHEATH, 0.22, 0.27, BRASS),
        (HAT, 0., 1., Stuff::Dyed(0.85)),
        (HAT, 0., 0.16, BRASS),
        (HAT, 0.16, 0.24, DARK),
        (HAT, 0.76, 0.8, Stuff::Dyed(0.5)),
        (HAT, 0.9, 1., IVORY),
        (FLAG, 0., 1., Stuff::Dyed(1.)),
        (FLAG, 0., 0.05, DARK),
        (FLAG, 0.74, 0.8, IVORY),
        (FLAG, 0.85, 0.91, IVORY),
    ];
    bands.map(|(patch, from, to, stuff)| (patch.band(from, to), stuff)).into()
}

fn armour() -> Strokes {
    let mut strokes = Vec::new();
    for (patch, rows) in [(CUIRASS, 6), (SKIRT, 4), (PLATES, 4)] {
        let row = 1. / rows as f32;
        for top in fractions(rows).take(rows) {
            strokes.push((patch.band(top, 1.), Stuff::Dyed(0.9)));
            strokes.push((patch.band(top + row * 0.55, 1.), Stuff::Dyed(0.72)));
            strokes.push((patch.band(top + row * 0.85, 1.), Stuff::Dyed(0.35)));
        }
        strokes.push((patch.band(0.92, 1.), BRASS));
    }
    let slit = |u: f32| {
        SKIRT.fit(&Shape::polygon([vec2(u, 0.), vec2(u + 0.016, 1.1), vec2(u - 0.016, 1.1)]))
    };
    strokes.push((fractions(6).take(6).map(|u| slit(u + 1. / 12.)).collect(), DARK));
    strokes.push((CUIRASS.band(0., 0.27), Stuff::Plain(NIGHT)));
    strokes.push((CUIRASS.band(0.27, 0.31), BRASS));
    strokes.push((GREAVE.fit(&Shape::rect(0.22, 0., 0.78, 0.85)), Stuff::Plain(NIGHT)));
    for tie in [0.2, 0.62] {
        strokes.push((GREAVE.band(tie, tie + 0.07), Stuff::Dyed(0.9)));
    }

    let (breast, field) = (CUIRASS.point(vec2(0.5, 0.56)), FLAG.point(vec2(0.5, 0.38)));
    strokes.push((Shape::circle(breast, 6.), DARK));
    strokes.push((blossom().scaled(0.62).moved(breast), BRASS));
    strokes.push((Shape::ring(field, 10., 1.6) + blossom().moved(field), IVORY));
    strokes
}

/// The crest.
pub fn blossom() -> Shape {
    Shape::circle(vec2(0., -5.2), 2.7).rosette(5) + Shape::circle(Vec2::ZERO, 1.6)
}

fn face() -> Strokes {
    let both = |shape: Shape| shape.mirrored().moved(FACE.point(vec2(0.5, 0.)));
    let hair = "0,-3 48,-3 48,20 32,18 27,7 22,7 21,13 19,13 17,3 0,2";
    vec![
        (both(Shape::outline(hair)), DARK),
        (both(Shape::outline("2.6,9.4 ~6,6.6 9.4,8.2 ~6.4,11.2")), IVORY),
        (both(Shape::circle(vec2(5.5, 8.9), 1.25)), DARK),
        (both(Shape::brush("2,7.4,0.6 6,5.8,0.9 10.5,5,0.5")), DARK),
        (both(Shape::brush("0.6,15,0.6 4,15.4,0.8 6.4,18,0.3")), DARK),
        (both(Shape::brush("0,17.6,0.5 3,17.9,0.3")), Stuff::Skin(Color::hex(0x9c4a44))),
        (both(Shape::brush("15.5,0,0.5 14,14,0.5 9,22,0.6 0,24,0.7")), IVORY),
    ]
}
