use std::fs;

use image::ImageFormat;
use nut_packer::Baker;
use serde_json::json;

use super::assert_pose;
use super::generate::{Gltf, TRIANGLE, data_uri};
use crate::support::{Project, assert_mentions, encode, noise};

#[test]
fn every_way_to_store_a_model_bakes_to_the_same_bytes() {
    let (project, picture) = (Project::new(), noise(3, 2, 0));
    let png = encode(picture.clone(), ImageFormat::Png);
    let [mut inside, mut embedded, mut outside, mut webp] = [(); 4].map(|()| Gltf::rising(&["up"]));
    let view = inside.view(&png);
    inside.textured(json!({"bufferView": view}));
    embedded.textured(json!({"uri": data_uri(&png)}));
    outside.textured(json!({"uri": "maps\\100%25.png"}));
    webp.textured(json!({"uri": data_uri(&encode(picture.clone(), ImageFormat::WebP))}));
    webp.json["textures"][0] = json!({"extensions": {"EXT_texture_webp": {"source": 0}}});
    project.file("maps/100%25.png", &png);
    project.file("my model é.bin", &outside.buffer);

    let text = embedded.text(Some(&data_uri(&embedded.buffer)));
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let loose = text.replace(": 0,", ": 0.0,").replace("\"count\": 3", "\"count\": 3e0");
    let loose = loose.replace("\"mesh\": 0", "\"mesh\": 0.0, \"children\": null");
    let files = [
        loose.into_bytes(),
        inside.glb(),
        webp.glb(),
        text.into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.into_bytes(),
        outside.text(Some("my%20model%20%C3%A9.bin")).into_bytes(),
    ];
    let expected = inside.bake(None);
    assert_eq!(expected.mesh().textures[0].rgba, picture.into_raw());
    for file in files {
        project.file("model.gltf", file);
        let baked = Baker::new(project.path("art/model.gltf")).bake().unwrap();
        assert_eq!(baked.model.to_bytes(), expected.to_bytes());
    }
}

#[test]
fn accessors_may_be_strided_quantised_or_sparse() {
    let mut gltf = Gltf::triangle();
    gltf.json["extensionsRequired"] = json!(["KHR_mesh_quantization"]);
    let shorts = [7, 0, 0, 0, 7, 32767, 0, 0, 7, 0, -32768, 0].map(i16::to_le_bytes);
    let strided = gltf.accessor("VEC3", 5122, 3, shorts.as_flattened());
    gltf.json["bufferViews"][strided]["byteStride"] = 8.into();
    gltf.json["accessors"][strided]["byteOffset"] = 2.into();
    gltf.json["accessors"][strided]["normalized"] = true.into();
    gltf.primitive()["attributes"]["POSITION"] = strided.into();
    assert_pose(&gltf.bake(None), 0.0, &[[0.0; 3], [1.0, 0.0, 0.0], [0.0, -1.0, 0.0]]);

    let indices = json!({"bufferView": gltf.view(&[1, 2]), "componentType": 5121});
    let sparse =
        json!({"count": 2, "indices": indices, "values": {"bufferView": 0, "byteOffset": 12}});
    gltf.json["accessors"][strided] =
        json!({"type": "VEC3", "componentType": 5126, "count": 3, "sparse": sparse});
    assert_pose(&gltf.bake(None), 0.0, &TRIANGLE);
}

#[test]
fn writing_replaces_only_a_baked_model_and_leaves_nothing_else_behind() {
    let project = Project::new();
    let baked = Gltf::triangle().bake_with(|baker| baker).unwrap();
    let path = project.out().join("model.nutvat");
    baked.write(&path).unwrap();
    assert_eq!(baked.write(&path).unwrap(), baked.model.to_bytes().len());
    assert_eq!(project.snapshot(), [("model.nutvat".into(), baked.model.to_bytes())].into());

    fs::write(&path, "my notes").unwrap();
    assert_mentions(
        &baked.write(&path).unwrap_err().to_string(),
        &["model.nutvat", "will not replace"],
    );
    assert_mentions(&baked.write(path.join("below")).unwrap_err().to_string(), &["cannot write"]);
    assert_eq!(project.snapshot(), [("model.nutvat".into(), b"my notes".into())].into());
}
