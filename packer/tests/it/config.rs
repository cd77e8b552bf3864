use image::{GenericImageView, Rgba, RgbaImage};
use serde_json::json;

use crate::support::{Project, assert_mentions, framed, noise, rect};

const SAMPLE: &str = r#"# Everything below here.
cell = [2, 4]
fps = 20
pivot = "bottom"

[files."Attack.png"]
rename = "slash"
pivot = [1, 1]
direction = "ping-pong"
events = { hit = 1, active = "0-1" }
boxes = [{ name = "blade", frames = 1, rect = [-1, 0.5, 3, 2] }]
sockets = [{ name = "hand", at = [2, 3] }]
"#;

fn project(toml: impl AsRef<[u8]>) -> Project {
    let project = Project::with(&["Attack.png", "deep/Idle.png"]);
    project.file("nut.toml", toml);
    project
}

#[test]
fn settings_apply_to_a_file_or_to_all_below() {
    let packed = project(SAMPLE).pack();
    assert_eq!(packed.constants(), ["SLASH: Sheet", "deep::IDLE: Sheet"]);
    let attack = json!({
        "path": "Attack.png", "direction": "ping-pong", "frames": ["Attack.png#0", "Attack.png#1"],
        "durations": [0.05, 0.05],
        "events": [{"name": "active", "frame": 0, "lastFrame": 1}, {"name": "hit", "frame": 1}]
    });
    assert_eq!(packed.sheet("Attack.png"), &attack);
    let [first, second, idle] =
        ["Attack.png#0", "Attack.png#1", "deep/Idle.png#1"].map(|name| packed.frame(name));
    assert_eq!(
        (&first["boxes"], &second["boxes"]),
        (&json!(null), &json!([{"name": "blade", "x": -1, "y": 0.5, "w": 3, "h": 2}]))
    );
    assert_eq!(first["sockets"], json!([{"name": "hand", "x": 2, "y": 3}]));
    assert_eq!(
        (&first["pivot"], &idle["pivot"]),
        (&json!({"x": 0.5, "y": 0.25}), &json!({"x": 0.5, "y": 1}))
    );
    assert_eq!(packed.warnings(), "");
}

#[test]
fn the_most_specific_setting_wins() {
    let project = Project::with(&[
        "a.png",
        "b (4x1).png",
        "c (4x1).png",
        "in/d.png",
        "in/e.png",
        "in/f.png",
        "by/g.png",
    ]);
    project.file("nut.toml", "cell = 2\n[files.c]\ncell = '1x1'\n[files.by]\ncell = false");
    project.file("in/nut.toml", "cell = [2, 4]\n[files.'f.png']\ncell = 4\n[files.'[ef]*']\ncell = 1\n[files.'e*']\ncell = [1, 2]");
    let packed = project.pack();
    let cells = |file: &str| packed.names().iter().filter(|name| name.starts_with(file)).count();
    assert_eq!(["a", "b ", "c", "in/d", "in/e", "in/f", "by/g"].map(cells), [4, 4, 16, 2, 8, 1, 1]);
}

#[test]
fn a_run_or_a_folder_of_frames_is_set_by_its_name() {
    let project = Project::with(&["walk/walk_1.png", "walk/walk_2.png"]);
    let toml = "[files.walk]\nrename = 'go'\ndurations = [0.5, 2]\nsockets = { name = 's', frames = 1, at = [0, 0] }";
    project.file("nut.toml", toml);
    for (packer, sheet, constant) in [
        (project.packer(), "walk/walk", "go::GO: Sheet"),
        (project.bare_packer().sprites(project.art()), "walk", "GO: Sheet"),
    ] {
        let packed = project.run(packer);
        assert_eq!(
            (packed.constants()[0].as_str(), &packed.sheet(sheet)["durations"]),
            (constant, &json!([0.5, 2]))
        );
        assert!(packed.frames().map(|(_, frame)| frame["sockets"].is_array()).eq([false, true]));
    }
}

#[test]
fn exclusions_take_names_paths_and_wildcards() {
    let project = Project::with(&[
        "a.png",
        "x/a_sheet.png",
        "x/b.png",
        "y/b.png",
        "old/c.png",
        "x/p[1].png",
        "x/p1.png",
    ]);
    project.file("old/broken.png", "never read");
    project.file("nut.toml", r#"exclude = ["*_sheet.png", 'y\b.png', "old/", "p[1]*"]"#);
    assert_eq!(project.pack().names(), ["x/b.png", "x/p1.png", "a.png"]);
}

#[test]
fn nine_slice_frames_and_those_that_ask_are_not_trimmed() {
    let project = Project::new();
    ["panel.png", "whole.png", "cut.png"]
        .iter()
        .for_each(|name| project.image(name, &framed(&noise(2, 2, 0), [3, 3], [9, 9])));
    project.file("nut.toml", "files.panel.nine_slice = [1, 2, 3, 4]\nfiles.whole.trim = false");
    let packed = project.pack();
    assert_eq!(packed.frame("panel.png")["scale9Borders"], json!({"x": 1, "y": 2, "w": 5, "h": 3}));
    assert!(packed.frames().map(|(_, frame)| frame["trimmed"] == true).eq([true, false, false]));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = project(SAMPLE).pack().code;
    let utf16 = format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")).into_bytes(),
        SAMPLE.replace('\n', "\r").into_bytes(),
        utf16,
    ] {
        assert_eq!(project(saved).pack().code, clean);
    }
}

