use std::collections::{BTreeMap, HashMap};
use std::fmt::Debug;
use std::{fs, thread};

use nut_math::{Color, Rng, Vec2, vec2};
use nut_save::{SaveError, Saves};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::support::{Disk, Progress, assert_mentions, progress};

const SAMPLE: &str = include_str!("samples/format-1.ron");

/// Compares as text, so that NaN equals itself and -0 differs from 0.
#[track_caller]
fn assert_survives<T: Serialize + DeserializeOwned + Debug>(value: T) {
    let mut saves = Saves::in_memory();
    saves.save("it", &value).unwrap();
    assert_eq!(format!("{:?}", saves.load::<T>("it").unwrap().unwrap()), format!("{value:?}"));
}

#[test]
fn a_value_is_there_in_the_next_run() {
    let disk = Disk::new();
    let folder = disk.path("not/made/yet");
    assert_eq!(Saves::in_folder(&folder).load::<Progress>("slot").unwrap(), None);
    assert!(Saves::in_folder(&folder).names().unwrap().is_empty() && disk.files().is_empty());
    Saves::in_folder(&folder).save("slot", &progress(3)).unwrap();
    assert_eq!(Saves::in_folder(&folder).load("slot").unwrap(), Some(progress(3)));
}

#[test]
fn the_stored_sample_loads_and_is_what_a_save_writes() {
    assert_eq!(Disk::with("slot.ron", SAMPLE).saves.load("slot").unwrap(), Some(progress(7)));
    let mut disk = Disk::new();
    disk.saves.save("slot", &progress(7)).unwrap();
    assert_eq!(disk.bytes("slot.ron"), SAMPLE.replace('\r', "").as_bytes());
}

#[test]
fn a_save_still_loads_after_an_editor_has_had_it() {
    let edited = format!("\u{feff}\n{}\n// a note\n", SAMPLE.replace('\n', " \r\n"));
    for text in [&edited, SAMPLE.trim_end()] {
        assert_eq!(Disk::with("slot.ron", text).saves.load("slot").unwrap(), Some(progress(7)));
    }
}

#[test]
fn all_of_serdes_data_model_survives() {
    #[derive(Debug, Serialize, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
    #[serde(rename_all = "kebab-case")]
    enum Item {
        RustyKey,
        Coins(u8),
        Pair(i8, char),
        Wand { charges: Option<u8> },
    }
    #[derive(Debug, Serialize, Deserialize)]
    struct Unit;

    let items =
        [Item::RustyKey, Item::Coins(1), Item::Pair(-1, '\''), Item::Wand { charges: None }];
    assert_survives(BTreeMap::from_iter(items.into_iter().zip(0..)));
    assert_survives(HashMap::from([((-1, 2), vec![Some(Unit)])]));
    assert_survives([f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -0.0, f32::MIN_POSITIVE]);
    assert_survives((u128::MAX, i128::MIN, u64::MAX, f64::MAX, 5e-324));
    assert_survives([None, Some(None), Some(Some(())), Some(None::<()>)]);
    assert_survives(["", "\n// end\n", "\"\\\0\r\u{202e}", "世界"].map(String::from));
    assert_survives((vec2(0.1, -3.0), Color::RED, [Vec2::NAN], ()));
}

#[test]
fn serdes_other_layouts_survive() {
    #[derive(Debug, Serialize, Deserialize)]
    #[serde(tag = "kind")]
    enum Tagged {
        Door { is_open: bool },
    }
    #[derive(Debug, Serialize, Deserialize)]
    #[serde(untagged)]
    enum Untagged {
        Number(i32),
        Text(String),
    }
    #[derive(Debug, Serialize, Deserialize)]
    struct Flat {
        #[serde(flatten)]
        progress: Progress,
        door: Tagged,
        rest: Vec<Untagged>,
    }
    let rest = vec![Untagged::Number(1), Untagged::Text("1".into())];
    assert_survives(Flat { progress: progress(1), door: Tagged::Door { is_open: true }, rest });
}

#[test]
fn floats_keep_every_bit() {
    let mut rng = Rng::new(1);
    assert_survives(Vec::from_iter((0..20_000).map(|_| f32::from_bits(rng.bits() as u32))));
    assert_survives(Vec::from_iter((0..5_000).map(|_| f64::from_bits(rng.bits()))));
}

