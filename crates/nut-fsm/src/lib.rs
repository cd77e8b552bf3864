//! State machines for game characters, with sequences that wait like coroutines.
//!
//! A [`Machine`] is plain data in your own struct, and is saved and rewound with it. The code of
//! its states is a [`Chart`], which all owners of one type share.
//!
//! ```
//! use nut_fsm::{Chart, Machine, stateful};
//!
//! #[derive(Clone, Copy, Debug, PartialEq)]
//! enum Gait { Walk, Dash }
//!
//! struct Hero { machine: Machine<Gait, char>, speed: f32 }
//!
//! stateful!(Hero { machine: Machine<Gait, char> });
//!
//! static HERO: Chart<Hero> = Chart::new(|states| {
//!     states.add(Gait::Walk).enter(|hero, _| hero.speed = 90.0).on('x', Gait::Dash);
//!     states.add(Gait::Dash).sequence(|s| {
//!         s.run(|hero, _| hero.speed = 240.0).wait(0.1).go(Gait::Walk)
//!     });
//! });
//!
//! let mut hero = Hero { machine: Machine::new(Gait::Walk), speed: 0.0 };
//! assert!(HERO.fire(&mut hero, &mut (), 'x'));
//! for _ in 0..6 {
//!     assert_eq!(hero.speed, 240.0);
//!     HERO.update(&mut hero, &mut (), 1.0 / 60.0);
//! }
//! assert_eq!(hero.machine.state(), Gait::Walk);
//! ```

mod chart;
mod machine;
mod sequence;
mod state;
mod stateful;
mod states;
mod table;
mod transition;
mod units;

pub use chart::Chart;
pub use machine::Machine;
pub use sequence::Sequence;
pub use state::State;
pub use stateful::{Next, Stateful};
pub use states::States;
pub use table::Table;
pub use transition::{Cause, Transition};
