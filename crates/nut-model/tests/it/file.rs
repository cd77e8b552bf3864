use glam::{Mat4, Vec2, Vec3};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use nut_math::Rng;
use nut_model::{Clip, Lod, Mesh, MeshPart, MeshTexture, Mode, Model, ModelError, TextureWrap};

use crate::MODES;

/// Uses every field of the format.
fn sample(mode: Mode) -> Model {
    let mut mesh = Mesh::quad(Vec2::ZERO, Vec2::ONE);
    mesh.lods.push(Lod::new(0.5, vec![MeshPart::new(0, 3..6)]));
    mesh.textures.push(MeshTexture::new(2, 1, (1..=8).collect()));
    (mesh.textures[0].wrap, mesh.textures[0].nearest) =
        ([TextureWrap::Clamp, TextureWrap::Mirror], true);
    let material = &mut mesh.materials[0];
    (material.name, material.emission, material.metallic) = ("rød".into(), Vec3::X, 0.25);
    (material.base_texture, material.alpha_cutoff, material.double_sided) =
        (Some(0), Some(0.75), true);
    let clips = vec![Clip::new("rise", 0.6, 4.0), Clip::new("blink", 0.5, 2.0).with_stepped(true)];
    Model::rigid(mesh, mode, clips, |_, time| Mat4::from_translation(Vec3::Y * time)).unwrap()
}

fn body(file: &[u8]) -> Vec<u8> {
    decompress_to_vec_zlib(&file[16..]).unwrap()
}

/// Files of version 1 have to stay readable, so these two are never written again.
#[test]
fn version_1_files_still_read() {
    let files = [&include_bytes!("../v1/vertex.nutvat")[..], include_bytes!("../v1/bone.nutvat")];
    for (file, mode) in files.into_iter().zip(MODES) {
        let model = Model::from_bytes(file).unwrap();
        assert_eq!(model, sample(mode));
        assert_eq!(body(&model.to_bytes()), body(file));
    }
}

#[test]
fn a_foreign_newer_or_truncated_file_says_so() {
    let mut file = sample(Mode::Bone).to_bytes();
    assert_eq!(Model::from_bytes(b"glTF"), Err(ModelError::NotAModel));
    assert_eq!(Model::from_bytes(b""), Err(ModelError::NotAModel));
    let as_text = Model::from_bytes(&[&file[..6], &file[7..]].concat()).unwrap_err();
    assert!(as_text.to_string().contains("line endings"), "{as_text}");
    for length in 1..file.len() {
        assert!(
            matches!(Model::from_bytes(&file[..length]), Err(ModelError::Damaged(_))),
            "{length}"
        );
    }
    file[12..16].copy_from_slice(&((256 << 20) + 1_u32).to_le_bytes());
    assert!(Model::from_bytes(&file).unwrap_err().to_string().contains("256 MiB"));
    file[8] = 2;
    assert_eq!(Model::from_bytes(&file), Err(ModelError::Newer(2)));
}

#[test]
fn a_flipped_bit_never_gives_another_model() {
    let model = sample(Mode::Vertex);
    let file = model.to_bytes();
    for bit in 0..file.len() * 8 {
        let mut changed = file.clone();
        changed[bit / 8] ^= 1 << (bit % 8);
        assert!(Model::from_bytes(&changed).ok().is_none_or(|read| read == model), "bit {bit}");
    }
}

#[test]
fn changes_under_a_valid_checksum_give_an_error_or_a_model_that_is_safe_to_use() {
    let (mut rng, mut accepted) = (Rng::new(4), 0);
    for file in MODES.map(|mode| sample(mode).to_bytes()) {
        for _ in 0..3000 {
            let mut body = body(&file);
            for _ in 0..rng.range(1..4) {
                let (at, any) = (rng.range(0..body.len() - 3), rng.bits() as u32);
                let word = *rng.pick(&[0, 1, 3, 65536, 0x7fff_ffff, u32::MAX, any]).unwrap();
                body[at..at + 4].copy_from_slice(&word.to_le_bytes());
            }
            let changed = [&file[..16], &compress_to_vec_zlib(&body, 0)].concat();
            let Ok(model) = Model::from_bytes(&changed) else { continue };
            accepted += 1;
            for clip in model.clips() {
                assert_eq!(
                    model.pose(clip.looped_frame_at(0.3)).len(),
                    model.mesh().vertices.len()
                );
            }
        }
    }
    assert!((500..5500).contains(&accepted), "{accepted}");
}

nut_model::include_model!(square, "../v1/model.rs");

#[test]
fn a_generated_module_of_version_1_still_compiles_and_opens() {
    let model = Model::from_bytes(square::MODEL.bytes()).unwrap();
    assert_eq!(model, sample(Mode::Bone));
    assert_eq!(model.clips()[square::BLINK.index()].name(), square::BLINK.name());
}
