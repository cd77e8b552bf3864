use nut_timescale::{Crossing, Time};

use super::{Cue, Fade, Playback, Player, playhead};
use crate::baked::Baked;
use crate::notifies::Notify;

impl<'a> Player<'a> {
    /// Changes clip. The ranges that this cuts short are reported as ended.
    pub fn play(&mut self, cue: Cue, report: &mut impl FnMut(&Notify, Crossing)) {
        self.end_ranges(report);
        let length = Time::from_seconds(cue.blend);
        let fade = (length > Time::ZERO)
            .then(|| Fade::new(self.beat, self.playback.fade, length, cue.keeps_old_playing));
        let is_busy = self.beat.is_busy || fade.is_some();
        (*self.beat, *self.playback) = Playback::start(cue, self.beat.zone, self.baked);
        (self.beat.is_busy, self.playback.fade) = (is_busy, fade);
    }

    pub fn seek(&mut self, seconds: f32) {
        self.playback.playhead.seek(Time::from_seconds(seconds));
        (self.beat.time, self.beat.step) = (self.playback.playhead.time(), 0.0);
        (self.beat.horizon, self.beat.rate) = (Time::ZERO, self.playback.speed);
    }

    pub fn set_speed(&mut self, speed: f32) {
        if speed != self.playback.speed {
            (self.playback.speed, self.beat.rate, self.beat.horizon) = (speed, speed, Time::ZERO);
        }
    }

    /// Moves on by a tick of `dt` seconds on the member's clock.
    pub fn advance(&mut self, dt: f32, report: &mut impl FnMut(&Notify, Crossing)) {
        self.playback.fade = self.playback.fade.and_then(|fade| fade.advanced(dt));
        let left = self.move_playhead(dt, report);
        if let Some((next, blend)) = self.playback.next
            && self.playback.playhead.is_finished()
        {
            self.play(Cue::looping(next, blend), report);
            self.playback.fade = self.playback.fade.map(|fade| fade.begun(left));
            self.move_playhead(left, report);
        }
    }

    /// Carries on at the same time in the clip of the same name, or else in the first.
    pub fn change_model(&mut self, new: &'a Baked, report: &mut impl FnMut(&Notify, Crossing)) {
        self.end_ranges(report);
        let old = std::mem::replace(&mut self.baked, new);
        let renumbered = |clip| new.find(old.clip(clip).name().into()).map_or(0, |it| it.index);
        self.beat.clip = renumbered(self.beat.clip);
        self.playback.next = self.playback.next.map(|(next, blend)| (renumbered(next), blend));
        self.playback.playhead = playhead(new.clip(self.beat.clip), self.beat.loops);
        self.playback.fade = None;
        self.seek(self.beat.time.seconds());
        // Moving by one unit finishes a clip that had finished, and spends the notifies at this time.
        self.playback.playhead.advance(Time::UNIT, [], |_, _| {});
        self.playback.playhead.end_ranges([], |_, _| {});
        self.beat.time = self.playback.playhead.time();
    }

    /// Returns the part of `dt` that was left when the clip finished.
    fn move_playhead(&mut self, dt: f32, report: &mut impl FnMut(&Notify, Crossing)) -> f32 {
        let Playback { speed, .. } = *self.playback;
        let delta = Time::from_seconds(dt * speed);
        if delta == Time::ZERO {
            self.beat.step = 0.0;
            return 0.0;
        }
        self.catch_up();
        let notifies = self.notifies();
        let (playhead, markers) =
            (&mut self.playback.playhead, notifies.iter().map(Notify::marker));
        playhead.advance(delta, markers.clone(), |index, it| report(&notifies[index], it));
        let mut is_in_range = false;
        for index in playhead.open_ranges(markers) {
            is_in_range = true;
            report(&notifies[index], Crossing::Tick);
        }

        let (time, length) = (playhead.time(), playhead.duration());
        let moved = if playhead.is_finished() { time - self.beat.time } else { delta };
        let mut starts = notifies.iter().map(|notify| notify.start.min(length - Time::UNIT));
        (self.beat.rate, self.beat.horizon) = match (playhead.is_finished(), is_in_range) {
            (true, _) => (0.0, time + Time::UNIT),
            (_, true) => (speed, Time::ZERO),
            _ => (speed, starts.find(|&start| start > time).unwrap_or(length)),
        };
        (self.beat.time, self.beat.step) = (time, moved.seconds());
        (delta - moved).seconds() / speed
    }

    /// Brings the playhead to the time that the beat has counted, over a stretch with no notify.
    fn catch_up(&mut self) {
        let playhead = &mut self.playback.playhead;
        playhead.advance(self.beat.time - playhead.time(), [], |_, _| {});
    }

    pub fn end_ranges(&mut self, report: &mut impl FnMut(&Notify, Crossing)) {
        let notifies = self.notifies();
        let markers = notifies.iter().map(Notify::marker);
        self.playback.playhead.end_ranges(markers, |index, it| report(&notifies[index], it));
    }

    fn notifies(&self) -> &'a [Notify] {
        self.baked.clip(self.beat.clip).notifies
    }
}
