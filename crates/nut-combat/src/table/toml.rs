//! Tables in TOML: `[fighter]`, `[skill.jab]`, `[stagger.frozen]` and so on.

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::text::{self, Lines};
use super::{Entry, Fault, Field, KINDS, Reader};
use crate::skills::Section;

type Pair<'a> = (&'a Spanned<DeString<'a>>, &'a Spanned<DeValue<'a>>);

impl Reader {
    pub(super) fn read_toml(&mut self, text: &str) {
        let lines = Lines::new(text);
        let root = match DeTable::parse(text) {
            Ok(root) => root.into_inner(),
            Err(error) => {
                let position = error.span().map(|span| lines.position(span.start));
                return self.report(position, Fault::new(error.message()));
            }
        };
        if root.is_empty() {
            return self
                .report(None, Fault::new("the file has no skills; start with [skill.NAME]"));
        }
        for pair @ (key, value) in in_order(&root) {
            let (kind, position) = (text::key(key.get_ref()), lines.position(key.span().start));
            match (KINDS.iter().find(|it| it.0 == kind), value.get_ref()) {
                (Some((_, Section::Stats)), _) => self.read_entry(Section::Stats, pair, &lines),
                (Some(&(_, section)), DeValue::Table(entries)) => {
                    in_order(entries).for_each(|entry| self.read_entry(section, entry, &lines));
                }
                (Some(_), _) => self.report(position, Fault::new(format!("write [{kind}.NAME]"))),
                (None, version) if kind == "version" => {
                    if !self.check_version(&as_text(version, " ").unwrap_or_default(), position) {
                        return;
                    }
                }
                (None, _) if self.has_heard_enough() => return,
                (None, _) => {
                    let kinds = KINDS.iter().map(|it| it.0).chain(["version"]);
                    self.report(position, Fault::unknown("section", key.get_ref(), kinds));
                }
            }
        }
    }

    fn read_entry(&mut self, section: Section, (name, value): Pair<'_>, lines: &Lines<'_>) {
        let (position, name) = (lines.position(name.span().start), name.get_ref().to_string());
        let DeValue::Table(table) = value.get_ref() else {
            let message = format!("{:?} must be a table with fields", text::shortened(&name));
            return self.report(position, Fault::new(message));
        };
        let mut fields = Vec::new();
        for (key, value) in in_order(table) {
            let column = self.column(section, key.get_ref(), lines.position(key.span().start));
            let position = lines.position(value.span().start);
            match (column, as_text(value.get_ref(), "|")) {
                (Some(column), Some(text)) => fields.push(Field { column, text, position }),
                (Some(column), None) => {
                    let message = format!("{column} takes a number, a text or a list of those");
                    self.report(position, Fault::new(message));
                }
                (None, _) => {}
            }
        }
        self.add(&Entry { section, name, position, fields });
    }
}

/// As they stand in the file. The parser sorts them by name.
fn in_order<'a>(table: &'a DeTable<'a>) -> impl Iterator<Item = Pair<'a>> {
    let mut pairs: Vec<_> = table.iter().collect();
    pairs.sort_by_key(|(key, _)| key.span().start);
    pairs.into_iter()
}

/// As a cell of a sheet would have it: `[[0, 40], "blade"]` is `0 40|blade`.
fn as_text(value: &DeValue<'_>, between: &str) -> Option<String> {
    Some(match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(it) => i64::from_str_radix(it.as_str(), it.radix()).ok()?.to_string(),
        DeValue::Float(number) => number.as_str().to_owned(),
        DeValue::Boolean(is_on) => is_on.to_string(),
        DeValue::Array(items) => {
            // `[0, 40, 20, 60]` is one box, and not four.
            let is_number =
                |it: &Spanned<DeValue<'_>>| it.get_ref().is_integer() || it.get_ref().is_float();
            let between = if items.iter().all(is_number) { " " } else { between };
            let items = items.iter().map(|item| as_text(item.get_ref(), " "));
            items.collect::<Option<Vec<_>>>()?.join(between)
        }
        DeValue::Datetime(_) | DeValue::Table(_) => return None,
    })
}
