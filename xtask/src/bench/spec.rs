//! A benchmark's description, from `xtask/benches/NAME.toml`.

use std::fs;
use std::path::Path;

use toml::{Table, Value};

use crate::Result;

const DEFAULT_ROUNDS: usize = 5;

#[derive(Debug)]
pub struct Spec {
    pub about: String,
    pub rounds: usize,
    pub engines: Vec<Engine>,
}

#[derive(Clone, Debug)]
pub struct Engine {
    pub name: String,
    pub source: Source,
    pub cases: Vec<String>,
    pub display: bool,
    /// Whether it runs each case at a tenth of its size.
    pub is_tenth: bool,
}

/// Where an engine's runner comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// A bench target in the workspace.
    Bench(String),
    /// A folder in `xtask/peers`.
    Peer(String),
}

impl Spec {
    pub fn read(file: &Path) -> Result<Self> {
        let text = fs::read_to_string(file).map_err(|error| error.to_string());
        text.and_then(|text| Self::parse(&text)).map_err(|why| format!("{}: {why}", file.display()))
    }

    pub fn parse(text: &str) -> Result<Self> {
        let mut fields = Fields(text.parse::<Table>().map_err(|error| error.to_string())?);
        let about = fields.text("about")?.ok_or("`about` is missing")?;
        let rounds = fields.take("rounds", "a whole number above 0", |value| {
            usize::try_from(value.as_integer()?).ok().filter(|&rounds| rounds > 0)
        })?;
        let tables = fields.list("engine", "[[engine]] tables", |v| v.as_table().cloned())?;
        fields.finish()?;

        let mut engines: Vec<Engine> = Vec::new();
        for (number, table) in (1..).zip(tables) {
            let engine = Engine::parse(table).map_err(|why| format!("engine {number}: {why}"))?;
            if engines.iter().any(|other| other.name == engine.name) {
                return Err(format!("two engines are named {:?}", engine.name));
            }
            engines.push(engine);
        }
        Ok(Self { about, rounds: rounds.unwrap_or(DEFAULT_ROUNDS), engines })
    }

    /// The engines to run, each with only the cases that were asked for.
    pub fn select(&self, peers: bool, case: Option<&str>) -> Result<Vec<Engine>> {
        let mut engines = self.engines.clone();
        engines.retain(|engine| peers || !matches!(engine.source, Source::Peer(_)));
        if engines.is_empty() {
            return Err("this benchmark has only peers; pass --peers".into());
        }
        let Some(case) = case else { return Ok(engines) };
        let known = cases(&engines);
        if !known.contains(&case) {
            return Err(format!("there is no case {case:?}. These exist: {}", known.join(", ")));
        }
        engines.retain(|engine| engine.has(case));
        Ok(engines
            .into_iter()
            .map(|engine| Engine { cases: vec![case.into()], ..engine })
            .collect())
    }
}

impl Engine {
    fn parse(table: Table) -> Result<Self> {
        let mut fields = Fields(table);
        let name = fields.text("name")?.ok_or("`name` is missing")?;
        let cases = fields.list("cases", "a list of names", |case| Some(case.as_str()?.into()))?;
        let display = fields.take("display", "true or false", Value::as_bool)?.unwrap_or(false);
        let source = match (fields.text("bench")?, fields.text("peer")?) {
            (Some(target), None) => Source::Bench(target),
            (None, Some(folder)) => Source::Peer(folder),
            _ => return Err("give either `bench` or `peer`".into()),
        };
        fields.finish().map(|()| Self { name, source, cases, display, is_tenth: false })
    }

    /// The same runner on a tenth of the work, under a name of its own.
    pub fn tenth(&self) -> Self {
        Self { name: format!("{}/10", self.name), is_tenth: true, ..self.clone() }
    }

    pub fn has(&self, case: &str) -> bool {
        self.cases.iter().any(|own| own == case)
    }
}

/// The cases of all these engines, each once, in the order they first appear.
pub fn cases(engines: &[Engine]) -> Vec<&str> {
    let mut cases = Vec::new();
    for case in engines.iter().flat_map(|engine| &engine.cases) {
        if !cases.contains(&case.as_str()) {
            cases.push(case.as_str());
        }
    }
    cases
}

/// The keys of a table that have not been read yet. Serde's derive is slow to build.
struct Fields(Table);

impl Fields {
    fn take<T>(
        &mut self,
        key: &str,
        expected: &str,
        read: impl FnOnce(&Value) -> Option<T>,
    ) -> Result<Option<T>> {
        let value = self.0.remove(key);
        value.map(|value| read(&value).ok_or(format!("`{key}` must be {expected}"))).transpose()
    }

    fn text(&mut self, key: &str) -> Result<Option<String>> {
        self.take(key, "text", |value| value.as_str().map(str::to_owned))
    }

    fn list<T>(
        &mut self,
        key: &str,
        expected: &str,
        read: fn(&Value) -> Option<T>,
    ) -> Result<Vec<T>> {
        let list = self.take(key, expected, |list| list.as_array()?.iter().map(read).collect())?;
        list.filter(|list: &Vec<T>| !list.is_empty()).ok_or(format!("`{key}` is missing or empty"))
    }

    fn finish(self) -> Result {
        self.0.keys().next().map_or(Ok(()), |key| Err(format!("unknown key {key:?}")))
    }
}
