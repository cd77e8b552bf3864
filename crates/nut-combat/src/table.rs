//! Reads a table from a file. Both formats come down to named entries whose fields are text, so
//! a value is written the same way in each.

mod columns;
mod items;
mod sheet;
mod text;
mod toml;
mod value;

use self::columns::{BUFF, Column, DAMAGE, FIGHTER, PROJECTILE, SKILL, STAGGER};
use self::value::Value;
use crate::error::nearest;
use crate::skills::Section;
use crate::{Buff, Name, Problem, Projectile, Skill, SkillError, Skills, SkillsBuilder, Stagger};

const VERSION: u32 = 1;
const MOST_BYTES: usize = 4 << 20;
const MOST_PROBLEMS: usize = 100;

const KINDS: [(&str, Section); 5] = [
    ("skill", Section::Skill),
    ("fighter", Section::Stats),
    ("buff", Section::Buff),
    ("projectile", Section::Projectile),
    // Last, because a sheet of skills has a column of this name too.
    ("stagger", Section::Stagger),
];

/// A line and a column, from 1.
type Position = (u32, u32);

/// A row of a sheet, or a table of TOML.
struct Entry {
    section: Section,
    name: String,
    position: Position,
    fields: Vec<Field>,
}

struct Field {
    column: &'static str,
    text: String,
    position: Position,
}

/// What is wrong with a value, before it is known where that stands.
struct Fault {
    message: String,
    nearest: Option<String>,
}

impl Fault {
    fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), nearest: None }
    }

    fn unknown<'a>(what: &str, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let message = format!("there is no {what} {:?}", text::shortened(word));
        Self { message, nearest: nearest(word, known) }
    }
}

/// A table as far as it has been read, with its problems.
struct Reader {
    table: SkillsBuilder,
    problems: Vec<Problem>,
    /// Whether `1.000` may be a thousand, as in a sheet from a country with decimal commas.
    points_may_group: bool,
}

impl Skills {
    /// Reads a table: TOML if the file's name ends in `.toml`, and otherwise a spreadsheet's CSV.
    ///
    /// ```
    /// let sheet = "Skill;Button;Startup;Damage;Flags\njab;attack;0,1 s;7,5;armor|no_cancel";
    /// let skills = nut_combat::Skills::parse("hero.csv", sheet)?;
    /// assert_eq!(skills.skills()[0].damage.amount, 7.5);
    /// # Ok::<(), nut_combat::SkillError>(())
    /// ```
    ///
    /// # Errors
    /// With up to 100 problems, each at its line and column. A file may have up to 4 MiB.
    pub fn parse(file: &str, contents: impl AsRef<[u8]>) -> Result<Self, SkillError> {
        let (table, bytes) = (Self::builder(Name::new(file)), contents.as_ref());
        let mut reader = Reader { table, problems: Vec::new(), points_may_group: false };
        let is_toml = file.rsplit_once('.').is_some_and(|it| it.1.eq_ignore_ascii_case("toml"));
        match text::decode(bytes) {
            Ok(text) if is_toml => reader.read_toml(&text),
            Ok(text) => reader.read_sheet(&text),
            Err(fault) => reader.report(None, fault),
        }
        if reader.problems.is_empty() {
            reader.table.build()
        } else {
            Err(SkillError(reader.problems))
        }
    }
}

impl Reader {
    fn report(&mut self, position: impl Into<Option<Position>>, Fault { message, nearest }: Fault) {
        if !self.has_heard_enough() {
            let (file, position) = (self.table.name.clone(), position.into());
            self.problems.push(Problem { file, position, message, nearest });
        }
    }

    fn has_heard_enough(&self) -> bool {
        self.problems.len() >= MOST_PROBLEMS
    }

    /// Returns whether the rest can be understood.
    fn check_version(&mut self, version: &str, position: Position) -> bool {
        let version = Value::new(version, false).whole::<u32>().ok();
        if version != Some(VERSION) {
            let message = format!("this engine reads only version {VERSION} of the table format");
            self.report(position, Fault::new(message));
        }
        version == Some(VERSION)
    }

    /// The column of this name, unless it is for notes, or is a mistake, which is reported.
    fn column(&mut self, section: Section, name: &str, position: Position) -> Option<&'static str> {
        let key = text::key(name);
        let column = columns::names(section).find(|it| *it == key);
        if column.is_none() && !columns::is_for_notes(&key) && !self.has_heard_enough() {
            let mut fault = Fault::unknown("field", name, columns::names(section));
            fault.message += " (one of your own must start with #)";
            self.report(position, fault);
        }
        column
    }

    fn add(&mut self, entry: &Entry) {
        let name = Value::new(&entry.name, false).name().unwrap_or_else(|fault| {
            self.report(entry.position, fault);
            Name::default()
        });
        let index = match entry.section {
            Section::Stats => {
                if self.table.positions.contains_key(&(Section::Stats, 0, "name")) {
                    self.report(entry.position, Fault::new("a table has only one fighter"));
                }
                self.table.stats = self.filled(self.table.stats.clone(), FIGHTER, entry);
                0
            }
            Section::Skill => {
                let mut skill = self.filled(Skill::new(name), SKILL, entry);
                skill.damage = self.filled(skill.damage, DAMAGE, entry);
                push(&mut self.table.skills, skill)
            }
            Section::Stagger => {
                let stagger = self.filled(Stagger::new(name), STAGGER, entry);
                push(&mut self.table.staggers, stagger)
            }
            Section::Buff => {
                let mut buff = self.filled(Buff::new(name, 0), BUFF, entry);
                buff.damage = self.filled(buff.damage, DAMAGE, entry);
                push(&mut self.table.buffs, buff)
            }
            Section::Projectile => {
                let mut shot = self.filled(Projectile::new(name), PROJECTILE, entry);
                shot.damage = self.filled(shot.damage, DAMAGE, entry);
                push(&mut self.table.projectiles, shot)
            }
        };

        self.table.positions.insert((entry.section, index, "name"), entry.position);
        for Field { column, position, .. } in &entry.fields {
            if self.table.positions.insert((entry.section, index, column), *position).is_some() {
                self.report(*position, Fault::new(format!("{column} is given twice")));
            }
        }
    }

    /// Sets fields in the order of `columns`, so that the file's own order does not matter.
    fn filled<T>(&mut self, mut item: T, columns: &[Column<T>], entry: &Entry) -> T {
        for (column, set) in columns {
            let Some(field) = entry.fields.iter().find(|it| it.column == *column) else { continue };
            if let Err(mut fault) = set(&mut item, Value::new(&field.text, self.points_may_group)) {
                let name = text::shortened(&entry.name);
                fault.message = format!("{column} of {name:?}: {}", fault.message);
                self.report(field.position, fault);
            }
        }
        item
    }
}

fn push<T>(items: &mut Vec<T>, item: T) -> usize {
    items.push(item);
    items.len() - 1
}
