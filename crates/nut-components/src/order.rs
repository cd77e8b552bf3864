use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;

use nut_math::Saved;
use petgraph::Direction::Incoming;
use petgraph::graph::{DiGraph, NodeIndex};

use crate::host::Kind;
use crate::{CycleError, Host, Hosts};

/// Where a component type says which others it updates after or before.
///
/// A type that is named need not be in the world. What it asks for still counts, so with A after
/// B and B after C, A follows C even where there is no B.
pub struct Order<H: Host> {
    earlier: Vec<Kind<H>>,
    later: Vec<Kind<H>>,
}

impl<H: Host> Order<H> {
    /// Updates only when every `T` has.
    pub fn after<T: Saved>(&mut self) -> &mut Self
    where
        H: Hosts<T>,
    {
        self.earlier.push(Kind::of::<T>());
        self
    }

    /// Updates before any `T` does.
    pub fn before<T: Saved>(&mut self) -> &mut Self
    where
        H: Hosts<T>,
    {
        self.later.push(Kind::of::<T>());
        self
    }

    pub(crate) fn of(kind: Kind<H>) -> Self {
        let mut order = Self { earlier: Vec::new(), later: Vec::new() };
        (kind.order)(&mut order);
        order
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.earlier.is_empty() && self.later.is_empty()
    }
}

impl<H: Host> fmt::Debug for Order<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = |kinds: &[Kind<H>]| kinds.iter().map(|kind| kind.name).collect::<Vec<_>>();
        let (after, before) = (names(&self.earlier), names(&self.later));
        f.debug_struct("Order").field("after", &after).field("before", &before).finish()
    }
}

/// Each edge leads from a type to one that waits for it.
type Graph<H> = DiGraph<Kind<H>, ()>;

/// Sorts these types and all that they name, by always taking the first by name of those that
/// wait for nothing. So a type that names none and is named by none never moves the others.
pub(crate) fn sort<H: Host>(
    kinds: impl Iterator<Item = Kind<H>>,
) -> Result<Vec<Kind<H>>, CycleError> {
    let graph = graph_of(kinds);
    let by_name = |node: NodeIndex| Reverse((graph[node].name, node));
    let count_waits = |node| graph.neighbors_directed(node, Incoming).count();
    let mut waits: Vec<_> = graph.node_indices().map(count_waits).collect();
    let mut ready: BinaryHeap<_> = graph.externals(Incoming).map(by_name).collect();
    let mut sorted = Vec::new();
    while let Some(Reverse((_, node))) = ready.pop() {
        sorted.push(graph[node]);
        for later in graph.neighbors(node) {
            waits[later.index()] -= 1;
            if waits[later.index()] == 0 {
                ready.push(by_name(later));
            }
        }
    }
    match graph.node_indices().find(|node| waits[node.index()] > 0) {
        Some(stuck) => Err(cycle_behind(stuck, &graph, &waits)),
        None => Ok(sorted),
    }
}

fn graph_of<H: Host>(kinds: impl Iterator<Item = Kind<H>>) -> Graph<H> {
    fn node_of<H: Host>(graph: &mut Graph<H>, kind: Kind<H>) -> NodeIndex {
        let known = graph.node_indices().find(|&node| graph[node].id == kind.id);
        known.unwrap_or_else(|| graph.add_node(kind))
    }

    let mut graph = Graph::default();
    for kind in kinds {
        graph.add_node(kind);
    }
    // The graph grows as types name others.
    let mut asked = 0;
    while asked < graph.node_count() {
        let node = NodeIndex::new(asked);
        let order = Order::of(graph[node]);
        for kind in order.earlier {
            let earlier = node_of(&mut graph, kind);
            graph.update_edge(earlier, node, ());
        }
        for kind in order.later {
            let later = node_of(&mut graph, kind);
            graph.update_edge(node, later, ());
        }
        asked += 1;
    }
    graph
}

/// A stuck type waits for another stuck one, so following them has to come round.
fn cycle_behind<H: Host>(mut node: NodeIndex, graph: &Graph<H>, waits: &[usize]) -> CycleError {
    let mut path = Vec::new();
    while !path.contains(&node) {
        path.push(node);
        let mut earlier = graph.neighbors_directed(node, Incoming);
        node = earlier.find(|it| waits[it.index()] > 0).expect("a stuck type waits for another");
    }
    let cycle = path.into_iter().skip_while(|&step| step != node);
    let mut names: Vec<_> = cycle.map(|step| graph[step].name).collect();
    names.reverse();
    let first = (0..names.len()).min_by_key(|&at| names[at]).unwrap_or(0);
    names.rotate_left(first);
    CycleError { names }
}
