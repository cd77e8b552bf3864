mod rebinding;
mod saved;

use serde::{Deserialize, Serialize};

pub use self::saved::SavedBindings;
use crate::rumble::unit;
use crate::{Button, IntoButtons, Scheme};

const DEAD_ZONE: f32 = 0.2;
const MAX_DEAD_ZONE: f32 = 0.9;

/// A game's actions and axes, the buttons that work them, and the player's settings for gamepads.
///
/// What the `with_` methods say are the defaults. The player's changes lie on top of them, and
/// are stored as [`SavedBindings`].
///
/// ```
/// use nut_input::{Bindings, Key, PadButton, Scheme};
///
/// let mut bindings = Bindings::new()
///     .with_action("jump", (Key::Space, PadButton::South))
///     .with_action("left", (Key::A, PadButton::LeftStickLeft))
///     .with_action("right", (Key::D, PadButton::LeftStickRight))
///     .with_axis("run", "left", "right");
///
/// bindings.rebind("jump", Scheme::Keyboard, Key::LeftShift);
/// assert_eq!(bindings.label("jump", Scheme::Keyboard), "Left Shift");
/// ```
///
/// # Panics
/// A method that is given the name of an action panics if there is no such action.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings {
    actions: Vec<Action>,
    axes: Vec<Axis>,
    dead_zone: f32,
    rumble_scale: f32,
}

/// Serialises bindings as part of an `Input`. They do not do so themselves, as a game that stored
/// them whole would never see the actions of its later builds.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Bindings")]
pub(crate) struct Whole {
    actions: Vec<Action>,
    axes: Vec<Axis>,
    dead_zone: f32,
    rumble_scale: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Action {
    name: String,
    /// By scheme, as are the defaults.
    buttons: [Vec<Button>; 3],
    defaults: [Vec<Button>; 3],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Axis {
    name: String,
    pub negative: String,
    pub positive: String,
}

impl Action {
    pub fn has(&self, scheme: Scheme, button: Button) -> bool {
        self.buttons[scheme as usize].contains(&button)
    }

    fn add_default(&mut self, scheme: Scheme, button: Button) {
        for list in [&mut self.buttons[scheme as usize], &mut self.defaults[scheme as usize]] {
            if !list.contains(&button) {
                list.push(button);
            }
        }
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self { actions: Vec::new(), axes: Vec::new(), dead_zone: DEAD_ZONE, rumble_scale: 1.0 }
    }
}

impl Bindings {
    /// No actions yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an action with its default buttons, or more buttons to one that there is.
    ///
    /// # Panics
    /// If an axis has this name.
    #[must_use]
    #[track_caller]
    pub fn with_action(mut self, name: impl AsRef<str>, buttons: impl IntoButtons) -> Self {
        let name = name.as_ref();
        assert!(self.axis(name).is_none(), "{name:?} is already the name of an axis");
        if self.action(name).is_none() {
            self.actions.push(Action { name: name.to_owned(), ..Action::default() });
        }
        let index = self.index(name);
        for button in buttons.into_buttons() {
            let scheme = if Scheme::Pad.accepts(button) { Scheme::Pad } else { Scheme::Keyboard };
            self.actions[index].add_default(scheme, button);
        }
        self
    }

    /// Gives an action default keys for a second player at the same keyboard.
    ///
    /// # Panics
    /// If one of the buttons is a gamepad's.
    #[must_use]
    #[track_caller]
    pub fn with_second_keyboard(mut self, action: impl AsRef<str>, keys: impl IntoButtons) -> Self {
        let index = self.index(action.as_ref());
        for key in keys.into_buttons() {
            rebinding::assert_fits(Scheme::SecondKeyboard, key);
            self.actions[index].add_default(Scheme::SecondKeyboard, key);
        }
        self
    }

    /// Adds an axis from -1 to 1 between two actions, for [`Input::value`](crate::Input::value).
    /// The player rebinds it by rebinding them.
    ///
    /// # Panics
    /// If an action or an axis has this name.
    #[must_use]
    #[track_caller]
    pub fn with_axis(
        mut self,
        name: impl AsRef<str>,
        negative: impl AsRef<str>,
        positive: impl AsRef<str>,
    ) -> Self {
        let name = name.as_ref().to_owned();
        let is_free = self.action(&name).is_none() && self.axis(&name).is_none();
        assert!(is_free, "{name:?} is already the name of an action or an axis");
        let negative = self.actions[self.index(negative.as_ref())].name.clone();
        let positive = self.actions[self.index(positive.as_ref())].name.clone();
        self.axes.push(Axis { name, negative, positive });
        self
    }

    /// The names of the actions, in the order they were added.
    pub fn actions(&self) -> impl Iterator<Item = &str> {
        self.actions.iter().map(|action| action.name.as_str())
    }

    /// The buttons that work an action now.
    #[track_caller]
    pub fn buttons(&self, action: impl AsRef<str>, scheme: Scheme) -> &[Button] {
        &self.actions[self.index(action.as_ref())].buttons[scheme as usize]
    }

    /// What to show for an action's first button, such as `"Left Shift"`. Empty if it has none.
    #[track_caller]
    pub fn label(&self, action: impl AsRef<str>, scheme: Scheme) -> String {
        self.buttons(action, scheme).first().map(Button::to_string).unwrap_or_default()
    }

    /// The share of a stick's reach, around its middle, that counts as rest. It starts at 0.2.
    pub fn dead_zone(&self) -> f32 {
        self.dead_zone
    }

    /// Sets the [dead zone](Self::dead_zone), from 0 to 0.9.
    pub fn set_dead_zone(&mut self, radius: f32) {
        self.dead_zone = unit(radius).min(MAX_DEAD_ZONE);
    }

    /// What every rumble's strength is multiplied by. It starts at 1.
    pub fn rumble_scale(&self) -> f32 {
        self.rumble_scale
    }

    /// Sets the [scale of rumbles](Self::rumble_scale), from 0, which turns them off, to 1.
    pub fn set_rumble_scale(&mut self, scale: f32) {
        self.rumble_scale = unit(scale);
    }

    pub(crate) fn action(&self, name: &str) -> Option<&Action> {
        self.actions.iter().find(|action| action.name == name)
    }

    pub(crate) fn axis(&self, name: &str) -> Option<&Axis> {
        self.axes.iter().find(|axis| axis.name == name)
    }

    /// The actions that a button works.
    pub(crate) fn uses(&self, button: Button) -> impl Iterator<Item = (&str, Scheme)> {
        self.actions.iter().flat_map(move |action| {
            let schemes = Scheme::ALL.into_iter().filter(move |&it| action.has(it, button));
            schemes.map(|scheme| (action.name.as_str(), scheme))
        })
    }

    #[track_caller]
    pub(crate) fn index(&self, name: &str) -> usize {
        match self.actions.iter().position(|action| action.name == name) {
            Some(index) => index,
            None if self.axis(name).is_some() => {
                panic!("{name:?} is an axis, which has a `value` but no buttons of its own")
            }
            None if self.actions.is_empty() => {
                panic!("no action is called {name:?}: there are none, until `with_bindings`")
            }
            None => {
                let known: Vec<_> = self.actions().collect();
                panic!("no action is called {name:?}; there are {known:?}")
            }
        }
    }
}
