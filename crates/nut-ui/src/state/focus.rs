//! Keeps the focus on its control while the game changes what the menu holds.

use super::{State, Target, Window};
use crate::widget::Control;

impl State {
    /// Takes this tick's controls, and leaves the last one's in their place.
    pub fn adopt(&mut self, targets: &mut Vec<Target>, window: Window, preferred: Option<usize>) {
        let old = self.focus.zip(self.focused());
        let is_new_page = old.is_none_or(|(_, old)| is_new_page(&self.targets, targets, old));
        let is_resized = self.scroll.window.rect.size() != window.rect.size();
        std::mem::swap(&mut self.targets, targets);
        self.scroll.set_window(window);

        let enabled = (0..self.targets.len()).filter(|&index| self.targets[index].is_enabled);
        match old.filter(|_| !is_new_page) {
            Some((was, old)) => {
                let distance = |&it: &usize| (!is_same(self.targets[it], old), it.abs_diff(was));
                self.focus = enabled.min_by_key(distance);
                let is_renamed =
                    |new: Target| self.focus == Some(was) && new.control == old.control;
                if !self.focused().is_some_and(|new| is_same(new, old) || is_renamed(new)) {
                    self.let_go();
                }
                if is_resized {
                    self.reveal_focus();
                }
            }
            None => {
                self.focus = enabled.min_by_key(|&index| Some(index) != preferred);
                // A page of text alone has no focus to lose, and keeps its place.
                if old.is_some() || self.focus.is_some() {
                    self.open_page(preferred.is_some());
                }
            }
        }
    }

    /// A page opens at its top, so that text above its first control is read first.
    fn open_page(&mut self, shows_focus: bool) {
        self.let_go();
        self.scroll.aim_at(0.0);
        if shows_focus {
            self.reveal_focus();
        }
        self.scroll.arrive();
    }

    pub(super) fn reveal_focus(&mut self) {
        if let Some(target) = self.focused() {
            self.scroll.aim_at(self.scroll.showing(target));
        }
    }
}

fn is_same(a: Target, b: Target) -> bool {
    (a.control, a.name) == (b.control, b.name)
}

/// Whether most of the controls have been replaced.
fn is_new_page(old: &[Target], new: &[Target], focused: Target) -> bool {
    // A choice of language renames every control, but only a button leads to another page.
    let has_same_shape = old.iter().map(|it| it.control).eq(new.iter().map(|it| it.control));
    if has_same_shape && focused.control != Control::Button {
        return false;
    }
    let is_known = |&(index, target): &(usize, &Target)| {
        old.get(index).into_iter().chain(old).any(|old| is_same(*old, *target))
    };
    2 * new.iter().enumerate().filter(is_known).count() < old.len().min(new.len())
}
