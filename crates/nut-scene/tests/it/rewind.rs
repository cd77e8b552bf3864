//! Rewinding while some nodes carry on.

use nut_math::Vec2;
use nut_scene::{Graph, Group, NodeId};

#[test]
fn a_child_that_outlived_an_exempt_node_goes_under_a_root_even_of_no_size() {
    let mut graph = Graph::new();
    let (world, ghost) = (graph.world(), graph.add(Group));
    let sword = graph.add_to(ghost, Group);
    graph[world].set_scale(Vec2::ZERO);
    let past = graph.clone();
    graph.reparent(sword, world).unwrap();
    graph.remove(ghost);

    let is_exempt = |_: &Graph, node: NodeId| node == ghost;
    graph.rewind_to(past, is_exempt, is_exempt);
    assert_eq!((graph.contains(ghost), graph.parent(sword)), (false, Some(world)));
}
