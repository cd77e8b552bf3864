use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Bindings, Button, Scheme};

const VERSION: u32 = 1;

/// A player's [`Bindings`], in a form to store with serde and to read by eye.
///
/// [`Bindings::saved`] makes one and [`Input::load_bindings`](crate::Input::load_bindings) applies
/// it. An action that it does not mention gets its default buttons, and a setting stays as it is.
/// The [`default`](Self::default) mentions nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavedBindings {
    /// First, so that a newer file says so before any of its news is misread.
    #[serde(deserialize_with = "known_version")]
    version: u32,
    dead_zone: Option<f32>,
    rumble_scale: Option<f32>,
    keyboard: Table<false>,
    second_keyboard: Table<false>,
    pad: Table<true>,
}

type Table<const IS_PAD: bool> = BTreeMap<String, Vec<Named<IS_PAD>>>;

/// A button that is stored by its name, and is known to fit its table.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Named<const IS_PAD: bool>(Button);

impl Default for SavedBindings {
    fn default() -> Self {
        Self {
            version: VERSION,
            dead_zone: None,
            rumble_scale: None,
            keyboard: Table::new(),
            second_keyboard: Table::new(),
            pad: Table::new(),
        }
    }
}

impl Bindings {
    /// The buttons and settings as they are now, to store.
    pub fn saved(&self) -> SavedBindings {
        SavedBindings {
            version: VERSION,
            dead_zone: Some(self.dead_zone),
            rumble_scale: Some(self.rumble_scale),
            keyboard: self.table(Scheme::Keyboard),
            second_keyboard: self.table(Scheme::SecondKeyboard),
            pad: self.table(Scheme::Pad),
        }
    }

    pub(crate) fn load(&mut self, saved: &SavedBindings) {
        self.set_dead_zone(saved.dead_zone.unwrap_or(self.dead_zone));
        self.set_rumble_scale(saved.rumble_scale.unwrap_or(self.rumble_scale));
        self.load_table(Scheme::Keyboard, &saved.keyboard);
        self.load_table(Scheme::SecondKeyboard, &saved.second_keyboard);
        self.load_table(Scheme::Pad, &saved.pad);
    }

    fn table<const IS_PAD: bool>(&self, scheme: Scheme) -> Table<IS_PAD> {
        let entries = self.actions.iter().filter_map(|action| {
            let buttons = &action.buttons[scheme as usize];
            // An empty list says that the player unbound it, and would hide a later default.
            let is_news = !buttons.is_empty() || !action.defaults[scheme as usize].is_empty();
            is_news.then(|| (action.name.clone(), buttons.iter().copied().map(Named).collect()))
        });
        entries.collect()
    }

    fn load_table<const IS_PAD: bool>(&mut self, scheme: Scheme, table: &Table<IS_PAD>) {
        for action in &mut self.actions {
            let buttons = &mut action.buttons[scheme as usize];
            buttons.clear();
            match table.get(&action.name) {
                Some(saved) => buttons.extend(saved.iter().map(|named| named.0)),
                None => buttons.extend(&action.defaults[scheme as usize]),
            }
        }
    }
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        version if version > VERSION => Err(D::Error::custom(format!(
            "the bindings have version {version}, from a newer NutEngine; this one reads up to \
             {VERSION}"
        ))),
        _ => Ok(VERSION),
    }
}

impl<const IS_PAD: bool> Serialize for Named<IS_PAD> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.name())
    }
}

impl<'de, const IS_PAD: bool> Deserialize<'de> for Named<IS_PAD> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let (scheme, examples) = match IS_PAD {
            true => (Scheme::Pad, "PadSouth, PadRightTrigger or PadLeftStickUp"),
            false => (Scheme::Keyboard, "A, Digit1, LeftShift or MouseLeft"),
        };
        Button::named(&name).filter(|&it| scheme.accepts(it)).map(Self).ok_or_else(|| {
            D::Error::custom(format!(
                "no button of the {scheme} is called {name:?}; names look like {examples}"
            ))
        })
    }
}
