//! Each limit is passed by a file that states large sizes, and holds little.

use std::fs::File;

use image::{ImageFormat, RgbaImage};
use nut_model::Mode;
use nut_packer::Baker;
use serde_json::json;

use super::generate::Gltf;
use crate::support::{Project, assert_mentions, encode};

#[test]
fn a_buffer_past_the_limit_on_source_bytes_is_not_read() {
    let project = Project::new();
    project.file("model.gltf", Gltf::triangle().text(Some("huge.bin")));
    File::create(project.path("art/huge.bin")).unwrap().set_len(1 << 30).unwrap();
    let error = Baker::new(project.path("art/model.gltf")).bake().unwrap_err();
    assert_mentions(&error.to_string(), &["huge.bin", "limit of 1 GiB"]);
}

#[test]
fn too_many_triangles_or_primitives_are_refused() {
    let mut gltf = Gltf::triangle();
    gltf.indices(0..3);
    gltf.json["accessors"][1]["count"] = (3 * ((1 << 20) + 1)).into();
    assert_mentions(&gltf.error(None), &["limit of 1048576 triangles"]);

    let mut gltf = Gltf::triangle();
    gltf.json["meshes"][0]["primitives"] = vec![gltf.primitive().clone(); 257].into();
    gltf.json["nodes"] = vec![json!({"mesh": 0}); 256].into();
    assert_mentions(&gltf.error(None), &["limit of 65536 primitives"]);
}

#[test]
fn too_many_morph_targets_are_refused_also_on_nodes_outside_the_scene() {
    let mut gltf = Gltf::triangle();
    gltf.primitive()["targets"] = vec![json!({}); 4097].into();
    gltf.json["accessors"][0]["count"] = 4098.into();
    assert_mentions(&gltf.error(None), &["limit of 16777216 vertices times morph targets"]);

    gltf.json["accessors"][0]["count"] = 3.into();
    gltf.json["nodes"] = vec![json!({"mesh": 0}); 4096].into();
    gltf.json["scenes"] = json!([{"nodes": [0]}]);
    assert_mentions(&gltf.error(None), &["limit of 16777216 nodes times morph targets"]);
}

#[test]
fn too_many_bones_are_refused_in_bone_mode() {
    let mut gltf = Gltf::triangle();
    let joints = [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]];
    gltf.influences(0, &joints, &[[0.25; 4]; 3]);
    gltf.skin(vec![json!({}); 12]);
    // The joints of each skin are bones of their own.
    for _ in 0..65536 / 12 {
        let skin = gltf.push("skins", gltf.json["skins"][0].clone());
        gltf.push("nodes", json!({"mesh": 0, "skin": skin}));
    }
    assert_mentions(&gltf.error(Mode::Bone), &["more than 65536 bones"]);
}

#[test]
fn textures_past_the_limit_on_their_bytes_are_refused() {
    let mut gltf = Gltf::triangle();
    let view = gltf.view(&encode(RgbaImage::new(2048, 2048), ImageFormat::Png));
    let mut primitives = Vec::new();
    for _ in 0..9 {
        gltf.textured(json!({"bufferView": view}));
        primitives.push(gltf.primitive().clone());
    }
    gltf.json["meshes"][0]["primitives"] = primitives.into();
    assert_mentions(&gltf.error(None), &["limit of 128 MiB"]);
}
