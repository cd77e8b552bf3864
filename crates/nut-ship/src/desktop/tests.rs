use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::Result;

struct Project(TempDir);

impl Project {
    fn with(files: &[&str]) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        for name in ["target/cave"].iter().chain(files) {
            fs::create_dir_all(project.path(name).parent().unwrap()).unwrap();
            fs::write(project.path(name), name).unwrap();
        }
        project
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn assemble(&self) -> Result {
        super::assemble(&self.path("target/cave"), &self.path("assets"), &self.path("dist/cave"))
    }

    fn shipped(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.path("dist/cave").join(name)).ok()
    }
}

#[test]
fn the_folder_holds_the_program_and_the_assets_that_there_are_now() {
    let files = ["assets/sounds/a b.wav", "assets/.DS_Store", "dist/cave/assets/old.wav"];
    let project = Project::with(&files);
    project.assemble().unwrap();
    assert_eq!(project.shipped("cave").unwrap(), "target/cave");
    assert_eq!(project.shipped("assets/sounds/a b.wav").unwrap(), "assets/sounds/a b.wav");
    assert_eq!(project.shipped("assets/.DS_Store"), None);
    assert_eq!(project.shipped("assets/old.wav"), None);
}

#[test]
fn an_archive_of_assets_goes_beside_the_program() {
    let project = Project::with(&["assets.zip"]);
    project.assemble().unwrap();
    assert_eq!(project.shipped("assets.zip").unwrap(), "assets.zip");
}

#[test]
fn a_game_needs_no_assets() {
    let project = Project::with(&[]);
    project.assemble().unwrap();
    assert!(project.shipped("cave").is_some());
}

#[cfg(unix)]
#[test]
fn a_link_becomes_what_it_leads_to() {
    let project = Project::with(&["assets/a.wav", "library/tune.ogg"]);
    std::os::unix::fs::symlink("../library", project.path("assets/music")).unwrap();
    project.assemble().unwrap();
    fs::remove_dir_all(project.path("library")).unwrap();
    assert_eq!(project.shipped("assets/music/tune.ogg").unwrap(), "library/tune.ogg");
}

#[cfg(unix)]
#[test]
fn a_bad_link_is_named_and_the_older_folder_stays() {
    for target in ["missing", ".", "..", "../dist"] {
        let project = Project::with(&["assets/a.wav", "dist/cave/old"]);
        std::os::unix::fs::symlink(target, project.path("assets/link")).unwrap();
        let error = project.assemble().unwrap_err().to_string();
        assert!(error.contains("assets/link\""), "{error}");
        assert!(project.shipped("old").is_some());
        assert_eq!(fs::read_dir(project.path("dist")).unwrap().count(), 1);
    }
}
