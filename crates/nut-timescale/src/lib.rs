//! Time for a simulation: [`Clocks`] with a speed for each entity, [`Timer`]s and [`Tween`]s that
//! run on them, the fixed [`Ticker`], the [`Playhead`] that every kind of clip shares, and a
//! [`History`] to rewind through.
//!
//! ```
//! use nut_timescale::{Crossing, Marker, PlayMode, Playhead, Time};
//!
//! let footsteps = [Marker::point(Time::ZERO), Marker::point(Time::from_seconds(0.4))];
//! let mut run = Playhead::new(Time::from_seconds(0.8), PlayMode::Loop);
//!
//! let mut steps = 0;
//! run.advance(Time::from_seconds(2.0), footsteps, |_, crossing| {
//!     assert_eq!(crossing, Crossing::Point);
//!     steps += 1;
//! });
//! assert_eq!(steps, 6);
//! ```

mod clocks;
mod history;
mod playhead;
mod ticker;
mod time;
mod timer;
mod tween;

pub use clocks::{ClockError, Clocks, RequestId, ScaleRequest, Span, ZoneId};
pub use history::{History, StateTooLargeError};
pub use playhead::{Crossing, Marker, PlayMode, Playhead};
pub use ticker::Ticker;
pub use time::Time;
pub use timer::Timer;
pub use tween::Tween;
