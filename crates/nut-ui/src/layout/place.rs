use nut_math::{Rect, vec2};

use crate::skin::Metrics;
use crate::widget::{Control, Kind, Widget, Widgets};

/// Gives widgets that have been measured their rectangles.
pub(super) struct Placer {
    pub metrics: Metrics,
    /// The width of a control's field.
    pub field: f32,
    /// How far across its spare room goes what does not stretch, from 0 to 1.
    pub align: f32,
}

impl Placer {
    pub fn place(&self, widgets: &mut Widgets, index: usize, rect: Rect) {
        let widget = &mut widgets[index];
        (widget.rect, widget.field, widget.align) = (rect, rect, self.align);
        match widget.kind {
            Kind::Column => self.column(widgets, index, rect),
            Kind::Panel => self.column(widgets, index, rect.grown(-self.metrics.padding)),
            Kind::Row => self.row(widgets, index, rect),
            Kind::Control(control) => {
                self.inset(widget);
                if control != Control::Button && widget.text.size.x > 0.0 {
                    widget.field.min.x = widget.field.max.x - self.field;
                }
            }
            _ => {}
        }
    }

    fn column(&self, widgets: &mut Widgets, index: usize, rect: Rect) {
        let (mut top, mut child) = (rect.min.y, index + 1);
        while child < widgets[index].end {
            let height = widgets[child].size.y;
            self.place(widgets, child, Rect::new(rect.min.x, top, rect.width(), height));
            (top, child) = (top + height + self.metrics.gap, widgets[child].end);
        }
    }

    fn row(&self, widgets: &mut Widgets, index: usize, rect: Rect) {
        let kinds = widgets.children(index).map(|child| widgets[child].kind);
        let is_table = kinds.clone().any(Kind::is_text) && kinds.clone().any(Kind::is_control);
        let stretches = |kind: Kind| match is_table {
            true => kind.is_text(),
            false => kind.is_control() || kind.is_container(),
        };
        let spare = rect.width() - widgets[index].size.x;
        let (mut left, stretch) = match kinds.filter(|&kind| stretches(kind)).count() {
            0 => (rect.min.x + spare * self.align, 0.0),
            count => (rect.min.x, spare / count as f32),
        };

        let mut child = index + 1;
        while child < widgets[index].end {
            let Widget { kind, size, end, .. } = widgets[child];
            let right = left + size.x + if stretches(kind) { stretch } else { 0.0 };
            let (top, bottom) = match kind.is_control() {
                true => (rect.center().y - size.y * 0.5, rect.center().y + size.y * 0.5),
                false => (rect.min.y, rect.max.y),
            };
            let [min, max] = [vec2(left, top), vec2(right, bottom)].map(|it| (it + 0.5).floor());
            self.place(widgets, child, Rect { min, max });
            if is_table && kind.is_text() {
                // In line with the text of the controls above and below.
                self.inset(&mut widgets[child]);
                widgets[child].align = 0.0;
            }
            (left, child) = (right + self.metrics.gap, end);
        }
    }

    fn inset(&self, widget: &mut Widget) {
        widget.field.min.x += self.metrics.inset;
        widget.field.max.x -= self.metrics.inset;
    }
}
