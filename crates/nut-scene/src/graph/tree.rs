use nut_math::prefetch;
use serde::{Deserialize, Serialize};

/// The slot of the root called world.
pub(crate) const WORLD: usize = 0;
/// The slot of the root called screen.
pub(crate) const SCREEN: usize = 1;

/// Which slot is whose child. Children are a linked list, so none of this allocates per node and
/// a removal costs the same however many siblings there are.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Tree {
    links: Vec<Links>,
    arrivals: u64,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Links {
    parent: Link,
    first_child: Link,
    last_child: Link,
    previous: Link,
    next: Link,
    /// When it joined its parent, which settles ties in the drawing order.
    arrival: u64,
}

/// A slot plus one, or 0 for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Link(u32);

impl Link {
    fn to(slot: usize) -> Self {
        Self(slot as u32 + 1)
    }

    #[inline]
    fn slot(self) -> Option<usize> {
        (self.0 as usize).checked_sub(1)
    }
}

impl Tree {
    /// Makes a slot, which is at most one past the last, a node with no relatives.
    pub fn reset(&mut self, slot: usize) {
        match self.links.get_mut(slot) {
            Some(links) => *links = Links::default(),
            None => self.links.push(Links::default()),
        }
    }

    /// Makes a slot that has no parent the last child of another.
    pub fn attach(&mut self, slot: usize, parent: usize) {
        let previous = std::mem::replace(&mut self.links[parent].last_child, Link::to(slot));
        match previous.slot() {
            Some(previous) => self.links[previous].next = Link::to(slot),
            None => self.links[parent].first_child = Link::to(slot),
        }
        self.arrivals += 1;
        let (parent, arrival) = (Link::to(parent), self.arrivals);
        self.links[slot] = Links { parent, previous, arrival, ..self.links[slot] };
    }

    /// Takes a slot, with its descendants, from its parent.
    pub fn detach(&mut self, slot: usize) {
        let Links { parent, previous, next, first_child, last_child, .. } = self.links[slot];
        let Some(parent) = parent.slot() else { return };
        match previous.slot() {
            Some(previous) => self.links[previous].next = next,
            None => self.links[parent].first_child = next,
        }
        match next.slot() {
            Some(next) => self.links[next].previous = previous,
            None => self.links[parent].last_child = previous,
        }
        self.links[slot] = Links { first_child, last_child, ..Links::default() };
    }

    #[inline]
    pub fn prefetch(&self, slot: usize) {
        prefetch(&self.links, slot);
    }

    #[inline]
    pub fn parent(&self, slot: usize) -> Option<usize> {
        self.links[slot].parent.slot()
    }

    #[inline]
    pub fn first_child(&self, slot: usize) -> Option<usize> {
        self.links[slot].first_child.slot()
    }

    #[inline]
    pub fn next_sibling(&self, slot: usize) -> Option<usize> {
        self.links[slot].next.slot()
    }

    #[inline]
    pub fn arrival(&self, slot: usize) -> u64 {
        self.links[slot].arrival
    }

    /// In the order of their arrival.
    #[inline]
    pub fn children(&self, slot: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.first_child(slot), |&child| self.next_sibling(child))
    }

    /// The slot itself, then its parent, and so on up to the root.
    #[inline]
    pub fn lineage(&self, slot: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(slot), |&slot| self.parent(slot))
    }

    /// The slot after this one in a walk over `top` and its descendants, parents first. It needs no
    /// stack, so a tree may be of any depth.
    #[inline]
    pub fn next_below(&self, slot: usize, top: usize) -> Option<usize> {
        self.first_child(slot).or_else(|| {
            let mut below_top = self.lineage(slot).take_while(|&ancestor| ancestor != top);
            below_top.find_map(|ancestor| self.next_sibling(ancestor))
        })
    }

    /// Whether these are two well-formed trees of exactly the live slots, as a file may not be.
    pub fn is_sound(&self, slots: usize, live: usize, is_live: impl Fn(usize) -> bool) -> bool {
        let is_root = |slot: usize| is_live(slot) && self.parent(slot).is_none();
        if self.links.len() != slots || !is_root(WORLD) || !is_root(SCREEN) {
            return false;
        }
        let mut reached = vec![WORLD, SCREEN];
        let mut done = 0;
        while let Some(&parent) = reached.get(done) {
            // A child that names its parent and its elder sibling cannot be reached twice.
            let mut previous = Link::default();
            let mut next = self.first_child(parent);
            while let Some(child) = next {
                let fits = |it: &&Links| it.parent == Link::to(parent) && it.previous == previous;
                let Some(links) = self.links.get(child).filter(fits) else { return false };
                reached.push(child);
                (previous, next) = (Link::to(child), links.next.slot());
            }
            if self.links[parent].last_child != previous || !is_live(parent) {
                return false;
            }
            done += 1;
        }
        reached.len() == live
    }

    pub fn copy_from(&mut self, source: &Self) {
        self.links.clone_from(&source.links);
        self.arrivals = source.arrivals;
    }
}
