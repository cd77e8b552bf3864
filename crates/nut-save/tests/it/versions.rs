use nut_save::{OldSave, SaveError};

use crate::support::{Disk, Progress, assert_mentions, progress};

fn migrate(older: OldSave) -> Result<Progress, SaveError> {
    match older.version() {
        1 => Ok(progress(older.read()?)),
        _ => older.read().map(|(level, hero)| Progress { level, hero }),
    }
}

#[test]
fn older_saves_are_migrated_and_the_present_one_is_not() {
    let mut disk = Disk::new();
    disk.saves.save("first", &1).unwrap();
    disk.saves.save_versioned("second", 2, &(2, "Zoë".to_owned())).unwrap();
    disk.saves.save_versioned("third", 3, &progress(3)).unwrap();
    for (level, name) in (1..).zip(["first", "second", "third"]) {
        assert_eq!(disk.saves.load_versioned(name, 3, migrate).unwrap(), Some(progress(level)));
    }
}

#[test]
fn an_older_save_that_no_migration_can_read_is_kept_too() {
    let mut disk = Disk::new();
    disk.saves.save("slot", &true).unwrap();
    let older = disk.bytes("slot.ron");
    assert_mentions(&disk.saves.load_versioned("slot", 3, migrate).unwrap_err(), &["line 2"]);
    for level in [1, 2] {
        disk.saves.save_versioned("slot", 3, &progress(level)).unwrap();
    }
    assert_eq!(disk.files(), ["slot.ron", "slot.v1-1.ron"]);
    assert_eq!(disk.bytes("slot.v1-1.ron"), older);
}

#[test]
fn a_newer_save_is_neither_loaded_nor_replaced() {
    let newer: [(&[u8], _); 2] = [
        (b"// nut-save format 1, version 5\n7\n// end\n", "version 5"),
        (b"// nut-save format 2, packed\n\xff\x00", "format 2"),
    ];
    for (bytes, cause) in newer {
        let mut disk = Disk::with("slot.ron", bytes);
        let errors = [disk.saves.load::<u8>("slot").map(drop), disk.saves.save("slot", &1)];
        for error in errors.map(Result::unwrap_err) {
            assert!(matches!(error, SaveError::Newer { .. }));
            assert_mentions(&error, &["slot.ron", cause, "up to 1"]);
        }
        assert_eq!((disk.files().len(), disk.bytes("slot.ron")), (1, bytes.into()));
    }
}
