//! The tutorial, followed as its reader does: in a new game, with the demos' art.

use super::{Sandbox, Supply, game};
use crate::{Result, files};

/// What the page says to copy, and where it goes.
const COPIED: [(&str, &str); 5] = [
    ("demos/art", "art"),
    ("demos/assets/sounds", "assets/sounds"),
    ("demos/tutorial/assets/oni.toml", "assets/oni.toml"),
    ("demos/tutorial/build.rs", "build.rs"),
    ("demos/tutorial/src", "src"),
];

/// What it says to leave out.
const LEFT_OUT: [(&str, &str); 2] =
    [("build.rs", "../"), ("src/main.rs", r#".with_assets("../assets")"#)];

pub fn check(sandbox: &Sandbox, supply: &Supply) -> Result {
    let game = game::create(sandbox, supply, "ring-out")?;
    for (from, to) in COPIED {
        files::remove(&game.join(to))?;
        files::copy(&sandbox.clone.root.join(from), &game.join(to))?;
    }
    for (file, words) in LEFT_OUT {
        files::write(&game.join(file), files::read(&game.join(file))?.replace(words, ""))?;
    }
    game::test(sandbox, &game)
}
