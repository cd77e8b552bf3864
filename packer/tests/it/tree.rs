use std::fs;

use image::GenericImageView;

use crate::support::{Project, assert_mentions, noise};

#[test]
fn a_plain_folder_gives_regions_and_sheets_of_runs_in_natural_order() {
    let project = Project::with(&[
        "hero/walk10.png",
        "hero/walk2.png",
        "hero/Walk1.png",
        "level_3.png",
        "bg.png",
    ]);
    let packed = project.pack();
    let expected = [
        "BG: Region",
        "hero::WALK: Sheet",
        "hero::WALK1: Region",
        "hero::WALK2: Region",
        "hero::WALK10: Region",
        "LEVEL_3: Region",
    ];
    assert_eq!(packed.constants(), expected);
    assert_eq!(
        packed.sheet_frames("hero/Walk"),
        ["hero/Walk1.png", "hero/walk2.png", "hero/walk10.png"]
    );
    assert_eq!(packed.sheet("hero/Walk")["durations"], serde_json::json!([0.1, 0.1, 0.1]));
}

#[test]
fn runs_are_numbered_in_the_ways_that_tools_export_them() {
    let long = "n_100000000000000000000000.png";
    let names = [
        "Dead (9).png",
        "Dead (10).png",
        "01.png",
        "002.png",
        "a1@2x.png",
        "a2@2x.png",
        "n_99.png",
        long,
    ];
    let packed = Project::with(&names).pack();
    assert_eq!(["Dead", "frames", "a@2x", "n"].map(|run| packed.sheet_frames(run)).concat(), names);
}

#[test]
fn under_sprites_folders_are_sheets_or_groups() {
    let project = Project::with(&[
        "hero/run/b.png",
        "hero/run/a.png",
        "hero/idle.png",
        "hero/hit1.png",
        "hero/hit2.png",
        "foes/bat/fly/1.png",
        "fx/Boom (2x2).png",
    ]);
    let packed = project.run(project.bare_packer().sprites(project.art()));
    let sheets = ["foes::bat::FLY", "fx::BOOM", "hero::HIT", "hero::IDLE", "hero::RUN"];
    assert_eq!(packed.constants(), sheets.map(|name| format!("{name}: Sheet")));
    assert_eq!(packed.sheet_frames("hero/run"), ["hero/run/a.png", "hero/run/b.png"]);

    let packed = project.run(project.bare_packer().sprites(project.art().join("hero/run")));
    assert_eq!(packed.constants(), ["RUN: Sheet"]);
}

#[test]
fn under_tileset_every_image_is_one_region() {
    let project = Project::with(&["Blocks (2x2).png", "cave/rock1.png", "cave/rock2.png"]);
    project.file("nut.toml", "cell = 2");
    let packed = project.run(project.bare_packer().tileset(project.art()));
    let expected = [
        "BLOCKS_2X2: Region",
        "cave::ROCK1: Region",
        "cave::ROCK2: Region",
        "cave::ALL: Tileset",
        "ALL: Tileset",
    ];
    assert_eq!(packed.constants(), expected);
    assert_eq!(packed.report.frames, 3);
}

#[test]
fn several_inputs_each_become_a_module() {
    let project = Project::with(&["hero/PNG/idle.png", "foe/PNG/idle.png", "tiles/grass.png"]);
    let input = |name| project.art().join(name);
    let packed = project.run(
        project.bare_packer().tileset(input("tiles")).dir(input("hero/PNG")).dir(input("foe/PNG")),
    );
    let expected = [
        "foe_png::IDLE: Region",
        "hero_png::IDLE: Region",
        "tiles::GRASS: Region",
        "tiles::ALL: Tileset",
    ];
    assert_eq!(packed.constants(), expected);
    assert_eq!(packed.names(), ["foe_PNG/idle.png", "hero_PNG/idle.png", "grass.png"]);
    assert_mentions(&packed.warnings(), &["`idle.png`"]);
}

#[test]
fn an_input_inside_another_changes_only_how_it_is_read() {
    let project = Project::with(&["a.png", "run/x.png", "run/y.png"]);
    let packed = project.run(project.packer().sprites(project.art().join("run")));
    assert_eq!(
        (packed.constants(), packed.report.frames),
        (vec!["A: Region".into(), "RUN: Sheet".into()], 3)
    );
}

#[test]
fn strips_and_grids_are_cut_row_by_row_and_not_packed_whole() {
    let (project, grid) = (Project::new(), noise(12, 6, 1));
    let names =
        ["Run (4x3).png", "Mochi_Running (4 x 3).png", "Idle_(4 x 3).png", "Up (4×3) old.png"];
    names.iter().for_each(|name| project.image(name, &grid));
    let packed = project.pack();
    assert_eq!(
        packed.constants(),
        ["IDLE", "MOCHI_RUNNING", "RUN", "UP_OLD"].map(|name| format!("{name}: Sheet"))
    );
    assert_eq!(packed.report.frames, 24);
    assert_eq!(packed.pixels(packed.sheet_frames(names[0])[4]), grid.view(4, 3, 4, 3).to_image());
}

