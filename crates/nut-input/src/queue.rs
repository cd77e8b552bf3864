use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::InputEvent;

/// How many presses may wait for later ticks: about half a second's worth at 60 Hz. A player who
/// hammered a key through a long stall does not want to watch more than that played back.
const MAX_WAITING_PRESSES: usize = 32;
/// The same for sticks and triggers, whose presses cannot be counted before they are applied.
const MAX_WAITING_EVENTS: usize = 512;

/// The events that no tick has seen yet, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Queue {
    events: VecDeque<InputEvent>,
    presses: usize,
}

impl Queue {
    pub fn push(&mut self, event: InputEvent) {
        use InputEvent::{MouseMoved, Wheel};
        match (event, self.events.back_mut()) {
            _ if !event.is_finite() => {}
            // A gaming mouse reports thousands of times a second.
            (MouseMoved(position), Some(MouseMoved(last))) => *last = position,
            (Wheel(lines), Some(Wheel(total))) => *total += lines,
            _ => {
                self.presses += usize::from(event.is_press());
                self.events.push_back(event);
            }
        }
    }

    pub fn front(&self) -> Option<InputEvent> {
        self.events.front().copied()
    }

    pub fn pop(&mut self) {
        let was_press = self.events.pop_front().is_some_and(InputEvent::is_press);
        self.presses = self.presses.saturating_sub(usize::from(was_press));
    }

    /// Whether there is no room for the oldest event to wait.
    pub fn is_overfull(&self) -> bool {
        self.presses > MAX_WAITING_PRESSES || self.events.len() > MAX_WAITING_EVENTS
    }
}
