use std::cmp::Reverse;
use std::collections::HashMap;

use nut_sound::Sound;

use super::Audio;
use crate::playing::Playing;

const USUAL_LIMIT: u32 = 4;
/// How many sounds are heard at once, apart from the music.
const OVERALL_LIMIT: u32 = 128;

/// Decides which sounds are heard when there are too many.
#[derive(Default)]
pub(super) struct Limits {
    limits: HashMap<Sound, u32>,
    /// Kept only to be used again.
    counts: HashMap<Sound, u32>,
}

impl Limits {
    /// Calls `sound` for those that are heard. Of the rest, a loop or a distant sound goes on in
    /// silence, since its turn may come, and any other is dropped.
    pub fn admit(&mut self, playing: &mut Vec<Playing>, mut sound: impl FnMut(&mut Playing)) {
        // The bits of a number that is not negative are in the same order as the number.
        playing.sort_unstable_by_key(|it| {
            Reverse((!it.is_away, it.nearness().to_bits(), it.is_looping(), it.voice.0))
        });
        self.counts.clear();
        let mut overall = 0;
        playing.retain_mut(|it| {
            let is_in_earshot = it.nearness() > 0.0;
            let is_heard = is_in_earshot && (it.is_music || self.claim(it, &mut overall));
            if is_heard {
                sound(it);
            } else {
                it.remote = None;
            }
            is_heard || it.is_looping() || !is_in_earshot
        });
    }

    fn claim(&mut self, playing: &Playing, overall: &mut u32) -> bool {
        let sound = playing.play.sound;
        let count = self.counts.entry(sound).or_default();
        let limit = self.limits.get(&sound).copied().unwrap_or(USUAL_LIMIT);
        let has_room = *count < limit && *overall < OVERALL_LIMIT;
        *count += u32::from(has_room);
        *overall += u32::from(has_room);
        has_room
    }
}

/// Limits.
impl Audio {
    /// Sets how many times over a sound is heard at once, which is otherwise 4. In all, 128 are.
    ///
    /// Past a limit the nearest are kept, then loops, then the newest. A loop that loses its place
    /// comes back when there is room. Music is never cut.
    pub fn set_limit(&mut self, sound: Sound, limit: u32) {
        self.limits.limits.insert(sound, limit);
    }
}
