use std::fs;
use std::process::Command;

use super::generate::Gltf;
use crate::support::rustc::finish;
use crate::support::{Project, assert_mentions, noise};

fn run(project: &Project, arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nut-packer"));
    finish(command.args(arguments.split(' ')).current_dir(project.art()))
}

fn baked() -> Project {
    let project = Project::new();
    project.file("a.glb", Gltf::rising(&["idle", "walk", "run\u{1b}[2J"]).glb());
    let said = run(&project, "vat a.glb --output a.nutvat --fps 10 --mode vertex --clips 2,walk");
    assert_mentions(&said.unwrap(), &["vertex mode, 3 vertices, 2 clips, 22 frames"]);
    project
}

#[test]
fn inspect_prints_a_summary_in_which_names_stay_text() {
    let summary = run(&baked(), "inspect a.nutvat").unwrap();
    let walk = "clip 1: \"walk\", 1.000 s at 10 fps, frames 11 to 21";
    assert_mentions(&summary, &[walk, "run\\u{1b}[2J", "level 0: 1 triangle", "bounds"]);
}

#[test]
fn inspect_prints_a_pose_as_obj() {
    let project = baked();
    let obj = run(&project, "inspect a.nutvat --clip walk --time 0.25 --obj").unwrap();
    assert_eq!(run(&project, "inspect a.nutvat --clip 1 --time 0.25 --obj").unwrap(), obj);
    let first = obj.lines().find_map(|line| line.strip_prefix("v 0 ")).unwrap();
    assert!(
        (first.split(' ').next().unwrap().parse::<f32>().unwrap() - 0.25).abs() < 1e-4,
        "{obj}"
    );
    assert_mentions(&obj, &["\nvn 0 0 1\n", "\nf 1/1/1 2/2/2 3/3/3\n"]);
}

#[test]
fn a_failure_names_the_cause_and_keeps_the_last_bake() {
    let project = baked();
    let before = fs::read(project.path("art/a.nutvat")).unwrap();
    project.file("cut.nutvat", &before[..before.len() / 2]);
    for (arguments, cause) in [
        ("vat a.glb --output a.nutvat --clips fly", "\"idle\", \"walk\""),
        ("vat a.glb --output a.glb", "will not replace"),
        ("inspect a.nutvat --obj --clip fly", "\"walk\""),
        ("inspect a.nutvat --obj --clip 2", "no clip 2"),
        ("inspect a.nutvat --obj --lod 1", "0 to 0"),
        ("inspect a.nutvat --obj --time NaN", "seconds"),
        ("inspect a.glb", "a.glb: not a baked model"),
        ("inspect cut.nutvat", "cut.nutvat: the baked model is damaged"),
    ] {
        assert_mentions(&run(&project, arguments).unwrap_err(), &["error: ", cause]);
    }
    assert_eq!(fs::read(project.path("art/a.nutvat")).unwrap(), before);
}

#[test]
fn a_folder_called_vat_can_still_be_packed() {
    let project = Project::new();
    project.image("vat/a.png", &noise(4, 4, 0));
    for arguments in ["./vat --name art --output ../out", "--name art --output ../out vat"] {
        assert_mentions(&run(&project, arguments).unwrap(), &["art: 1 frame"]);
    }
}
