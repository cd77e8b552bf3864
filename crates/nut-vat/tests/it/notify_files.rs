use nut_vat::Visual;

use crate::rig::{model, model_of, square, visual};

const VERSION_1: &str = "\
version 1

[run]
step 0.25, 0.75   # left, then right
swing 0.2 .. 0.5
";

fn spell(visual: &Visual, clip: &str) -> String {
    let notifies = visual.clip(clip).unwrap().notifies();
    notifies.map(|(name, seconds)| format!("{name} {seconds:?}")).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_file_reads_the_same_however_it_was_typed_or_saved() {
    let variants = [
        VERSION_1.into(),
        format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")),
        VERSION_1.replace('\n', "\r"),
        VERSION_1.replace(' ', "\t"),
        VERSION_1.replace(' ', "\u{a0}"),
        "[ Run ] // [sic]\n  step = 25%; 750 ms\n\"swing\": 20-50%".into(),
        "Version: 1\n[\"run\"]\nstep .25S\n[idle]\n[run]\nswing 2f to 5 frames\nstep 0.75,".into(),
        "[run]\nstep 0.25,0.75\nswing 0.2–0.5".into(),
    ];
    for text in variants {
        let expected = "swing 0.2..0.5, step 0.25..0.25, step 0.75..0.75";
        assert_eq!(spell(&visual(&text), "run"), expected, "{text:?}");
    }
}

#[test]
fn names_may_hold_spaces_and_signs_and_a_rounded_end_is_the_end() {
    let model = model_of(square(), &[("Rig|Walk #2 [v3]", 0.667)]);
    let text = "[Rig|Walk #2 [v3]] # new\nleft foot = 0.67\nlast 7f";
    let visual = Visual::new("walker", model, text).unwrap();
    assert_eq!(spell(&visual, "Rig|Walk #2 [v3]"), "left foot 0.667..0.667, last 0.667..0.667");
}

#[test]
fn a_mistake_gives_its_line_and_its_cause() {
    let crowded = format!("[run]{}", "\nstep 0".repeat(1000));
    let cases = [
        ("\n[atack]", r#"line 2: the model has no clip "atack"; the nearest is "attack""#),
        ("version 2", "line 1: version 2 is newer"),
        ("version one", "is not a version"),
        ("step 0.1", "is in no clip"),
        ("[run", "stands alone"),
        ("[run]\nstep", "line 2: expected a name and a time"),
        ("[run]\nstep 0,5", "write a decimal point"),
        ("[run]\nstep -0.5", "expected a time"),
        ("[run]\nstep NaN", "expected a time"),
        ("[run]\nstep 0.1 ..", "expected a time"),
        ("[run]\nstep 12", r#"12 s is past the end of "run", at 1 s"#),
        ("[run]\nstep 1 min", "is not a unit"),
        ("[run]\nswing 0.5 .. 0.2", "must end after it starts"),
        (&crowded, "line 258: a clip may have up to 256"),
        (&"[".repeat(1 << 20), "up to 4096 bytes"),
    ];
    for (text, expected) in cases {
        let error = Visual::new("square", model(), text).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}
