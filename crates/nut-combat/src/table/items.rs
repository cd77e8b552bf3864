//! The values that are lists: boxes, motions, cues, combos and the like.

use super::Fault;
use super::value::{Result, Value};
use crate::{Carry, Combo, Cue, Exception, HitShape, Hitbox, Motion, Phase, Timing, Volume};

const MOST_ITEMS: usize = 64;
/// What stands between a button and its skill. A spreadsheet turns the first into the second.
const ARROWS: [&str; 4] = ["->", "→", ">", ":"];

impl<'a> Value<'a> {
    /// Items stand between bars, or on lines of their own.
    pub fn list<T>(self, read: impl Fn(Value<'_>) -> Result<T>) -> Result<Vec<T>> {
        let items = self.text.split(['|', '\n']).map(|it| self.part(it));
        let items: Vec<_> = items.filter(|it| !it.text.is_empty()).collect();
        if items.len() > MOST_ITEMS {
            return Err(Fault::new(format!("a list may have at most {MOST_ITEMS} items")));
        }
        items.into_iter().map(read).collect()
    }

    /// `10 50 20 60 width 30`
    pub fn volume(self) -> Result<Volume> {
        let (edges, [width]) = self.split_at(["width"])?;
        let edges = edges.numbers("a box: near, far, bottom and top, as in 10 50 20 60")?;
        let [near, far, bottom, top] = edges;
        Ok(Volume { near, far, bottom, top, width: width.map_or(Ok(Volume::WIDTH), Self::number)? })
    }

    /// A volume or the name of the sheet's boxes, with `from` and `until`.
    pub fn hitbox(self) -> Result<Hitbox> {
        let (place, [from, until, width]) = self.split_at(["from", "until", "width"])?;
        let width = width.map_or(Ok(Volume::WIDTH), Self::number)?;
        let mut hitbox = Hitbox::new(match place.is_numeric() {
            true => HitShape::Fixed(Volume { width, ..place.volume()? }),
            false => HitShape::Frames { name: place.verbatim()?, width },
        });
        hitbox.from = from.map_or(Ok(hitbox.from), Self::time)?;
        hitbox.until = until.map_or(Ok(hitbox.until), Self::time)?;
        Ok(hitbox)
    }

    /// `40 lift 80 from startup until active.end`
    pub fn motion(self) -> Result<Motion> {
        let (forward, [lift, from, until]) = self.split_at(["lift", "from", "until"])?;
        let mut motion =
            Motion::new(if forward.text.is_empty() { 0.0 } else { forward.number()? });
        motion.lift = lift.map_or(Ok(0.0), Self::number)?;
        motion.from = from.map_or(Ok(motion.from), Self::time)?;
        motion.until = until.map_or(Ok(motion.until), Self::time)?;
        Ok(motion)
    }

    /// `2 until 14`
    pub fn span(self) -> Result<(Timing, Timing)> {
        match self.split_at(["until"])? {
            (from, [Some(until)]) if !from.text.is_empty() => Ok((from.time()?, until.time()?)),
            _ => Err(self.is_not("a span of time, as in 2 until 14")),
        }
    }

    /// `30 60 at 12`
    pub fn carry(self) -> Result<Carry> {
        const FORM: &str = "a point of a throw: ahead, up and when, as in 30 60 at 12";
        let (point, [at]) = self.split_at(["at"])?;
        let [forward, up] = point.numbers(FORM)?;
        Ok(Carry { at: at.ok_or_else(|| self.is_not(FORM))?.time()?, forward, up })
    }

    /// `sound swing.wav`
    fn cue(self) -> Result<Cue> {
        type Read = fn(Value<'_>) -> Result<Cue>;
        const CUES: &[(&str, Read)] = &[
            ("sound", |it| it.verbatim().map(Cue::Sound)),
            ("effect", |it| it.name().map(Cue::Effect)),
            ("shake", |it| it.number().map(Cue::Shake)),
            ("hit_stop", |it| it.time().map(Cue::HitStop)),
            ("projectile", |it| it.name().map(Cue::Projectile)),
            ("buff", |it| it.name().map(Cue::Buff)),
            ("blast", |it| it.blast()),
        ];
        // Nothing checks the name of an effect or a sound, which would swallow a second cue.
        let mut later =
            self.text.split([',', ';']).skip(1).flat_map(|it| it.split_whitespace().next());
        if later.any(|word| CUES.iter().any(|it| it.0.eq_ignore_ascii_case(word))) {
            return Err(self.is_not("one cue; put | between cues"));
        }
        let words = self.text.split_once(char::is_whitespace);
        let (kind, what) = words.ok_or_else(|| self.is_not("a cue, as in sound swing.wav"))?;
        self.part(kind).one_of("kind of cue", CUES)?(self.part(what))
    }

    /// `700 within 240`
    fn blast(self) -> Result<Cue> {
        let (speed, [radius]) = self.split_at(["within"])?;
        let radius =
            radius.ok_or_else(|| self.is_not("a speed and a reach, as in 700 within 240"))?;
        Ok(Cue::Blast { speed: speed.number()?, radius: radius.number()? })
    }

    /// A cue with no `at`, which the name of a sound or an effect would swallow.
    pub fn hit_cue(self) -> Result<Cue> {
        match self.split_at(["at"])? {
            (cue, [None]) => cue.cue(),
            _ => Err(self.is_not("a cue of a hit, which happens at once and takes no `at`")),
        }
    }

    /// A cue with `at`.
    pub fn timed_cue(self, usually: Timing) -> Result<(Timing, Cue)> {
        let (cue, [at]) = self.split_at(["at"])?;
        Ok((at.map_or(Ok(usually), Self::time)?, cue.cue()?))
    }

    /// `attack -> cross if hit`
    pub fn combo(self) -> Result<Combo> {
        let (step, [condition]) = self.split_at(["if"])?;
        let ends = ARROWS.iter().find_map(|arrow| step.text.split_once(arrow));
        let (button, skill) = ends.ok_or_else(|| self.is_not("a combo, as in attack -> cross"))?;
        let needs_hit =
            condition.map_or(Ok(false), |it| it.one_of("condition", &[("hit", true)]))?;
        Ok(Combo { needs_hit, ..Combo::new(self.part(button).name()?, self.part(skill).name()?) })
    }

    /// `lie`, or `jab.recovery`
    pub fn exception(self) -> Result<Exception> {
        let (name, phase) =
            self.text.split_once('.').map_or((self.text, None), |it| (it.0, Some(it.1)));
        let phases = Phase::ALL.map(|phase| (phase.name(), phase));
        let phase = phase.map(|it| self.part(it).one_of("phase", &phases)).transpose()?;
        Ok(Exception { name: self.part(name).name()?, phase })
    }

    fn numbers<const N: usize>(self, form: &str) -> Result<[f32; N]> {
        let words = self.text.split_whitespace().map(|it| self.part(it.trim_end_matches(',')));
        let words: [_; N] = words.collect::<Vec<_>>().try_into().map_err(|_| self.is_not(form))?;
        let mut numbers = [0.0; N];
        for (number, word) in numbers.iter_mut().zip(words) {
            *number = word.number()?;
        }
        Ok(numbers)
    }

    /// What stands before any of these words, and what stands after each.
    fn split_at<const N: usize>(self, keywords: [&str; N]) -> Result<(Self, [Option<Self>; N])> {
        let (mut head, mut parts) = (self, [None; N]);
        while let Some((index, before, after)) = last_keyword(head.text, &keywords) {
            let (keyword, after) = (keywords[index], self.part(after));
            if after.text.is_empty() || parts[index].replace(after).is_some() {
                return Err(self.is_not(&format!("whole: {keyword} needs one value after it")));
            }
            head = self.part(before);
        }
        Ok((head, parts))
    }
}

/// Which keyword comes last in a text, with what stands before and after it.
fn last_keyword<'a>(text: &'a str, keywords: &[&str]) -> Option<(usize, &'a str, &'a str)> {
    let mut rest = text;
    while !rest.is_empty() {
        let (before, word) = rest.rsplit_once(char::is_whitespace).unwrap_or(("", rest));
        if let Some(index) = keywords.iter().position(|it| it.eq_ignore_ascii_case(word)) {
            return Some((index, before, &text[rest.len()..]));
        }
        rest = before;
    }
    None
}
