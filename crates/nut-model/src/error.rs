/// Why a model could not be read or made, or a clip not found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// The bytes are some other kind of file.
    #[error("not a baked model; make one with `nut-packer vat`")]
    NotAModel,
    /// The file has a later version of the format.
    #[error("baked in format {0}, which is newer than this engine; update it, or bake again")]
    Newer(u32),
    /// The file is cut short or has been changed.
    #[error("the baked model is damaged: {0}")]
    Damaged(String),
    /// The parts do not fit together, or pass a limit.
    #[error("{0}")]
    Invalid(String),
    /// The model has no such clip.
    #[error("there is no clip {wanted}; the clips are {clips:?}")]
    UnknownClip {
        /// The name in quotes, or the index.
        wanted: String,
        /// The names that there are.
        clips: Vec<String>,
    },
}
