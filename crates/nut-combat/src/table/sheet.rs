//! Tables as spreadsheets save them: blocks of rows, each block under a header.

use super::text::{self, Lines};
use super::{Entry, Fault, Field, KINDS, Position, Reader, columns};
use crate::error::nearest;
use crate::skills::Section;

/// The first is the usual one, and wins a tie.
const SEPARATORS: [u8; 4] = *b",;\t|";
const TOTALS: [&str; 4] = ["total", "totals", "sum", "average"];
/// What people put in a cell to show that it is empty.
const DASHES: [&str; 3] = ["-", "–", "—"];

struct Row {
    line: u32,
    cells: Vec<String>,
    /// Whether a quotation mark opens a cell that then swallows the rest of the file.
    is_unclosed: bool,
}

struct Header {
    section: Section,
    name_column: usize,
    /// How many of its cells name a field.
    known: usize,
}

impl Reader {
    pub(super) fn read_sheet(&mut self, text: &str) {
        let lines = Lines::new(text);
        let fit = |separator: &u8| {
            rows(text, *separator, &lines).find_map(|row| row.header(true)).map(|it| it.known)
        };
        let separator = SEPARATORS.into_iter().rev().max_by_key(fit).unwrap_or(b',');
        self.points_may_group = separator != b',';

        let mut block: Option<(Header, Row, Vec<Option<&'static str>>)> = None;
        let mut nameless = None;
        for row in rows(text, separator, &lines) {
            if row.is_unclosed {
                self.report((row.line, 1), Fault::new("a quotation mark is never closed"));
            } else if let Some(header) = row.header(block.is_none()) {
                let columns = self.columns_of(&header, &row);
                block = Some((header, row, columns));
            } else if let Some((header, titles, columns)) = &block {
                self.read_row(&row, header, titles, columns);
            } else if let Some(version) = row.version() {
                self.check_version(version, (row.line, 2));
            } else if row.filled().count() > 1 {
                // A row of captions stands right above a header. One with rows below it is no title.
                match nameless.take() {
                    Some((position, fault)) => self.report(position, fault),
                    None => nameless = row.nameless_header(),
                }
            }
            if self.has_heard_enough() || block.is_none() && !self.problems.is_empty() {
                return;
            }
        }
        if block.is_none() {
            let message = "no row names the columns; start with one such as skill,button,damage";
            self.report(None, Fault::new(message));
        }
    }

    fn columns_of(&mut self, header: &Header, row: &Row) -> Vec<Option<&'static str>> {
        let column = |(index, title): (usize, &String)| {
            let is_read = index != header.name_column && !title.is_empty();
            is_read.then(|| self.column(header.section, title, row.position(index))).flatten()
        };
        row.cells.iter().enumerate().map(column).collect()
    }

    fn read_row(
        &mut self,
        row: &Row,
        header: &Header,
        titles: &Row,
        columns: &[Option<&'static str>],
    ) {
        let name = row.cells.get(header.name_column).cloned().unwrap_or_default();
        // One cell by itself is a heading or a remark, unless it stands in a field's column.
        let is_value = |index: usize| index > 0 && columns.get(index).is_some_and(Option::is_some);
        let is_remark = row.filled().count() < 2 && !row.filled().any(|it| is_value(it.0));
        if is_remark || TOTALS.contains(&&*text::key(&name)) {
            return;
        }
        let mut fields = Vec::new();
        for (index, text) in row.filled() {
            let position = row.position(index);
            if let Some(&Some(column)) = columns.get(index) {
                fields.push(Field { column, text: text.clone(), position });
            } else if titles.cells.get(index).is_none_or(String::is_empty) {
                let message = format!(
                    "{:?} is in a column with no name; a cell with the separator in it needs quotes",
                    text::shortened(text)
                );
                return self.report(position, Fault::new(message));
            }
        }
        let position = row.position(header.name_column);
        if name.is_empty() {
            let message =
                "the row has no name; a list goes in one cell, and a remark starts with #";
            return self.report(position, Fault::new(message));
        }
        self.add(&Entry { section: header.section, name, position, fields });
    }
}

impl Row {
    fn position(&self, index: usize) -> Position {
        (self.line, index as u32 + 1)
    }

