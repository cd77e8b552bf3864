use std::error::Error as StdError;
use std::fmt;

/// A result whose error is, unless you say otherwise, an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Whatever stopped a game. Any error converts into it with `?`, and it prints as plain text
/// when `main` returns it.
pub struct Error(Box<dyn StdError + Send + Sync>);

impl Error {
    /// An error with this message.
    pub fn new(message: impl fmt::Display) -> Self {
        Self(message.to_string().into())
    }

    /// The error that it was made from, if that is an `E`.
    pub fn downcast_ref<E: StdError + 'static>(&self) -> Option<&E> {
        self.0.downcast_ref()
    }
}

impl<E: StdError + Send + Sync + 'static> From<E> for Error {
    fn from(error: E) -> Self {
        Self(Box::new(error))
    }
}

impl From<Error> for Box<dyn StdError> {
    fn from(error: Error) -> Self {
        error.0
    }
}

impl From<Error> for Box<dyn StdError + Send + Sync> {
    fn from(error: Error) -> Self {
        error.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")?;
        let mut causes = std::iter::successors(self.0.source(), |&cause| cause.source());
        causes.try_for_each(|cause| write!(f, "\nbecause: {cause}"))
    }
}

/// There is no display to open a window on, as over SSH or in a container.
#[derive(Clone, Debug, thiserror::Error)]
#[error("cannot open a window: {0}. `App::headless` runs a game without one")]
pub struct NoDisplayError(pub(crate) String);
