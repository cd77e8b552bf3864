//! The tree of named items that the generated module mirrors.

mod confusables;
mod folder;
pub mod ident;
mod names;
mod sheet;

use crate::error::Problems;
use crate::load::{Frame, Picture};
use crate::scan::Input;
pub use sheet::Sheet;

pub struct Node {
    /// As the artist spelt it.
    pub name: String,
    pub path: String,
    /// As Rust spells it.
    pub ident: String,
    pub kind: Kind,
}

pub enum Kind {
    /// An index into the frames.
    Region(usize),
    Sheet(Sheet),
    /// A second name for a sheet in the module that has this node's path: an index into its items.
    Shortcut(usize),
    Group(Vec<Node>),
    Tileset(Vec<Node>),
}

impl Node {
    /// What the node holds, if it is a module.
    pub fn children(&self) -> Option<&[Node]> {
        match &self.kind {
            Kind::Group(children) | Kind::Tileset(children) => Some(children),
            Kind::Region(_) | Kind::Sheet(_) | Kind::Shortcut(_) => None,
        }
    }

    /// The node and everything below it, each module before its contents.
    fn walk(&self) -> Box<dyn Iterator<Item = &Self> + '_> {
        Box::new(
            [self].into_iter().chain(self.children().into_iter().flatten().flat_map(Self::walk)),
        )
    }
}

pub struct Tree {
    pub root: Node,
    /// Letters that the generated code has to use somewhere; see [`confusables::script_anchors`].
    pub script_anchors: String,
}

impl Tree {
    /// Changes the identifiers that rustc would take for others.
    pub fn new(mut root: Node) -> Self {
        confusables::tell_apart(&mut root);
        Self { script_anchors: confusables::script_anchors(&root), root }
    }

    pub fn sheets(&self) -> impl Iterator<Item = (&Node, &Sheet)> {
        self.root.walk().filter_map(|node| match &node.kind {
            Kind::Sheet(sheet) => Some((node, sheet)),
            _ => None,
        })
    }

    /// The sets of frames that should share a page.
    pub fn animations(&self) -> Vec<&[usize]> {
        self.sheets().map(|(_, sheet)| sheet.frames.as_slice()).collect()
    }
}

/// Also marks `frames` with the boxes and sockets that depend on their place in a sheet.
pub fn build(
    name: &str,
    input: &Input,
    pictures: &[Picture],
    frames: &mut [Frame],
    problems: &mut Problems,
) -> Tree {
    let mut builder =
        folder::Builder { files: &input.files, pictures, frames, errors: &mut problems.errors };
    let kind = builder.root(&input.root);
    let tree =
        Tree::new(Node { name: name.to_owned(), path: String::new(), ident: String::new(), kind });
    let sheets = tree.sheets().map(|(_, sheet)| sheet);
    problems.warnings.extend(sheet::lost_events(sheets, &input.files, pictures));
    tree
}
