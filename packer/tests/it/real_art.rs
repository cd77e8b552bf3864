//! Third-party packs, found through `NUT_TEST_DATA`. Each test is skipped where they are absent.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use image::GenericImageView;

use crate::support::{Packed, Project, as_seen, rect};

fn assets(folder: &str) -> Option<PathBuf> {
    test_data(&format!("assets/{folder}"))
}

pub fn test_data(folder: &str) -> Option<PathBuf> {
    let data = env::var_os("NUT_TEST_DATA").unwrap_or_else(|| "../shared".into());
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(data).join(folder);
    if !path.is_dir() {
        // Not `eprintln!`, whose text the test harness hides when a test passes.
        let _ = writeln!(std::io::stderr(), "skipped: {} is absent", path.display());
    }
    path.is_dir().then_some(path)
}

fn pngs(root: &Path, below: &str) -> Vec<String> {
    let entry = |entry: std::io::Result<fs::DirEntry>| {
        let name = format!("{below}{}", entry.unwrap().file_name().display());
        if root.join(&name).is_dir() { pngs(root, &format!("{name}/")) } else { vec![name] }
    };
    fs::read_dir(root.join(below))
        .unwrap()
        .flat_map(entry)
        .filter(|name| name.ends_with(".png"))
        .collect()
}

/// Packs `root`, and checks every PNG in it against the pages and the code against clippy.
fn pack_and_verify(root: &Path) -> Packed {
    let project = Project::new();
    let packed = project.run(project.bare_packer().dir(root));
    packed.assert_apart(2);
    let names = packed.names();
    for name in pngs(root, "") {
        let source = image::open(root.join(&name)).unwrap();
        let samples = source.to_rgba16().iter().map(|sample| (sample >> 8) as u8).collect();
        let source =
            as_seen(image::RgbaImage::from_raw(source.width(), source.height(), samples).unwrap());
        let cells = if names.contains(&name.as_str()) {
            vec![name.as_str()]
        } else {
            packed.sheet_frames(&name)
        };
        let [_, _, width, height] = rect(&packed.frame(cells[0])["sourceSize"]);
        let columns = source.width() / width;
        assert_eq!(cells.len() as u32, columns * source.height() / height, "{name}");
        for (cell, index) in cells.into_iter().zip(0..) {
            let expected =
                source.view(index % columns * width, index / columns * height, width, height);
            assert!(packed.pixels(cell) == expected.to_image(), "{cell}");
        }
    }
    project.assert_compiles("");
    packed
}

#[test]
fn strips_items_and_the_png_suite_come_back_and_compile() {
    let counts = [
        ("sprites/grafxkid-strips", 590),
        ("sprites/kenney-generic-items", 329),
        ("sprites/martial-hero", 17),
        ("png", 161),
    ];
    for (folder, frames) in counts {
        let Some(root) = assets(folder) else { return };
        assert_eq!(pack_and_verify(&root).report.frames, frames);
    }
}

#[test]
fn the_platformers_walk_is_one_sheet_in_order() {
    let Some(root) = assets("sprites/kenney-platformer-art-deluxe") else { return };
    let walk = "Base pack/Player/p1_walk/PNG/p1_walk";
    let expected: Vec<_> = (1..=11).map(|number| format!("{walk}{number:02}.png")).collect();
    assert_eq!(pack_and_verify(&root).sheet_frames(walk), expected);
}

#[test]
fn the_martial_heroes_are_cut_by_one_line_of_settings() {
    let Some(root) = assets("sprites/martial-hero") else { return };
    let copy = Project::new();
    pngs(&root, "").iter().for_each(|name| copy.file(name, fs::read(root.join(name)).unwrap()));
    copy.file("nut.toml", "cell = [200, 200]");
    assert_eq!(
        pack_and_verify(&copy.art()).sheet_frames("Martial Hero/Sprites/Attack1.png").len(),
        6
    );
}

#[test]
fn aseprite_frames_match_the_editors_own_exports() {
    let Some(root) = assets("aseprite") else { return };
    let packed = pack_and_verify(&root);
    // The one reference that is left out is a strip of the numbered ones.
    let references: Vec<_> =
        pngs(&root, "").into_iter().filter(|name| !name.ends_with("layers_and_tags.png")).collect();
    assert_eq!(references.len(), 17);
    for reference in references {
        let stem = reference.trim_end_matches(".png");
        let numbered = stem
            .rsplit_once('_')
            .and_then(|(file, number)| Some((file, number.parse::<u32>().ok()?)));
        let frame = numbered.map_or(format!("{stem}.aseprite"), |(file, number)| {
            format!("{file}.aseprite#{}", number - 1)
        });
        assert!(packed.pixels(&frame) == packed.pixels(&reference), "{frame}");
    }
    assert_eq!(
        ["T1", "T3", "T2"].map(|tag| packed
            .sheet_frames(&format!("asefile/layers_and_tags.aseprite#{tag}"))
            .len()),
        [2, 3, 1]
    );
}

#[test]
fn pages_are_no_larger_than_the_best_of_free_tex_packer() {
    for (folder, best) in
        [("kenney-generic-items", 6_658_978), ("kenney-platformer-art-deluxe", 13_500_149)]
    {
        let Some(root) = assets(&format!("sprites/{folder}")) else { return };
        let report = Project::new().bare_packer().tileset(root).extrude(0).check().unwrap();
        assert!(report.area() <= best, "{folder}: {report}");
    }
}