#[test]
fn a_cell_that_does_not_divide_leaves_the_image_whole_with_a_warning() {
    let packed = Project::with(&["House (3x4).png", "Zero (0x0).png"]).pack();
    assert_eq!(packed.constants(), ["HOUSE: Region", "ZERO: Region"]);
    assert_mentions(
        &packed.warnings(),
        &["House (3x4).png: cells of 3x4 do not divide its 4x4", "Zero"],
    );
}

#[test]
fn extensions_tell_files_apart_and_runs_give_way_to_files() {
    let project = Project::with(&[
        "a.png",
        "a.JPG",
        "walk.png",
        "walk1.png",
        "walk2.png",
        "b1.png",
        "b1.bmp",
        "b2.png",
        "b2.bmp",
        "a/c.png",
    ]);
    let constants = project.pack().constants();
    for expected in [
        "A_PNG: Region",
        "A_JPG: Region",
        "a::C: Region",
        "WALK: Region",
        "WALK_SHEET: Sheet",
        "B_PNG: Sheet",
        "B_BMP: Sheet",
    ] {
        assert!(constants.contains(&expected.into()), "{expected} is not in {constants:?}");
    }
}

#[test]
fn any_other_clash_names_both_files_and_shows_a_rename_that_works() {
    let project =
        Project::with(&["ui/big-box.png", "ui/BigBox.png", "Old Art/a.png", "old_art/a.png"]);
    let error = project.packer().pack().unwrap_err();
    assert_mentions(
        &error.to_string(),
        &["`big-box.png` and `BigBox.png`", "`BIG_BOX`", "`Old Art` and `old_art`"],
    );
    for problem in error.problems() {
        let text = problem.to_string();
        fs::write(
            problem.path().unwrap().with_file_name("nut.toml"),
            text.split_once('\n').unwrap().1,
        )
        .unwrap();
    }
    let expected = ["old_art::A", "old_art_alt::A", "ui::BIG_BOX", "ui::BIG_BOX_ALT"];
    assert_eq!(project.pack().constants(), expected.map(|name| format!("{name}: Region")));
}

#[test]
fn litter_and_empty_folders_are_passed_over() {
    let project = Project::with(&["A.PNG"]);
    let litter = [
        "Thumbs.db",
        ".DS_Store",
        "__MACOSX/a.png",
        "._A.PNG",
        "License.txt",
        "sheet.xml",
        "README",
        "src/a.psd",
        ".git/b.png",
    ];
    litter.iter().for_each(|name| project.file(name, "litter"));
    fs::create_dir_all(project.art().join("empty/too")).unwrap();
    let packed = project.pack();
    assert_eq!((packed.constants(), packed.warnings()), (vec!["A: Region".into()], String::new()));
    assert!(!packed.code.contains("pub mod"));
}

#[test]
fn images_that_are_left_out_get_a_warning() {
    let project = Project::new();
    project.file("scan.TIFF", "II*");
    assert_mentions(
        &project.pack().warnings(),
        &["scan.TIFF: this format is not read", "no images"],
    );
    project.assert_compiles("assert!(art::ATLAS.is_empty());");
}

#[cfg(unix)]
#[test]
fn links_are_followed_but_not_in_circles() {
    let project = Project::with(&["a/x.png", "b/y.png", "../outside/z.png"]);
    for (link, target) in [
        ("a/self", "."),
        ("a/up", "../.."),
        ("a/to_b", "../b"),
        ("b/to_a", "../a"),
        ("knot", "knot"),
        ("c", "../outside"),
    ] {
        std::os::unix::fs::symlink(target, project.art().join(link)).unwrap();
    }
    assert_eq!(
        project.pack().names(),
        ["a/to_b/y.png", "a/x.png", "b/to_a/x.png", "b/y.png", "c/z.png"]
    );
}

#[test]
fn folders_may_be_32_deep() {
    let project = Project::new();
    let deepest = "d/".repeat(32);
    project.file(&format!("{deepest}a.ase"), {
        use crate::support::aseprite::{file, frame, tags};
        file([1, 1], 32, 1, &[frame(1, &[tags(&[("t", 0, 0, 0)])])])
    });
    project.pack();
    assert_eq!(project.play("print!(\"{}\", art::ALL.walk().count());"), "35");
    project.image(&format!("{deepest}d/a.png"), &noise(1, 1, 0));
    assert_mentions(&project.error(), &["more than 32 folders deep"]);
}

#[cfg(unix)]
#[test]
fn too_many_files_are_refused_before_any_is_read() {
    // Links to one folder count each time, which spares making that many files.
    let project = Project::new();
    (0..400).for_each(|index| project.file(&format!("../set/{index}.png"), ""));
    for index in 0..250 {
        std::os::unix::fs::symlink("../set", project.art().join(index.to_string())).unwrap();
    }
    assert_eq!(
        project.error(),
        "there are more than 100000 images and folders, which is the limit"
    );
}

#[test]
fn the_rename_that_solves_a_clash_leaves_deeper_files_alone() {
    let project = Project::with(&["a b.png", "a_b.png", "deep/a b.png", "more/a_b.png"]);
    project.file("nut.toml", project.error().split_once('\n').unwrap().1);
    let expected = ["A_B", "A_B_ALT", "deep::A_B", "more::A_B"];
    assert_eq!(project.pack().constants(), expected.map(|name| format!("{name}: Region")));
}
