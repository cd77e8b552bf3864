/// A custom shader does not compile.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name:?}{}: {cause}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
#[non_exhaustive]
pub struct ShaderError {
    /// The file that it came from, or the name that it was added under.
    pub name: String,
    /// Where the mistake is in that source, counting from 1, if it is in one place.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
}
