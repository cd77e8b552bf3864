//! Writes the soldier as binary glTF.

use glam::{Mat4, Quat, Vec3};
use serde_json::{Value, json};

use super::{
    loft::{Figure, Vertex},
    moves::{FPS, MOVES, Move},
    pose::Stance,
    rig::{BONES, Bone},
};

const ARRAY_BUFFER: u32 = 34962;
const ELEMENT_ARRAY_BUFFER: u32 = 34963;

/// `png` is the texture's file.
pub fn write(figure: &Figure, png: &[u8]) -> Vec<u8> {
    let mut buffer = Buffer::default();
    let primitive = primitive(&mut buffer, figure);
    let unbind = BONES.map(|(_, _, joint)| Mat4::from_translation(-joint).to_cols_array());
    let unbind = buffer.accessor(&unbind, None);
    let animations = MOVES.each_ref().map(|it| animation(&mut buffer, it));
    let image = buffer.view(png, None);

    let standing = MOVES[0].poses().next().expect("a move has poses").solve();
    let mut nodes: Vec<_> = BONES.iter().map(|&(bone, ..)| node(bone, &standing)).collect();
    nodes.push(json!({ "name": "Soldier", "mesh": 0, "skin": 0 }));
    let surface =
        json!({ "baseColorTexture": { "index": 0 }, "metallicFactor": 0, "roughnessFactor": 0.6 });
    let mut document = json!({
        "asset": { "version": "2.0", "generator": "nut-art" },
        "scene": 0,
        "scenes": [{ "nodes": [Bone::Hips as usize, BONES.len()] }],
        "nodes": nodes,
        "meshes": [{ "primitives": [primitive] }],
        "skins": [{ "joints": BONES.map(|it| it.0 as usize), "inverseBindMatrices": unbind }],
        "animations": animations,
        "materials": [{ "name": "Soldier", "pbrMetallicRoughness": surface }],
        "textures": [{ "source": 0 }],
        "images": [{ "bufferView": image, "mimeType": "image/png" }],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{ "byteLength": buffer.bytes.len() }],
    });
    // Another package may have asked serde_json to keep the order of keys.
    document.sort_all_objects();
    let chunks =
        [chunk(b"JSON", document.to_string().into(), b' '), chunk(b"BIN\0", buffer.bytes, 0)]
            .concat();
    [b"glTF", &2_u32.to_le_bytes(), &(12 + chunks.len() as u32).to_le_bytes(), &chunks[..]].concat()
}

fn chunk(kind: &[u8; 4], mut bytes: Vec<u8>, padding: u8) -> Vec<u8> {
    bytes.resize(bytes.len().next_multiple_of(4), padding);
    [&(bytes.len() as u32).to_le_bytes(), kind, &bytes[..]].concat()
}

fn node(bone: Bone, stance: &Stance) -> Value {
    let mut node = json!({
        "name": format!("{bone:?}"),
        "translation": if bone == Bone::Hips { stance.hips } else { bone.offset() },
        "rotation": stance.local_turn(bone),
    });
    let children = BONES.iter().filter(|it| it.1 == Some(bone)).map(|it| it.0 as usize);
    if children.clone().next().is_some() {
        node["children"] = children.collect();
    }
    node
}

fn primitive(buffer: &mut Buffer, Figure { vertices, triangles, .. }: &Figure) -> Value {
    let positions = || vertices.iter().map(|it| it.position);
    let position = buffer.attribute(vertices, |it| it.position.to_array());
    buffer.accessors[position]["min"] = json!(positions().fold(Vec3::MAX, Vec3::min));
    buffer.accessors[position]["max"] = json!(positions().fold(Vec3::MIN, Vec3::max));
    let weights = buffer.attribute(vertices, |it| influences(it).1);
    buffer.accessors[weights]["normalized"] = json!(true);
    let indices: Vec<_> = triangles.as_flattened().iter().map(|&index| [index]).collect();
    json!({
        "attributes": {
            "POSITION": position,
            "NORMAL": buffer.attribute(vertices, |it| it.normal.to_array()),
            "TEXCOORD_0": buffer.attribute(vertices, |it| it.uv.to_array()),
            "JOINTS_0": buffer.attribute(vertices, |it| influences(it).0),
            "WEIGHTS_0": weights,
        },
        "indices": buffer.accessor(&indices, Some(ELEMENT_ARRAY_BUFFER)),
        "material": 0,
    })
}

