mod file;

use nut_math::Vec2;
use serde::{Deserialize, Serialize};

pub use self::file::RecordingError;
use crate::{InputEvent, SavedBindings};

/// All that a game was told from outside, tick by tick. Told the same again, it plays the same.
///
/// ```
/// use nut_input::{InputEvent, Key, Recording};
/// use nut_math::vec2;
///
/// let mut recording = Recording::new(60);
/// recording.push(InputEvent::KeyDown(Key::Space));
/// recording.end_tick(vec2(1280.0, 720.0), true);
///
/// let copy = Recording::from_bytes("jump.nutrec", &recording.to_bytes())?;
/// assert!(copy.events(0).eq([InputEvent::KeyDown(Key::Space)]));
/// # Ok::<(), nut_input::RecordingError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Recording(Contents);

/// The body of a file. Any change to it is a new version.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Contents {
    tick_rate: u32,
    ticks: u32,
    /// Each with the tick that it came before, in order.
    events: Vec<(u32, InputEvent)>,
    /// The view's size and the focus, from each tick on which either changed.
    views: Vec<(u32, Vec2, bool)>,
    /// From each tick on which they changed.
    bindings: Vec<(u32, SavedBindings)>,
}

impl Recording {
    /// An empty recording of a game that ticks this many times a second.
    pub fn new(tick_rate: u32) -> Self {
        Self(Contents { tick_rate, ..Contents::default() })
    }

    /// Notes an event that arrived before the next tick.
    pub fn push(&mut self, event: InputEvent) {
        let Contents { ticks, events, .. } = &mut self.0;
        // A mouse may report a thousand times a second, and a tick sees only the last of a run.
        if matches!(event, InputEvent::MouseMoved(position) if position.is_finite()) {
            events.pop_if(|last| last.0 == *ticks && matches!(last.1, InputEvent::MouseMoved(_)));
        }
        events.push((*ticks, event));
    }

    /// Notes the bindings that are in force from the next tick on.
    pub fn set_bindings(&mut self, bindings: SavedBindings) {
        if self.bindings(self.0.ticks) != Some(&bindings) {
            self.0.bindings.push((self.0.ticks, bindings));
        }
    }

    /// Notes that a tick runs, with a view of this size, in a window that has the focus or not.
    pub fn end_tick(&mut self, view_size: Vec2, is_focused: bool) {
        let tick = self.0.ticks;
        if self.view(tick) != Some((view_size, is_focused)) {
            self.0.views.push((tick, view_size, is_focused));
        }
        self.0.ticks = tick.saturating_add(1);
    }

    /// The ticks a second of the game that was recorded.
    pub fn tick_rate(&self) -> u32 {
        self.0.tick_rate
    }

    /// How many ticks it holds.
    pub fn ticks(&self) -> u32 {
        self.0.ticks
    }

    /// The events that arrived before a tick. The first is tick 0.
    pub fn events(&self, tick: u32) -> impl Iterator<Item = InputEvent> + '_ {
        let from_here = &self.0.events[self.0.events.partition_point(|event| event.0 < tick)..];
        from_here.iter().take_while(move |event| event.0 == tick).map(|event| event.1)
    }

    /// The bindings that were in force on a tick, if any had been noted by then.
    pub fn bindings(&self, tick: u32) -> Option<&SavedBindings> {
        let so_far = &self.0.bindings[..self.0.bindings.partition_point(|it| it.0 <= tick)];
        so_far.last().map(|(_, bindings)| bindings)
    }

    /// The view's size on a tick, and whether the window had the focus.
    pub fn view(&self, tick: u32) -> Option<(Vec2, bool)> {
        let so_far = &self.0.views[..self.0.views.partition_point(|view| view.0 <= tick)];
        so_far.last().map(|&(_, size, is_focused)| (size, is_focused))
    }
}
