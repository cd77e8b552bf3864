use std::fs;

use nut_save::SaveError;

use crate::support::{Disk, Progress, assert_mentions, progress};

const SOUND: &str = "// nut-save format 1, version 1\n(\nlevel: 7,\nhero: \"\",\n)\n// end\n";

/// Files, each with a word of what is wrong with it.
fn damaged() -> Vec<(Vec<u8>, &'static str)> {
    let mut latin = SOUND.replace("\"\"", "\"?\"").into_bytes();
    *latin.iter_mut().find(|byte| **byte == b'?').unwrap() = 0xeb;
    vec![
        (Vec::new(), "empty"),
        (vec![0; 64], "does not start"),
        (b"\xff\xfe/\0/\0".to_vec(), "UTF-16"),
        (latin, "line 4"),
        (SOUND[..45].into(), "cut short"),
        (SOUND.replace("version 1", "version").into(), "first line"),
        (SOUND.replace('7', "\"seven\"").into(), "line 3"),
        (SOUND.replace("hero", "zero").into(), "hero"),
    ]
}

#[test]
fn a_damaged_save_is_reported_and_left_alone() {
    for (bytes, cause) in damaged() {
        let disk = Disk::with("slot.ron", &bytes);
        let error = disk.saves.load::<Progress>("slot").unwrap_err();
        assert!(matches!(error, SaveError::Damaged { .. }));
        assert_mentions(&error, &["slot.ron", cause]);
        assert_eq!(disk.saves.load_or_default::<Progress>("slot"), Progress::default());
        assert_eq!((disk.files().len(), disk.bytes("slot.ron")), (1, bytes));
    }
}

#[test]
fn saving_goes_on_and_keeps_every_damaged_file_though_none_was_loaded() {
    let mut disk = Disk::new();
    for (bytes, _) in damaged() {
        fs::write(disk.path("slot.ron"), bytes).unwrap();
        for level in [1, 2] {
            disk.saves.save("slot", &progress(level)).unwrap();
            assert_eq!(disk.saves.load("slot").unwrap(), Some(progress(level)));
        }
    }
    assert_eq!(disk.saves.names().unwrap(), ["slot"]);
    assert!(disk.saves.remove("slot").unwrap());
    assert_eq!(disk.files().len(), damaged().len());
    for (number, (bytes, _)) in (1..).zip(damaged()) {
        assert_eq!(disk.bytes(&format!("slot.damaged-{number}.ron")), bytes);
    }
}

#[test]
fn a_save_that_was_cut_anywhere_never_loads_as_another_value() {
    let mut disk = Disk::new();
    disk.saves.save("score", &123_456).unwrap();
    let whole = disk.bytes("score.ron");
    for length in 0..whole.len() - 1 {
        fs::write(disk.path("score.ron"), &whole[..length]).unwrap();
        assert!(matches!(disk.saves.load::<u32>("score"), Err(SaveError::Damaged { .. })));
    }
}

#[test]
fn a_damaged_save_stays_in_place_if_no_copy_can_be_made() {
    let mut disk = Disk::with("slot.ron", "damaged");
    fs::create_dir(disk.path("slot.damaged-1.ron")).unwrap();
    assert_mentions(&disk.saves.save("slot", &1).unwrap_err(), &["slot.damaged-1.ron"]);
    assert_eq!((disk.files().len(), disk.bytes("slot.ron")), (2, b"damaged".into()));
}
