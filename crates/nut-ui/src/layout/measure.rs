use nut_draw::{Fonts, TextStyle};
use nut_math::{Vec2, vec2};

use crate::Skin;
use crate::skin::Metrics;
use crate::widget::{Control, Kind, Widget, Widgets};

/// In ems. Longer lines are hard to read.
const LONGEST_LINE: f32 = 32.0;

/// Gives every widget its size, in a menu that should fit the width `room`.
/// Returns the width of a control's field, which is the same for all so that they line up.
pub(super) fn all(
    widgets: &mut Widgets,
    skin: &Skin,
    metrics: &Metrics,
    room: f32,
    fonts: &mut Fonts,
) -> f32 {
    let mut field = 0.0_f32;
    for widget in widgets.iter_mut() {
        measure_texts(widget, skin, metrics, room, fonts);
        field = field.max(field_width(widget, metrics));
    }
    for index in (0..widgets.len()).rev() {
        rows(widgets, index, metrics);
        widgets[index].size = match widgets[index].kind {
            Kind::Column => column(widgets, index, metrics),
            Kind::Panel => column(widgets, index, metrics) + 2.0 * metrics.padding,
            // Its parent measures it, together with the rows around it.
            Kind::Row => continue,
            Kind::Label | Kind::Heading => widgets[index].text.size,
            Kind::Image { sprite, height, .. } => {
                let size = sprite.image.size();
                height.map_or(size, |ems| (size * metrics.units(ems) / size.y.max(1.0)).round())
            }
            Kind::Space(ems) => vec2(0.0, metrics.units(ems)),
            Kind::Control(control) => self::control(&widgets[index], control, field, metrics),
        };
    }
    field
}

fn measure_texts(
    widget: &mut Widget,
    skin: &Skin,
    metrics: &Metrics,
    room: f32,
    fonts: &mut Fonts,
) {
    let plain = TextStyle::new().with_font(skin.font).with_size(metrics.em);
    let room = (room - 2.0 * metrics.padding * widget.panels as f32).max(metrics.width);
    let style = match widget.kind {
        Kind::Label => plain.with_wrap(room.min(metrics.units(LONGEST_LINE))),
        Kind::Heading => plain.with_size(metrics.units(skin.heading_size)).with_wrap(room),
        _ => plain,
    };
    if widget.kind == Kind::Control(Control::Binding) {
        widget.extremes.push(&skin.prompt);
    }
    for text in [&mut widget.text, &mut widget.value, &mut widget.extremes] {
        text.measure(style, fonts);
    }
}

fn field_width(widget: &Widget, metrics: &Metrics) -> f32 {
    let beside_text = match widget.kind {
        Kind::Control(Control::Toggle) => 2.0,
        Kind::Control(Control::Slider) => 7.0,
        Kind::Control(Control::Choice) => 2.5,
        _ => 0.0,
    };
    widget.value.size.x.max(widget.extremes.size.x) + metrics.units(beside_text)
}

fn control(widget: &Widget, control: Control, field: f32, metrics: &Metrics) -> Vec2 {
    let text = widget.text.size;
    let beside_text = match control {
        Control::Button => 0.0,
        // Alone in a cell of a table, a control need not be as wide as a slider elsewhere.
        _ if text.x == 0.0 => field_width(widget, metrics),
        _ => metrics.units(1.5) + field,
    };
    let height = text.y.max(widget.value.size.y) + metrics.units(0.2);
    vec2(text.x + beside_text + 2.0 * metrics.inset, height.max(metrics.height))
}

fn column(widgets: &Widgets, index: usize, metrics: &Metrics) -> Vec2 {
    let stacked = widgets.children(index).fold(vec2(0.0, -metrics.gap), |size, child| {
        let child = &widgets[child];
        let least = if child.kind.is_control() { metrics.width } else { 0.0 };
        vec2(size.x.max(child.size.x).max(least), size.y + metrics.gap + child.size.y)
    });
    stacked.max(Vec2::ZERO)
}

/// Measures the rows that a widget holds. A run of rows with the same number of controls is a
/// table, and all its controls have one width.
fn rows(widgets: &mut Widgets, parent: usize, metrics: &Metrics) {
    let mut next = parent + 1;
    while next < widgets[parent].end {
        if widgets[next].kind != Kind::Row {
            next = widgets[next].end;
            continue;
        }
        let first = next;
        let cells = |row: usize| {
            let children = widgets.children(row).map(|child| &widgets[child]);
            children.filter(|child| child.kind.is_control()).map(|control| control.size.x)
        };
        let is_alike = |&it: &usize| {
            widgets[it].kind == Kind::Row && cells(it).count() == cells(first).count()
        };
        let table = widgets.between(first, widgets[parent].end).take_while(is_alike);
        let (count, cell) = (table.clone().count(), table.flat_map(cells).reduce(f32::max));
        for _ in 0..count {
            widgets[next].size = row(widgets, next, cell, metrics);
            next = widgets[next].end;
        }
    }
}

/// Also gives the row's own widgets the sizes that they have in a row.
fn row(widgets: &mut Widgets, index: usize, cell: Option<f32>, metrics: &Metrics) -> Vec2 {
    let (mut size, mut next) = (vec2(-metrics.gap, 0.0), index + 1);
    while next < widgets[index].end {
        let child = &mut widgets[next];
        match (child.kind, cell) {
            (Kind::Control(_), Some(cell)) => child.size.x = cell,
            (Kind::Label | Kind::Heading, Some(_)) => child.size.x += 2.0 * metrics.inset,
            (Kind::Space(_), _) => child.size = vec2(child.size.y, 0.0),
            _ => {}
        }
        size = vec2(size.x + metrics.gap + child.size.x, size.y.max(child.size.y));
        next = child.end;
    }
    size.max(Vec2::ZERO)
}
