use std::fs;
use std::process::Command;

use nut_packer::Emit;

use crate::support::rustc::finish;
use crate::support::{Project, assert_mentions};

#[test]
fn a_wrong_name_fails_to_compile() {
    let project = Project::with(&["hud/coin.png"]);
    project.pack();
    project.assert_compiles("println!(\"{:?}\", art::hud::COIN);");
    assert_mentions(
        &project.lint("println!(\"{:?}\", art::hud::COINN);").unwrap_err(),
        &["E0425", "`COINN`"],
    );
}

#[test]
fn awkward_names_compile_without_warnings_and_are_kept() {
    let names = [
        ("type", "TYPE"),
        ("self", "SELF"),
        ("01", "_01"),
        ("a@2x", "A_2X"),
        ("heartEmpty", "HEART_EMPTY"),
        ("HUDIcon", "HUD_ICON"),
        ("all", "ALL_"),
        ("u32/u8", "u32::U8"),
        ("atlas", "ATLAS_"),
        ("self/super/crate/type/fn", "self_::super_::crate_::type_::FN"),
        ("hero/hero/hero", "hero::hero::HERO"),
        ("nut_atlas/core/std/a", "nut_atlas_::core::std::A"),
        ("rustfmt/clippy/a", "rustfmt_::clippy_::A"),
        ("герой/Бег", "герой::БЕГ"),
        ("英雄/剑", "英雄::剑"),
        ("英雄/箭", "英雄::箭"),
        ("cafe\u{301} Straße", "CAFÉ_STRASSE"),
        ("ｆｕｌｌ１", "FULL1"),
        ("+", "U2B"),
        ("ɔ", "U186"),
        ("🙂", "U1F642"),
        ("\u{410}", "\u{410}_"),
        ("हिन्दी", "हिन्दी"),
        ("[x] {y} #1 'z'", "X_Y_1_Z"),
    ];
    let files = names.map(|(name, _)| format!("{name}.png"));
    let project = Project::with(&files.each_ref().map(String::as_str));
    project.pack();
    project.assert_compiles("");
    let body: String =
        names.iter().map(|(_, item)| format!("println!(\"{{}}\", art::{item}.path());")).collect();
    assert_eq!(project.play(&body).lines().collect::<Vec<_>>(), files);
}

#[test]
fn names_made_only_of_look_alike_letters_compile_without_warnings() {
    let project = Project::with(&["кот.png", "kot.png", "сор/ο.png", "一.png"]);
    project.pack();
    project.assert_compiles("");
}

#[cfg(unix)]
#[test]
fn names_that_look_like_code_stay_text() {
    let names = ["a\"); fn x() {} \\.png", "b\n```\npanic!()\r.png", "c\u{202e}`<b>`.png"];
    let project = Project::with(&names);
    let packed = project.pack();
    assert_eq!(packed.names(), names);
    assert!(!packed.code.lines().any(|line| line.contains("///") && line.contains("``")));
    project.assert_compiles("");
    assert_eq!(
        project.play("art::ATLAS.regions().for_each(|r| print!(\"{}\", r.path()));"),
        names.concat()
    );
}

