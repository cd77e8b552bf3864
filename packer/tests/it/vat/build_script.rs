//! The test binary starts itself as the build script.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use nut_packer::Baker;

use super::generate::Gltf;
use crate::support::rustc::finish;
use crate::support::{Project, assert_mentions};

const TEST: &str = "vat::build_script::a_model_is_baked_again_only_when_it_or_an_option_changes";
const FPS: &str = "NUT_AS_BUILD_SCRIPT_WITH_FPS";

fn script(project: &Project, fps: &str) -> Command {
    let mut script = Command::new(env::current_exe().unwrap());
    script.args([TEST, "--exact", "--nocapture", "--quiet"]).current_dir(project.art());
    script.env(FPS, fps).env("OUT_DIR", project.out());
    script
}

fn project_with(gltf: &Gltf) -> Project {
    let project = Project::new();
    project.file("hero.gltf", gltf.text(Some("hero.bin")));
    project.file("hero.bin", &gltf.buffer);
    project
}

#[test]
fn a_model_is_baked_again_only_when_it_or_an_option_changes() {
    if let Ok(fps) = env::var(FPS) {
        return Baker::new("hero.gltf").fps(fps.parse().unwrap()).build("hero");
    }
    let mut gltf = Gltf::rising(&["run"]);
    gltf.track(0, (0, "colour"), "LINEAR", &[0.0], &[[0.0]]);
    let project = project_with(&gltf);
    let output = project.out().join("hero.nutvat");
    finish(script(&project, "30").env("NUT_REPACK", "art")).unwrap();
    assert!(!project.out().exists());

    let bakes = |fps| {
        let said = finish(&mut script(&project, fps)).unwrap();
        let watched = ["cargo::rerun-if-changed=hero.gltf\n", "cargo::rerun-if-changed=hero.bin\n"];
        assert_mentions(&said, &watched);
        assert_mentions(&said, &["cargo::warning=hero.gltf: animation of `colour`"]);
        let has_baked = fs::read(&output).unwrap() != b"seen";
        fs::write(&output, "seen").unwrap();
        has_baked
    };
    assert_eq!(["30", "30", "20", "20"].map(bakes), [true, false, true, false]);
    gltf.buffer[0] = 1;
    project.file("hero.bin", &gltf.buffer);
    assert_eq!(["20", "20"].map(bakes), [true, false]);

    project.file("hero.gltf", "{");
    assert_mentions(
        &finish(&mut script(&project, "20")).unwrap_err(),
        &["cargo::error=hero.gltf: "],
    );
}

#[test]
fn any_clip_name_becomes_a_constant_and_stays_text() {
    let names = [
        "Run",
        "run",
        "Run 2",
        "model",
        "self",
        "1H_Chop",
        "Armature|Walk.001",
        "кот",
        "走る",
        "🦊",
        " ",
        "\"); compile_error!(\"no\"); //",
        "two\nlines\r*/`\\",
        "\u{202e}backwards",
    ];
    let project = project_with(&Gltf::rising(&names));
    finish(&mut script(&project, "30")).unwrap();
    let types = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/nut-model/src/embedded.rs");
    let game = format!(
        "#[path = {types:?}] #[allow(dead_code)] #[macro_use] mod types;
        use types::{{ClipName, EmbeddedModel}};
        include_model!(hero);
        fn main() {{
            use hero::*;
            println!(\"{{:?}}\", [RUN, RUN_3, RUN_2, MODEL_2, _1H_CHOP, ARMATURE_WALK_001].map(ClipName::index));
            println!(\"{{:?}}\", MODEL.clips().iter().map(|clip| clip.name()).collect::<Vec<_>>());
            println!(\"{{}} {{}}\", MODEL.source(), MODEL.bytes().len());
        }}"
    );
    fs::write(project.path("game.rs"), game).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-Dwarnings", "game.rs"]).env("OUT_DIR", project.out());
    finish(rustc.current_dir(project.0.path())).unwrap_or_else(|errors| panic!("{errors}"));
    let size = project.snapshot()["hero.nutvat"].len();
    let said = finish(&mut Command::new(project.path("game"))).unwrap();
    assert_eq!(said, format!("[0, 1, 2, 3, 5, 6]\n{names:?}\nhero.gltf {size}\n"));
}
