mod applying;
mod controls;
mod players;
mod queries;
mod rumbling;
mod settings;
mod tick;

use nut_math::Vec2;
use serde::{Deserialize, Serialize};

pub use self::controls::Controls;
use self::rumbling::Shake;
use self::tick::Tick;
use crate::analog::{Analog, Travel};
use crate::bindings::Whole;
use crate::queue::Queue;
use crate::{Bindings, Button, Device, InputEvent, PadButton, SavedBindings};

/// Pads have no repeat of their own, so a held button repeats after this long, and this often.
const REPEAT_DELAY_MS: u64 = 400;
const REPEAT_PERIOD_MS: u64 = 100;

/// The keyboard, the mouse and the gamepads, as one tick sees them.
///
/// A game mostly asks it questions. The loop that runs the game feeds it, with
/// [`push`](Self::push), [`advance`](Self::advance) and [`clear_edges`](Self::clear_edges).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Input {
    queue: Queue,
    /// In the order they went down. There are only so many fingers, so lists beat sets here.
    held: Vec<Held>,
    previous: Vec<Switch>,
    pointer: Option<Vec2>,
    /// By number. `None` while unplugged.
    pads: Vec<Option<Analog>>,
    last_device: Device,
    tick: Tick,
    tick_rate: u32,
    #[serde(with = "Whole")]
    bindings: Bindings,
    /// The bindings as this tick began, which are the ones that a recording holds.
    #[serde(with = "Whole")]
    in_force: Bindings,
    /// What a replay puts in place of any bindings that the game loads.
    pinned: Option<SavedBindings>,
    players: Vec<Option<Device>>,
    shakes: Vec<Shake>,
}

/// One button of one device.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Switch {
    button: Button,
    pad: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Held {
    switch: Switch,
    /// The press was meant for another window, scene or action, so its repeats and release are too.
    silent: bool,
    /// Ticks since it went down.
    age: u64,
}

impl Switch {
    fn on_desk(button: impl Into<Button>) -> Self {
        Self { button: button.into(), pad: None }
    }

    fn on_pad(pad: u8, button: PadButton) -> Self {
        Self { button: button.into(), pad: Some(pad) }
    }

    /// Whether it is a trigger or a direction of a stick.
    fn has_travel(self) -> bool {
        matches!(self.button, Button::Pad(button) if Travel::of(button).is_some())
    }
}

impl Default for Input {
    fn default() -> Self {
        Self {
            queue: Queue::default(),
            held: Vec::new(),
            previous: Vec::new(),
            pointer: None,
            pads: Vec::new(),
            last_device: Device::Keyboard,
            tick: Tick::default(),
            tick_rate: 60,
            bindings: Bindings::new(),
            in_force: Bindings::new(),
            pinned: None,
            players: Vec::new(),
            shakes: Vec::new(),
        }
    }
}

impl Input {
    /// Nothing held, and nothing queued.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says how many ticks make a second, if not 60. Rumbles and the repeats of pads go by it.
    #[must_use]
    pub fn with_tick_rate(self, ticks_per_second: u32) -> Self {
        Self { tick_rate: ticks_per_second.max(1), ..self }
    }

    /// Queues an event. No query changes until [`advance`](Self::advance).
    ///
    /// A run of pointer moves is merged into one, as is a run of wheel turns. Events with a value
    /// that is not finite are dropped.
    pub fn push(&mut self, event: InputEvent) {
        self.queue.push(event);
    }

    /// Starts a tick: forgets the last one's edges and applies the queued events in order.
    ///
    /// A tick reports one press and one release of each button. A second one waits for the next
    /// tick, along with everything behind it, so two quick taps are two presses and order is kept.
    /// At most 32 presses wait in this way; older ones are merged into the current tick.
    pub fn advance(&mut self) {
        self.forget_tick();
        self.enforce_bindings();
        self.age_shakes();
        while let Some(event) = self.queue.front() {
            if !self.queue.is_overfull() && self.makes_second_edge(event) {
                break;
            }
            self.queue.pop();
            self.apply(event);
        }
        self.repeat_pad_buttons();
    }

    /// Hides the rest of this tick from a scene that has just come to the top.
    ///
    /// Edges, events, text, wheel and pointer movement are forgotten. What is held stays held. A
    /// button that was pressed on this tick belongs to the old scene, so it will report neither
    /// repeats nor its release. Queued events are new to both scenes, and are kept.
    pub fn clear_edges(&mut self) {
        for held in &mut self.held {
            held.silent |= self.tick.pressed.contains(&held.switch);
        }
        self.forget_tick();
    }

    fn forget_tick(&mut self) {
        self.previous.clear();
        self.previous.extend(self.held.iter().map(|held| held.switch));
        self.tick.clear();
    }

    fn repeat_pad_buttons(&mut self) {
        let ticks = |ms: u64| (ms * u64::from(self.tick_rate)).div_ceil(1000).max(1);
        let (delay, period) = (ticks(REPEAT_DELAY_MS), ticks(REPEAT_PERIOD_MS));
        for held in self.held.iter_mut().filter(|held| held.switch.pad.is_some() && !held.silent) {
            if held.age.checked_sub(delay).is_some_and(|since| since.is_multiple_of(period)) {
                self.tick.repeated.push(held.switch);
            }
            held.age += 1;
        }
    }

    fn is_held(&self, switch: Switch) -> bool {
        self.held.iter().any(|held| held.switch == switch)
    }

    fn analog(&self, pad: u8) -> Option<Analog> {
        *self.pads.get(usize::from(pad))?
    }
}
