mod controls;

use std::fmt::{self, Display};

use nut_draw::Sprite;
use nut_math::Color;

use crate::MenuEvent;
use crate::state::{Command, Outcome};
use crate::widget::{Kind, Widget, Widgets};

/// Takes down what a menu holds on this tick, from top to bottom. [`Menu::update`] lends one.
///
/// Controls show the game's own values and change them in place, so there is nothing to keep in
/// step. Text is anything that can be displayed: `format_args!` allocates nothing.
///
/// [`Menu::update`]: crate::Menu::update
pub struct Ui<'a> {
    widgets: &'a mut Widgets,
    outcome: Outcome,
    focus: Option<usize>,
    /// How many controls there are so far.
    controls: usize,
    /// The control that takes the focus when it first appears.
    preferred: Option<usize>,
    panels: u32,
    is_enabled: bool,
    is_next_enabled: bool,
}

impl<'a> Ui<'a> {
    /// Fills `widgets` anew. Returns the preferred control and what the player did.
    pub(crate) fn declare(
        widgets: &'a mut Widgets,
        outcome: Outcome,
        focus: Option<usize>,
        contents: impl FnOnce(&mut Self),
    ) -> (Option<usize>, Option<MenuEvent>) {
        widgets.clear();
        let mut ui = Self {
            widgets,
            outcome,
            focus,
            controls: 0,
            preferred: None,
            panels: 0,
            is_enabled: true,
            is_next_enabled: true,
        };
        ui.column(contents);
        (ui.preferred, ui.outcome.event)
    }

    /// A column on a background. If the menu is taller than the view, its tallest panel scrolls.
    pub fn panel<R>(&mut self, contents: impl FnOnce(&mut Self) -> R) -> R {
        self.container(Kind::Panel, contents)
    }

    /// Widgets one above the other, each as wide as the widest.
    pub fn column<R>(&mut self, contents: impl FnOnce(&mut Self) -> R) -> R {
        self.container(Kind::Column, contents)
    }

    /// Widgets side by side. Its controls all have one width, and labels beside them take the
    /// rest, so rows of a label and some controls line up as a table.
    pub fn row<R>(&mut self, contents: impl FnOnce(&mut Self) -> R) -> R {
        self.container(Kind::Row, contents)
    }

    /// Text, broken into lines if it is long.
    pub fn label(&mut self, text: impl Display) {
        self.add(Kind::Label).text.push(text);
    }

    /// Large text.
    pub fn heading(&mut self, text: impl Display) {
        self.add(Kind::Heading).text.push(text);
    }

    /// A picture at its own size.
    pub fn image(&mut self, sprite: impl Into<Sprite>) {
        self.add(Kind::Image { sprite: sprite.into(), height: None, tint: Color::WHITE });
    }

    /// A picture scaled to a height in ems and multiplied by a colour, such as a heart of a HUD.
    pub fn icon(&mut self, sprite: impl Into<Sprite>, ems: f32, tint: Color) {
        self.add(Kind::Image { sprite: sprite.into(), height: Some(ems), tint });
    }

    /// An empty stretch of its row or column, in ems.
    pub fn space(&mut self, ems: f32) {
        self.add(Kind::Space(ems));
    }

    /// With `false`, dims the next widget and all that it holds, and the focus skips them:
    /// `ui.enabled(has_save).button("Continue")`.
    pub fn enabled(&mut self, is_enabled: bool) -> &mut Self {
        self.is_next_enabled = is_enabled;
        self
    }

    /// Makes the next control the one that has the focus when the menu or its page opens, in
    /// place of the first: `ui.preferred().button("No")`.
    pub fn preferred(&mut self) -> &mut Self {
        self.preferred = Some(self.controls);
        self
    }

    /// Whether the last control so far has the focus, for showing a hint about it.
    pub fn has_focus(&self) -> bool {
        self.focus.is_some_and(|focus| focus + 1 == self.controls)
    }

    /// Whether the player pressed Escape or a pad's east button, and no control had a use for it.
    /// Only the first call of a tick says so, so that one press leaves one page.
    pub fn back(&mut self) -> bool {
        let is_back = std::mem::take(&mut self.outcome.is_back);
        self.report(is_back, MenuEvent::Back)
    }

    fn container<R>(&mut self, kind: Kind, contents: impl FnOnce(&mut Self) -> R) -> R {
        let (index, outside) = (self.widgets.len(), (self.is_enabled, self.panels));
        self.is_enabled = self.add(kind).is_enabled;
        self.panels += u32::from(kind == Kind::Panel);
        let result = contents(self);
        (self.is_enabled, self.panels) = outside;
        self.widgets[index].end = self.widgets.len();
        result
    }

    fn add(&mut self, kind: Kind) -> &mut Widget {
        let widget = self.widgets.push(kind);
        widget.is_enabled = std::mem::replace(&mut self.is_next_enabled, true) && self.is_enabled;
        widget.panels = self.panels;
        widget
    }

    /// What the player asks of the control that comes next.
    fn next_command(&self) -> Option<Command> {
        let is_enabled = self.is_enabled && self.is_next_enabled;
        self.outcome.command.filter(|_| is_enabled && self.focus == Some(self.controls))
    }

    fn report(&mut self, has_happened: bool, event: MenuEvent) -> bool {
        if has_happened {
            self.outcome.event = Some(event);
        }
        has_happened
    }
}

impl fmt::Debug for Ui<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ui").field("widgets", &self.widgets.len()).finish_non_exhaustive()
    }
}
