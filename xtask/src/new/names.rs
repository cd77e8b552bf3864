//! What a game is called, going by its folder.

use std::path::Path;

use crate::Result;

const LONGEST_PACKAGE: usize = 64;

/// Names that cargo, rustc or Windows refuses for a program, or that the game has another use for.
const TAKEN: &str = "alloc assets aux build con core crate deps examples incremental nul \
    proc-macro prn self serde ship std super test";

pub struct Names {
    /// The folder's name, as it is.
    pub title: String,
    /// That name in the letters that cargo allows.
    pub package: String,
}

impl Names {
    pub fn of(folder: &Path) -> Result<Self> {
        let name = folder.file_name().ok_or(format!("{folder:?} does not end in a name"))?;
        let title =
            name.to_str().filter(|it| !it.trim().is_empty() && !it.contains(char::is_control));
        let title = title.ok_or(format!("{name:?} cannot be the title of a game"))?.to_owned();

        let words = title.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let mut package = Vec::from_iter(words).join("-").to_ascii_lowercase();
        if !can_be_a_package(&package) {
            package.insert_str(0, "game-");
        }
        package.truncate(LONGEST_PACKAGE);
        Ok(Self { title, package: package.trim_end_matches('-').to_owned() })
    }
}

fn can_be_a_package(name: &str) -> bool {
    let is_device = matches!(
        name.as_bytes(),
        [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && !name.starts_with("nut-")
        && !is_device
        && !TAKEN.split(' ').any(|taken| taken == name)
}
