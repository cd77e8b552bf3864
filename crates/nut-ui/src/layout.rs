//! Widgets are measured from the inside out, and then placed from the outside in.

mod measure;
mod place;

use std::ops::Range;

use nut_draw::Fonts;
use nut_math::{Rect, StableHasher, Vec2, vec2};

use crate::skin::Metrics;
use crate::state::{Target, Window};
use crate::widget::{Control, Kind, Widget, Widgets};
use crate::{Anchor, Skin};

/// A panel that would show fewer controls than this does not scroll: the whole menu does.
const FEWEST_ROWS: f32 = 2.0;

/// Where a menu as a whole goes. Its widgets are placed in its own coordinates.
pub(crate) struct Layout {
    pub metrics: Metrics,
    pub position: Vec2,
    /// Below 1 if it had to shrink to the width of the view.
    pub scale: f32,
    /// What the widgets in `scrolled` are seen through.
    pub window: Window,
    pub scrolled: Range<usize>,
}

impl Layout {
    pub fn new(
        widgets: &mut Widgets,
        skin: &Skin,
        (anchor, margin): (Anchor, f32),
        view_size: Vec2,
        fonts: &mut Fonts,
    ) -> Self {
        let metrics = skin.metrics(view_size);
        let share = anchor.share();
        // The margin is kept on the anchor's own sides, and a little air on the others.
        let margins = (2.0 * share - 1.0).abs() * (margin - metrics.inset) + 2.0 * metrics.inset;
        let room = (view_size - margins).max(Vec2::ONE);

        let field = measure::all(widgets, skin, &metrics, room.x, fonts);
        let scale = (room.x / widgets[0].size.x).min(1.0);
        let excess = (widgets[0].size.y - room.y / scale).ceil().max(0.0);
        let scroller = (excess > 0.0).then(|| shorten(widgets, excess, &metrics));

        let size = widgets[0].size;
        let whole = Rect { min: Vec2::ZERO, max: size };
        place::Placer { metrics, field, align: share.x }.place(widgets, 0, whole);
        Self {
            metrics,
            position: (anchor.point(view_size, margin) - size * scale * share).round(),
            scale,
            window: scroller
                .map_or_else(Window::default, |index| window(&widgets[index], excess, &metrics)),
            scrolled: scroller.map_or(0..0, |index| index + 1..widgets[index].end),
        }
    }

    /// The controls, as the player's input will find them.
    pub fn targets<'a>(&'a self, widgets: &'a Widgets) -> impl Iterator<Item = Target> + 'a {
        widgets.iter().enumerate().filter_map(|(index, widget)| {
            let Kind::Control(control) = widget.kind else { return None };
            Some(Target {
                control,
                name: StableHasher::of(widget.text.now.as_bytes()),
                rect: widget.rect,
                field: match control {
                    Control::Slider => track(widget, &self.metrics),
                    _ => widget.field,
                },
                scheme: widget.scheme,
                is_enabled: widget.is_enabled,
                scrolls: self.scrolled.contains(&index),
            })
        })
    }
}

/// The stretch that the middle of a slider's knob travels.
pub(crate) fn track(slider: &Widget, metrics: &Metrics) -> Rect {
    let Rect { min, max } = slider.field;
    let number = slider.extremes.size.x + metrics.units(0.8);
    Rect { min: min + vec2(metrics.units(0.4), 0.0), max: max - vec2(number, 0.0) }
}

/// Takes `excess` off the menu's height, and returns the container that must scroll for it.
fn shorten(widgets: &mut Widgets, excess: f32, metrics: &Metrics) -> usize {
    let least = excess + 2.0 * metrics.padding + FEWEST_ROWS * metrics.height;
    let height = |index: usize| widgets[index].size.y;
    let panel = widgets
        .children(0)
        .filter(|&index| widgets[index].kind == Kind::Panel && height(index) >= least)
        .max_by(|&a, &b| height(a).total_cmp(&height(b)));
    panel.into_iter().chain([0]).for_each(|index| widgets[index].size.y -= excess);
    panel.unwrap_or(0)
}

fn window(scroller: &Widget, excess: f32, metrics: &Metrics) -> Window {
    let Rect { min, max } = scroller.rect;
    let (padding, thickness) = (metrics.padding, metrics.units(0.25));
    let (inside, bar) = match scroller.kind {
        Kind::Panel => (vec2(0.0, padding), max.x - ((padding + thickness) * 0.5).round()),
        _ => (Vec2::ZERO, max.x + metrics.units(0.2)),
    };
    let rect = Rect { min: min + inside, max: max - inside };
    Window {
        rect,
        bar: Rect::new(bar, rect.min.y, thickness, rect.height()),
        range: excess,
        line: metrics.height + metrics.gap,
    }
}
