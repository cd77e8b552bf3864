use std::fs;
use std::path::Path;

use super::{Names, Source, create};
use crate::Workspace;

fn create_in(folder: &Path) -> crate::Result {
    let workspace = Workspace::find();
    create(&workspace, folder, &Source::Checkout(workspace.root.clone()))
}

#[test]
fn any_folder_gives_a_name_that_cargo_takes() {
    for (folder, package) in [
        ("My Game!", "my-game"),
        ("2048", "game-2048"),
        ("self", "game-self"),
        ("build", "game-build"),
        ("Ship", "game-ship"),
        ("nut_engine", "game-nut-engine"),
        ("COM1", "game-com1"),
        ("洞窟", "game"),
        ("洞窟 II", "ii"),
    ] {
        let names = Names::of(Path::new(folder)).unwrap();
        assert_eq!((&*names.title, &*names.package), (folder, package));
    }
    for folder in ["two\nlines", " ", "/"] {
        assert!(Names::of(Path::new(folder)).is_err(), "{folder:?}");
    }
}

#[cfg(unix)]
#[test]
fn an_odd_title_reaches_cargo_as_it_is() {
    let title = r#"7 "Knights" \ {nut-ship} 'é' $HOME"#;
    let parent = tempfile::tempdir().unwrap();
    let root = parent.path().join(title);
    create_in(&root).unwrap();

    let metadata = Workspace { root }.metadata().unwrap();
    let mut packages = metadata["packages"].as_array().unwrap().iter();
    let game = packages.find(|package| package["name"] != "ship").unwrap();
    assert_eq!(game["description"], title);
    assert_eq!(game["name"], "game-7-knights-nut-ship-home");
}

#[test]
fn only_a_new_or_empty_folder_is_written_to() {
    let parent = tempfile::tempdir().unwrap();
    let notes = parent.path().join("notes.txt");
    fs::write(&notes, "mine").unwrap();
    fs::create_dir(parent.path().join("empty")).unwrap();
    for taken in ["", "notes.txt", "missing/..", "missing/../notes.txt", "empty/.."] {
        assert!(create_in(&parent.path().join(taken)).is_err(), "{taken:?}");
        assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 2, "{taken:?}");
        assert_eq!(fs::read_to_string(&notes).unwrap(), "mine");
    }
    for free in ["empty", "empty/../a/b"] {
        create_in(&parent.path().join(free)).unwrap();
        assert!(parent.path().join(free).join("art/coin/nut.toml").is_file());
    }
}

#[test]
fn a_failure_leaves_nothing_behind() {
    let [checkout, folder] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    crate::files::write(&checkout.path().join("xtask/template/build.rs"), "").unwrap();
    let without_demos = Workspace { root: checkout.path().to_owned() };
    for game in [folder.path(), &folder.path().join("cave")] {
        let error = create(&without_demos, game, &Source::Registry).unwrap_err();
        assert!(error.contains("backdrop"), "{error}");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}

#[test]
fn a_repository_is_named_by_a_url_that_cargo_takes() {
    assert!(Source::git("file:///games/nutengine".as_ref()).is_ok());
    for other in ["../nutengine", "git@example.org:nutengine"] {
        assert!(Source::git(other.as_ref()).is_err_and(|error| error.contains(other)));
    }
}
