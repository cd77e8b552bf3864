mod contents;
mod crowds;
mod drawing;
mod hierarchy;
mod materials;
mod rewind;
mod saving;
mod sketches;
mod state;
mod tick;
pub(crate) mod tree;
mod view_shaders;
mod wearers;

use std::fmt;
use std::ops::{Index, IndexMut};

use nut_math::prefetch;

use self::drawing::View;
pub use self::hierarchy::GraphError;
pub(crate) use self::sketches::Sketches;
pub(crate) use self::state::State;
use self::tree::{SCREEN, Tree, WORLD};
use self::wearers::Wearers;
use crate::content::Content;
use crate::node::{Changes, Departures, Motion};
use crate::retained::Retained;
use crate::{Group, IntoNode, NewNode, Node, NodeId};

/// How many nodes ahead in the list of changed ones a node is fetched into the cache.
pub(crate) const AHEAD: usize = 48;

/// A tree of nodes under a root called [`world`](Self::world), which the camera looks at, and a
/// second one under [`screen`](Self::screen), for the HUD.
///
/// Children inherit their parent's pose, tint, opacity, effects and visibility. `graph[id]`
/// reaches a [`Node`] and panics if it was removed; [`get`](Self::get) gives `None` instead.
pub struct Graph {
    state: State,
    /// Counts ticks, from 1, so that a node can tell whether it has moved on this one.
    tick: u32,
    /// The slots whose [`Changes`] the draw lists have not seen, each once.
    changed: Vec<u32>,
    /// How many nodes have been borrowed for writing on this tick.
    touched: usize,
    departures: Departures,
    sketches: Sketches,
    retained: Retained,
    view: View,
    wearers: Wearers,
}

impl Graph {
    /// A graph of the two roots.
    pub fn new() -> Self {
        let mut graph = Self::of(State::default());
        for _root in [WORLD, SCREEN] {
            graph.insert(Group.into_node());
        }
        graph
    }

    /// The root of all that the camera looks at.
    pub fn world(&self) -> NodeId {
        self.root(WORLD)
    }

    /// The root of all that is drawn over the world and ignores the camera. Its origin is the
    /// top-left corner of the view.
    pub fn screen(&self) -> NodeId {
        self.root(SCREEN)
    }

    /// Adds a node to the world.
    pub fn add(&mut self, node: impl IntoNode) -> NodeId {
        self.add_to(self.world(), node)
    }

    /// Adds a node to the screen.
    pub fn add_to_screen(&mut self, node: impl IntoNode) -> NodeId {
        self.add_to(self.screen(), node)
    }

    /// Adds a node as the last child of another.
    ///
    /// # Panics
    /// If the parent was removed.
    #[track_caller]
    pub fn add_to(&mut self, parent: NodeId, node: impl IntoNode) -> NodeId {
        let parent = self.expect_slot(parent);
        let id = self.insert(node.into_node());
        self.attach(id.index(), parent);
        id
    }

    /// Removes a node and all below it. Returns false if it was gone already, or is a root.
    pub fn remove(&mut self, id: NodeId) -> bool {
        let Some(top) = self.slot(id).filter(|&slot| slot > SCREEN) else { return false };
        let State { ids, nodes, contents, tree, .. } = &mut self.state;
        tree.detach(top);
        for slot in std::iter::successors(Some(top), |&slot| tree.next_below(slot, top)) {
            ids.at(slot).map(|id| ids.free(id));
            (contents[slot], nodes[slot].effects) = (Content::Nothing, None);
            self.sketches.erase(slot);
            mark(nodes, &mut self.changed, slot, Changes::REMOVED);
        }
        true
    }

    /// Removes those of a node's children that `keep` refuses, each with all below it.
    pub fn retain_children(&mut self, id: NodeId, mut keep: impl FnMut(&Self, NodeId) -> bool) {
        let mut next = self.children(id).next();
        while let Some(child) = next {
            next = self.state.tree.next_sibling(child.index()).and_then(|it| self.state.ids.at(it));
            if !keep(self, child) {
                self.remove(child);
            }
        }
    }

    /// Whether a node is there.
    #[inline]
    pub fn contains(&self, id: NodeId) -> bool {
        self.state.ids.contains(id)
    }

