//! Blending, flashes, clips, shaders and render targets, by the quads that they give.

use nut_draw::internal::{DrawState, Quad};
use nut_draw::{Blend, Shader};
use nut_math::{Color, Rect, Rng, Vec2, vec2};
use nut_scene::{Catalog, Graph, Group, IntoNode, LinkError, Node, NodeId, RepeatingSprite};

use crate::art::FRAMES;
use crate::rig::{Rig, somewhere};

const WINDOW: Rect = Rect::new(0.0, 0.0, 10.0, 10.0);

fn shader(rig: &mut Rig) -> Shader {
    let source = "fn fragment(in: Fragment) -> vec4f { return vec4f(in.values[0]); }";
    rig.resources.shaders.add("test", source).unwrap()
}

fn states(rig: &Rig) -> Vec<DrawState> {
    rig.quads(0).iter().map(|quad| rig.resources.states.get(quad.texture)).collect()
}

fn clips(rig: &Rig) -> Vec<Option<Rect>> {
    states(rig).iter().map(|state| state.clip).collect()
}

/// All that would be drawn, with states in place of their numbers.
fn everything(rig: &Rig) -> Vec<String> {
    let layers = rig.graph.target_layers().chain(rig.graph.layers());
    let describe = |quad: Quad| {
        let state = rig.resources.states.get(quad.texture);
        format!("{:?} {state:?}", Quad { texture: state.texture, ..quad })
    };
    let describe = |layer: nut_draw::Layer| {
        let quads = layer.list.rope.quads().map(describe);
        let view_shader = layer.list.view_shader().map(|it| rig.resources.states.get(it));
        format!("{:?} {view_shader:?} {:#?}", layer.target, quads.collect::<Vec<_>>())
    };
    layers.map(describe).collect()
}

#[test]
fn effects_keep_a_node_small() {
    assert!(size_of::<Node>() <= 72);
}

#[test]
fn children_inherit_a_blend_and_a_shader_unless_they_have_their_own() {
    let mut rig = Rig::new();
    let (shader, dot) = (shader(&mut rig), rig.dot);
    let group = rig.graph.add(Group.blended(Blend::Multiply).shaded(shader));
    rig.graph.add_to(group, dot);
    rig.graph.add_to(group, dot.blended(Blend::Alpha).shaded(shader.with_values([2.0])));
    rig.graph.add(dot);
    let seen = |rig: &mut Rig| -> Vec<_> {
        let value = |state: &DrawState| state.shading.map(|it| f32::from_bits(it.values[0]));
        states(rig.frame(1.0)).iter().map(|it| (it.blend, value(it))).collect()
    };
    let (own, plain) = ((Blend::Alpha, Some(2.0)), (Blend::Alpha, None));
    assert_eq!(seen(&mut rig), [(Blend::Multiply, Some(0.0)), own, plain]);
    rig.graph[group].set_blend(None).set_shader(None);
    assert_eq!(seen(&mut rig), [plain, own, plain]);
}

#[test]
fn a_flash_reaches_children_ignores_their_tint_and_fades_with_them() {
    let mut rig = Rig::new();
    let hero = rig.graph.add(Group);
    rig.graph.add_to(hero, rig.dot.tinted(Color::RED));
    let before = rig.frame(1.0).quads(0);
    rig.graph[hero].set_flash(Color::WHITE).set_opacity(0.5);
    let colors: Vec<_> = rig.frame(1.0).quads(0).iter().map(|quad| quad.color).collect();
    assert_eq!(colors, [[0, 0, 0, 128], [255, 255, 255, 128]]);
    rig.graph[hero].set_flash(Color::TRANSPARENT).set_opacity(1.0);
    assert_eq!(rig.frame(1.0).quads(0), before);
}

