use nut_input::{InputEvent, Key, MouseButton};
use nut_math::{Vec2, vec2};
use nut_ui::{MenuEvent, Skin};

use crate::rig::{options, title};

const DOWN: InputEvent = InputEvent::MouseDown(MouseButton::Left);
const UP: InputEvent = InputEvent::MouseUp(MouseButton::Left);

#[test]
fn hovering_moves_the_focus_and_a_resting_pointer_leaves_it_to_the_keys() {
    let mut rig = title();
    assert_eq!(rig.point(rig.area("Quit").center()), Some(MenuEvent::Moved));
    assert_eq!(rig.point(rig.area("Quit").min), None);
    assert_eq!(rig.walk(&[Key::Up, Key::F1]), "Options Options");
}

#[test]
fn a_click_counts_on_release() {
    let mut rig = title();
    rig.point(rig.area("Quit").center());
    assert_eq!(rig.send([DOWN]), None);
    assert!(rig.shows(Skin::default().pressed) && rig.game.data.is_empty());
    assert_eq!(rig.send([UP]), Some(MenuEvent::Confirmed));
    assert!(!rig.shows(Skin::default().pressed) && rig.game.data == ["Quit"]);
}

#[test]
fn a_press_that_starts_or_ends_elsewhere_is_no_click() {
    let mut rig = title();
    let [play, quit] = ["Play", "Quit"].map(|text| rig.area(text).center());
    for (from, to, end) in
        [(play, quit, UP), (Vec2::ZERO, quit, UP), (quit, quit, InputEvent::FocusLost)]
    {
        rig.send([InputEvent::MouseMoved(from), DOWN]);
        rig.point(to);
        rig.send([end]);
    }
    assert!(rig.game.data.is_empty());
}

#[test]
fn a_slider_follows_a_drag_even_off_its_track() {
    let mut rig = options();
    rig.click(rig.area("Music").center());
    assert_eq!(rig.game.data.music, 0.5, "its text is not its track");

    let on_track = rig.area("50%").center() - vec2(80.0, 0.0);
    rig.send([InputEvent::MouseMoved(on_track), DOWN]);
    assert!((0.55..1.0).contains(&rig.game.data.music), "{:?}", rig.game.data);
    rig.point(rig.area("Mode").center());
    assert_eq!((rig.game.data.music, rig.focused()), (0.0, Some("Music")));
    rig.point(vec2(5000.0, 0.0));
    rig.send([UP]);
    rig.point(on_track);
    assert_eq!(rig.game.data.music, 1.0);
}

#[test]
fn a_click_flips_a_toggle_and_steps_a_choice_to_its_side() {
    let mut rig = options();
    rig.click(rig.area("Shake").center());
    let middle = rig.area("Easy").center();
    let modes =
        [-60.0, 60.0].map(|side| (rig.click(middle + vec2(side, 0.0)), rig.game.data.mode).1);
    assert_eq!((rig.game.data.shake, modes), (true, [2, 0]));
}

#[test]
fn a_menu_that_the_game_has_moved_is_clicked_where_it_is_seen() {
    let mut rig = title();
    rig.game.graph[rig.menu.node()].set_position((-200.0, 90.0)).set_scale((0.5, 0.5));
    rig.click(rig.area("Options").center());
    assert_eq!(rig.game.data, ["Options"]);
}
