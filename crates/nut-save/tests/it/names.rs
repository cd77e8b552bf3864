use std::collections::BTreeSet;
use std::fs;

use nut_save::Saves;

use crate::support::{Disk, assert_mentions};

#[test]
fn any_text_names_a_save_of_its_own_inside_the_folder() {
    let longest = "ж".repeat(36);
    #[rustfmt::skip]
    let names = [
        "slot", "Slot", "+slot", "slot ", " slot", "slot.", "slot.ron", "slot.damaged-1", ".", "..",
        "../up", "/root", "a\\b", "c:d", "con", "NUL", "com1", "aux.txt", "%2e", "a\nb\0", "what?*",
        "é", "e\u{301}", "世界", &longest,
    ];
    let mut disk = Disk::new();
    for saves in [&mut disk.saves, &mut Saves::in_memory()] {
        names.iter().for_each(|&name| saves.save(name, &name.to_owned()).unwrap());
        names.iter().for_each(|&name| assert_eq!(saves.load(name).unwrap(), Some(name.to_owned())));
        assert_eq!(saves.names().unwrap(), Vec::from_iter(BTreeSet::from(names)));
    }
    assert_eq!(disk.files().len(), names.len());
    for file in disk.files() {
        let stem = file.strip_suffix(".ron").unwrap();
        let is_safe = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || " _-+%".contains(c);
        assert!(stem.chars().all(is_safe) && stem == stem.trim(), "{file}");
        assert!(!["con", "nul", "com1"].contains(&stem));
    }
    // A copy's name is longer still.
    disk.saves.save(&longest, &0).unwrap();
}

#[test]
fn an_empty_or_endless_name_is_refused() {
    for name in [String::new(), "x".repeat(73)] {
        assert_mentions(&Saves::in_memory().save(&name, &1).unwrap_err(), &["1 to 72 bytes"]);
    }
}

#[test]
fn saves_are_listed_and_removed_and_other_files_are_not() {
    let mut disk = Disk::with("notes.txt", "");
    fs::write(disk.path("slot 1 (copy).ron"), "").unwrap();
    for saves in [&mut disk.saves, &mut Saves::in_memory()] {
        ["slot 2", "slot 1"].iter().for_each(|name| saves.save(name, &()).unwrap());
        assert_eq!(saves.names().unwrap(), ["slot 1", "slot 2"]);
        assert!(saves.remove("slot 1").unwrap() && !saves.remove("slot 1").unwrap());
        assert_eq!(saves.load::<()>("slot 1").unwrap(), None);
    }
    assert_eq!(disk.files(), ["notes.txt", "slot 1 (copy).ron", "slot 2.ron"]);
}

#[test]
fn a_games_folder_is_named_after_it_in_the_data_folder() {
    let titles = [
        ("My Game", "My Game"),
        ("Ö 2: A/B?", "Ö 2_ A_B_"),
        ("..", "_"),
        ("", "_"),
        ("Con", "_Con"),
    ];
    for (title, folder) in titles {
        let expected = dirs::data_dir().map(|data| data.join(folder).join("saves"));
        assert_eq!(Saves::for_game(title).folder(), expected);
    }
}
