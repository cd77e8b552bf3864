//! A game's own types, read from TOML, JSON or a format of its own.

use std::any::Any;
use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::ops::Index;

use serde::de::DeserializeOwned;

use crate::file::{File, line_at};
use crate::{AssetError, Assets};

/// A `Copy` name for a value that was read from a file. `assets[data]` is its newest good version.
pub struct Data<T> {
    index: usize,
    kind: PhantomData<fn() -> T>,
}

impl Assets {
    /// Loads any serde type from a file whose name ends in `.toml` or `.json`.
    ///
    /// ```
    /// # let folder = tempfile::tempdir()?;
    /// # std::fs::write(folder.path().join("tuning.toml"), "jump = 420")?;
    /// # let mut assets = nut_assets::Assets::new();
    /// # assets.mount(folder.path());
    /// #[derive(serde::Deserialize)]
    /// struct Tuning {
    ///     jump: f32,
    /// }
    ///
    /// let tuning = assets.data::<Tuning>("tuning.toml")?;
    /// assert_eq!(assets[tuning].jump, 420.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the file is not found, cannot be read, or does not spell a `T`.
    pub fn data<T>(&mut self, name: &str) -> Result<Data<T>, AssetError>
    where
        T: DeserializeOwned + Any + Send + Sync,
    {
        self.entry(name, 0, |assets, name| parse::<T>(&assets.read(name)?)).map(Data::at)
    }

    /// Loads a file of any format. `parse` runs again when the file changes, and if it refuses the
    /// new version, the old one stays. A name is parsed once by each function or closure.
    ///
    /// # Errors
    /// If the file is not found or cannot be read, or `parse` refuses it.
    pub fn data_with<T, E>(
        &mut self,
        name: &str,
        parse: impl Fn(&[u8]) -> Result<T, E> + Send + Sync + 'static,
    ) -> Result<Data<T>, AssetError>
    where
        T: Any + Send + Sync,
        E: Display + 'static,
    {
        let loader = move |assets: &mut Self, name: &str| {
            let file = assets.read(name)?;
            parse(&file.bytes).map_err(|cause| file.invalid(cause))
        };
        self.entry(name, 0, loader).map(Data::at)
    }
}

fn parse<T: DeserializeOwned>(file: &File) -> Result<T, AssetError> {
    let is = |extension| file.path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
    if is("toml") {
        let text = file.text()?;
        toml::from_str(&text).map_err(|cause| match cause.span() {
            Some(span) => file.invalid_at(line_at(text.as_bytes(), span.start), cause.message()),
            None => file.invalid(cause.message()),
        })
    } else if is("json") {
        let text = file.text()?;
        serde_json::from_str(&text).map_err(|cause| json_error(file, &text, &cause))
    } else {
        Err(file.invalid("the name of a data file must end in .toml or .json"))
    }
}

fn json_error(file: &File, text: &str, cause: &serde_json::Error) -> AssetError {
    let (message, line, column) = (cause.to_string(), cause.line(), cause.column());
    let Some(message) = message.strip_suffix(&format!(" at line {line} column {column}")) else {
        return file.invalid(message);
    };
    // "Expected value" alone would not tell anyone that JSON has no comments and no NaN.
    let rest = text.lines().nth(line - 1).and_then(|it| it.get(column.saturating_sub(1)..));
    match rest.filter(|_| cause.is_syntax()) {
        Some(rest) => {
            let found = &rest[..rest.floor_char_boundary(24)];
            file.invalid_at(line, format!("this is not JSON: {message} at {found:?}"))
        }
        None => file.invalid_at(line, message),
    }
}

/// May panic if the handle is from another `Assets`.
impl<T: Any> Index<Data<T>> for Assets {
    type Output = T;

    fn index(&self, data: Data<T>) -> &T {
        let entry = self.library.entries.get(data.index);
        entry.and_then(|entry| entry.value.downcast_ref()).expect("the data is of other assets")
    }
}

impl<T> Data<T> {
    fn at(index: usize) -> Self {
        Self { index, kind: PhantomData }
    }
}

impl<T> Clone for Data<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Data<T> {}

impl<T> PartialEq for Data<T> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<T> Eq for Data<T> {}

impl<T> fmt::Debug for Data<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Data({})", self.index)
    }
}