#[test]
fn a_mistake_gives_its_line_and_the_way_out() {
    let mistakes = [
        ("\npivto = [0, 0]", "nut.toml:2: unknown key `pivto`; did you mean `pivot`?"),
        ("cell_size = 2", "did you mean `cell`?"),
        ("frame-rate = 2", "did you mean `fps`?"),
        ("FPS = 2", "did you mean `fps`?"),
        ("[file.a]", "did you mean `files`?"),
        ("zzz = 2", "the keys here are cell, pivot"),
        (
            "[files.a]\nboxes = [{ name = 'a', rekt = 1 }]",
            "nut.toml:2: unknown key `rekt`; did you mean `rect`?",
        ),
        ("[files.Attack.png]\nfps = 1", "needs quotes: [files.\"Attack.png\"]"),
        ("[files.a]\nexclude = 'b'", "above the first [files] table"),
        ("cell = [0, 2]", "`cell` must be [width, height]"),
        ("pivot = 'middle-ish'", "\"bottom-left\""),
        ("pivot = [nan, 0]", "`pivot` must be"),
        ("fps =\u{a0}12", "no-break space"),
        ("fps = 12,5", "in `fps = 12,5`"),
        ("fps = 1\ndurations = [1]", "contradict"),
        ("trim = true\nnine_slice = 1", "contradicts"),
        ("companions.'../x' = '_n'", "must be named with"),
        ("events.hit = '3-1'", "`hit` must be a frame"),
        (
            "cell = 2\nevents.hit = 4",
            "Attack.png: nut.toml puts the event `hit` on frame 4, but the frames are 0 to 3",
        ),
        ("sockets = { name = 's', frames = 1, at = [0, 0] }", "the socket `s` on frame 1"),
        ("cell = 2\ndurations = [1]", "1 durations for 4 frames"),
        ("nine_slice = 3", "do not fit in 4x4"),
    ];
    for (toml, message) in mistakes {
        assert_mentions(&project(toml).error(), &[message]);
    }
    assert_eq!(project("fsp = 1\ntrim = 2\n[files.a]\ncel = 1").error().lines().count(), 3);
}

#[test]
fn a_table_that_matches_nothing_gets_a_warning() {
    let warnings = project("\n[files.'Atack.png']\nfps = 1").pack().warnings();
    assert_mentions(
        &warnings,
        &["nut.toml:2: nothing is called `Atack.png`; did you mean `Attack.png`?"],
    );
}

#[test]
fn a_companion_goes_to_the_same_place_on_its_own_page() {
    let (project, color) = (Project::new(), framed(&noise(3, 2, 1), [1, 2], [6, 6]));
    let mask = RgbaImage::from_fn(6, 6, |x, y| Rgba([x as u8, y as u8, 0, 0]));
    ["a.png", "b.png", "c.png"].iter().for_each(|name| project.image(name, &color));
    project.image("a_n.png", &noise(6, 6, 2));
    project.image("a-mask.png", &mask);
    project.image("b_n.png", &noise(6, 6, 3));
    project.image("north_n.png", &color);
    project.file("nut.toml", "[companions]\nnormal = '_n'\nmask = '-mask'");
    let packed = project.pack();
    assert_eq!(packed.names(), ["a.png", "b.png", "c.png", "north_n.png"]);
    assert_mentions(&packed.warnings(), &["north_n.png: there is no `north`"]);
    assert_eq!(packed.json["textures"][0]["normalMap"], "art-0.normal.png");

    let flat = RgbaImage::from_pixel(6, 6, Rgba([128, 128, 255, 254]));
    let cases = [
        ("a.png", "normal", noise(6, 6, 2)),
        ("b.png", "normal", noise(6, 6, 3)),
        ("c.png", "normal", flat),
        ("a.png", "mask", mask),
    ];
    for (name, kind, source) in cases {
        let page =
            image::open(project.out().join(format!("art-0.{kind}.png"))).unwrap().into_rgba8();
        let [x, y, width, height] = rect(&packed.frame(name)["frame"]);
        assert_eq!(
            page.view(x, y, width, height).to_image(),
            source.view(1, 2, 3, 2).to_image(),
            "{kind} of {name}"
        );
    }
    project.image("b_n.png", &noise(5, 6, 3));
    assert_mentions(&project.error(), &["b_n.png: it is 5x6, but b.png is 6x6"]);
}

#[test]
fn two_stars_also_work_as_part_of_a_name() {
    let project = Project::with(&["a.png", "a_old.png", "ui/b.png", "ui/deep/c.png", "x1y.png"]);
    project.file("nut.toml", r#"exclude = ["**_old.png", "ui/**.png", "x**y"]"#);
    assert_eq!(project.pack().names(), ["a.png"]);
}

#[test]
fn an_event_that_reaches_no_sheet_gets_a_warning() {
    let project = Project::with(&["uncut.png", "w1.png", "w2.png", "hit1.png", "hit2.png"]);
    let tables = ["uncut", "w2", "hit"].map(|name| format!("files.{name}.events.on_{name} = 1"));
    project.file("nut.toml", tables.join("\n"));
    let packed = project.pack();
    assert_mentions(&packed.warnings(), &["uncut.png", "`on_uncut`", "w2.png", "`on_w2`"]);
    assert_eq!(packed.report.warnings.len(), 2);
}

#[test]
fn a_pivot_that_looks_like_a_share_gets_a_warning() {
    let project = Project::with(&["a.png"]);
    for (pivot, warns) in [("[0.5, 1]", true), ("[0, 0]", false), ("[0.5, 3]", false)] {
        project.file("nut.toml", format!("pivot = {pivot}"));
        assert_eq!(project.pack().warnings().contains("is in pixels"), warns, "{pivot}");
    }
}
