use nut_math::Vec2;
use serde::{Deserialize, Serialize};

/// Declares [`PadButton`] from one list, so that its variants, names and labels cannot drift apart.
macro_rules! pad_buttons {
    ($($button:ident $label:literal $about:literal),* $(,)?) => {
        /// Anything on a gamepad that can be held, named after its place.
        ///
        /// A trigger, and each direction of a stick, is a button too. It goes down when it has
        /// moved far enough, and [`Input::value`](crate::Input::value) tells how far.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum PadButton {
            $(#[doc = $about] $button,)*
        }

        impl PadButton {
            /// Every button.
            pub const ALL: &[PadButton] = &[$(Self::$button),*];

            pub(crate) const fn name(self) -> &'static str {
                match self {
                    $(Self::$button => stringify!($button),)*
                }
            }

            pub(crate) const fn label(self) -> &'static str {
                match self {
                    $(Self::$button => $label,)*
                }
            }
        }
    };
}

// Binary formats store a button by its place in this list, so new ones go at the end.
pad_buttons! {
    South "Pad A" "The lower face button: A on an Xbox pad, Cross on a PlayStation one.",
    East "Pad B" "The right face button: B, or Circle.",
    West "Pad X" "The left face button: X, or Square.",
    North "Pad Y" "The upper face button: Y, or Triangle.",
    Left "D-pad Left" "Left on the d-pad.",
    Right "D-pad Right" "Right on the d-pad.",
    Up "D-pad Up" "Up on the d-pad.",
    Down "D-pad Down" "Down on the d-pad.",
    LeftBumper "Left Bumper" "LB, or L1.",
    RightBumper "Right Bumper" "RB, or R1.",
    LeftTrigger "Left Trigger" "LT, or L2.",
    RightTrigger "Right Trigger" "RT, or R2.",
    Select "Select" "The small button left of the middle: View, Share or Minus.",
    Start "Start" "The small button right of the middle: Menu, Options or Plus.",
    Home "Pad Home" "The button with the maker's logo. The system often keeps it to itself.",
    LeftStick "Left Stick Click" "The left stick, pressed in.",
    RightStick "Right Stick Click" "The right stick, pressed in.",
    LeftStickLeft "Left Stick Left" "The left stick, pushed left.",
    LeftStickRight "Left Stick Right" "The left stick, pushed right.",
    LeftStickUp "Left Stick Up" "The left stick, pushed up.",
    LeftStickDown "Left Stick Down" "The left stick, pushed down.",
    RightStickLeft "Right Stick Left" "The right stick, pushed left.",
    RightStickRight "Right Stick Right" "The right stick, pushed right.",
    RightStickUp "Right Stick Up" "The right stick, pushed up.",
    RightStickDown "Right Stick Down" "The right stick, pushed down.",
}

/// One of a gamepad's two sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Stick {
    /// The one that usually walks.
    Left,
    /// The one that usually aims.
    Right,
}

impl Stick {
    /// Its four buttons, each with the way that it points.
    #[doc(hidden)]
    pub fn directions(self) -> [(PadButton, Vec2); 4] {
        use PadButton::*;
        let [left, right, up, down] = match self {
            Self::Left => [LeftStickLeft, LeftStickRight, LeftStickUp, LeftStickDown],
            Self::Right => [RightStickLeft, RightStickRight, RightStickUp, RightStickDown],
        };
        [(left, Vec2::NEG_X), (right, Vec2::X), (up, Vec2::NEG_Y), (down, Vec2::Y)]
    }
}

/// One of a gamepad's two triggers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Trigger {
    /// LT, or L2.
    Left,
    /// RT, or R2.
    Right,
}

impl Trigger {
    /// The button that it is when pulled far enough.
    #[doc(hidden)]
    pub fn button(self) -> PadButton {
        match self {
            Self::Left => PadButton::LeftTrigger,
            Self::Right => PadButton::RightTrigger,
        }
    }
}
