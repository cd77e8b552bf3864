//! The README's Rust is compiled as a doctest. This checks the rest of it, and the tutorial's page.

const README: &str = include_str!("../../../README.md");

#[test]
fn the_first_program_is_whole_and_at_most_15_lines() {
    let from_fence = README.lines().skip_while(|line| !line.starts_with("```rust"));
    let program: Vec<_> = from_fence.skip(1).take_while(|line| *line != "```").collect();
    assert!(program.iter().any(|line| line.starts_with("fn main")));
    assert!(program.len() <= 15, "it has {} lines", program.len());
}

#[test]
fn every_page_of_the_manual_is_linked_and_every_link_leads_somewhere() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for link in README.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
        assert!(root.join(link).is_file(), "{link} is missing");
    }
    for page in root.join("docs").read_dir().unwrap() {
        let name = page.unwrap().file_name().into_string().unwrap();
        assert!(!name.ends_with(".md") || README.contains(&format!("(docs/{name})")), "{name}");
    }
}

#[test]
fn every_block_of_the_tutorial_is_in_the_game() {
    let unindented = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let sources = [
        include_str!("../../tutorial/assets/oni.toml"),
        include_str!("../../tutorial/build.rs"),
        include_str!("../../tutorial/src/bout.rs"),
        include_str!("../../tutorial/src/drum.rs"),
        include_str!("../../tutorial/src/main.rs"),
        include_str!("../../tutorial/src/oni.rs"),
        include_str!("../../tutorial/src/ring.rs"),
        include_str!("../../tutorial/src/tests.rs"),
        include_str!("../../tutorial/src/title.rs"),
    ]
    .map(unindented);

    let page = unindented(include_str!("../../../docs/tutorial.md"));
    let fenced = page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    let blocks: Vec<_> = fenced.filter(|(language, _)| *language != "sh").collect();
    assert!(!blocks.is_empty());
    for (_, block) in blocks {
        assert!(sources.iter().any(|source| source.contains(block.trim_end())), "{block}");
    }
}
