//! Recordings and saved bindings.

use nut_input::{Bindings, Input, Key, PadButton, Recording, SavedBindings};
use nut_math::StableHasher;

use super::MODEST;
use crate::{Parser, Verdict};

pub const RECORDING: Parser = Parser {
    name: "recording",
    samples: || files!["crates/nut-input/tests/it/samples/version-1.nutrec"],
    read: |bytes| replay(bytes).or_else(|_| replay(&resealed(bytes))),
    memory: MODEST,
};

pub const BINDINGS: Parser = Parser {
    name: "bindings",
    samples: || files!["crates/nut-input/tests/it/samples/bindings-1.json"],
    read: |bytes| {
        let saved: SavedBindings = serde_json::from_slice(bytes)?;
        let mut input = input();
        input.load_bindings(&saved);
        input.advance();
        let again = serde_json::to_vec(&input.bindings().saved()).unwrap();
        serde_json::from_slice::<SavedBindings>(&again).unwrap();
        Ok(())
    },
    memory: MODEST,
};

fn input() -> Input {
    let bindings = Bindings::new().with_action("jump", (Key::Space, PadButton::South));
    Input::new().with_bindings(bindings.with_action("fire", Key::X))
}

fn replay(file: &[u8]) -> Verdict {
    let (recording, mut input) = (Recording::from_bytes("run.nutrec", file)?, input());
    for tick in 0..recording.ticks().min(50) {
        input.replay_bindings(recording.bindings(tick), recording.bindings(tick + 1));
        recording.events(tick).for_each(|event| input.push(event));
        input.advance();
        assert!(recording.view(tick).is_none_or(|(size, _)| size.is_finite()));
        assert!(input.mouse_position().is_finite() && input.arrows().is_finite());
    }
    Ok(())
}

/// Puts the length and the hash right, so that damage reaches the code behind them.
fn resealed(file: &[u8]) -> Vec<u8> {
    let Some((header, body)) = file.split_at_checked(24) else { return Vec::new() };
    let (length, hash) = (body.len() as u64, StableHasher::of(body));
    [&header[..8], &length.to_le_bytes(), &hash.to_le_bytes(), body].concat()
}
