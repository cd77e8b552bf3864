//! From the player's buttons to the table's.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

actions! {
    /// What the player can do.
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Act { Left, Right, Up, Down, Attack, Heavy, Throw, Jump, Dodge, Block, Rewind, Pause }
}

/// What `hero.toml` calls each.
const BUTTONS: [(Act, &str); 6] = [
    (Act::Attack, "attack"),
    (Act::Heavy, "heavy"),
    (Act::Throw, "throw"),
    (Act::Jump, "jump"),
    (Act::Block, "block"),
    (Act::Dodge, "dodge"),
];

/// The key, the pad's button, and what they do.
pub(super) const HELP: [[&str; 3]; 9] = [
    ["W A S D", "Stick", "move"],
    ["J", "X", "cut"],
    ["K", "Y", "launch"],
    ["L", "B", "throw"],
    ["I", "LB", "parry, block"],
    ["Shift", "RB", "dodge"],
    ["Space", "A", "jump"],
    ["R", "LT", "rewind"],
    ["Esc", "Start", "pause"],
];

pub(super) fn defaults() -> Bindings {
    Bindings::new()
        .with_action(Act::Left, (Key::A, Key::Left, PadButton::LeftStickLeft, PadButton::Left))
        .with_action(Act::Right, (Key::D, Key::Right, PadButton::LeftStickRight, PadButton::Right))
        .with_action(Act::Up, (Key::W, Key::Up, PadButton::LeftStickUp, PadButton::Up))
        .with_action(Act::Down, (Key::S, Key::Down, PadButton::LeftStickDown, PadButton::Down))
        .with_action(Act::Attack, (Key::J, Key::X, PadButton::West))
        .with_action(Act::Heavy, (Key::K, Key::C, PadButton::North))
        .with_action(Act::Throw, (Key::L, Key::V, PadButton::East))
        .with_action(Act::Jump, (Key::Space, PadButton::South))
        .with_action(Act::Dodge, (Key::LeftShift, Key::RightShift, PadButton::RightBumper))
        .with_action(Act::Block, (Key::I, Key::Z, PadButton::LeftBumper))
        .with_action(Act::Rewind, (Key::R, PadButton::LeftTrigger))
        .with_action(Act::Pause, (Key::Escape, PadButton::Start))
}

/// Drives a fighter by the player's input.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Player;

impl Component for Player {
    fn update(&mut self, cx: &mut Update) {
        let input = cx.input;
        let hero = cx.fighter();
        // The floor is foreshortened, so a step into the picture is shorter.
        hero.walk(input.vector(Act::Left, Act::Right, Act::Up, Act::Down) * vec2(1.0, 0.7));
        for (_, button) in BUTTONS.into_iter().filter(|&(action, _)| input.pressed(action)) {
            hero.press(button);
        }
        if input.down(Act::Block) {
            hero.hold("block");
        }
    }
}
