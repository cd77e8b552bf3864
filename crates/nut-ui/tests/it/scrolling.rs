use nut_input::{InputEvent, Key, MouseButton};
use nut_math::vec2;

use crate::rig::Rig;

/// Forty levels in a panel, between a heading and a button. Its data is the level last pressed.
fn levels() -> Rig<Option<u32>> {
    Rig::new(None, |ui, pressed| {
        ui.heading("Levels");
        *pressed = ui.panel(|ui| (1..=40).filter(|level| ui.button(level)).max()).or(*pressed);
        ui.button("Back");
    })
}

#[test]
fn a_tall_panel_scrolls_to_keep_the_focus_in_sight() {
    for view in [vec2(1280.0, 720.0), vec2(320.0, 180.0)] {
        let mut rig = levels();
        rig.resize(view);
        assert!(!rig.sees("40"));
        let names = (2..=40).map(|it| it.to_string()).chain(["Back".into(), "1".into()]);
        let steps = names.map(|name| (Key::Down, name));
        for (key, name) in steps.chain([(Key::Up, "Back".into()), (Key::Up, "40".into())]) {
            assert_eq!(rig.walk(&[key]), name);
            rig.wait(30);
            assert!(rig.sees(&name) && rig.sees("Levels") && rig.sees("Back"), "at {name}");
        }
    }
}

#[test]
fn a_tall_menu_without_a_panel_scrolls_as_a_whole_and_opens_on_its_preferred_control() {
    let mut rig = Rig::new((), |ui, ()| {
        for level in 1..=40 {
            if level == 30 { ui.preferred() } else { &mut *ui }.button(level);
        }
    });
    assert!(rig.sees("30") && !rig.sees("1"));
    rig.resize(vec2(320.0, 180.0));
    assert!(rig.sees("30"));
}

#[test]
fn the_wheel_scrolls_and_only_what_is_seen_can_be_clicked() {
    let mut rig = levels();
    rig.send([InputEvent::Wheel(vec2(0.0, -99.0))]);
    rig.wait(30);
    assert!(rig.sees("40"));
    rig.click(rig.area("Levels").center());
    assert_eq!(rig.game.data, None);
    rig.click(rig.area("38").center());
    assert_eq!(rig.game.data, Some(38));
}

#[test]
fn the_scroll_bar_can_be_dragged() {
    let mut rig = levels();
    // Half a column's least width and half the padding from the middle.
    let thumb = rig.area("1").center() + vec2(132.0 + 11.0, 0.0);
    rig.send([InputEvent::MouseMoved(thumb), InputEvent::MouseDown(MouseButton::Left)]);
    assert!(rig.sees("1"));
    rig.point(vec2(0.0, 720.0));
    assert!(rig.sees("40") && !rig.sees("1"));
}

#[test]
fn keys_scroll_through_long_text_and_pass_over_none_of_it() {
    // With a button inside the panel, one outside it, or none.
    for buttons in [(true, false), (false, true), (false, false)] {
        let mut rig = Rig::new(buttons, |ui, &mut (inside, outside)| {
            ui.panel(|ui| {
                (0..60).for_each(|line| ui.label(line));
                inside && ui.button("Back")
            });
            let _ = outside && ui.button("Back");
        });
        let mut unread: Vec<_> = (0..60).map(|line| line.to_string()).collect();
        for _ in 0..20 {
            unread.retain(|line| !rig.sees(line));
            rig.tap(Key::Down);
            rig.wait(30);
        }
        assert!(unread.is_empty(), "{unread:?} with {buttons:?}");
    }
}
