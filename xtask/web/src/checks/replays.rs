//! A demo is played in the browser, and the native build replays what it recorded there.

use std::fs;

use super::{Trial, ensure};
use crate::chromium::wait_for;
use crate::picture::Picture;
use crate::player::{Key, Player};
use crate::{Result, native};

/// The browser's last frame is up to a tick behind the native one, and has half the pixels a side.
const SAME_PICTURE: f32 = 3.0;
const OTHER_PICTURE: f32 = 10.0;

pub(super) fn brawler(trial: &mut Trial<'_>) -> Result<String> {
    compare(trial, "brawler", |player| {
        player.press(Key("Enter", 13), 25)?;
        player.press(Key("ArrowRight", 39), 40)?;
        let (cut, launch, jump) = (Key("KeyJ", b'J'), Key("KeyK", b'K'), Key("Space", b' '));
        [cut, cut, launch, jump, cut, cut].into_iter().try_for_each(|key| player.press(key, 8))?;
        player.wait(30)
    })
}

pub(super) fn crowd(trial: &mut Trial<'_>) -> Result<String> {
    compare(trial, "crowd", |player| {
        player.click(0.7, 0.7)?;
        player.press(Key("Digit3", b'3'), 30)
    })
}

fn compare(trial: &mut Trial<'_>, demo: &str, play: fn(&mut Player) -> Result) -> Result<String> {
    trial.start(&format!("{demo}&--record=run.nutrec"))?;
    let first = trial.player.screenshot(&trial.file("first.png"))?;
    play(trial.player)?;
    trial.player.end_game()?;
    let last = trial.player.screenshot(&trial.file("last.png"))?;
    trial.ensure_no_complaints()?;
    let hash = trial.player.logged("NutEngine: the game ended with the hash ")?;

    let download = trial.player.browser.downloads().join("run.nutrec");
    let recording =
        wait_for("the recording", || Ok(fs::read(&download).ok().filter(|it| !it.is_empty())))?;
    fs::write(trial.file("nutrec"), recording)?;
    let native_hash = native::replay(demo, &trial.file("nutrec"), &trial.file("native.png"))?;
    ensure(hash == native_hash, format!("the hash is {hash}, but natively {native_hash}"))?;

    let change = last.distance(&first);
    ensure(change > OTHER_PICTURE, format!("the keys changed the picture by only {change:.1}"))?;
    let error = last.distance(&Picture::open(&trial.file("native.png"))?);
    ensure(error < SAME_PICTURE, format!("the picture is {error:.1} off the native one"))?;
    Ok(format!(
        "hash {hash} as natively; the picture changed by {change:.1}, and is {error:.1} off the native one"
    ))
}
