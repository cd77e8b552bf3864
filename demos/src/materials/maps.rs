//! The maps, which a game would load from files.

use std::f32::consts::TAU;

use nut_engine::math::exact::sin;
use nut_engine::prelude::*;

const SIDE: u32 = 256;

/// What fits any subject.
pub(super) struct Patterns {
    pub ramp: Image,
    pub veins: Image,
    /// The weights of the details.
    pub patches: Image,
    pub details: [Image; 4],
}

/// What fits one subject.
pub(super) struct Masks {
    pub glow: Image,
    pub skin: Image,
    pub flow: Image,
}

impl Patterns {
    pub fn new(assets: &mut Assets) -> Result<Self> {
        let mut add =
            |name, side, color: &dyn Fn(Vec2) -> Color| assets.add_image(name, square(side, color));
        // Brightest where the light ends.
        let ramp = add("ramp", 64, &|uv| grey(1.0 - (uv.x - 0.5).abs() * 2.5))?;
        let veins = add("veins", SIDE, &|uv| grey(1.0 - swirl(uv, 3.0, 0.0).abs() * 4.0))?;
        let mottled =
            |dark: u32, light: u32, share: f32| Color::hex(dark).lerp(Color::hex(light), share);
        let details = [
            add("moss", 64, &|uv| mottled(0x3f7a2a, 0xb4f078, swirl(uv, 4.0, 1.0) * 0.5 + 0.5))?,
            add("rust", 64, &|uv| mottled(0x6b3414, 0xf0a050, swirl(uv, 3.0, 2.0) * 0.5 + 0.5))?,
            add("cracks", 64, &|uv| grey(0.15 + swirl(uv, 1.0, 3.0).abs() * 7.0))?,
            add("scales", 64, &|uv| {
                let row = (uv.y * 4.0).floor();
                let cell = vec2((uv.x * 4.0 + row * 0.5).fract() - 0.5, uv.y * 4.0 - row);
                mottled(0xffffff, 0x303860, cell.length_squared().min(1.0))
            })?,
        ];
        let patches = square(64, |uv| {
            let [r, g, b, a] = [0.0, 1.7, 3.1, 4.9].map(|seed| swirl(uv, 1.0, seed) * 4.0);
            Color::rgba(r, g, b, a)
        });
        Ok(Self { ramp, veins, patches: assets.add_mask("patches", patches)?, details })
    }
}

/// The soldier's own mask is red on skin and green on armour.
pub(super) fn of_soldier(assets: &mut Assets) -> Result<Masks> {
    const FILE: &str = "soldier/mask.png";
    /// The middle and the radius of each eye and crest, in his texture.
    const LAMPS: [(Vec2, f32); 4] = [
        (vec2(0.328, 0.082), 0.018),
        (vec2(0.422, 0.082), 0.018),
        (vec2(0.375, 0.387), 0.045),
        (vec2(0.875, 0.148), 0.07),
    ];
    let own = Pixels::from_png(FILE, &assets.bytes(FILE)?)?;
    let armour = Pixels::from_fn(own.size().x, own.size().y, |x, y| {
        grey(f32::from(own.pixel(x, y)[1]) / 255.0)
    });
    let glow = square(SIDE, |uv| {
        grey(LAMPS.iter().map(|(at, radius)| (1.0 - uv.distance(*at) / radius).max(0.0)).sum())
    });
    Ok(Masks {
        glow: assets.add_image("soldier's glow", glow)?,
        skin: assets.image(FILE)?,
        flow: assets.add_image("soldier's armour", armour)?,
    })
}

/// The hero is all cloth, and glows from the feet up.
pub(super) fn of_hero(assets: &mut Assets) -> Result<Masks> {
    let [skin, flow] = [Color::BLACK, Color::WHITE].map(|it| Pixels::filled(1, 1, it));
    Ok(Masks {
        glow: assets.add_image("hero's glow", square(32, |uv| grey((uv.y - 0.8) * 2.5)))?,
        skin: assets.add_image("hero's skin", skin)?,
        flow: assets.add_image("hero's flow", flow)?,
    })
}

pub(super) fn grey(value: f32) -> Color {
    Color::rgb(value, value, value)
}

fn square(side: u32, color: impl Fn(Vec2) -> Color) -> Pixels {
    Pixels::from_fn(side, side, |x, y| color((vec2(x as f32, y as f32) + 0.5) / side as f32))
}

/// From -1 to 1. With a whole number of waves it repeats without a seam.
fn swirl(uv: Vec2, waves: f32, seed: f32) -> f32 {
    let Vec2 { x, y } = uv * TAU;
    let across = sin(x * waves + seed + 1.3 * sin(y * 2.0 + seed * 2.0) + 0.4 * sin(y * 5.0));
    let down = sin(y * waves + seed * 3.0 + 1.1 * sin(x * 3.0 - seed) + 0.4 * sin(x * 7.0));
    (across + down) * 0.5
}
