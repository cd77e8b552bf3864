use symphonia::core::errors::Error;

/// A file is not a sound that can be played. The message says why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DecodeError(String);

impl DecodeError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }

    pub(crate) fn from_decoder(error: Error) -> Self {
        Self(match error {
            Error::IoError(_) => "the sound is cut short".into(),
            Error::ResetRequired => "it is several sounds joined end to end".into(),
            Error::Unsupported(what) => {
                format!("it is not a WAV, Ogg Vorbis, MP3 or FLAC file that can be played ({what})")
            }
            error => format!("the sound is damaged ({error})"),
        })
    }
}
