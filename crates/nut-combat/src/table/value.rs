//! Numbers, times, names and flags, as a designer writes them.

use super::Fault;
use super::text::{key, shortened};
use crate::{Flags, Name, Phase, Timing};

pub(super) type Result<T> = std::result::Result<T, Fault>;

/// A field's text, or a part of it.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub text: &'a str,
    points_may_group: bool,
}

impl<'a> Value<'a> {
    pub fn new(text: &'a str, points_may_group: bool) -> Self {
        Self { text: text.trim(), points_may_group }
    }

    pub fn part(self, text: &str) -> Value<'_> {
        Value::new(text, self.points_may_group)
    }

    /// The name of a file, or of something in the art, which is taken as it is written.
    pub fn verbatim(self) -> Result<Name> {
        if self.text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Fault::new("this is not UTF-8; save the file in that encoding"));
        }
        Ok(Name::new(self.text))
    }

    /// A name that belongs to the table, in which letter case does not count.
    pub fn name(self) -> Result<Name> {
        self.part(&key(self.text)).verbatim()
    }

    /// For a link that a default has and a table may take away.
    pub fn name_or_none(self) -> Result<Option<Name>> {
        self.name().map(|name| Some(name).filter(|it| !it.is_empty() && *it != "none"))
    }

    pub fn one_of<T: Copy>(self, what: &str, choices: &[(&str, T)]) -> Result<T> {
        let word = key(self.text);
        let choice = choices.iter().find(|it| it.0 == word).map(|it| it.1);
        choice.ok_or_else(|| Fault::unknown(what, self.text, choices.iter().map(|it| it.0)))
    }

    pub fn yes(self) -> Result<bool> {
        match &*key(self.text) {
            "yes" | "true" | "y" | "x" | "1" => Ok(true),
            "no" | "false" | "n" | "0" => Ok(false),
            _ => Err(self.is_not("yes or no")),
        }
    }

    pub fn flags(self) -> Result<Flags> {
        let mut flags = self.text.split(['|', ',', ';', '\n']).filter(|it| !it.trim().is_empty());
        flags.try_fold(Flags::NONE, |all, it| Ok(all | self.part(it).one_of("flag", Flags::NAMED)?))
    }

    pub fn is_numeric(self) -> bool {
        let unsigned = self.text.trim_start_matches(['+', '-', '−', '.', ',']);
        unsigned.starts_with(|it: char| it.is_ascii_digit())
    }

    pub fn number(self) -> Result<f32> {
        self.decimal().map(|number| number as f32)
    }

    /// A factor, which alone may be a percentage. `10%` as a damage would be a share of something.
    pub fn share(self) -> Result<f32> {
        match self.text.strip_suffix('%') {
            Some(percent) => self.part(percent).decimal().map(|it| (it / 100.0) as f32),
            None => self.number(),
        }
    }

    pub fn whole<T: TryFrom<i64>>(self) -> Result<T> {
        let number = Some(self.decimal()?).filter(|it| it.fract() == 0.0);
        let whole = number.and_then(|it| T::try_from(it as i64).ok());
        whole.ok_or_else(|| self.is_not("a whole number in this field's range"))
    }

    pub fn time(self) -> Result<Timing> {
        let word = self.text.to_ascii_lowercase();
        if !self.is_numeric() {
            let (name, is_end) = word.strip_suffix(".end").map_or((&*word, false), |it| (it, true));
            let event = || self.part(&self.text[..name.len()]).verbatim();
            return Ok(match (Phase::ALL.into_iter().find(|it| it.name() == name), is_end) {
                (Some(phase), false) => Timing::Start(phase),
                (Some(phase), true) => Timing::End(phase),
                (None, false) if name == "end" => Timing::ClipEnd,
                (None, false) => Timing::Event(event()?),
                (None, true) => Timing::EventEnd(event()?),
            });
        }
        let number = word.trim_end_matches(|it: char| it.is_ascii_alphabetic());
        let amount = self.part(number).decimal()?;
        match &word[number.len()..] {
            _ if amount < 0.0 => Err(self.is_not("a time, since it is below 0")),
            "s" => Ok(Timing::Seconds(amount as f32)),
            "ms" => Ok(Timing::Seconds((amount / 1000.0) as f32)),
            "" | "t" | "ticks" if amount.fract() == 0.0 => {
                self.part(number).whole().map(Timing::Ticks)
            }
            _ => Err(self.is_not("a time; write whole ticks like 6, or seconds like 0.1s")),
        }
    }

    fn decimal(self) -> Result<f64> {
        let text = self.text.replace('−', "-");
        let marks: &[char] = if self.points_may_group { &[',', '.'] } else { &[','] };
        let is_digits = |text: &str| text.bytes().all(|it| it.is_ascii_digit());
        if let Some((left, right)) = text.trim_start_matches(['+', '-']).split_once(marks)
            && (1..=3).contains(&left.len())
            && right.len() == 3
            && is_digits(left)
            && is_digits(right)
            && !left.starts_with('0')
        {
            return Err(Fault::new(format!(
                "{text} could be a fraction or thousands; write {text}0 or {left}{right}"
            )));
        }
        let number =
            ungrouped(&text).replace(',', ".").parse::<f64>().ok().filter(|it| it.is_finite());
        number.ok_or_else(|| self.is_not("a number"))
    }

    pub fn is_not(self, what: &str) -> Fault {
        Fault::new(format!("{:?} is not {what}", shortened(self.text)))
    }
}

/// Leaves out the marks between thousands, where they cannot be a decimal mark. A plain space is
/// none, since `30 100` is more likely two numbers.
fn ungrouped(number: &str) -> String {
    let is_mark = |it: char| matches!(it, ',' | '.' | '\'' | '\u{a0}' | '\u{202f}');
    let Some(mark) = number.chars().find(|it| is_mark(*it)) else { return number.into() };
    let whole = number.split(|it| is_mark(it) && it != mark).next().unwrap_or_default();
    let is_lone_decimal = matches!(mark, ',' | '.') && number.matches(is_mark).count() == 1;
    let is_grouped = !is_lone_decimal && whole.split(mark).skip(1).all(|group| group.len() == 3);
    if is_grouped { whole.replace(mark, "") + &number[whole.len()..] } else { number.into() }
}
