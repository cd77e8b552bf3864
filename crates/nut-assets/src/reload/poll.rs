use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use web_time::Instant;

use crate::watched::{Stamp, Watched};

/// The time between two looks, and so the least that changed files must be at rest.
const INTERVAL: Duration = Duration::from_millis(100);
/// Keeps a look well within a frame, however many files a game has.
const FILES_A_LOOK: usize = 256;

/// Looks at the watched files in turn, and waits for an editor or an export to finish writing.
#[derive(Default)]
pub(super) struct Poll {
    last_look: Option<Instant>,
    next_file: usize,
    /// Once a change was seen, a hash of all stamps at the last look.
    stirring: Option<u64>,
}

impl Poll {
    pub fn is_due(&mut self) -> bool {
        let is_due = self.last_look.is_none_or(|time| time.elapsed() >= INTERVAL);
        if is_due {
            self.last_look = Some(Instant::now());
        }
        is_due
    }

    /// Whether a file has changed, and none has since the look before.
    pub fn has_settled<'a>(&mut self, files: impl Iterator<Item = &'a Watched> + Clone) -> bool {
        if self.stirring.is_none() {
            let first = if self.next_file < files.clone().count() { self.next_file } else { 0 };
            self.next_file = first + FILES_A_LOOK;
            if !files.clone().skip(first).take(FILES_A_LOOK).any(Watched::may_have_changed) {
                return false;
            }
        }
        let mut hasher = DefaultHasher::new();
        files.for_each(|file| Stamp::of(&file.path).hash(&mut hasher));
        let stamps = Some(hasher.finish());
        let has_settled = stamps == self.stirring;
        self.stirring = stamps.filter(|_| !has_settled);
        has_settled
    }
}
