use serde_json::json;

use super::*;

fn check_one(package: &str, dependency: &str, kind: Option<&str>) -> Result {
    let dependencies = json!([{ "name": dependency, "kind": kind }]);
    check(&json!({ "packages": [{ "name": package, "dependencies": dependencies }] }))
}

#[test]
fn lower_tiers_and_ordinary_libraries_are_allowed() {
    for (package, dependency) in [
        ("nut-scene", "nut-math"),
        ("nut-demos", "nut-packer"),
        ("nut-packer", "nut-atlas"),
        ("nut-input", "serde"),
        ("nut-render", "wgpu"),
        ("nut-app", "winit"),
        ("nut-audio", "kira"),
    ] {
        assert_eq!(check_one(package, dependency, None), Ok(()));
    }
}

#[test]
fn each_broken_rule_is_explained() {
    for (package, dependency, reason) in [
        ("nut-input", "nut-draw", "tier 1 is not below tier 1"),
        ("nut-math", "nut-app", "tier 5 is not below tier 0"),
        ("nut-engine", "nut-packer", "is not below"),
        ("nut-app", "nut-unheard-of", "that crate has no tier"),
        ("nut-unheard-of", "serde", "nut-unheard-of has no tier"),
        ("nut-app", "wgpu", "only nut-render knows wgpu"),
        ("nut-draw", "wgpu-types", "only nut-render knows wgpu"),
        ("nut-input", "winit", "only nut-app knows winit"),
        ("nut-demos", "kira", "only nut-audio knows kira"),
        ("xtask", "nut-math", "xtask depends on nut-math"),
        ("nut-atlas", "serde", "depends on nothing"),
    ] {
        let error = check_one(package, dependency, None).unwrap_err();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn dev_dependencies_are_exempt_but_build_dependencies_are_not() {
    assert_eq!(check_one("nut-math", "nut-engine", Some("dev")), Ok(()));
    assert!(check_one("nut-math", "nut-engine", Some("build")).is_err());
}

#[test]
fn metadata_of_another_shape_does_not_pass() {
    assert!(check(&json!({})).is_err());
}
