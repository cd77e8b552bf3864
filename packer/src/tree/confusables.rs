//! Keeps rustc's lints on look-alike letters quiet. They can only be allowed for a whole crate,
//! which a generated module is not, so the names have to satisfy them.

use std::collections::{BTreeSet, HashMap};

use unicode_normalization::char::is_combining_mark;
use unicode_security::mixed_script::AugmentedScriptSet;
use unicode_security::{
    GeneralSecurityProfile, is_potential_mixed_script_confusable_char, skeleton,
};

use super::{Kind, Node};

/// Adds `_` to a non-ASCII identifier that looks like another, such as a Cyrillic and a Latin A.
pub fn tell_apart(root: &mut Node) {
    if root.walk().all(|node| node.ident.is_ascii()) {
        return;
    }
    // The rest of the user's crate is sure to have some names of one letter.
    let letters = ('A'..='Z').chain('a'..='z').map(String::from);
    let ascii = root.walk().map(|node| node.ident.clone()).filter(|ident| ident.is_ascii());
    let mut owners =
        letters.chain(ascii).map(|ident| (skeleton(&ident).collect(), ident)).collect();
    rename(root, &mut owners);
}

/// `owners` has the identifier that holds each look.
fn rename(node: &mut Node, owners: &mut HashMap<String, String>) {
    let ident = &mut node.ident;
    while !ident.is_ascii()
        && owners.entry(skeleton(ident).collect()).or_insert_with(|| ident.clone()) != ident
    {
        ident.push('_');
    }
    if let Kind::Group(children) | Kind::Tileset(children) = &mut node.kind {
        children.iter_mut().for_each(|child| rename(child, owners));
    }
}

/// rustc warns of a script if every letter that a crate uses of it resembles one of another script,
/// as in the Russian for "cat". This gives an unmistakable letter for each such script.
pub fn script_anchors(root: &Node) -> String {
    let letters: BTreeSet<_> =
        root.walk().flat_map(|node| node.ident.chars()).filter(|c| !c.is_ascii()).collect();
    let script = AugmentedScriptSet::for_char;
    let is_unmistakable = |c: &char| !is_potential_mixed_script_confusable_char(*c);
    let mut proven: Vec<_> = letters.iter().copied().filter(is_unmistakable).map(script).collect();
    proven.dedup();
    let mut anchors = String::new();
    for letter in letters {
        if !proven.contains(&script(letter)) {
            let nearby = (letter..=char::MAX).take(256).chain(('a'..letter).rev().take(256));
            let is_plain =
                |c: &char| c.is_alphabetic() && !is_combining_mark(*c) && c.identifier_allowed();
            anchors.extend(
                nearby
                    .filter(is_plain)
                    .filter(is_unmistakable)
                    .find(|c| script(*c) == script(letter)),
            );
            proven.push(script(letter));
        }
    }
    anchors
}
