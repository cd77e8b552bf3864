use std::time::{Duration, Instant};
use std::{fs, thread};

use nut_engine::prelude::*;
use tempfile::TempDir;

use crate::support::{app, idle, log, logged};

fn set_speed(folder: &TempDir, speed: u32) {
    fs::write(folder.path().join("speed.json"), speed.to_string()).unwrap();
}

/// A game that logs its speed whenever that is reloaded. Escape opens a menu, and closes it.
fn tuned(app: App, folder: &TempDir) -> Headless {
    set_speed(folder, 1);
    let menu = |cx: &mut Context| {
        if cx.input.pressed(Key::Escape) {
            cx.scenes.pop();
        }
    };
    let level = move |cx: &mut Context| {
        let speed = cx.assets.data::<u32>("speed.json")?;
        cx.stage.keep_history(5.0);
        Ok(move |cx: &mut Context| {
            if cx.assets.changed("speed.json") {
                let has_history = cx.stage.history_seconds() > 0.1;
                log(cx, format!("speed {}, history {has_history}", cx.assets[speed]));
            }
            if cx.input.pressed(Key::Escape) {
                cx.scenes.push(move |_| Ok(menu));
            }
            if cx.input.pressed(Key::H) {
                log(cx, cx.stage.history_seconds() > 0.1);
            }
        })
    };
    app.with_assets(folder.path()).headless(level).unwrap()
}

#[test]
fn a_scene_hears_of_a_reload_for_one_tick_and_has_no_history_then() {
    let folder = TempDir::new().unwrap();
    let mut game = tuned(app(), &folder);
    game.run(30).unwrap();
    fs::write(folder.path().join("speed.json"), "broken").unwrap();
    assert_eq!(game.reload().errors.len(), 1);
    game.tap(Key::H).run(1).unwrap();
    assert_eq!(logged(&mut game), ["true"]);

    set_speed(&folder, 2);
    assert_eq!(game.reload().names, ["speed.json"]);
    // At a high frame rate, there may be another look before the next tick.
    game.reload();
    game.run(5).unwrap();
    assert_eq!(logged(&mut game), ["speed 2, history false"]);
}

#[test]
fn a_paused_scene_hears_of_a_reload_when_it_resumes() {
    let folder = TempDir::new().unwrap();
    let mut game = tuned(app(), &folder);
    game.run(30).unwrap().tap(Key::Escape).run(2).unwrap();
    set_speed(&folder, 2);
    game.reload();
    game.run(5).unwrap();
    assert!(logged(&mut game).is_empty());
    game.tap(Key::Escape).run(5).unwrap();
    assert_eq!(logged(&mut game), ["speed 2, history false"]);
}

#[test]
fn nothing_is_reloaded_while_recording_or_replaying() {
    let folder = TempDir::new().unwrap();
    let tape = folder.path().join("run.nutrec");
    let mut recorded = tuned(app().with_recording(&tape), &folder);
    set_speed(&folder, 2);
    assert!(recorded.run(10).unwrap().reload().names.is_empty());
    drop(recorded);

    let mut replayed = tuned(app().with_replay(&tape), &folder);
    set_speed(&folder, 3);
    assert!(replayed.run(9).unwrap().reload().names.is_empty());
    assert_eq!(replayed.run(1).unwrap().reload().names, ["speed.json"]);
}

#[test]
fn the_loop_reloads_by_itself_once_it_is_switched_on() {
    let folder = TempDir::new().unwrap();
    set_speed(&folder, 1);
    let level = |cx: &mut Context| {
        cx.assets.set_auto_reload(true);
        cx.assets.watch("speed.json")?;
        Ok(|cx: &mut Context| {
            if cx.assets.changed("speed.json") {
                log(cx, "changed");
            }
        })
    };
    let mut game = app().with_assets(folder.path()).headless(level).unwrap();
    set_speed(&folder, 20);
    let (start, frame) = (Instant::now(), Duration::from_millis(20));
    while logged(game.frame(frame).unwrap()).is_empty() {
        assert!(start.elapsed() < Duration::from_secs(60));
        thread::sleep(frame);
    }
}

#[test]
fn a_changed_map_is_swapped_in_where_it_was_placed() {
    let folder = TempDir::new().unwrap();
    let save = |layer: &str| {
        let map = format!(
            r#"<map version="1.10" orientation="orthogonal" width="1" height="1" tilewidth="8"
                    tileheight="8"><objectgroup id="1" name="{layer}"/></map>"#
        );
        fs::write(folder.path().join("level.tmx"), map).unwrap();
    };
    save("old");
    let mut placed = None;
    let level = |cx: &mut Context| {
        placed = Some(cx.stage.add_map(&cx.assets.map("level.tmx")?));
        Ok(idle)
    };
    let mut game = app().with_assets(folder.path()).headless(level).unwrap();
    let layers = |game: &mut Headless| {
        ["old", "new"].map(|name| game.stage().map_layer(placed.unwrap(), name).is_some())
    };
    save("\"><");
    assert_eq!((game.reload().errors.len(), layers(&mut game)), (1, [true, false]));
    save("new");
    assert_eq!((game.reload().errors.len(), layers(&mut game)), (0, [false, true]));
}
