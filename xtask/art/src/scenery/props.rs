//! Things that stand on the ground line, each with its pivot at its base.

use glam::{Vec2, vec2};

use super::{buildings, plants};
use crate::{
    math::Dice,
    paint::{Canvas, Color, Shape, radial, vertical},
    palette::{ACCENT, AMBER, CORAL, CREAM, CRIMSON, FOREST, GOLD, INK, NIGHT, ROSE},
};

/// Props are a shade lighter than the hero, so that he still shows in front of them.
fn silhouette(canvas: &mut Canvas, shape: &Shape) {
    let body = vertical([(-260., NIGHT.mix(INK, 0.4)), (0., NIGHT.mix(FOREST, 0.4))]);
    canvas.fill_lit(shape, body, vertical([(-200., CORAL), (0., ROSE)]), 1.1);
}

pub fn gate() -> Canvas {
    let mut canvas = Canvas::sharp([-144, -264, 144, 8]);
    let lacquer = vertical([(-230., CRIMSON.mix(ACCENT, 0.3)), (0., CRIMSON.mix(NIGHT, 0.55))]);
    let timber = Shape::outline("70,-226 85,-226 95,0 77,0")
        + Shape::rect(0., -190., 116., -177.)
        + Shape::outline("0,-232 ~75,-232 126,-243 122,-230 ~75,-219 0,-219");
    canvas.fill_lit(&timber.mirrored(), lacquer, ACCENT.mix(GOLD, 0.5), 1.6);
    let trim = Shape::outline("0,-243 ~85,-243 141,-260 134,-244 ~80,-231 0,-231")
        + Shape::outline("74,-26 96,-26 99,4 73,4")
        + Shape::rect(67., -222., 89., -216.)
        + Shape::rect(0., -221., 11., -187.);
    silhouette(&mut canvas, &trim.mirrored());
    canvas.fill(&Shape::ring(vec2(0., -204.), 5.5, 1.4), AMBER);
    canvas
}

pub fn stone_lantern() -> Canvas {
    lantern(0.75, [CREAM, AMBER])
}

pub fn cold_lantern() -> Canvas {
    lantern(0., [INK, INK])
}

fn lantern(glow: f32, [core, edge]: [Color; 2]) -> Canvas {
    let mut canvas = Canvas::sharp([-48, -114, 48, 8]);
    let flame = vec2(0., -64.);
    canvas.glow(flame, 47., AMBER.faded(glow));
    let pillar = "0,-76 12,-76 12,-55 19,-55 19,-50 8,-44 ~5,-28 9,-13 17,-10 17,-5 22,-5 22,4 0,4";
    let finial = Shape::outline("0,-102 ~2,-97 ~7,-93 3,-86 0,-86");
    let stone =
        (Shape::outline(pillar) + finial).mirrored() + buildings::roof().moved(vec2(0., -76.));
    silhouette(&mut canvas, &stone);
    let window = Shape::rect(0.7, -72., 7.5, -58.).mirrored();
    canvas.fill(&window, radial(flame, [(2., core), (10., edge)]));
    canvas
}

pub fn pine() -> Canvas {
    let mut canvas = Canvas::sharp([-150, -356, 200, 8]);
    let mut dice = Dice::new(6);
    let limbs = [
        "0,-14,15 -4,-55,12 20,-115,10.5 4,-175,9 -14,-225,7 12,-272,4.5 16,-305,2",
        "16,-135,6 56,-168,4.6 92,-164,3.4 136,-182,1.6",
        "0,-182,5 -40,-196,3.8 -62,-190,2.8 -92,-206,1.4",
        "-8,-238,4 36,-236,3 78,-250,1.4",
        "0,-255,3 -28,-262,2 -52,-272,1.2",
    ];
    let mut tree: Shape = limbs.into_iter().map(Shape::brush).collect();
    tree += Shape::outline("-36,4 ~-16,-4 -15,-34 12,-34 ~14,-4 38,4");
    let cushions = [
        (132., -184., 50.),
        (-88., -208., 46.),
        (78., -252., 48.),
        (-52., -274., 36.),
        (16., -306., 52.),
    ];
    for (x, y, reach) in cushions {
        tree += plants::needles(reach, &mut dice).moved(vec2(x, y));
    }
    silhouette(&mut canvas, &tree);
    canvas
}

pub fn bamboo() -> Canvas {
    let mut canvas = Canvas::sharp([-130, -370, 110, 8]);
    let mut dice = Dice::new(9);
    let cane = |(x, height, lean)| plants::bamboo(height, lean, &mut dice).moved(Vec2::X * x);
    let canes = [(-18., 250., -48.), (0., 325., -18.), (16., 280., 30.)];
    silhouette(&mut canvas, &canes.into_iter().map(cane).collect());
    canvas
}

pub fn rock() -> Canvas {
    let mut canvas = Canvas::sharp([-60, -58, 64, 8]);
    let boulder = "-56,4 -48,-20 -34,-29 -24,-48 4,-54 25,-42 36,-18 42,4";
    silhouette(&mut canvas, &Shape::outline(boulder));
    let facets = Shape::outline("4,-53 24,-41 34,-18 18,-6 12,-30 -8,-40");
    canvas.fill(&facets, vertical([(-54., ROSE.faded(0.4)), (0., ROSE.faded(0.))]));
    silhouette(&mut canvas, &Shape::outline("20,4 27,-13 43,-19 55,-10 60,4"));
    canvas
}
