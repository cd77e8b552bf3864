use nut_input::Key::{self, Down, Enter, Escape, Left, Right, Up};
use nut_input::{InputEvent, PadButton, Stick};
use nut_math::vec2;
use nut_sound::Sound;
use nut_ui::{MenuEvent, Skin};

use crate::rig::{Log, Rig, buttons, title};

#[test]
fn the_focus_starts_on_the_first_control_and_wraps_both_ways() {
    let mut rig = title();
    assert_eq!(rig.focused(), Some("Play"));
    assert_eq!(rig.walk(&[Down, Key::S, Down, Up, Key::W]), "Options Quit Play Quit Options");
}

#[test]
fn moves_presses_and_going_back_are_reported() {
    let mut rig = title();
    let events = [Down, Right, Enter, Escape].map(|key| rig.tap(key));
    assert_eq!(
        events,
        [Some(MenuEvent::Moved), None, Some(MenuEvent::Confirmed), Some(MenuEvent::Back)]
    );
    assert_eq!(rig.game.data, ["Options", "back"]);
}

#[test]
fn the_host_plays_the_skins_sounds() {
    let [tick, yes, no] = ["tick.wav", "yes.wav", "no.wav"].map(Sound::named);
    let mut rig = title().with(|menu| menu.with_skin(Skin::default().with_sounds(tick, yes, no)));
    rig.walk(&[Down, Right, Enter, Escape]);
    assert_eq!(rig.game.played, [tick, yes, no]);
}

#[test]
fn any_pad_works_a_menu_by_its_d_pad_or_its_stick() {
    let mut rig = title();
    assert_eq!(rig.walk(&[PadButton::Up, PadButton::South, PadButton::East]), "Quit Quit Quit");
    rig.send([InputEvent::PadConnected(2), InputEvent::PadStick(2, Stick::Left, vec2(0.0, 1.0))]);
    rig.send([InputEvent::PadDown(2, PadButton::South)]);
    assert_eq!(rig.game.data, ["Quit", "back", "Play"]);
}

#[test]
fn a_held_direction_repeats_and_a_held_confirm_does_not() {
    let mut rig = title();
    rig.send([InputEvent::press(PadButton::Down)]);
    assert_eq!(rig.wait(20), []);
    assert!(rig.wait(40).len() >= 5);

    let mut rig = title();
    for key in [Down, Enter] {
        rig.send([InputEvent::KeyDown(key)]);
        rig.send([InputEvent::KeyRepeat(key)]);
    }
    assert_eq!(rig.game.data, ["Quit"]);
}

#[test]
fn the_focus_moves_through_rows_and_columns_by_where_controls_are() {
    let mut rig = Rig::new(Log::new(), |ui, log| {
        ui.row(|ui| buttons(ui, log, &["A", "B", "C"]));
        ui.row(|ui| buttons(ui, log, &["D", "E", "F"]));
        ui.button("Done");
    });
    assert_eq!(rig.walk(&[Right, Down, Right, Right, Left, Up, Up, Up]), "B E F D F C Done E");

    let mut rig = Rig::new(Log::new(), |ui, log| {
        ui.row(|ui| {
            ui.panel(|ui| buttons(ui, log, &["A", "B", "C"]));
            ui.panel(|ui| buttons(ui, log, &["D", "E"]));
        });
    });
    assert_eq!(rig.walk(&[Down, Right, Left, Down, Right]), "B E B C E");
}

#[test]
fn disabled_widgets_are_dimmed_and_skipped_and_cannot_be_clicked() {
    let mut rig = Rig::new(Log::new(), |ui, log| {
        buttons(ui.enabled(false), log, &["A", "B"]);
        ui.enabled(false).row(|ui| buttons(ui.enabled(true), log, &["C", "D"]));
        ui.button("E");
    });
    assert_eq!(rig.walk(&[Right, Down, Down]), "B E B");
    assert_eq!(rig.click(rig.area("C").center()), None);
    assert!(rig.game.data.is_empty());
    let graph = &rig.game.graph;
    let is_dim = |text| graph.lineage(rig.label(text).0).any(|id| graph[id].opacity() < 1.0);
    assert_eq!(["A", "B", "C", "D", "E"].map(is_dim), [true, false, true, true, false]);
}

#[test]
fn a_control_that_is_disabled_on_the_tick_of_a_press_is_not_pressed() {
    let mut rig = Rig::new(true, |ui, can_buy| {
        assert!(!ui.enabled(*can_buy).button("Buy") && !ui.button("Leave"));
    });
    rig.game.data = false;
    assert_eq!(rig.tap(Enter), None);
    assert_eq!(rig.focused(), Some("Leave"));
}

fn list(names: &[&'static str]) -> Rig<Log> {
    Rig::new(names.to_vec(), |ui, names| buttons(ui, &mut Log::new(), names))
}

#[test]
fn the_focus_stays_with_its_control_as_others_come_and_go() {
    let mut rig = list(&["A", "B", "C"]);
    rig.tap(Down);
    let changes: [(&[_], _); 3] =
        [(&["New", "A", "B", "C"], "B"), (&["New", "A", "Bee", "C"], "Bee"), (&["New", "A"], "A")];
    for (names, focused) in changes {
        rig.game.data = names.to_vec();
        assert_eq!((rig.send([]), rig.focused()), (None, Some(focused)));
    }
}

#[test]
fn another_page_opens_on_its_first_control() {
    let mut rig = list(&["Sound", "Video", "Back"]);
    rig.tap(Up);
    rig.game.data = vec!["Mono", "Stereo", "Back"];
    rig.send([]);
    assert_eq!(rig.focused(), Some("Mono"));
}

#[test]
fn a_change_of_language_keeps_the_focus() {
    let mut rig = Rig::new(0, |ui, language| {
        ui.button(["Play", "Jouer"][*language]);
        ui.choice(["Language", "Langue"][*language], language, &["English", "Français"]);
    });
    assert_eq!(rig.walk(&[Down, Right, Key::F1]), "Language Language Langue");
}

#[test]
fn a_preferred_control_has_the_focus_first_and_can_show_a_hint() {
    let mut rig = Rig::new((), |ui, ()| {
        ui.button("Yes");
        let is_risky = ui.has_focus();
        ui.preferred().button("No");
        ui.label(if is_risky { "All is lost" } else { "" });
    });
    assert_eq!((rig.focused(), rig.texts()), (Some("No"), vec!["Yes", "No"]));
    assert_eq!(rig.walk(&[Up]), "Yes");
    assert!(rig.sees("All is lost"));
}

#[test]
fn a_hud_and_a_hidden_menu_ignore_the_player() {
    let mut hud = Rig::new((), |ui, ()| ui.label("Score"));
    let mut hidden = title();
    hidden.game.graph[hidden.menu.node()].set_visible(false);
    for key in [Down, Enter, Escape] {
        assert_eq!((hud.tap(key), hidden.tap(key)), (None, None));
    }
    assert!(hidden.game.data.is_empty());
}
