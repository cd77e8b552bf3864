use std::collections::VecDeque;

use nut_draw::internal::MaterialTable;
use nut_draw::{Image, Shader};
use nut_math::{FormatVersion, Ids};
use serde::{Deserialize, Serialize};

use super::Tree;
use crate::content::Content;
use crate::{ClipEvent, Node, NodeId};

/// All of a graph that is simulation state. The columns are indexed by a node's slot.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct State {
    version: FormatVersion<1>,
    pub ids: Ids<Node>,
    pub nodes: Vec<Node>,
    pub contents: Vec<Content>,
    pub tree: Tree,
    /// The nodes that have work to do on every tick, oldest first. Removed ones linger for a tick.
    pub active: Vec<NodeId>,
    pub events: VecDeque<ClipEvent>,
    /// Those that run after the world and after the screen.
    pub view_shaders: [Option<Shader>; 2],
    pub materials: MaterialTable,
}

impl State {
    pub fn copy_from(&mut self, source: &Self) {
        self.ids.clone_from(&source.ids);
        self.nodes.clone_from(&source.nodes);
        self.contents.clone_from(&source.contents);
        self.tree.copy_from(&source.tree);
        self.active.clone_from(&source.active);
        self.events.clone_from(&source.events);
        self.view_shaders = source.view_shaders;
        self.materials.copy_from(&source.materials);
    }

    /// A slot and the ancestors that it is drawn under: up to one with a render target, or a root.
    pub fn drawn_lineage(&self, slot: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(slot), |&slot| {
            self.tree.parent(slot).filter(|_| self.nodes[slot].target().is_none())
        })
    }

    /// The second image of each shader that has one.
    pub fn shader_images(&self) -> impl Iterator<Item = Image> {
        let of_nodes = self.nodes.iter().map(|node| &node.looks().shader);
        of_nodes.chain(&self.view_shaders).filter_map(|shader| shader.as_ref()?.image)
    }

    pub fn shader_images_mut(&mut self) -> impl Iterator<Item = &mut Image> {
        let effects = self.nodes.iter_mut().filter_map(|node| node.effects.as_mut());
        let shaders = effects.map(|it| &mut it.looks.shader).chain(&mut self.view_shaders);
        shaders.filter_map(|shader| shader.as_mut()?.image.as_mut())
    }

    pub fn is_sound(&self) -> bool {
        let slots = self.ids.slots();
        self.nodes.len() == slots
            && self.contents.len() == slots
            && self.tree.is_sound(slots, self.ids.len(), |slot| self.ids.at(slot).is_some())
    }
}