    /// A node, unless it was removed.
    #[inline]
    pub fn get(&self, id: NodeId) -> Option<&Node> {
        self.slot(id).map(|slot| &self.state.nodes[slot])
    }

    /// A node to change, unless it was removed.
    #[inline]
    pub fn get_mut(&mut self, id: NodeId) -> Option<&mut Node> {
        self.slot(id).map(|slot| self.touch(slot))
    }

    /// How many nodes there are, not counting the roots.
    pub fn len(&self) -> usize {
        self.state.ids.len() - 2
    }

    /// Whether there are only the roots.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    fn of(state: State) -> Self {
        let mut departures = Departures::default();
        departures.fit(state.nodes.len());
        Self {
            state,
            tick: 1,
            changed: Vec::new(),
            touched: 0,
            departures,
            sketches: Sketches::default(),
            retained: Retained::new(),
            view: View::default(),
            wearers: Wearers::default(),
        }
    }

    fn root(&self, slot: usize) -> NodeId {
        self.state.ids.at(slot).expect("roots are never removed")
    }

    fn insert(&mut self, NewNode { mut node, content }: NewNode) -> NodeId {
        let State { ids, nodes, contents, tree, active, .. } = &mut self.state;
        let id = ids.allocate();
        let slot = id.index();
        if content.is_active() {
            active.push(id);
        }
        node.motion = Motion::jumped(self.tick);
        node.changes = nodes.get(slot).map_or(Changes::NONE, |old| old.changes & Changes::LISTED);
        if slot == nodes.len() {
            nodes.push(node);
            contents.push(content);
            self.departures.fit(nodes.len());
        } else {
            nodes[slot] = node;
            contents[slot] = content;
        }
        tree.reset(slot);
        mark(nodes, &mut self.changed, slot, Changes::EVERYTHING);
        id
    }

    fn attach(&mut self, slot: usize, parent: usize) {
        if self.state.tree.first_child(parent).is_none() {
            // The draw lists move leaves by a short cut, and must learn that this is one no more.
            mark(&mut self.state.nodes, &mut self.changed, parent, Changes::AXES);
        }
        self.state.tree.attach(slot, parent);
    }

    #[inline(always)]
    fn touch(&mut self, slot: usize) -> &mut Node {
        let nodes = &mut self.state.nodes[..];
        // Those that moved on the last tick are still listed, and most games move them again in
        // the same order.
        if let Some(&later) = self.changed.get(self.touched + AHEAD) {
            prefetch(nodes, later as usize);
        }
        if !nodes[slot].changes.has_any(Changes::LISTED) {
            self.changed.push(slot as u32);
            nodes[slot].changes |= Changes::LISTED;
        }
        let node = &mut nodes[slot];
        if !node.motion.is_touched_on(self.tick) {
            self.departures.note(slot, node, self.tick);
            self.touched += 1;
        }
        node
    }

    #[inline]
    fn slot(&self, id: NodeId) -> Option<usize> {
        self.contains(id).then_some(id.index())
    }

    #[inline]
    #[track_caller]
    fn expect_slot(&self, id: NodeId) -> usize {
        if !self.contains(id) {
            removed(id);
        }
        id.index()
    }
}

/// Notes changes for the draw lists. It takes fields, so that callers can hold the others.
#[inline]
pub(crate) fn mark(nodes: &mut [Node], changed: &mut Vec<u32>, slot: usize, changes: Changes) {
    let node = &mut nodes[slot];
    if !node.changes.has_any(Changes::LISTED) {
        changed.push(slot as u32);
    }
    node.changes |= changes | Changes::LISTED;
}

#[cold]
#[track_caller]
fn removed(id: NodeId) -> ! {
    panic!("node {id:?} is not in this graph: it was removed, or rewound away")
}

impl Default for Graph {
    fn default() -> Self {
        Self::new()
    }
}

impl Index<NodeId> for Graph {
    type Output = Node;

    #[inline]
    #[track_caller]
    fn index(&self, id: NodeId) -> &Node {
        &self.state.nodes[self.expect_slot(id)]
    }
}

impl IndexMut<NodeId> for Graph {
    #[inline(always)]
    #[track_caller]
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        self.touch(self.expect_slot(id))
    }
}

impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Graph").field("nodes", &self.len()).finish_non_exhaustive()
    }
}
