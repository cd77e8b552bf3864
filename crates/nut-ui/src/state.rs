//! What a menu remembers from tick to tick, and how the player's input changes that.

mod buttons;
mod focus;
mod keys;
mod navigation;
mod pointer;
mod scroll;

use nut_draw::Canvas;
use nut_input::{Button, Input, Scheme};
use nut_math::{Rect, Vec2};
use nut_scene::NodeKind;
use serde::{Deserialize, Serialize};

pub(crate) use self::scroll::{Scroll, Window};
use crate::MenuEvent;
use crate::widget::Control;

/// How long a binding waits, in seconds. Every button of a pad can be bound, so none can cancel.
pub(crate) const LISTENING_TIME: f32 = 5.0;

/// It is the content of the menu's root node, and so is saved and restored with the graph.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct State {
    /// A place in `targets`.
    pub focus: Option<usize>,
    pub mode: Mode,
    pub scroll: Scroll,
    /// The seconds of its input delay that have passed since it was last hidden.
    pub waited: f32,
    /// What ended a binding's wait. It does nothing more until it is let go.
    spent: Option<Button>,
    /// The controls as the player last saw them.
    targets: Vec<Target>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Mode {
    #[default]
    Browsing,
    /// The mouse went down on the focused control, and may have slid off it since.
    Clicking { is_over: bool },
    /// The mouse holds the focused slider.
    Sliding,
    /// The mouse holds the scroll bar's thumb, this far below its top.
    Scrolling { grip: f32 },
    /// Left and right go to the focused slider, although it has neighbours on those sides.
    Adjusting,
    /// The focused binding waits for a button.
    Listening { seconds_left: f32 },
}

/// A control, in the menu's coordinates and as if nothing were scrolled.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Target {
    pub control: Control,
    /// A hash of its text.
    pub name: u64,
    pub rect: Rect,
    /// The part that shows its value.
    pub field: Rect,
    /// What a binding can be set to. `None` is anything.
    pub scheme: Option<Scheme>,
    pub is_enabled: bool,
    pub scrolls: bool,
}

/// What the player asks of the focused control.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    Confirm,
    /// -1 for left, and 1 for right.
    Step(i8),
    /// How far along a slider's track the pointer is.
    Drag(f32),
    Bind(Button),
}

/// What a tick's input comes to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outcome {
    pub command: Option<Command>,
    pub event: Option<MenuEvent>,
    pub is_back: bool,
}

impl State {
    /// Like `clone_from`, but it keeps its memory.
    pub fn copy_from(&mut self, other: &Self) {
        let mut targets = std::mem::take(&mut self.targets);
        targets.clone_from(&other.targets);
        *self = Self { targets, ..*other };
    }

    /// Takes a tick's input. The pointer is in the menu's coordinates.
    pub fn read(&mut self, input: &Input, pointer: Vec2, dt: f32) -> Outcome {
        let mut outcome = Outcome::default();
        self.spent.take_if(|button| input.up(*button) || input.pressed(*button));
        if let Mode::Listening { seconds_left } = self.mode {
            self.listen(input, seconds_left - dt, &mut outcome);
        } else if !self.read_pointer(input, pointer, &mut outcome) {
            self.read_keys(input, &mut outcome);
        }
        self.scroll.advance(dt);
        outcome
    }

    /// Lets go of whatever the player holds or has opened.
    pub fn let_go(&mut self) {
        self.mode = Mode::Browsing;
    }

    fn listen(&mut self, input: &Input, seconds_left: f32, outcome: &mut Outcome) {
        let scheme = self.focused().and_then(|target| target.scheme);
        (self.mode, self.spent) = (Mode::Browsing, buttons::first_pressed(input));
        match self.spent {
            Some(button)
                if button != buttons::CANCEL && scheme.is_none_or(|it| it.accepts(button)) =>
            {
                outcome.command = Some(Command::Bind(button));
            }
            None if seconds_left > 0.0 => self.mode = Mode::Listening { seconds_left },
            _ => outcome.event = Some(MenuEvent::Back),
        }
    }

    fn confirm(&mut self, target: Target, outcome: &mut Outcome) {
        if target.control == Control::Binding {
            self.mode = Mode::Listening { seconds_left: LISTENING_TIME };
            outcome.event = Some(MenuEvent::Confirmed);
        } else {
            outcome.command = Some(Command::Confirm);
        }
    }

    fn focused(&self) -> Option<Target> {
        self.targets.get(self.focus?).copied()
    }

    fn move_focus(&mut self, to: usize, outcome: &mut Outcome) {
        if self.focus.replace(to) != Some(to) {
            (self.mode, outcome.event) = (Mode::Browsing, Some(MenuEvent::Moved));
        }
    }
}

impl NodeKind for State {
    fn draw(&self, _canvas: &mut Canvas) {}
}
