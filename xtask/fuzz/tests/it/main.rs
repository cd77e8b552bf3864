//! Seeded mutations of every parser's samples.

mod mutate;

use std::path::Path;
use std::{fs, panic};

use nut_fuzz::{PARSERS, Parser};
use nut_math::Rng;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn survives(name: &str, rounds: usize) {
    let (parser, mut rng) = (Parser::named(name), Rng::new(1));
    let samples = (parser.samples)();
    for (index, sample) in samples.iter().enumerate() {
        parser.read(sample).unwrap_or_else(|error| panic!("sample {index} is refused: {error}"));
    }
    // Each of these once broke it.
    for finding in fs::read_dir(Path::new(ROOT).join("findings").join(name)).into_iter().flatten() {
        _ = parser.read(&fs::read(finding.unwrap().path()).unwrap());
    }

    let mut refused = 0;
    for sample in samples.iter().cycle().take(rounds) {
        let input = mutate::mutated(sample, &mut rng);
        let Ok(is_refused) = panic::catch_unwind(|| parser.read(&input).is_err()) else {
            let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
            fs::write(&file, input).unwrap();
            panic!("the input is in {}", file.display());
        };
        refused += usize::from(is_refused);
    }
    assert!(0 < refused && refused < rounds, "{refused} of {rounds} were refused");
}

macro_rules! mutation_tests {
    ($($name:ident: $rounds:literal,)+) => {
        const TESTED: &[&str] = &[$(stringify!($name)),+];
        $(#[test] fn $name() { survives(stringify!($name), $rounds) })+
    };
}

// Fewer rounds for those that work on files.
mutation_tests! {
    archive: 600,
    aseprite: 300,
    atlas_module: 300,
    bindings: 3000,
    bitmap_font: 1000,
    clocks: 3000,
    crowds: 3000,
    entities: 3000,
    gltf: 600,
    graph: 1000,
    history: 3000,
    model: 3000,
    notifies: 3000,
    nut_toml: 300,
    physics: 3000,
    recording: 3000,
    save: 1000,
    shader: 500,
    skills_csv: 1500,
    skills_toml: 1500,
    sprite_name: 200,
    tiled_map: 600,
    tiled_tileset: 600,
    words: 3000,
}

#[test]
fn every_parser_has_a_test_and_a_fuzz_target() {
    let manifest = include_str!("../../targets/Cargo.toml");
    for Parser { name, .. } in PARSERS {
        assert!(TESTED.contains(name), "{name} has no test");
        assert!(manifest.contains(&format!("name = \"{name}\"")), "{name} has no target");
        assert!(Path::new(ROOT).join(format!("targets/src/{name}.rs")).is_file(), "{name}");
    }
}
