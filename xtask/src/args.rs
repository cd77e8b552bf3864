//! The command line, read by hand so that xtask builds quickly.

#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::path::PathBuf;

use crate::Result;

/// The arguments that nobody has taken yet. Take options before positional arguments.
pub struct Args(Vec<OsString>);

impl Args {
    pub fn new(args: impl IntoIterator<Item: Into<OsString>>) -> Self {
        Self(args.into_iter().map(Into::into).collect())
    }

    /// Whether an option is there, with a value or without. It stays there.
    pub fn has(&self, name: &str) -> bool {
        self.position(name).is_some()
    }

    /// Takes a flag, and says whether it was there.
    pub fn flag(&mut self, name: &str) -> bool {
        self.0.extract_if(.., |arg| arg == name).count() > 0
    }

    /// Takes `--name VALUE` or `--name=VALUE`.
    pub fn value(&mut self, name: &str) -> Result<Option<OsString>> {
        let Some(index) = self.position(name) else { return Ok(None) };
        let option = self.0.remove(index);
        let value = match option.to_str().and_then(|option| option.split_once('=')) {
            Some((_, value)) => value.into(),
            None if self.0.get(index).is_some_and(|next| !is_option(next)) => self.0.remove(index),
            None => OsString::new(),
        };
        if value.is_empty() {
            return Err(format!("{name} needs a value"));
        }
        if self.has(name) {
            return Err(format!("{name} is given twice"));
        }
        Ok(Some(value))
    }

    /// Takes an option whose value is a whole number.
    pub fn number(&mut self, name: &str) -> Result<Option<u32>> {
        let Some(value) = self.value(name)? else { return Ok(None) };
        let number = value.to_str().and_then(|text| text.parse().ok());
        number.map(Some).ok_or(format!("{name} needs a whole number, not {value:?}"))
    }

    /// Takes the first argument, unless it is an option.
    pub fn positional(&mut self) -> Option<String> {
        Some(self.path()?.to_string_lossy().into_owned())
    }

    /// Like [`positional`](Self::positional), for what need not be Unicode.
    pub fn path(&mut self) -> Option<PathBuf> {
        self.0.first().filter(|first| !is_option(first))?;
        Some(self.0.remove(0).into())
    }

    /// Whatever is left, to pass on to another program.
    pub fn rest(self) -> Vec<OsString> {
        self.0
    }

    /// Fails if anything is left.
    pub fn finish(self) -> Result {
        match self.0.first() {
            Some(arg) => Err(format!("unexpected argument {arg:?}; see `cargo xtask help`")),
            None => Ok(()),
        }
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.0
            .iter()
            .position(|arg| arg.to_str().and_then(|arg| arg.split('=').next()) == Some(name))
    }
}

fn is_option(arg: &OsString) -> bool {
    arg.as_encoded_bytes().starts_with(b"-")
}
