use nut_draw::ModelId;
use nut_math::Vec2;
use nut_math::glam::Mat4;
use nut_model::{Clip, EmbeddedModel, Mesh, Mode, Model};
use nut_vat::Visual;

use crate::support::{Shelf, write};

fn model(seconds: f32) -> Model {
    let (mesh, clips) = (Mesh::quad(Vec2::ZERO, Vec2::ONE), vec![Clip::new("run", seconds, 10.0)]);
    Model::rigid(mesh, Mode::Bone, clips, |_, _| Mat4::IDENTITY).unwrap()
}

fn shelf() -> Shelf {
    let shelf = Shelf::new();
    write(&shelf.path("cast/fox.nutvat"), model(1.0).to_bytes());
    shelf
}

/// The length of the clip, and the time of its step.
fn times(visual: &Visual) -> (f32, Option<f32>) {
    let run = visual.clip("run").unwrap();
    (run.duration(), run.notify("step").map(|seconds| seconds.start))
}

#[test]
fn a_model_and_the_notifies_beside_it_reload_and_a_broken_file_keeps_the_old() {
    let mut shelf = shelf();
    assert_eq!(times(&shelf.assets.model("cast/fox.nutvat").unwrap()), (1.0, None));
    let utf16 = "\u{feff}[run]\r\nstep 75%".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let edits = [
        ("cast/fox.notifies", b"[run]\nstep 0.5".to_vec(), 0, (1.0, Some(0.5))),
        ("cast/fox.notifies", b"[rum]\nstep 0.25".to_vec(), 1, (1.0, Some(0.5))),
        ("cast/fox.notifies", utf16, 0, (1.0, Some(0.75))),
        ("cast/fox.nutvat", model(2.0).to_bytes(), 0, (2.0, Some(1.5))),
        ("cast/fox.nutvat", b"glTF".to_vec(), 1, (2.0, Some(1.5))),
    ];
    for (name, bytes, errors, expected) in edits {
        write(&shelf.path(name), bytes);
        assert_eq!(shelf.assets.reload().errors.len(), errors);
        assert_eq!(times(&shelf.assets.model("cast/fox.nutvat").unwrap()), expected);
        let drawn = shelf.assets.resources.models.model(ModelId::named("cast/fox.nutvat")).unwrap();
        assert_eq!(drawn.clips()[0].duration(), expected.0);
    }
}

#[test]
fn a_mistake_names_its_file_and_a_notify_its_line_and_the_nearest_clip() {
    let mut shelf = shelf();
    write(&shelf.path("cast/fox.notifies"), "version 1\n[rnu]");
    let error = shelf.assets.model("cast/fox.nutvat").unwrap_err().to_string();
    assert!(error.contains(r#"fox.notifies", line 2"#) && error.contains(r#"is "run""#), "{error}");
    write(&shelf.path("Fox.glb"), "glTF");
    let error = shelf.assets.model("Fox.glb").unwrap_err().to_string();
    assert!(error.contains("Fox.glb") && error.contains("nut-packer vat"), "{error}");
}

#[test]
fn an_embedded_model_takes_the_notifies_that_are_named_after_its_source() {
    let mut shelf = Shelf::new();
    let embedded =
        Box::leak(Box::new(EmbeddedModel::v1("Fox.glb", model(1.0).to_bytes().leak(), &[])));
    write(&shelf.path("Fox.notifies"), "[run]\nstep 0.5");
    assert_eq!(times(&shelf.assets.embedded_model(embedded).unwrap()), (1.0, Some(0.5)));
}

#[test]
fn an_added_model_takes_the_place_of_any_of_its_name() {
    let mut shelf = shelf();
    shelf.assets.model("cast/fox.nutvat").unwrap();
    for (name, seconds) in [("cast/fox.nutvat", 2.0), ("made", 3.0), ("made", 4.0)] {
        shelf.assets.add_model(name, model(seconds), "[run]\nstep 1").unwrap();
        assert_eq!(times(&shelf.assets.model(name).unwrap()), (seconds, Some(1.0)));
    }
    assert_eq!(shelf.assets.models().count(), 2);
}
