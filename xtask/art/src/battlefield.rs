//! The field that the armies meet on.

use glam::{Vec2, vec2};

use crate::{
    math::{Dice, fractions},
    paint::{Canvas, Color, Shape, radial, vertical},
    palette::{
        ACCENT, CORAL, CREAM, FOREST, FOREST_MIST, GOLD, HILL, INK, NIGHT, ROSE, VIOLET, WHITE,
    },
    scenery::plants,
    sprite::Sprite,
};

pub fn sprites() -> Vec<Sprite> {
    vec![
        Sprite::still("crowd/meadow", &meadow()),
        Sprite::still("crowd/puff", &puff()),
        Sprite::still("crowd/spark", &spark()),
        Sprite::still("crowd/tuft", &grass(11, 22., 0)),
        Sprite::still("crowd/pampas", &grass(26, 52., 5)),
        Sprite::still("crowd/red_standard", &standard(ACCENT)),
        Sprite::still("crowd/blue_standard", &standard(Color::hex(0x3fa9f5))),
    ]
}

/// From the mist at the horizon, which is its pivot, to the viewer's feet.
fn meadow() -> Canvas {
    let mut canvas = Canvas::new([-640, -24, 640, 520], 1.);
    let mut dice = Dice::new(4);
    canvas.wash(vertical([
        (-24., FOREST_MIST.faded(0.)),
        (0., FOREST_MIST),
        (90., HILL.mix(ROSE, 0.38)),
        (300., VIOLET.mix(ROSE, 0.1)),
        (520., NIGHT.mix(FOREST, 0.4)),
    ]));
    let streak = Shape::outline("-1,0 ~0,-1 1,0 ~0,0.8");
    for _ in 0..170 {
        let near = dice.range(0.1, 1.) * dice.range(0.4, 1.);
        let size = vec2(dice.range(50., 190.) * (0.4 + near), 1.5 + near * dice.range(6., 20.));
        let at = vec2(dice.spread(660.), near * 540.);
        let is_lit = (at.x - 260.).abs() < dice.range(0., 900.);
        let ink = if is_lit { CORAL.faded(0.1) } else { NIGHT.faded(0.03 + 0.16 * near) };
        canvas.fill(&streak.warped(|point| at + point * size), ink);
    }
    canvas
}

fn puff() -> Canvas {
    let mut canvas = Canvas::centred(16);
    canvas.wash(radial(Vec2::ZERO, [(5., WHITE), (15., Color::CLEAR)]));
    canvas
}

fn spark() -> Canvas {
    let mut canvas = Canvas::sharp([-12, -3, 6, 3]);
    canvas.fill(&Shape::brush("-10,0,0.2 3,0,1.5"), WHITE);
    canvas
}

fn grass(blades: usize, height: f32, plumes: usize) -> Canvas {
    let mut canvas = Canvas::sharp([-66, -92, 40, 4]);
    let mut dice = Dice::new(blades as u32);
    let stalk = Shape::brush("0,0,0.6 -1,-35,0.5 -7,-62,0.3");
    let plume = Shape::outline("-5,-55 ~-2,-78 -26,-81 ~-13,-70");
    for _ in 0..plumes {
        let (size, lean) = (dice.range(0.7, 1.), dice.range(-18., 20.));
        let place = |shape: &Shape| shape.scaled(size).placed(Vec2::ZERO, lean);
        canvas.fill(&place(&stalk), NIGHT.mix(ROSE, 0.3));
        canvas.fill_lit(&place(&plume), ROSE.mix(GOLD, 0.55), CREAM, 1.4);
    }
    let blade = |across: f32| {
        let blade = plants::grass(height * dice.range(0.5, 1.), &mut dice);
        blade.placed(vec2((across - 0.5) * height * 0.6, 0.), (across - 0.4) * 40.)
    };
    let body = vertical([(-height, VIOLET), (0., NIGHT.mix(FOREST, 0.6))]);
    let rim = vertical([(-height, CORAL), (0., VIOLET)]);
    canvas.fill_lit(&fractions(blades).map(blade).collect(), body, rim, 0.8);
    canvas
}

/// An army's tall banner, with the crest that its soldiers wear.
fn standard(dye: Color) -> Canvas {
    let mut canvas = Canvas::sharp([-56, -232, 12, 6]);
    let cloth = Shape::outline("-3,-211 -43,-211 ~-39,-160 ~-53,-110 -46,-66 ~-24,-62 -3,-70");
    let ink = vertical([(-210., dye), (-60., dye.mix(NIGHT, 0.4))]);
    canvas.fill_lit(&cloth, ink, dye.mix(CREAM, 0.5), 1.5);
    let stripes = Shape::outline("-3,-104 -3,-97 -47,-94 -47,-101");
    let crest = (Shape::ring(Vec2::ZERO, 10., 1.6) + crate::model::blossom()).scaled(1.4);
    let marks = crest.moved(vec2(-23., -176.)) + stripes.moved(Vec2::Y * 13.) + stripes;
    canvas.fill(&marks, CREAM);
    let pole =
        Shape::brush("0,0,2.2 0,-120,1.8 0,-220,1.4") + Shape::brush("4,-213,1.2 -47,-213,1");
    canvas.fill_lit(&pole, INK, CORAL, 0.8);
    canvas.fill(&Shape::circle(vec2(0., -223.), 3.4), GOLD);
    canvas
}
