use std::fmt;

use crate::Name;

/// All that is wrong with a table. It prints one mistake to a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkillError(pub(crate) Vec<Problem>);

/// One thing that is wrong with a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The table's name, which is that of its file.
    pub file: Name,
    /// The line and the column, from 1, if the table came from a text.
    pub position: Option<(u32, u32)>,
    /// What is wrong.
    pub message: String,
    /// The valid name that is nearest to a wrong one.
    pub nearest: Option<String>,
}

impl SkillError {
    /// The problems, of which there is at least one.
    pub fn problems(&self) -> &[Problem] {
        &self.0
    }
}

impl std::error::Error for SkillError {}

impl fmt::Display for SkillError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, mistake) in self.0.iter().enumerate() {
            write!(f, "{}{mistake}", if index > 0 { "\n" } else { "" })?;
        }
        Ok(())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file)?;
        if let Some((line, column)) = self.position {
            write!(f, ":{line}:{column}")?;
        }
        write!(f, ": {}", self.message)?;
        self.nearest.as_ref().map_or(Ok(()), |nearest| write!(f, "; did you mean {nearest:?}?"))
    }
}

/// The first of the names that take the fewest edits to reach.
pub(crate) fn nearest<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> Option<String> {
    // The cost is the product of the lengths, and a text may be of any length.
    let start = |text: &str| text.chars().take(64).flat_map(char::to_lowercase).collect::<String>();
    let wrong = start(wrong);
    names.into_iter().min_by_key(|name| strsim::osa_distance(&wrong, &start(name))).map(Into::into)
}