#[test]
fn clips_nest_and_move_with_their_node_between_ticks() {
    let mut rig = Rig::new();
    let panel = rig.graph.add(rig.dot.clipped(WINDOW));
    let inner = rig.graph.add_to(panel, rig.dot.clipped(WINDOW).at((6.0, -2.0)));
    let nested = Rect::new(6.0, 0.0, 4.0, 8.0);
    assert_eq!(clips(rig.idle(1).frame(1.0)), [Some(WINDOW), Some(nested)]);

    rig.tick(|graph, _| _ = graph[panel].translate((8.0, 0.0)));
    let halfway = [WINDOW, nested].map(|clip| Some(clip.translated(vec2(4.0, 0.0))));
    assert_eq!(clips(rig.frame(0.5)), halfway);
    rig.graph[inner].teleport((50.0, 0.0));
    assert_eq!(clips(rig.frame(1.0))[1].unwrap().size(), Vec2::ZERO);
}

#[test]
fn a_canvas_clip_lies_within_its_nodes_and_moves_with_it() {
    let mut rig = Rig::new();
    let panel = rig.graph.add(Group.clipped(WINDOW));
    let (node, dot) = (rig.graph.add_to(panel, Group), rig.dot);
    rig.idle(1).tick(|graph, _| {
        graph[node].translate((8.0, 0.0));
        graph.draw(node).set_clip_rect(Rect::new(0.0, 0.0, 4.0, 4.0)).sprite(dot, Vec2::ZERO);
    });
    assert_eq!(clips(rig.frame(0.25)), [Some(Rect::new(2.0, 0.0, 4.0, 4.0))]);
    assert_eq!(clips(rig.frame(1.0)), [Some(Rect::new(8.0, 0.0, 2.0, 4.0))]);
}

#[test]
fn a_node_with_a_target_leaves_the_world_and_inherits_only_visibility() {
    let mut rig = Rig::new();
    let [outer, inner] = ["a", "b"].map(|it| rig.resources.textures.add_target(it, 8, 8).unwrap());
    let parent = rig.graph.add(Group.at((100.0, 0.0)).tinted(Color::RED).clipped(WINDOW));
    let node = rig.graph.add_to(parent, rig.dot.at((3.0, 4.0)).drawn_to(outer));
    rig.graph.add_to(node, Group.drawn_to(inner));
    assert!(rig.frame(1.0).quads(0).is_empty());
    let layers: Vec<_> = rig.graph.target_layers().collect();
    assert!(layers.iter().map(|layer| layer.target).eq([Some(inner), Some(outer)]));
    let quad = layers[1].list.rope.quads().next().unwrap();
    assert_eq!((quad.bounds().center(), quad.color), (vec2(3.0, 4.0), [255; 4]));
    assert_eq!(quad.texture.state(), None);

    rig.graph[parent].set_visible(false);
    assert_eq!(rig.frame(1.0).graph.target_layers().count(), 0);
    rig.graph[parent].set_visible(true);
    rig.graph[node].set_target(None);
    assert_eq!(rig.frame(1.0).places(), [vec2(103.0, 4.0)]);
}

#[test]
fn after_any_edits_the_lists_are_those_of_a_graph_that_is_drawn_afresh() {
    for seed in 0..40 {
        let (mut rig, mut rng) = (Rig::new(), Rng::new(seed));
        let (shader, dot) = (shader(&mut rig), rig.dot);
        let target = rig.resources.textures.add_target("target", 8, 8).unwrap();
        let mut nodes = vec![rig.graph.world()];
        let mut edit = |graph: &mut Graph, rng: &mut Rng| {
            nodes.retain(|&id| graph.contains(id));
            let [a, b]: [NodeId; 2] = [(); 2].map(|()| *rng.pick(&nodes).unwrap());
            let is_on = rng.chance(0.5);
            match rng.range(0..14) {
                0 => _ = graph[a].set_blend(is_on.then_some(Blend::Multiply)),
                1 => _ = graph[a].set_flash(Color::RED.with_alpha(rng.range(-1.0..1.0))),
                2 => _ = graph[a].set_clip_rect(is_on.then_some(WINDOW.grown(90.0))),
                3 => {
                    _ = graph[a]
                        .set_shader(is_on.then(|| shader.with_values([rng.range(0.0..1.0)])))
                }
                4 if a != graph.world() => _ = graph[a].set_target(is_on.then_some(target)),
                5 if a != graph.world() => _ = graph[a].set_visible(is_on),
                6 => _ = graph.reparent(a, b),
                7 if is_on => _ = graph.remove(a),
                8..11 => _ = graph[a].set_position(somewhere(rng).round()),
                _ => nodes.push(graph.add_to(if is_on { a } else { graph.world() }, dot)),
            }
        };
        (0..150).for_each(|_| edit(&mut rig.graph, &mut rng));
        for frame in 0..40 {
            rig.tick(|graph, _| (0..rng.range(0..4)).for_each(|_| edit(graph, &mut rng)));
            let retained = everything(rig.frame(0.5).frame(1.0));
            let mut other = rig.graph.clone();
            std::mem::swap(&mut rig.graph, &mut other);
            assert_eq!(retained, everything(rig.frame(1.0)), "seed {seed}, frame {frame}");
            rig.graph = other;
        }
    }
}