#[test]
fn everything_in_the_format_reaches_a_game_that_depends_on_a_facade() {
    let project = Project::with(&["Run (2x4).png", "Run_n (2x4).png", "levels/level_3.png"]);
    let toml = "companions.normal = '_n'\n[files.level_3]\nnine_slice = 1\n\
                [files.Run]\npivot = [3.14159, -1]\nfps = 8\ndirection = 'reverse'\nevents.hit = '0-1'\n\
                boxes = { name = 'b', rect = [1, 2, 3, 4] }\nsockets = { name = 's', at = [5, 6] }";
    project.file("nut.toml", toml);
    assert_mentions(
        &project.pack().code,
        &["/// `levels/level_3.png`, 4x4.", "/// `Run (2x4).png`, 2 frames of 2x4."],
    );
    project.assert_compiles("");
    let printed = project.play(
        "let (run, page) = (art::RUN, &art::ATLAS.pages()[0]);
         assert_eq!(page.png(), std::fs::read(concat!(env!(\"OUT_DIR\"), \"/art-0.png\")).unwrap());
         assert_eq!(run.direction(), facade::atlas::Direction::Reverse);
         let level = art::levels::ALL.region(&format!(\"level_{}\", 3)).unwrap();
         print!(\"{:?}\", (run.durations(), run.events()[0].last_frame(), run[1].pivot(), run[1].boxes()[0].size(),
             run[0].socket(\"s\"), level.nine_slice().unwrap().top, page.companion(\"normal\").unwrap().name()));",
    );
    assert_eq!(
        printed,
        r#"([0.125, 0.125], Some(1), [3.14159, -1.0], [3.0, 4.0], Some([5.0, 6.0]), 1, "art-0.normal.png")"#
    );
}

#[test]
fn pages_can_be_left_out_of_the_code() {
    let project = Project::with(&["a.png"]);
    project.run(project.packer().embed(false));
    fs::remove_file(project.out().join("art-0.png")).unwrap();
    project.assert_compiles("assert!(art::ATLAS.pages()[0].png().is_empty());");
}

#[test]
fn formatting_a_project_leaves_its_atlas_up_to_date() {
    let project = Project::with(&["hero/walk1.png", "hero/walk2.png"]);
    project.pack();
    finish(Command::new("rustfmt").arg("--edition=2024").arg(project.out().join("art.rs")))
        .unwrap();
    assert!(project.packer().check().unwrap().changed.is_empty());
}

#[test]
fn an_emitted_crate_builds_and_its_manifest_is_the_users() {
    let project = Project::with(&["hero/walk1.png", "hero/walk2.png"]);
    let packer = project.packer().emit(Emit::Crate);
    packer.pack().unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "clippy",
        "--offline",
        "--target-dir=../target",
        "--",
        "-Dwarnings",
        "-Wmissing-docs",
    ]);
    finish(cargo.current_dir(project.out())).unwrap_or_else(|errors| panic!("{errors}"));

    let manifest = project.out().join("Cargo.toml");
    fs::write(&manifest, fs::read_to_string(&manifest).unwrap() + "# edited\n").unwrap();
    assert!(packer.pack().unwrap().changed.is_empty());
    fs::write(&manifest, "[package]\nname = \"game\"\n").unwrap();
    assert_mentions(&packer.pack().unwrap_err().to_string(), &["Cargo.toml", "another package"]);
}

#[test]
fn no_constant_refers_to_the_whole_table() {
    // rustc would check the table once for each constant: minutes, for ten thousand images.
    let code = Project::with(&["a1.png", "a2.png"]).pack().code;
    assert_mentions(&code, &["Atlas::v1_indirect(", "|| &__FRAMES"]);
}

#[test]
fn an_emitted_crate_takes_its_types_from_where_the_game_takes_the_engine() {
    let cases = [
        ("[dependencies]\nnut-engine = '0.3'", r#"version = "0.3""#),
        ("[dependencies]\nnut-engine = { git = 'u', tag = 'v1' }", r#"git = "u", tag = "v1""#),
        ("[dependencies]\nnut-atlas.path = 'vendor/atlas'", r#"path = "../vendor/atlas""#),
        (
            "[dependencies]\nnut-engine.workspace = true\n\
             [workspace.dependencies]\nnut-engine = { path = 'nut/crates/nut-engine' }",
            r#"path = "../nut/crates/nut-atlas""#,
        ),
    ];
    for (game, source) in cases {
        let project = Project::with(&["a.png"]);
        fs::write(project.path("Cargo.toml"), game).unwrap();
        project.packer().emit(Emit::Crate).pack().unwrap();
        let manifest = fs::read_to_string(project.out().join("Cargo.toml")).unwrap();
        assert_mentions(&manifest, &[&format!("nut-atlas = {{ {source} }}")]);
    }
}

#[test]
fn a_manifest_with_a_similar_file_name_is_not_taken_for_ours() {
    let project = Project::with(&["a.png"]);
    fs::write(project.path("Cargo.toml"), "[lib]\npath = \"start.rs\"\n").unwrap();
    let error = project.packer().output(project.path("")).emit(Emit::Crate).pack().unwrap_err();
    assert_mentions(&error.to_string(), &["another package"]);
}

#[test]
fn an_emitted_crate_may_have_capitals_in_its_name() {
    let project = Project::with(&["a.png"]);
    let packer = nut_packer::Packer::new("HeroArt").dir(project.art()).output(project.out());
    packer.emit(Emit::Crate).pack().unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["clippy", "--offline", "--target-dir=../target", "--", "-Dwarnings"]);
    finish(cargo.current_dir(project.out())).unwrap_or_else(|errors| panic!("{errors}"));
}

#[test]
fn a_sheet_that_is_named_like_its_folder_also_stands_beside_the_folder() {
    let project = Project::with(&[
        "hero/run/run_01.png",
        "hero/run/run_02.png",
        "hero/run/preview.png",
        "hero/Jump/1.png",
        "hero/Jump/2.png",
        "hero/idle.png",
        "hero/idle/idle1.png",
        "hero/idle/idle2.png",
        "hero/hit1.png",
        "hero/hit2.png",
        "hero/hit/hit (2x2).png",
    ]);
    assert_eq!(project.pack().sheets().len(), 5);
    let body = r#"
        use art::hero;
        assert_eq!(hero::RUN, hero::run::RUN);
        assert_eq!(hero::JUMP, hero::jump::FRAMES);
        assert_eq!((hero::IDLE.path(), hero::IDLE_SHEET), ("hero/idle.png", hero::idle::IDLE));
        assert_eq!((hero::HIT.len(), hero::HIT_SHEET), (2, hero::hit::HIT));
        print!("{}", art::ALL.walk().sheets().count());"#;
    assert_eq!(project.play(body), "5");
    project.assert_compiles("");
}

#[test]
fn only_a_debug_build_knows_where_its_module_is() {
    let project = Project::with(&["hud/coin.png"]);
    project.pack();
    let folder = project.0.path().file_name().unwrap().to_str().unwrap();
    assert!(!fs::read_to_string(project.out().join("art.rs")).unwrap().contains(folder));

    let body = r#"print!("{:?}", std::hint::black_box(&art::ATLAS).origin().map(|it| it.module));"#;
    let knows_folder = || {
        let program = project.path("main").with_extension(std::env::consts::EXE_EXTENSION);
        let out = format!("{folder}{}out", std::path::MAIN_SEPARATOR);
        fs::read(program).unwrap().windows(out.len()).any(|bytes| bytes == out.as_bytes())
    };
    assert_mentions(&project.play(body), &[folder, "art.rs"]);
    assert!(knows_folder());
    assert_eq!(project.play_with(&["-Cdebug-assertions=off"], body), "None");
    assert!(!knows_folder());
}
