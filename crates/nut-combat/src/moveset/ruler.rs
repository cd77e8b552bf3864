use std::ops::Range;

use crate::skills::Report;
use crate::{ClipTiming, Name, Phase, Timing};

/// Over four hours at 60 ticks a second.
const MOST_TICKS: u32 = 1_000_000;

/// Turns timings into ticks, by the animation and the phases of one entry of a table at a time.
pub(super) struct Ruler<'a> {
    pub report: Report<'a>,
    /// The ticks of the phases, once they are known.
    pub phases: Option<[Range<u32>; 3]>,
    rate: f32,
    clips: &'a [ClipTiming],
    animation: Name,
}

impl<'a> Ruler<'a> {
    pub fn new(report: Report<'a>, rate: u32, clips: &'a [ClipTiming]) -> Self {
        Self { report, phases: None, rate: rate as f32, clips, animation: Name::default() }
    }

    /// Goes on to an entry, which has its own animation or else the one with its name.
    /// That is then named as the art spells it.
    pub fn follow(&mut self, animation: &mut Option<Name>, name: &Name) {
        (self.phases, self.animation) = (None, self.spell(animation.as_ref().unwrap_or(name)));
        if animation.is_some() && !self.clips.is_empty() {
            self.clip();
        }
        if animation.is_some() || self.animation != *name {
            *animation = Some(self.animation.clone());
        }
    }

    pub fn spell(&self, animation: &Name) -> Name {
        spelling(animation, self.clips.iter().map(|clip| &clip.name)).clone()
    }

    pub fn clip(&mut self) -> Option<&'a ClipTiming> {
        let names = self.clips.iter().map(|clip| &clip.name);
        self.report.expect("animation", "animation", &self.animation, names);
        self.clips.iter().find(|clip| clip.name == self.animation)
    }

    /// The ticks on which these seconds of an animation show. There is at least one.
    pub fn ticks_showing(&self, seconds: &Range<f32>) -> Range<u32> {
        // This forgives a float's rounding and no more, or a hit would land before its frame shows.
        let tick = |seconds: f32| ((seconds * self.rate - 2e-4).ceil() as u32).min(MOST_TICKS);
        tick(seconds.start)..tick(seconds.end).max(tick(seconds.start) + 1)
    }

    /// The ticks of each event of this name.
    pub fn events(&mut self, field: &'static str, name: &Name) -> Vec<Range<u32>> {
        let Some(clip) = self.clip() else { return Vec::new() };
        let name = spelling(name, clip.events.iter().map(|(name, _)| name));
        let what = format!("event in animation {:?} called", clip.name);
        self.report.expect(field, &what, name, clip.events.iter().map(|(name, _)| name));
        let events = clip.events.iter().filter(|(it, _)| it == name);
        events.map(|(_, seconds)| self.ticks_showing(seconds)).collect()
    }

    /// `None` once the cause has been reported.
    pub fn ticks(&mut self, field: &'static str, timing: &Timing) -> Option<u32> {
        let ticks = match timing {
            Timing::Ticks(ticks) => *ticks,
            Timing::Seconds(seconds) if *seconds >= 0.0 => (seconds * self.rate).round() as u32,
            Timing::Seconds(seconds) => {
                return self.refuse(field, &format!("{seconds} is no time"));
            }
            Timing::Event(name) => self.events(field, name).iter().map(|it| it.start).min()?,
            Timing::EventEnd(name) => self.events(field, name).iter().map(|it| it.end).max()?,
            Timing::ClipEnd => self.clip().map(|it| self.ticks_showing(&(0.0..it.seconds)).end)?,
            Timing::Start(phase) => self.phase(field, *phase)?.start,
            Timing::End(phase) => self.phase(field, *phase)?.end,
        };
        if ticks > MOST_TICKS {
            return self.refuse(field, &format!("it is longer than {MOST_TICKS} ticks"));
        }
        Some(ticks)
    }

    /// Rewrites a timing in ticks.
    pub fn fix(&mut self, field: &'static str, timing: &mut Timing) -> u32 {
        *timing = Timing::Ticks(self.ticks(field, timing).unwrap_or(0));
        timing.ticks()
    }

    /// Like [`fix`](Self::fix) for something that has to happen within so many ticks. What is
    /// timed for the very end happens on the last of them.
    pub fn fix_within(&mut self, field: &'static str, timing: &mut Timing, ticks: u32) -> u32 {
        let at = self.fix(field, timing);
        if at > ticks {
            self.report.add(field, format_args!("tick {at} is after the end, at {ticks}"));
        }
        *timing = Timing::Ticks(at.min(ticks.saturating_sub(1)));
        timing.ticks()
    }

    /// Rewrites both ends of a time that must not be empty.
    pub fn fix_span(
        &mut self,
        field: &'static str,
        (from, until): (&mut Timing, &mut Timing),
        ticks: u32,
    ) -> Range<u32> {
        let Some((start, end)) = self.ticks(field, from).zip(self.ticks(field, until)) else {
            return 0..0;
        };
        if start >= end.min(ticks) {
            let span = format_args!("it would last from tick {start} to {end}, out of {ticks}");
            self.report.add(field, format_args!("it is never there: {span}"));
        }
        (*from, *until) = (start.into(), end.min(ticks).into());
        start..end.min(ticks)
    }

    fn phase(&mut self, field: &'static str, phase: Phase) -> Option<Range<u32>> {
        match &self.phases {
            Some(phases) => Some(phases[phase as usize].clone()),
            None => self.refuse(field, &format!("it cannot be timed by the phase {phase}")),
        }
    }

    fn refuse<T>(&mut self, field: &'static str, message: &str) -> Option<T> {
        self.report.add(field, message);
        None
    }
}

/// The one of `names` that is this name, or else is like it. Failing that, the name itself.
pub(super) fn spelling<'a>(
    name: &'a Name,
    names: impl Iterator<Item = &'a Name> + Clone,
) -> &'a Name {
    names.filter(|it| it.is_like(name)).min_by_key(|it| *it != name).unwrap_or(name)
}
