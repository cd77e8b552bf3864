use nut_input::{Bindings, Button, InputEvent, Key, MouseButton, PadButton, Scheme};
use nut_ui::MenuEvent;

use crate::rig::Rig;

/// A binding that waits, over a button that nothing may reach.
fn listening() -> Rig<Button> {
    let mut rig = Rig::new(Key::Z.into(), |ui, jump: &mut Button| {
        *jump = ui.binding("Jump", *jump).unwrap_or(*jump);
        assert!(!ui.button("Other") && !ui.back());
    });
    assert_eq!(rig.tap(Key::Enter), Some(MenuEvent::Confirmed));
    assert!(rig.menu.is_listening(&mut rig.game) && rig.sees("Press a button"));
    rig
}

#[test]
fn a_binding_takes_the_next_button_of_any_device_and_that_does_nothing_else() {
    let keys = [Key::Down, Key::Enter].map(Button::Key);
    let pad = [PadButton::Down, PadButton::South, PadButton::East].map(Button::Pad);
    for button in keys.into_iter().chain(pad).chain([MouseButton::Left.into()]) {
        let mut rig = listening();
        rig.point(rig.area("Other").center());
        assert_eq!(rig.send([InputEvent::press(button)]), Some(MenuEvent::Changed));
        if let Button::Key(key) = button {
            assert_eq!(rig.send([InputEvent::KeyRepeat(key)]), None);
        }
        assert_eq!(rig.wait(60), [], "{button} is held");
        assert_eq!(rig.send([InputEvent::release(button)]), None);

        assert_eq!((rig.game.data, rig.focused()), (button, Some("Jump")));
        assert!(rig.sees(&button.to_string()) && !rig.menu.is_listening(&mut rig.game));
        assert_eq!(rig.walk(&[Key::Down]), "Other");
    }
}

#[test]
fn escape_cancels_a_binding_without_leaving_the_menu() {
    let mut rig = listening();
    assert_eq!(rig.tap(Key::Escape), Some(MenuEvent::Back));
    rig.tap(Key::X);
    assert_eq!(rig.game.data, Key::Z.into());
}

#[test]
fn a_binding_gives_up_after_five_seconds() {
    let mut rig = listening();
    assert_eq!(rig.wait(295), []);
    assert_eq!(rig.wait(10), [MenuEvent::Back]);
    assert!(rig.sees("Z"));
}

#[test]
fn the_click_that_opens_a_binding_is_not_bound() {
    let mut rig = Rig::new((), |ui, ()| assert_eq!(ui.binding("Jump", None), None));
    rig.click(rig.area("-").center());
    rig.wait(3);
    assert!(rig.menu.is_listening(&mut rig.game));
}

#[test]
fn an_action_is_rebound_in_its_own_scheme_and_another_scheme_cancels() {
    let bindings = Bindings::new().with_action("jump", (Key::Z, PadButton::South));
    let mut rig = Rig::new(bindings, |ui, bindings| {
        ui.action("Key", bindings, "jump", Scheme::Keyboard);
        ui.action("Pad", bindings, "jump", Scheme::Pad);
    });
    rig.walk(&[Key::Enter, Key::X, Key::Enter]);
    assert_eq!(rig.tap(PadButton::East), Some(MenuEvent::Back));
    rig.walk(&[PadButton::Down, PadButton::South, PadButton::North]);
    assert_eq!(rig.game.data.buttons("jump", Scheme::Keyboard), [Key::X.into()]);
    assert_eq!(rig.game.data.buttons("jump", Scheme::Pad), [PadButton::North.into()]);
}