#[test]
fn what_would_not_load_again_is_not_written() {
    #[derive(Serialize, Deserialize)]
    struct Forgetful {
        #[serde(skip_serializing)]
        #[expect(dead_code)]
        level: u32,
    }
    #[derive(Serialize, Deserialize)]
    struct Chain(Option<Box<Chain>>);

    let mut disk = Disk::with("slot.ron", SAMPLE);
    let error = disk.saves.save("slot", &Forgetful { level: 1 }).unwrap_err();
    assert_mentions(&error, &["\"slot\"", "loaded again", "level"]);
    let deep = (0..500).fold(Chain(None), |chain, _| Chain(Some(chain.into())));
    assert!(matches!(disk.saves.save("slot", &deep), Err(SaveError::Unsavable { .. })));
    assert_eq!(disk.files(), ["slot.ron"]);
    assert_eq!(disk.bytes("slot.ron"), SAMPLE.as_bytes());
}

#[test]
fn lists_may_lie_60_deep() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(transparent)]
    struct Nest(Vec<Nest>);

    let nest = |depth| (1..depth).fold(Nest(Vec::new()), |inner, _| Nest(vec![inner]));
    let mut saves = Saves::in_memory();
    saves.save("slot", &nest(60)).unwrap();
    assert!(matches!(saves.save("slot", &nest(130)), Err(SaveError::Unsavable { .. })));
    assert_eq!(saves.load("slot").unwrap(), Some(nest(60)));
}

#[test]
fn a_reader_never_sees_half_a_save_while_two_games_write() {
    let mut disk = Disk::new();
    disk.saves.save("slot", &vec![0; 2000]).unwrap();
    thread::scope(|scope| {
        let writers = [1, 2].map(|mark| {
            let mut saves = Saves::in_folder(&disk.folder);
            scope
                .spawn(move || (0..20).for_each(|_| saves.save("slot", &vec![mark; 2000]).unwrap()))
        });
        while !writers.iter().all(|writer| writer.is_finished()) {
            let marks: Vec<i32> = disk.saves.load("slot").unwrap().unwrap();
            assert_eq!(marks, [marks[0]; 2000]);
        }
    });
    assert_eq!(disk.files(), ["slot.ron"]);
}

#[test]
fn what_a_crash_left_behind_is_no_save_and_no_obstacle() {
    let mut disk = Disk::with("slot.ron.0.tmp", &SAMPLE[..40]);
    assert!(disk.saves.names().unwrap().is_empty());
    disk.saves.save("slot", &progress(1)).unwrap();
    assert_eq!(disk.saves.load("slot").unwrap(), Some(progress(1)));
}

#[test]
fn a_refusal_by_the_system_names_the_file() {
    let disk = Disk::with("a file", "");
    let error = Saves::in_folder(disk.path("a file")).save("slot", &1).unwrap_err();
    assert!(matches!(error, SaveError::Storage { .. }));
    assert_mentions(&error, &["a file", "slot.ron"]);

    fs::File::create(disk.path("huge.ron")).unwrap().set_len(300 << 20).unwrap();
    assert_mentions(&disk.saves.load::<u8>("huge").unwrap_err(), &["huge.ron", "256 MiB"]);
}

#[test]
fn changes_in_memory_show_and_leave_the_files_alone() {
    let mut disk = Disk::new();
    ["kept", "changed", "removed"].iter().for_each(|name| disk.saves.save(name, &1).unwrap());
    let mut saves = Saves::in_folder(&disk.folder).with_changes_in_memory();
    ["changed", "added"].iter().for_each(|name| saves.save(name, &2).unwrap());
    assert!(saves.remove("removed").unwrap() && !saves.remove("removed").unwrap());
    assert_eq!(saves.names().unwrap(), ["added", "changed", "kept"]);

    let all =
        |saves: &Saves| ["kept", "changed", "removed", "added"].map(|it| saves.load(it).unwrap());
    assert_eq!(all(&saves), [Some(1), Some(2), None, Some(2)]);
    assert_eq!(all(&disk.saves), [Some(1), Some(1), Some(1), None]);
}
