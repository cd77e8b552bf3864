//! A benchmark's results, as a table and as JSON.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::Figures;

/// The engine that the others are compared with.
pub const OURS: &str = "nut";

/// The figures that come first in the table, and get a ratio.
const COMPARED: [&str; 3] = ["cpu_ms", "frame_ms", "bytes"];

/// One engine's result on one case.
#[derive(Debug)]
pub struct Row {
    pub case: String,
    pub engine: String,
    pub figures: Figures,
}

impl Row {
    pub fn of_medians(case: &str, engine: &str, runs: &[Figures]) -> Self {
        let median = |name: &String| {
            let mut values: Vec<f64> =
                runs.iter().filter_map(|run| run.get(name)).copied().collect();
            values.sort_by(f64::total_cmp);
            values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
        };
        let figures = runs.iter().flat_map(Figures::keys).map(|name| (name.clone(), median(name)));
        Self { case: case.into(), engine: engine.into(), figures: figures.collect() }
    }

    /// Our figure on the same case, over this row's.
    fn ratio(&self, name: &str, rows: &[Row]) -> Option<f64> {
        let ours = rows.iter().find(|row| row.case == self.case && row.engine == OURS)?;
        let ratio = ours.figures.get(name)? / self.figures.get(name)?;
        (self.engine != OURS && ratio.is_finite()).then_some(ratio)
    }
}

pub fn json(rows: &[Row]) -> String {
    let objects = rows.iter().map(|row| {
        let mut object = json!(row.figures);
        object["case"] = json!(row.case);
        object["engine"] = json!(row.engine);
        object
    });
    format!("{:#}\n", objects.collect::<Value>())
}

pub fn table(rows: &[Row]) -> String {
    let figure = |name: &str| number_column(name, rows, |row| row.figures.get(name).copied());
    let mut columns = vec![
        text_column("case", rows, |row| &row.case),
        text_column("engine", rows, |row| &row.engine),
    ];
    for name in COMPARED {
        columns.extend(figure(name));
        columns.extend(number_column(&format!("{OURS}/this"), rows, |row| row.ratio(name, rows)));
    }
    let names: BTreeSet<&str> =
        rows.iter().flat_map(|row| row.figures.keys()).map(|name| &**name).collect();
    columns.extend(names.into_iter().filter(|name| !COMPARED.contains(name)).filter_map(figure));

    let line = |index: usize| {
        let cells: Vec<&str> = columns.iter().map(|column| column[index].as_str()).collect();
        format!("{}\n", cells.join("  ").trim_end())
    };
    (0..=rows.len()).map(line).collect()
}

/// A heading and a cell for each row, all of one width.
type Column = Vec<String>;

fn text_column(heading: &str, rows: &[Row], text: fn(&Row) -> &str) -> Column {
    let cells = || [heading].into_iter().chain(rows.iter().map(text));
    let width = cells().map(str::len).max().unwrap_or(0);
    cells().map(|cell| format!("{cell:<width$}")).collect()
}

/// `None` if no row has this value.
fn number_column(
    heading: &str,
    rows: &[Row],
    value: impl Fn(&Row) -> Option<f64>,
) -> Option<Column> {
    rows.iter().find_map(&value)?;
    let numbers = rows.iter().map(|row| value(row).map(number).unwrap_or_default());
    let cells: Column = [heading.to_owned()].into_iter().chain(numbers).collect();
    let width = cells.iter().map(String::len).max()?;
    Some(cells.iter().map(|cell| format!("{cell:>width$}")).collect())
}

/// A whole number as it is, and any other with at least three significant digits.
pub fn number(value: f64) -> String {
    let limits = [100.0, 10.0, 1.0, 0.1, 0.01, 1e-3, 1e-4, 1e-5];
    let decimals =
        limits.iter().filter(|&&limit| value.fract() != 0.0 && value.abs() < limit).count();
    format!("{value:.decimals$}")
}
