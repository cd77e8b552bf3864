//! What the hero carries. Each pivot is the point that goes on a socket.

use glam::{Vec2, vec2};

use crate::{
    math::fractions,
    paint::{Canvas, Color, Shape, radial, vertical},
    palette::{ACCENT, AMBER, CORAL, CREAM, CRIMSON, FOREST_MIST, GOLD, INK, ROSE, WHITE},
    sprite::Sprite,
};

pub fn sprites() -> Vec<Sprite> {
    vec![
        Sprite::still("sprites/gear/sword", &sword()),
        Sprite::still("sprites/gear/hat", &hat()),
        Sprite::still("sprites/gear/lantern", &lantern()),
    ]
}

fn sword() -> Canvas {
    let mut canvas = Canvas::sharp([-18, -10, 86, 8]);
    draw_sword(&mut canvas, |shape| shape);
    canvas
}

/// `place` moves each part from a grip at the origin and a blade that points right.
pub fn draw_sword(canvas: &mut Canvas, place: impl Fn(Shape) -> Shape) {
    let blade = Shape::outline("5,-1.6 ~48,-1 84,-7.5 ~82,-4 77,-3.2 ~46,2.6 5,1.7");
    canvas.fill_lit(&place(blade), CREAM.mix(WHITE, 0.5), FOREST_MIST, 1.8);
    canvas.fill(&place(Shape::brush("-14,-0.4,1.9 4,0,1.9")), INK);
    for x in [-11.5, -8., -4.5] {
        let knot = Shape::outline("-1.2,0 0,-1.5 1.2,0 0,1.5").moved(vec2(x, -0.2));
        canvas.fill(&place(knot), ACCENT);
    }
    let guard = Shape::ellipse(vec2(5., 0.), vec2(1.3, 4.8));
    canvas.fill(&place(guard + Shape::ellipse(vec2(-15., -0.4), vec2(1., 2.))), AMBER);
}

fn hat() -> Canvas {
    let mut canvas = Canvas::sharp([-30, -16, 30, 8]);
    let tilted = |shape: Shape| shape.placed(Vec2::ZERO, 5.);
    let cone = Shape::outline("-27,3 ~-12,-3 0,-12.5 ~12,-3 27,3 ~0,5.5");
    let straw = |point: Vec2| INK.mix(ROSE.mix(AMBER, 0.5), (0.3 + point.x / 80.).max(0.));
    canvas.fill_lit(&tilted(cone), straw, GOLD, 1.2);
    for across in [-18., -9., 0., 9., 18.] {
        let reed = Shape::stroke([(vec2(0., -10.5), 0.1), (vec2(across, 3.), 0.35)]);
        canvas.fill(&tilted(reed), INK.faded(0.5));
    }
    canvas.fill(&tilted(Shape::brush("-27,3,0.4 0,4.2,0.9 27,3,0.4")), INK);
    canvas
}

fn lantern() -> Canvas {
    let mut canvas = Canvas::sharp([-36, -16, 36, 56]);
    let centre = vec2(0., 20.);
    canvas.glow(centre, 35., AMBER.faded(0.8));
    canvas.fill(&(Shape::ring(vec2(0., 1.), 1.6, 0.9) + Shape::brush("0,3,0.5 0,11,0.5")), INK);
    canvas.fill(&Shape::brush("0,30,0.4 0,33,0.9 0,38,1.3"), CRIMSON);
    paper_lantern(&mut canvas, centre, vec2(7.5, 9.5), [CREAM, GOLD, CORAL]);
    canvas
}

/// A ribbed paper globe with lacquered caps. `shades` run from the flame to the edge.
pub fn paper_lantern(canvas: &mut Canvas, centre: Vec2, radii: Vec2, shades: [Color; 3]) {
    let [flame, paper, edge] = shades;
    let light = radial(centre, [(radii.y * 0.1, flame), (radii.y * 0.55, paper), (radii.y, edge)]);
    canvas.fill(&Shape::ellipse(centre, radii), light);
    let on_globe = |shape: Shape| shape.warped(|point| centre + point * radii);
    for height in fractions(6).map(|t| t * 1.44 - 0.72) {
        let reach = (1. - height * height).sqrt() - 0.02;
        let rib =
            [(-reach, 0.), (0., 0.08), (reach, 0.)].map(|(x, sag)| (vec2(x, height + sag), 0.018));
        canvas.fill(&on_globe(Shape::stroke(rib)), CRIMSON.faded(0.4));
    }
    let caps = Shape::outline("-0.4,-1.02 0.4,-1.02 0.5,-0.85 ~0,-0.78 -0.5,-0.85")
        + Shape::outline("-0.4,1.02 0.4,1.02 0.5,0.86 ~0,0.9 -0.5,0.86");
    canvas.fill_lit(
        &on_globe(caps),
        INK,
        vertical([(centre.y, AMBER), (centre.y + 1., ROSE)]),
        0.7,
    );
}
