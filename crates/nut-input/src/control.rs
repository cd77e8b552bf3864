use crate::{Button, Key, MouseButton, PadButton};

/// What a query asks about: a [`Key`], a [`MouseButton`], a [`PadButton`], a [`Button`], or the
/// name of an action. A name is anything that is `AsRef<str>`; see also [`actions`](crate::actions).
///
/// # Panics
/// A query panics if it is given a name that the [`Bindings`](crate::Bindings) do not have.
pub trait Control {
    #[doc(hidden)]
    fn target(&self) -> Target<'_>;
}

/// It cannot be named from outside, which seals [`Control`].
#[derive(Clone, Copy)]
pub enum Target<'a> {
    Button(Button),
    Name(&'a str),
}

impl Target<'_> {
    pub(crate) fn is_name(self) -> bool {
        matches!(self, Self::Name(_))
    }
}

impl<T: AsRef<str>> Control for T {
    fn target(&self) -> Target<'_> {
        Target::Name(self.as_ref())
    }
}

/// One button, or a tuple of up to six of any kinds, such as `(Key::Space, PadButton::South)`.
pub trait IntoButtons {
    /// The buttons, in order.
    fn into_buttons(self) -> Vec<Button>;
}

macro_rules! buttons {
    ($($kind:ty),*) => {$(
        impl Control for $kind {
            fn target(&self) -> Target<'_> {
                Target::Button((*self).into())
            }
        }

        impl Control for &$kind {
            fn target(&self) -> Target<'_> {
                (**self).target()
            }
        }

        impl IntoButtons for $kind {
            fn into_buttons(self) -> Vec<Button> {
                vec![self.into()]
            }
        }
    )*};
}

buttons!(Key, MouseButton, PadButton, Button);

macro_rules! tuples {
    ($(($($kind:ident $index:tt),*))*) => {$(
        impl<$($kind: Into<Button>),*> IntoButtons for ($($kind,)*) {
            fn into_buttons(self) -> Vec<Button> {
                vec![$(self.$index.into()),*]
            }
        }
    )*};
}

tuples! {
    () (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
}

impl<B: Into<Button>, const N: usize> IntoButtons for [B; N] {
    fn into_buttons(self) -> Vec<Button> {
        self.map(Into::into).into()
    }
}

impl IntoButtons for Vec<Button> {
    fn into_buttons(self) -> Vec<Button> {
        self
    }
}

/// Declares an enum whose variants are names of actions and axes, so the compiler checks them.
///
/// ```
/// use nut_input::{Bindings, Input, Key, actions};
///
/// actions! {
///     pub enum Act { Jump, Fire }
/// }
///
/// let input = Input::new().with_bindings(Bindings::new().with_action(Act::Jump, Key::Space));
/// assert!(!input.pressed(Act::Jump));
/// assert_eq!(Act::Fire.as_ref(), "Fire");
/// ```
#[macro_export]
macro_rules! actions {
    ($(#[$about:meta])* $vis:vis enum $name:ident { $($(#[$its:meta])* $action:ident),* $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $vis enum $name {
            $($(#[$its])* $action,)*
        }

        impl ::core::convert::AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                match self {
                    $(Self::$action => ::core::stringify!($action),)*
                }
            }
        }
    };
}