/// Four bones, and weights that add up to exactly 255.
fn influences(vertex: &Vertex) -> ([u8; 4], [u8; 4]) {
    let (mut bones, mut weights, mut sum) = ([0; 4], [0; 4], 0.);
    for (slot, &(bone, share)) in vertex.weights.iter().enumerate() {
        sum += share;
        weights[slot] = (sum * 255.).round() as u8 - weights.iter().sum::<u8>();
        bones[slot] = if weights[slot] > 0 { bone as u8 } else { 0 };
    }
    (bones, weights)
}

fn animation(buffer: &mut Buffer, clip: &Move) -> Value {
    let stances: Vec<_> = clip.poses().map(|pose| pose.solve()).collect();
    let times: Vec<_> = (0..stances.len()).map(|frame| [frame as f32 / FPS]).collect();
    let input = buffer.accessor(&times, None);
    buffer.accessors[input]["min"] = json!(times.first());
    buffer.accessors[input]["max"] = json!(times.last());

    let (mut samplers, mut channels) = (Vec::new(), Vec::new());
    let mut add = |bone: Bone, path, output| {
        let target = json!({ "node": bone as usize, "path": path });
        channels.push(json!({ "sampler": samplers.len(), "target": target }));
        samplers.push(json!({ "input": input, "output": output }));
    };
    let hips: Vec<_> = stances.iter().map(|it| it.hips.to_array()).collect();
    add(Bone::Hips, "translation", buffer.accessor(&hips, None));
    for (bone, ..) in BONES {
        // Of the two quaternions for a turn, the one nearer the last key interpolates the short way.
        let turns = stances.iter().scan(Quat::IDENTITY, |last, stance| {
            let turn = stance.local_turn(bone);
            *last = turn * turn.dot(*last).signum();
            Some(last.to_array().map(|part| (part * 32767.).round() as i16))
        });
        let output = buffer.accessor(&turns.collect::<Vec<_>>(), None);
        buffer.accessors[output]["normalized"] = json!(true);
        add(bone, "rotation", output);
    }
    json!({ "name": clip.name, "samplers": samplers, "channels": channels })
}

#[derive(Default)]
struct Buffer {
    bytes: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
}

impl Buffer {
    fn view(&mut self, bytes: &[u8], target: Option<u32>) -> usize {
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        let mut view =
            json!({ "buffer": 0, "byteOffset": self.bytes.len(), "byteLength": bytes.len() });
        if let Some(target) = target {
            view["target"] = json!(target);
        }
        self.bytes.extend(bytes);
        self.views.push(view);
        self.views.len() - 1
    }

    fn accessor<T: Number, const N: usize>(
        &mut self,
        items: &[[T; N]],
        target: Option<u32>,
    ) -> usize {
        let bytes: Vec<_> = items.as_flattened().iter().flat_map(T::bytes).collect();
        let kind = match N {
            1 => "SCALAR".to_owned(),
            16 => "MAT4".to_owned(),
            _ => format!("VEC{N}"),
        };
        let (view, count) = (self.view(&bytes, target), items.len());
        self.accessors.push(
            json!({ "bufferView": view, "componentType": T::CODE, "count": count, "type": kind }),
        );
        self.accessors.len() - 1
    }

    fn attribute<T: Number, const N: usize>(
        &mut self,
        vertices: &[Vertex],
        read: fn(&Vertex) -> [T; N],
    ) -> usize {
        self.accessor(&vertices.iter().map(read).collect::<Vec<_>>(), Some(ARRAY_BUFFER))
    }
}

trait Number {
    /// glTF's name for the type.
    const CODE: u32;
    fn bytes(&self) -> Vec<u8>;
}

macro_rules! numbers {
    ($($type:ty = $code:literal),*) => {$(
        impl Number for $type {
            const CODE: u32 = $code;

            fn bytes(&self) -> Vec<u8> {
                self.to_le_bytes().into()
            }
        }
    )*};
}

numbers!(u8 = 5121, i16 = 5122, u16 = 5123, f32 = 5126);
