use nut_draw::Sprite;
use nut_input::Scheme;
use nut_math::{Color, Rect, Vec2};
use serde::{Deserialize, Serialize};

use crate::text::Text;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Kind {
    #[default]
    Column,
    Row,
    Panel,
    Label,
    Heading,
    /// The height is in ems. Without one, it has its own size.
    Image {
        sprite: Sprite,
        height: Option<f32>,
        tint: Color,
    },
    /// In ems.
    Space(f32),
    Control(Control),
}

/// The widgets that can take the focus.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Control {
    Button,
    Toggle,
    Slider,
    Choice,
    Binding,
}

impl Kind {
    pub fn is_control(self) -> bool {
        matches!(self, Self::Control(_))
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Label | Self::Heading)
    }

    pub fn is_container(self) -> bool {
        matches!(self, Self::Column | Self::Row | Self::Panel)
    }
}

/// What the game declared on this tick, and where the layout put it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Widget {
    pub kind: Kind,
    /// One past the last widget that it holds.
    pub end: usize,
    /// How many panels it is in.
    pub panels: u32,
    pub is_enabled: bool,
    pub text: Text,
    /// What a control is set to.
    pub value: Text,
    /// Its widest values, one a line, so that it keeps its size as it is changed.
    pub extremes: Text,
    /// How far along a slider or a toggle is, from 0 to 1.
    pub share: f32,
    /// What a binding can be set to. `None` is anything.
    pub scheme: Option<Scheme>,

    /// The size that it needs.
    pub size: Vec2,
    pub rect: Rect,
    /// The part that shows a control's value or a label's text.
    pub field: Rect,
    /// How far across its field a label's text is, from 0 to 1.
    pub align: f32,
}

/// The tree of widgets as a list, each before those that it holds. The first is the root column.
#[derive(Clone, Debug, Default)]
pub(crate) struct Widgets {
    /// Those past `len` are kept for their memory.
    all: Vec<Widget>,
    len: usize,
}

impl Widgets {
    pub fn clear(&mut self) {
        self.len = 0;
    }

    pub fn push(&mut self, kind: Kind) -> &mut Widget {
        self.len += 1;
        if self.all.len() < self.len {
            self.all.push(Widget::default());
        }
        let widget = &mut self.all[self.len - 1];
        (widget.kind, widget.end, widget.scheme) = (kind, self.len, None);
        for text in [&mut widget.text, &mut widget.value, &mut widget.extremes] {
            text.now.clear();
        }
        widget
    }

    /// The places of the widgets that one holds directly.
    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        self.between(parent + 1, self[parent].end)
    }

    /// The places of a widget and of its later siblings, up to `end`.
    pub fn between(&self, first: usize, end: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        let inside = move |index: usize| (index < end).then_some(index);
        std::iter::successors(inside(first), move |&index| inside(self[index].end))
    }
}

impl std::ops::Deref for Widgets {
    type Target = [Widget];

    fn deref(&self) -> &[Widget] {
        &self.all[..self.len]
    }
}

impl std::ops::DerefMut for Widgets {
    fn deref_mut(&mut self) -> &mut [Widget] {
        &mut self.all[..self.len]
    }
}
