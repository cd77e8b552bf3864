use nut_math::Rng;
use nut_packer::Baker;
use serde_json::{Value, json};

use super::generate::{Gltf, data_uri};
use crate::support::{Project, assert_mentions, encode, noise};

/// Has a little of everything.
fn sample() -> Gltf {
    let mut gltf = Gltf::rising(&["up"]);
    gltf.indices(0..3);
    gltf.influences(0, &[[0, 1, 0, 0]; 3], &[[0.5, 0.5, 0.0, 0.0]; 3]);
    gltf.skin([json!({"children": [2]}), json!({"scale": [1, 2, 1]})]);
    gltf.primitive()["targets"] = json!([{"POSITION": 0}]);
    gltf.track(0, (0, "weights"), "CUBICSPLINE", &[0.0, 0.2], &[[1.0]; 6]);
    let view = gltf.view(&encode(noise(2, 2, 0), image::ImageFormat::Png));
    gltf.textured(json!({"bufferView": view}));
    gltf.json["scenes"] = json!([{"nodes": [0, 1]}]);
    gltf.json["extensionsRequired"] = json!([]);
    gltf
}

#[test]
fn a_file_that_cannot_be_baked_is_named_with_the_cause() {
    let primitive = "/meshes/0/primitives/0";
    let cases = [
        (
            "/extensionsRequired",
            json!(["KHR_draco_mesh_compression"]),
            "requires KHR_draco_mesh_compression",
        ),
        ("/asset/version", json!("1.0"), "glTF 1.0"),
        ("/nodes/0/mesh", json!(7), "mesh 7, which does not exist"),
        ("/nodes/0/mesh", json!("one"), "at line"),
        ("/nodes/0/mesh", json!(0.5), "at line"),
        ("/nodes/2", json!({"children": [1]}), "its own ancestor"),
        ("/nodes/1/children", json!([2, 2]), "two parents"),
        ("/nodes/2/scale", json!([3e38, 3e38, 3e38]), "infinity"),
        ("/nodes", json!(vec![json!({}); 65537]), "limit of 65536 nodes"),
        ("/scenes/0/nodes", json!([1]), "no triangles"),
        ("/skins/0/joints", json!([1]), "joint 1"),
        ("/accessors/0/count", json!(4_000_000_000_u32), "limit of 1048576 vertices"),
        ("/accessors/1/count", json!(4_000_000_000_u32), "limit of 134217728 numbers"),
        ("/accessors/0/count", json!(4), "past the end"),
        ("/accessors/0/type", json!("VEC2"), "VEC2"),
        ("/accessors/2/count", json!(1), "clip `up`: the values of node 0"),
        ("/bufferViews/0/byteLength", json!(1 << 20), "too short"),
        (&format!("{primitive}/attributes"), json!({"POSITION": 0, "JOINTS_0": 4}), "no WEIGHTS_0"),
        (
            &format!("{primitive}/attributes"),
            json!({"POSITION": 0, "NORMAL": 2}),
            "2 values of NORMAL",
        ),
        ("/images/0", json!({"uri": "lost.png"}), "lost.png"),
        ("/images/0", json!({"uri": "C:\\art\\skin.png"}), "not a relative path"),
        ("/images/0", json!({"uri": "."}), "not a file"),
        ("/images/0", json!({"uri": "data:;base64,?"}), "base64"),
        ("/images/0", json!({"uri": data_uri(b"no picture")}), "image 0"),
    ];
    for (pointer, value, cause) in cases {
        let mut gltf = sample();
        *gltf.json.pointer_mut(pointer).unwrap() = value;
        assert_mentions(&gltf.error(None), &["model.glb: ", cause]);
    }
}

#[test]
fn impossible_numbers_are_refused() {
    let cases =
        [([1.0, 0.0], "order"), ([0.0, f32::NAN], "not finite"), ([0.0, 1e30], "limit is 65536")];
    for (times, cause) in cases {
        let mut gltf = Gltf::triangle();
        gltf.track(0, (0, "scale"), "LINEAR", &times, &[[1.0; 3]; 2]);
        assert_mentions(&gltf.error(None), &[cause]);
    }
    let mut gltf = Gltf::triangle();
    for fps in [0.0, -1.0, 1001.0, f32::NAN] {
        let error = gltf.bake_with(|baker| baker.fps(fps)).unwrap_err();
        assert_mentions(&error.to_string(), &["from 1 to 1000"]);
    }
    gltf.indices([0, 1, 3]);
    assert_mentions(&gltf.error(None), &["vertex 3"]);
}

#[test]
fn a_missing_foreign_or_truncated_file_is_an_error() {
    let (project, glb) = (Project::new(), sample().glb());
    let error = || Baker::new(project.path("art/a.glb")).bake().unwrap_err().to_string();
    assert_mentions(&error(), &["a.glb: cannot read it"]);
    project.file("a.glb", "Kaydara FBX Binary");
    assert_mentions(&error(), &["not a glTF file"]);
    project.file("a.glb", "version https://git-lfs.github.com/spec/v1\n");
    assert_mentions(&error(), &["git lfs pull"]);
    for length in (4..glb.len()).step_by(61) {
        project.file("a.glb", &glb[..length]);
        assert_mentions(&error(), &["cut short"]);
    }
}

fn numbers(json: &mut Value) -> Vec<&mut Value> {
    match json {
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(members) => members.values_mut().flat_map(numbers).collect(),
        Value::Number(_) => vec![json],
        _ => Vec::new(),
    }
}

#[test]
fn no_change_to_a_files_numbers_makes_the_baker_panic() {
    let (mut rng, sample) = (Rng::new(7), sample());
    let mut baked = 0;
    for _ in 0..600 {
        let mut gltf = sample.clone();
        let mut numbers = numbers(&mut gltf.json);
        let at = rng.range(0..numbers.len());
        *numbers[at] =
            (*rng.pick(&[0, 1, 2, 3, 5, 8, 5121, 5126, 1 << 31, u64::MAX]).unwrap()).into();
        if rng.chance(0.3) {
            let at = rng.range(0..gltf.buffer.len());
            gltf.buffer[at] = rng.bits() as u8;
        }
        baked += usize::from(gltf.bake_with(|baker| baker.fps(5.0)).is_ok());
    }
    assert!((50..550).contains(&baked), "{baked}");
}
