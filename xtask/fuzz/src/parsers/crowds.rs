//! Baked models, their notifies, and saved crowds.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use nut_math::Vec2;
use nut_math::glam::{Mat4, Vec3};
use nut_model::{Clip, Mesh, Mode, Model};
use nut_timescale::{Clocks, ZoneId};
use nut_vat::{Crowds, PlayClip, Visual};

use super::MODEST;
use crate::{Parser, Verdict};

const HEADER: usize = 16;
const NOTES: &str = "[attack]\nswing 0.1 .. 0.4\n[run]\nstep 0.5";

/// An input is a file, or else the body of one, so that damage gets past the checksum.
pub const MODEL: Parser = Parser {
    name: "model",
    samples: || {
        let files = files![
            "crates/nut-model/tests/v1/bone.nutvat",
            "crates/nut-model/tests/v1/vertex.nutvat",
        ];
        let bodies = files.iter().map(|file| decompress_to_vec_zlib(&file[HEADER..]).unwrap());
        [bodies.collect(), files].concat()
    },
    read: |bytes| {
        pose(bytes).or_else(|_| {
            let size = (bytes.len() as u32).to_le_bytes();
            pose(&[&b"NUTVAT\r\n\x01\0\0\0"[..], &size, &compress_to_vec_zlib(bytes, 0)].concat())
        })
    },
    memory: MODEST,
};

pub const NOTIFIES: Parser = Parser {
    name: "notifies",
    samples: || files!["demos/assets/soldier.notifies", "xtask/fuzz/samples/spellings.notifies"],
    read: |bytes| {
        play(&mut busy(&Visual::new("square", square(), &String::from_utf8_lossy(bytes))?));
        Ok(())
    },
    memory: MODEST,
};

pub const CROWDS: Parser = Parser {
    name: "crowds",
    samples: || vec![postcard::to_stdvec(&known()).unwrap()],
    read: |bytes| {
        let mut crowds: Crowds = postcard::from_bytes(bytes)?;
        crowds.link(&known())?;
        play(&mut crowds);
        Ok(())
    },
    memory: MODEST,
};

fn pose(file: &[u8]) -> Verdict {
    let model = Model::from_bytes(file)?;
    for clip in model.clips().iter().take(4) {
        assert_eq!(model.pose(clip.looped_frame_at(0.3)).len(), model.mesh().vertices.len());
    }
    Ok(())
}

fn square() -> Model {
    let clips = ["walk", "run", "attack", "die"].map(|name| Clip::new(name, 1.25, 4.0));
    let pose = |_, time| Mat4::from_translation(Vec3::Y * time);
    Model::rigid(Mesh::quad(Vec2::ZERO, Vec2::ONE), Mode::Bone, clips.into(), pose).unwrap()
}

fn known() -> Crowds {
    busy(&Visual::new("square", square(), NOTES).unwrap().with_floats(1))
}

/// Some members in the middle of a blend.
fn busy(visual: &Visual) -> Crowds {
    let mut crowds = Crowds::new();
    for owner in 1..=3 {
        let id = crowds.add(0, owner, ZoneId::GLOBAL, visual);
        crowds.member(id).unwrap().play(PlayClip::once("attack").then("run").with_cross_fade(0.3));
    }
    crowds
}

fn play(crowds: &mut Crowds) {
    let mut clocks = Clocks::new(5);
    for _ in 0..16 {
        clocks.tick();
        crowds.tick(&clocks, drop);
    }
}
