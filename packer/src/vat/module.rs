//! The Rust that embeds a baked model and names its clips.

use std::collections::HashSet;

use nut_model::Clip;

use crate::output::SIGNATURE;
use crate::text::printable;
use crate::tree::{Kind, Node, Tree, ident};

/// `file` is the baked model, beside the module, and `source` what it was baked from.
pub fn rust(file: &str, source: &str, clips: &[Clip]) -> String {
    let tree = constants(clips);
    let constants = tree.root.children().unwrap_or_default();
    let mut code = format!("// {SIGNATURE}\n");
    for (index, Node { name, ident, .. }) in constants.iter().enumerate() {
        let shown = printable(name).replace('`', "\\u{60}");
        code += &format!("\n/// The clip `{shown}`: {:.2} s.\n", clips[index].duration());
        code += &format!("pub const {ident}: ClipName = ClipName::v1({index}, {name:?});\n");
    }
    let all = constants.iter().map(|node| &*node.ident).collect::<Vec<_>>().join(", ");
    code += "\n/// The baked model.\npub static MODEL: EmbeddedModel =\n";
    code += &format!("    EmbeddedModel::v1({source:?}, include_bytes!({file:?}), &[{all}]);\n");
    if !tree.script_anchors.is_empty() {
        code += "\n// Tells rustc that the use of these scripts is no accident.\n";
        code += &format!("const _{}: () = ();\n", tree.script_anchors);
    }
    code
}

/// Of two clips that want one identifier, the later gets a number that no other clip wants.
fn constants(clips: &[Clip]) -> Tree {
    let wanted: HashSet<_> = clips.iter().map(|clip| ident::constant(clip.name())).collect();
    let mut taken = HashSet::from(["MODEL".to_owned()]);
    let constant = |(index, clip): (usize, &Clip)| {
        let plain = ident::constant(clip.name());
        let numbered = (2..).map(|number| format!("{plain}_{number}"));
        let mut choices =
            [plain.clone()].into_iter().chain(numbered.filter(|it| !wanted.contains(it)));
        let ident = choices.find(|choice| taken.insert(choice.clone())).unwrap_or_default();
        Node { name: clip.name().to_owned(), path: String::new(), ident, kind: Kind::Region(index) }
    };
    let kind = Kind::Group(clips.iter().enumerate().map(constant).collect());
    Tree::new(Node { name: String::new(), path: String::new(), ident: String::new(), kind })
}
