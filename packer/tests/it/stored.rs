//! The samples of version 1, which are never written again.

use std::fs;

use serde_json::Value;

use crate::support::{Project, assert_mentions, noise};

const NUT_TOML: &str = include_str!("../v1/nut.toml");

fn project(nut_toml: &str) -> Project {
    let project = Project::new();
    for (name, seed) in ["run.png", "run_n.png", "panel.png", "old.png"].into_iter().zip(1..) {
        project.image(name, &noise(16, 16, seed));
    }
    project.file("nut.toml", nut_toml);
    project
}

/// Where a frame lies on its page is the packer's choice, and no part of the format.
fn without_places(json: &[u8]) -> Value {
    let mut json: Value = serde_json::from_slice(json).unwrap();
    let texture = &mut json["textures"][0];
    let forget = |number: &mut Value| assert!(number.take().is_u64());
    ["w", "h"].into_iter().for_each(|key| forget(&mut texture["size"][key]));
    for frame in texture["frames"].as_array_mut().unwrap() {
        ["x", "y"].into_iter().for_each(|key| forget(&mut frame["frame"][key]));
    }
    json
}

#[test]
fn a_nut_toml_of_version_1_still_gives_the_json_of_version_1() {
    for nut_toml in [NUT_TOML, NUT_TOML.strip_prefix("version = 1").unwrap()] {
        let project = project(nut_toml);
        assert_eq!(project.pack().constants(), ["PANEL: Region", "SPRINT: Sheet"]);
        let json = fs::read(project.out().join("art.json")).unwrap();
        assert_eq!(without_places(&json), without_places(include_bytes!("../v1/art.json")));
    }
}

#[test]
fn a_newer_nut_toml_says_only_that() {
    let error = project("glow = true\nversion = 2").error();
    assert_mentions(&error, &["nut.toml:2", "only version 1"]);
    assert!(!error.contains("glow"), "{error}");
}
