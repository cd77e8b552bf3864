//! Keyboard, mouse and gamepad state for a fixed tick, built from events.
//!
//! Whoever owns the window [pushes](Input::push) events as they arrive, and calls
//! [`advance`](Input::advance) at the start of each tick. Every press then reaches exactly one
//! tick, whatever the frame rate. The crate knows no window system, so a test plays a game by
//! pushing the same events.
//!
//! ```
//! use nut_input::{Input, InputEvent, Key};
//!
//! let mut input = Input::new();
//! input.push(InputEvent::KeyDown(Key::Right));
//!
//! input.advance();
//! assert!(input.pressed(Key::Right));
//! assert_eq!(input.arrows().x, 1.0);
//!
//! input.advance();
//! assert!(input.down(Key::Right) && !input.pressed(Key::Right));
//! ```

mod analog;
mod bindings;
mod button;
mod control;
mod device;
mod event;
mod input;
mod key;
mod pad;
mod queue;
mod recording;
mod rumble;

pub use bindings::{Bindings, SavedBindings};
pub use button::{Button, MouseButton};
pub use control::{Control, IntoButtons};
pub use device::{Device, Scheme};
pub use event::InputEvent;
pub use input::{Controls, Input};
pub use key::{Key, ParseKeyError};
pub use pad::{PadButton, Stick, Trigger};
pub use recording::{Recording, RecordingError};
pub use rumble::{Motors, Rumble};
