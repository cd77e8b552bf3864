//! Writes glTF files.

use base64::prelude::{BASE64_STANDARD, Engine};
use glam::Vec3;
use nut_model::{Mode, Model};
use nut_packer::{Baked, Baker, Error};
use serde_json::{Value, json};

use crate::support::Project;

pub const TRIANGLE: [Vec3; 3] = [Vec3::ZERO, Vec3::X, Vec3::Y];

#[derive(Clone)]
pub struct Gltf {
    pub json: Value,
    pub buffer: Vec<u8>,
}

impl Gltf {
    /// Node 0 shows mesh 0, which has `positions` and nothing else. There is no scene.
    pub fn with(positions: &[Vec3]) -> Self {
        let json = json!({
            "asset": {"version": "2.0"},
            "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{}]}],
        });
        let mut gltf = Self { json, buffer: Vec::new() };
        gltf.attribute("POSITION", &positions.iter().map(Vec3::to_array).collect::<Vec<_>>());
        gltf
    }

    pub fn triangle() -> Self {
        Self::with(&TRIANGLE)
    }

    /// The triangle, which rises by 1 in a second in each clip.
    pub fn rising(clips: &[&str]) -> Self {
        let mut gltf = Self::triangle();
        for (clip, name) in clips.iter().enumerate() {
            gltf.push("animations", json!({"name": name}));
            gltf.track(
                clip,
                (0, "translation"),
                "LINEAR",
                &[0.0, 1.0],
                &[[0.0; 3], [0.0, 1.0, 0.0]],
            );
        }
        gltf
    }

    pub fn primitive(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    pub fn push(&mut self, list: &str, item: Value) -> usize {
        append(&mut self.json[list], item)
    }

    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({"buffer": 0, "byteOffset": self.buffer.len(), "byteLength": bytes.len()});
        self.buffer.extend(bytes);
        self.buffer.resize(self.buffer.len().next_multiple_of(4), 0);
        self.push("bufferViews", view)
    }

    pub fn accessor(&mut self, kind: &str, component: u32, count: usize, bytes: &[u8]) -> usize {
        let view = self.view(bytes);
        self.push(
            "accessors",
            json!({"bufferView": view, "type": kind, "componentType": component, "count": count}),
        )
    }

    pub fn floats<const N: usize>(&mut self, items: &[[f32; N]]) -> usize {
        let kind = match N {
            1 => "SCALAR".into(),
            16 => "MAT4".into(),
            _ => format!("VEC{N}"),
        };
        let bytes: Vec<_> =
            items.iter().flatten().flat_map(|number| number.to_le_bytes()).collect();
        self.accessor(&kind, 5126, items.len(), &bytes)
    }

    pub fn attribute<const N: usize>(&mut self, name: &str, items: &[[f32; N]]) {
        self.primitive()["attributes"][name] = self.floats(items).into();
    }

    pub fn indices(&mut self, indices: impl IntoIterator<Item = usize>) {
        let bytes: Vec<_> = indices.into_iter().flat_map(|at| (at as u16).to_le_bytes()).collect();
        self.primitive()["indices"] = self.accessor("SCALAR", 5123, bytes.len() / 2, &bytes).into();
    }

    pub fn influences(&mut self, set: usize, joints: &[[u8; 4]], weights: &[[f32; 4]]) {
        let joints = self.accessor("VEC4", 5121, joints.len(), joints.as_flattened());
        self.primitive()["attributes"][format!("JOINTS_{set}")] = joints.into();
        self.attribute(&format!("WEIGHTS_{set}"), weights);
    }

    /// Skins node 0 to new nodes, which are numbered from 1.
    pub fn skin(&mut self, joints: impl IntoIterator<Item = Value>) {
        let joints: Vec<_> = joints.into_iter().map(|joint| self.push("nodes", joint)).collect();
        self.json["nodes"][0]["skin"] = self.push("skins", json!({"joints": joints})).into();
    }

    pub fn track<const N: usize>(
        &mut self,
        clip: usize,
        (node, path): (usize, &str),
        interpolation: &str,
        times: &[f32],
        values: &[[f32; N]],
    ) {
        if self.json["animations"][clip].is_null() {
            self.push("animations", json!({}));
        }
        let (input, output) = (self.floats::<1>(times.as_chunks().0), self.floats(values));
        let animation = &mut self.json["animations"][clip];
        let keys = json!({"input": input, "output": output, "interpolation": interpolation});
        let sampler = append(&mut animation["samplers"], keys);
        append(
            &mut animation["channels"],
            json!({"sampler": sampler, "target": {"node": node, "path": path}}),
        );
    }

    /// Gives the primitive a material with `image` as its base colour.
    pub fn textured(&mut self, image: Value) {
        self.attribute("TEXCOORD_0", &[[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]]);
        let image = self.push("images", image);
        let texture = self.push("textures", json!({"source": image}));
        let material = json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": texture}}});
        self.primitive()["material"] = self.push("materials", material).into();
    }

    /// As a `.gltf` whose buffer is at `uri`.
    pub fn text(&self, uri: Option<&str>) -> String {
        let mut json = self.json.clone();
        json["buffers"] = json!([{"byteLength": self.buffer.len(), "uri": uri}]);
        serde_json::to_string_pretty(&json).unwrap()
    }

    pub fn glb(&self) -> Vec<u8> {
        let mut json = self.text(None).into_bytes();
        json.resize(json.len().next_multiple_of(4), b' ');
        let word = |number: usize| (number as u32).to_le_bytes();
        let total = word(28 + json.len() + self.buffer.len());
        let header = [*b"glTF", word(2), total, word(json.len()), *b"JSON"].concat();
        [header, json, [word(self.buffer.len()), *b"BIN\0"].concat(), self.buffer.clone()].concat()
    }

    pub fn bake_with(&self, options: impl FnOnce(Baker) -> Baker) -> Result<Baked, Error> {
        let project = Project::new();
        project.file("model.glb", self.glb());
        options(Baker::new(project.path("art/model.glb"))).bake()
    }

    /// Through the file format, as a game gets it.
    #[track_caller]
    pub fn bake(&self, mode: impl Into<Option<Mode>>) -> Model {
        let baked = self.bake_with(|baker| baker.mode(mode)).unwrap();
        Model::from_bytes(&baked.model.to_bytes()).unwrap()
    }

    #[track_caller]
    pub fn error(&self, mode: impl Into<Option<Mode>>) -> String {
        self.bake_with(|baker| baker.mode(mode)).unwrap_err().to_string()
    }

    pub fn warnings(&self) -> String {
        let warnings = self.bake_with(|baker| baker).unwrap().warnings;
        warnings.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
    }
}

pub fn data_uri(bytes: &[u8]) -> String {
    format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(bytes))
}

pub fn append(list: &mut Value, item: Value) -> usize {
    if list.is_null() {
        *list = json!([]);
    }
    let list = list.as_array_mut().unwrap();
    list.push(item);
    list.len() - 1
}
