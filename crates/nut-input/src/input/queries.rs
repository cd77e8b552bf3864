use std::ops::Index;

use nut_math::Vec2;

use crate::{Button, Control, Input, InputEvent, Key, Stick};

/// Buttons and actions, on any device. A name that is no action [panics](Control#panics).
impl Input {
    /// Whether a button, or any of an action's, is held now. `input[control]` says the same.
    #[track_caller]
    pub fn down(&self, control: impl Control) -> bool {
        self.anyone().down(control)
    }

    /// Whether it is not held now.
    #[track_caller]
    pub fn up(&self, control: impl Control) -> bool {
        !self.down(control)
    }

    /// Whether it was held on the previous tick.
    ///
    /// Comparing this with [`down`](Self::down) misses a quick tap; [`pressed`](Self::pressed)
    /// does not.
    #[track_caller]
    pub fn was_down(&self, control: impl Control) -> bool {
        self.anyone().was_down(control)
    }

    /// Whether a button, or any of an action's, went down on this tick, even if it is up again.
    #[track_caller]
    pub fn pressed(&self, control: impl Control) -> bool {
        self.anyone().pressed(control)
    }

    /// Whether a button, or the last of an action's, came up on this tick. It always follows a
    /// [`pressed`](Self::pressed).
    #[track_caller]
    pub fn released(&self, control: impl Control) -> bool {
        self.anyone().released(control)
    }

    /// Whether it was pressed on this tick, or has been held long enough to repeat.
    ///
    /// This is for stepping through a menu. Keys repeat at the player's own setting, and a pad's
    /// buttons and sticks ten times a second after 0.4 s. For walking or firing use
    /// [`down`](Self::down).
    #[track_caller]
    pub fn repeated(&self, control: impl Control) -> bool {
        self.anyone().repeated(control)
    }

    /// Whether every one of these is held, as in `input.all_down([Key::LeftCtrl, Key::S])`.
    pub fn all_down(&self, controls: impl IntoIterator<Item: Control>) -> bool {
        controls.into_iter().all(|control| self.down(control))
    }

    /// Whether none of these is held.
    pub fn all_up(&self, controls: impl IntoIterator<Item: Control>) -> bool {
        !self.any_down(controls)
    }

    /// Whether at least one of these is held.
    pub fn any_down(&self, controls: impl IntoIterator<Item: Control>) -> bool {
        controls.into_iter().any(|control| self.down(control))
    }

    /// Whether at least one of these was pressed. With [`Key::ALL`] it is "press any key".
    pub fn any_pressed(&self, controls: impl IntoIterator<Item: Control>) -> bool {
        controls.into_iter().any(|control| self.pressed(control))
    }

    /// The held buttons of all devices, in the order they went down.
    pub fn held(&self) -> impl DoubleEndedIterator<Item = Button> {
        self.held.iter().map(|held| held.switch.button)
    }

    /// The held keys, in the order they went down.
    pub fn held_keys(&self) -> impl DoubleEndedIterator<Item = Key> {
        self.held()
            .filter_map(|button| if let Button::Key(key) = button { Some(key) } else { None })
    }
}

/// Amounts and directions. The y axis points down.
impl Input {
    /// How far a button or an action is pushed, from 0 to 1, or where a
    /// [named axis](crate::Bindings::with_axis) is, from -1 to 1.
    ///
    /// A tap that is over before the tick counts for that one tick, so it still nudges the hero.
    #[track_caller]
    pub fn value(&self, control: impl Control) -> f32 {
        self.anyone().value(control)
    }

    /// The [`value`](Self::value) of `positive` less that of `negative`: -1, 0 or 1 for keys.
    #[track_caller]
    pub fn axis(&self, negative: impl Control, positive: impl Control) -> f32 {
        self.anyone().axis(negative, positive)
    }

    /// Two [axes](Self::axis) as a vector no longer than 1, so a diagonal is no faster.
    #[track_caller]
    pub fn vector<C: Control>(&self, left: C, right: C, up: C, down: C) -> Vec2 {
        self.anyone().vector(left, right, up, down)
    }

    /// Where the arrow keys, a d-pad or a left stick point: a vector no longer than 1.
    pub fn arrows(&self) -> Vec2 {
        self.anyone().arrows()
    }

    /// Where W, A, S and D point: a unit vector, or zero.
    pub fn wasd(&self) -> Vec2 {
        self.vector(Key::A, Key::D, Key::W, Key::S)
    }

    /// Which way to step through a menu on this tick: -1, 0 or 1 on each axis, by the
    /// [repeats](Self::repeated) of the arrow keys, a d-pad or a left stick.
    pub fn menu_step(&self) -> Vec2 {
        self.anyone().menu_step()
    }

    /// Where a stick is, past its [dead zone](crate::Bindings::dead_zone): a vector no longer
    /// than 1. Of several pads, the one that is pushed furthest counts.
    pub fn stick(&self, stick: Stick) -> Vec2 {
        self.anyone().stick(stick)
    }
}

/// The pointer, text and events.
impl Input {
    /// Where the pointer was last seen, in view units. It is zero until the pointer first moves.
    pub fn mouse_position(&self) -> Vec2 {
        self.pointer.unwrap_or_default()
    }

    /// How far the mouse moved on this tick, in view units, even while the pointer is locked.
    pub fn mouse_delta(&self) -> Vec2 {
        self.tick.mouse_delta
    }

    /// How many lines the wheel turned on this tick. Positive `y` is away from the player.
    pub fn wheel(&self) -> Vec2 {
        self.tick.wheel
    }

    /// What the player typed on this tick, in their own layout and without control characters.
    pub fn text(&self) -> &str {
        &self.tick.text
    }

    /// The events of this tick, in order.
    ///
    /// Those that changed nothing are left out, and a loss of focus comes after the releases that
    /// it caused. Pushed into another `Input` tick by tick, they give the same answers, unless
    /// [`advance`](Self::advance) had to merge taps.
    pub fn events(&self) -> &[InputEvent] {
        &self.tick.events
    }
}

/// `input[Key::A]` is [`input.down(Key::A)`](Input::down).
impl<C: Control> Index<C> for Input {
    type Output = bool;

    #[track_caller]
    fn index(&self, control: C) -> &bool {
        if self.down(control) { &true } else { &false }
    }
}
