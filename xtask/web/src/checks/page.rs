//! How a game gets on with the page around it.

use serde_json::json;

use super::{Trial, ensure};
use crate::chromium::wait_for;
use crate::player::{FRAME, Key};
use crate::{Result, host};

const DOWN: Key = Key("ArrowDown", 40);
const OPTIONS: &str = "NutEngine_ platformer/saves/options";

pub(super) fn frame(trial: &mut Trial<'_>) -> Result<String> {
    trial.start("controls")?;
    let player = &mut *trial.player;
    for size in [[500, 300], [200, 400], FRAME] {
        player.resize(size)?;
        player.wait(10)?;
        let canvas = "frames[0].document.querySelector('canvas')";
        let pixels = player.browser.evaluate(&format!("[{canvas}.width, {canvas}.height]"))?;
        ensure(
            pixels == json!(size),
            format!("a frame of {size:?} pixels has a canvas of {pixels}"),
        )?;
    }

    [DOWN, Key("Space", b' '), Key("PageDown", 34)]
        .into_iter()
        .try_for_each(|key| player.press(key, 5))?;
    ensure(player.browser.evaluate("scrollY")? == 0, "the game's keys scrolled the page")?;
    // The same key must scroll once the game has lost the focus, or that showed nothing.
    player.click(1.1, 0.5)?;
    player.press(DOWN, 5)?;
    player.wait_until("scrollY > 0")?;
    trial.ensure_no_complaints()?;
    Ok(format!(
        "the canvas fills the frame at {} pixels to one, and keys stay in it",
        trial.api.density
    ))
}

pub(super) fn sound(trial: &mut Trial<'_>) -> Result<String> {
    trial.start("platformer")?;
    let player = &mut *trial.player;
    ensure(!player.is_sounding(), "there is sound before any gesture")?;
    player.press(DOWN, 1)?;
    wait_for("sound", || player.wait(1).map(|()| player.is_sounding().then_some(())))?;
    trial.ensure_no_complaints()?;
    Ok("the device starts with the first key".into())
}

pub(super) fn saves(trial: &mut Trial<'_>) -> Result<String> {
    let (first, second) = (turn_music_down(trial)?, turn_music_down(trial)?);
    ensure(
        second < first,
        format!("the volume was saved as {first}, and after a reload as {second}"),
    )?;
    trial.ensure_no_complaints()?;

    trial.player.browser.evaluate(&format!("localStorage['{OPTIONS}.ron'] = 'scribble'"))?;
    ensure(turn_music_down(trial)? == first, "a damaged save did not give the defaults")?;
    let kept =
        trial.player.browser.evaluate(&format!("localStorage['{OPTIONS}.damaged-1.ron']"))?;
    ensure(kept == "scribble", format!("the damaged save was kept as {kept}"))?;
    Ok(format!(
        "the volume went to {first:.2}, after a reload to {second:.2}, and a damaged save was kept"
    ))
}

/// Loads the platformer, goes through its options, and returns the volume that it saved.
fn turn_music_down(trial: &mut Trial<'_>) -> Result<f32> {
    trial.start("platformer")?;
    let keys = [DOWN, Key("Enter", 13), Key("ArrowLeft", 37), Key("Escape", 27)];
    for key in keys {
        trial.player.press(key, 0)?;
        trial.player.wait(15)?;
    }
    let save = trial.player.browser.evaluate(&format!("localStorage['{OPTIONS}.ron']"))?;
    let volume =
        save.as_str().and_then(|it| it.split_once("music: ")?.1.split_once(',')?.0.parse().ok());
    Ok(volume.ok_or(format!("the options were saved as {save}"))?)
}

pub(super) fn errors(trial: &mut Trial<'_>) -> Result<String> {
    let cases = [
        (host::WITHOUT_ASSETS, "brawler", "cannot fetch assets.zip"),
        (host::WITH_HALF_THE_ASSETS, "brawler", "\"assets.zip\": it is not a whole zip file"),
        (host::WHOLE, "brawler&--replay=absent", "cannot find \"absent\""),
        // Its message has `<N>`, which must not become an element.
        (host::WHOLE, "crowd&--count=1", "--count <N>"),
    ];
    for (site, arguments, expected) in cases {
        trial.player.visit(&format!("{site}?{arguments}"))?;
        let message = trial.player.message()?;
        ensure(message.contains(expected), format!("{site}?{arguments} says {message:?}"))?;
    }
    trial.player.screenshot(&trial.file("png"))?;
    Ok(format!("{} kinds are shown on the page as text", cases.len()))
}