    fn filled(&self) -> impl Iterator<Item = (usize, &String)> {
        self.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    fn version(&self) -> Option<&str> {
        match self.filled().map(|(_, cell)| cell).collect::<Vec<_>>()[..] {
            [word, version] if word.eq_ignore_ascii_case("version") => Some(version),
            _ => None,
        }
    }

    /// A header has a cell for the names, which says what kind the rows are, and others that name
    /// fields. A later one needs most of its cells to, since a skill may be called `buff`.
    fn header(&self, is_first: bool) -> Option<Header> {
        let keys: Vec<_> = self.cells.iter().map(|cell| text::key(cell)).collect();
        let mut kinds = [("name", Section::Skill)].into_iter().chain(KINDS);
        let (name_column, section) = kinds
            .find_map(|(kind, section)| Some((keys.iter().position(|it| it == kind)?, section)))?;
        let is_known = |key: &str| columns::is_for_notes(key) || is_field(section, key);
        let others = || self.filled().filter(|(index, _)| *index != name_column);
        let (known, all) = (others().filter(|it| is_known(&keys[it.0])).count(), others().count());
        let is_header = if is_first { known > 0 } else { known * 2 > all };
        // Skills have a field called `stagger`, which is all that is found if theirs is mistitled.
        let is_mistitled =
            section == Section::Stagger && self.fields_of(Section::Skill) > known + 1;
        (is_header && !is_mistitled).then_some(Header { section, name_column, known })
    }

    /// The mistake in a row that names fields, and has no title for its column of names.
    fn nameless_header(&self) -> Option<(Position, Fault)> {
        let kinds =
            KINDS.into_iter().map(|(kind, section)| (self.fields_of(section), kind, section));
        let most =
            kinds.clone().map(|it| it.0).max().filter(|it| it * 2 >= self.filled().count())?;
        let likely = kinds.filter(|it| it.0 == most);
        let is_known = |cell: &str| likely.clone().any(|it| is_field(it.2, cell));
        let (index, title) =
            self.filled().find(|it| !is_known(it.1)).unwrap_or((0, &self.cells[0]));
        let fault = Fault {
            message: "this header has no column that says what its rows are".into(),
            nearest: nearest(title, likely.map(|it| it.1)),
        };
        Some((self.position(index), fault))
    }

    fn fields_of(&self, section: Section) -> usize {
        self.filled().filter(|(_, cell)| is_field(section, cell)).count()
    }
}

fn is_field(section: Section, title: &str) -> bool {
    let key = text::key(title);
    columns::names(section).any(|it| it == key)
}

/// Without those that start with `#`, unless that is the title of a header's first column.
fn rows(text: &str, separator: u8, lines: &Lines<'_>) -> impl Iterator<Item = Row> {
    let mut format = csv::ReaderBuilder::new();
    format.delimiter(separator).has_headers(false).flexible(true);
    let mut reader = format.from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let next = move || {
        let start = reader.position().byte() as usize;
        reader.read_record(&mut record).ok().filter(|has_read| *has_read)?;
        let end = reader.position().byte() as usize;
        let written = text.get(start..end)?.trim_start_matches(['\r', '\n']);
        let is_unclosed = end == text.len()
            && written.trim_end().contains(['\r', '\n'])
            && written.matches('"').count() % 2 == 1;
        let cells =
            record.iter().map(str::trim).map(|it| if DASHES.contains(&it) { "" } else { it });
        let cells = cells.map(str::to_owned).collect();
        Some(Row { line: lines.position(end - written.len()).0, cells, is_unclosed })
    };
    let is_comment = |row: &Row| {
        row.cells.first().is_some_and(|it| it.starts_with('#'))
            && row.header(false).is_none_or(|header| header.known < 2)
    };
    std::iter::from_fn(next).filter(move |row| row.is_unclosed || !is_comment(row))
}
