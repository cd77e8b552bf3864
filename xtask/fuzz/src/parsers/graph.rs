//! A saved scene graph with its camera.

use nut_draw::{Label, Resources, Scaling, Shape, Sprite, Viewport};
use nut_math::{Color, uvec2, vec2};
use nut_scene::{
    Animation, Attachment, Camera, Catalog, Graph, IntoNode, NineSlice, Parallax, ParticleStyle,
    Trail,
};

use super::MODEST;
use super::assets::art::{hero, hud};
use crate::Parser;

pub const GRAPH: Parser = Parser {
    name: "graph",
    samples: || vec![postcard::to_stdvec(&busy()).unwrap()],
    read: |bytes| {
        let (mut graph, mut camera): (Graph, Camera) = postcard::from_bytes(bytes)?;
        let mut catalog = Catalog::new();
        catalog.learn(&busy().0);
        camera.link(&catalog)?;
        graph.link(&catalog)?;

        let viewport = Viewport::new(uvec2(320, 180), 1.0, Scaling::Window);
        let mut resources = Resources::default();
        camera.set_view_size(viewport.size());
        for _ in 0..2 {
            tick(&mut graph, &mut camera);
            resources.begin_frame();
            graph.prepare(&camera, &viewport, 0.5, &mut resources);
        }
        Ok(())
    },
    // One pattern may draw 262,144 copies.
    memory: 4 * MODEST,
};

fn tick(graph: &mut Graph, camera: &mut Camera) {
    graph.begin_tick(1.0 / 60.0, camera);
    graph.end_tick(camera);
}

/// Most kinds of node, part of the way through their lives, and a free slot.
fn busy() -> (Graph, Camera) {
    let (mut graph, mut camera) = (Graph::new(), Camera::new());
    let spare = graph.add(Sprite::new(hud::COIN));
    let hero = graph.add(Animation::new(hero::RUN).at((5.0, 6.0)).y_sorted());
    let hand = graph.add_to(hero, Attachment::new("hand").with_z(-1));
    graph.add_to(hand, Sprite::new(hud::COIN).stretched((-1.0, 2.0)));
    graph.add_to(hand, Trail::new(0.5, 4.0));
    graph.add(ParticleStyle::sprite(hud::COIN).stream(100.0));
    let sky = graph.add(Parallax::new(0.5).repeating_x(50.0));
    graph.add_to(sky, Shape::circle(3.0, Color::RED));
    graph.add_to_screen(NineSlice::new(hud::PANEL, vec2(40.0, 20.0)));
    graph.add_to_screen(Label::new("Hi"));
    graph.remove(spare);
    camera.follow(hero);
    for _ in 0..3 {
        graph[hero].translate((4.0, 1.0));
        tick(&mut graph, &mut camera);
    }
    (graph, camera)
}
