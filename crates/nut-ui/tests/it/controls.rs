use nut_input::Key::{Down, Enter, Escape, Left, Right, Up};
use nut_ui::{MenuEvent, Skin};

use crate::rig::{Rig, options};

#[test]
fn a_slider_steps_and_stops_at_its_ends() {
    let mut rig = options();
    assert_eq!(rig.tap(Right), Some(MenuEvent::Changed));
    assert!(rig.sees("55%"));
    rig.walk(&[Right; 12]);
    assert_eq!((rig.game.data.music, rig.game.data.changes), (1.0, 10));
    rig.walk(&[Left; 20]);
    assert_eq!((rig.game.data.music, rig.tap(Left)), (0.0, None));
}

#[test]
fn a_slider_takes_any_range_and_shows_the_decimals_of_its_step() {
    let mut rig = Rig::new([3.0, 0.5], |ui, [lives, speed]| {
        ui.slider_in("Lives", lives, 1.0..=9.0, 1.0);
        ui.slider_in("Speed", speed, -1.0..=1.0, 0.25);
    });
    rig.walk(&[Right, Down, Left, Left, Left]);
    assert_eq!((rig.game.data, rig.texts()), ([4.0, -0.25], vec!["Lives", "4", "Speed", "-0.25"]));
}

#[test]
fn values_out_of_range_are_left_alone_until_the_player_changes_them() {
    let mut rig = Rig::new((f32::NAN, 7.0, 9), |ui, (damaged, fixed, chosen)| {
        ui.slider("Damaged", damaged);
        ui.slider_in("Fixed", fixed, 2.0..=2.0, 0.0);
        ui.choice("Empty", chosen, &[""; 0]);
        ui.choice("Short", chosen, &["A", "B"]);
    });
    assert!(rig.game.data.0.is_nan() && (rig.game.data.1, rig.game.data.2) == (7.0, 9));
    rig.walk(&[Right, Down, Right, Down, Right, Left, Down, Left]);
    assert_eq!(rig.game.data, (0.05, 2.0, 1));
}

#[test]
fn a_toggle_flips_on_confirm_and_to_either_side() {
    let mut rig = options();
    rig.tap(Down);
    let states = [Enter, Left, Right].map(|key| (rig.tap(key), rig.game.data.shake));
    assert_eq!(states, [true, false, true].map(|is_on| (Some(MenuEvent::Changed), is_on)));
}

#[test]
fn a_choice_wraps_and_keeps_its_size() {
    let mut rig = options();
    let place = rig.area("Mode");
    rig.tap(Up);
    for (key, shown) in [(Left, "Hard"), (Right, "Easy"), (Enter, "Normal")] {
        rig.tap(key);
        assert!(rig.sees(shown) && rig.area("Mode") == place);
    }
    assert_eq!((rig.game.data.mode, rig.game.data.changes), (1, 3));
}

#[test]
fn sliders_side_by_side_are_opened_with_confirm() {
    let mut rig = Rig::new([0.0; 2], |ui, [left, right]| {
        ui.row(|ui| ui.slider("L", left) | ui.slider("R", right));
        assert!(!ui.back(), "the open slider has a use for it");
    });
    assert_eq!(rig.walk(&[Right, Enter, Right]), "R R R");
    assert!(rig.shows(Skin::default().pressed));
    assert_eq!(rig.walk(&[Escape, Left]), "R L");
    assert_eq!(rig.game.data, [0.0, 0.05]);
}

#[test]
fn a_delayed_menu_shows_at_once_and_takes_a_press_only_later() {
    let rig = Rig::new(0, |ui, presses| *presses += u32::from(ui.button("Again")));
    let mut rig = rig.with(|menu| menu.with_input_delay(0.5));
    assert_eq!(rig.texts(), ["Again"]);
    (0..25).for_each(|_| assert_eq!(rig.tap(Enter), None));
    rig.wait(10);
    rig.tap(Enter);
    assert_eq!(rig.game.data, 1);
}

#[test]
fn a_delay_runs_only_while_the_menu_is_shown_and_is_restored_with_the_graph() {
    let mut rig = Rig::new(0, |ui, presses| *presses += u32::from(ui.button("Again")));
    let (fresh, node) = (rig.game.graph.clone(), rig.menu.node());
    rig.menu = rig.menu.with_input_delay(0.5);
    rig.wait(40);
    rig.game.graph = fresh;
    assert_eq!(rig.tap(Enter), None);

    rig.game.graph[node].set_visible(false);
    rig.wait(40);
    rig.game.graph[node].set_visible(true);
    assert_eq!(rig.tap(Enter), None);
    rig.wait(40);
    assert!(rig.tap(Enter).is_some() && rig.game.data == 1);
}