#[test]
fn effects_are_saved_with_the_graph_and_a_shaders_packed_image_is_linked_again() {
    let mut rig = Rig::new();
    let shader = shader(&mut rig).with_values([0.5]).with_image(FRAMES[1]);
    let target = rig.resources.textures.add_target("target", 8, 8).unwrap();
    let node = rig.graph.add(rig.dot.blended(Blend::Add).clipped(WINDOW).shaded(shader));
    rig.graph[node].set_flash(Color::RED);
    rig.graph.add(rig.dot.drawn_to(target));
    rig.graph.set_world_shader(shader);
    assert_eq!([rig.graph.world_shader(), rig.graph.screen_shader()], [Some(shader), None]);
    let (before, mut catalog) = (everything(rig.frame(1.0)), Catalog::new());
    catalog.learn(&rig.graph);

    rig.graph = postcard::from_bytes(&postcard::to_stdvec(&rig.graph).unwrap()).unwrap();
    assert_eq!(rig.graph.link(&Catalog::new()), Err(LinkError::UnknownAtlas));
    rig.graph.link(&catalog).unwrap();
    assert_eq!(everything(rig.frame(1.0)), before);
}

#[test]
fn animated_effects_allocate_nothing_and_leave_no_states_behind() {
    let mut rig = Rig::new();
    let shader = shader(&mut rig);
    let panel = rig.graph.add(Group.clipped(WINDOW));
    let dots = [(); 20].map(|()| rig.graph.add_to(panel, rig.dot));
    let mut value = 0.0;
    let mut play = || {
        for tick in 0..50 {
            rig.tick(|graph, _| {
                graph[panel].translate((1.0, 0.0));
                for dot in dots {
                    value += 1.0;
                    let flash = Color::WHITE.with_alpha((tick % 2) as f32);
                    graph[dot].set_shader(shader.with_values([value])).set_flash(flash);
                }
            });
            rig.frame(0.5);
        }
    };
    (0..10).for_each(|_| play());
    assert_eq!(allocation_counter::measure(play).count_total, 0);
    assert!(rig.resources.states.count() <= 2 * dots.len());
    rig.graph = Graph::new();
    assert_eq!(rig.frame(1.0).resources.states.count(), 0);
}

#[test]
fn nodes_beyond_the_limit_of_states_are_left_out_and_the_others_drawn() {
    let mut rig = Rig::new();
    let shader = shader(&mut rig);
    for value in 0..16_400 {
        rig.graph.add(rig.dot.shaded(shader.with_values([value as f32])));
    }
    rig.graph.add(rig.dot);
    assert_eq!(rig.frame(1.0).quads(0).len(), 16_383 + 1);
}

#[test]
fn a_tiled_sprite_under_a_target_fills_the_target_wherever_the_camera_is() {
    let mut rig = Rig::new();
    let target = rig.resources.textures.add_target("target", 8, 8).unwrap();
    let far = rig.graph.add(Group.at((9000.0, 0.0)));
    let node = rig.graph.add_to(far, Group.drawn_to(target));
    rig.graph.add_to(node, RepeatingSprite::new(rig.dot.image, (4000.0, 4000.0)));
    let layer = rig.frame(1.0).graph.target_layers().next().unwrap();
    let quads = layer.list.rope.quads();
    let covered = quads.fold(Rect::NOTHING, |all, quad| all.union(quad.bounds()));
    assert!(covered.contains_rect(Rect::new(0.0, 0.0, 8.0, 8.0)), "{covered:?}");
}
