use nut_engine::prelude::*;

use crate::support::{app, idle};

/// A game that counts how often it was started.
fn count_runs(app: App) -> Headless {
    let count = |cx: &mut Context| {
        let runs: u32 = cx.saves.load_or_default("runs");
        cx.saves.save("runs", &(runs + 1))?;
        Ok(idle)
    };
    app.headless(count).unwrap()
}

#[test]
fn a_headless_game_keeps_its_saves_in_memory() {
    for _ in 0..2 {
        let mut game = count_runs(app());
        assert_eq!(game.saves().load("runs").unwrap(), Some(1));
        assert_eq!(game.saves().folder(), None);
    }
}

#[test]
fn saves_in_a_folder_last_from_one_run_to_the_next() {
    let folder = tempfile::tempdir().unwrap();
    for runs in 1..=2 {
        let mut game = count_runs(app().with_saves(Saves::in_folder(&folder)));
        assert_eq!(game.saves().load("runs").unwrap(), Some(runs));
    }
}

#[test]
fn a_replay_reads_the_players_saves_and_never_writes_them() {
    let folder = tempfile::tempdir().unwrap();
    let (tape, saves) = (folder.path().join("run.nutrec"), || Saves::in_folder(&folder));
    count_runs(app().with_saves(saves()).with_recording(&tape)).run(3).unwrap();
    let mut replay = count_runs(app().with_saves(saves()).with_replay(&tape));
    assert_eq!(replay.saves().load("runs").unwrap(), Some(2));
    assert_eq!(saves().load("runs").unwrap(), Some(1));
}
