//! Turns widgets into nodes:
//!
//! ```text
//! root -> body -> fixed -> a group for each widget
//!              -> window, clipped -> scrolled -> a group for each widget
//!              -> the scroll bar
//! ```

mod brush;
mod controls;
mod nodes;

use nut_draw::Pivot;
use nut_math::{Vec2, vec2};

use self::brush::Brush;
pub(crate) use self::nodes::Nodes;
use crate::Skin;
use crate::layout::Layout;
use crate::state::State;
use crate::widget::{Kind, Widget, Widgets};

pub(crate) fn menu(
    mut root: Nodes<'_>,
    widgets: &Widgets,
    layout: &Layout,
    skin: &Skin,
    state: &State,
) {
    let metrics = &layout.metrics;
    let controls = widgets.iter().enumerate().filter(|(_, widget)| widget.kind.is_control());
    let focused = state.focus.and_then(|focus| controls.map(|(index, _)| index).nth(focus));
    let paint = |mut nodes: Nodes<'_>, is_scrolled: bool| {
        for (index, widget) in widgets.iter().enumerate() {
            let is_seen = !matches!(widget.kind, Kind::Column | Kind::Row | Kind::Space(_));
            if is_seen && layout.scrolled.contains(&index) == is_scrolled {
                let mut brush = Brush { nodes: nodes.group(), skin, metrics };
                brush.nodes.set_opacity(if widget.is_enabled {
                    1.0
                } else {
                    skin.disabled_opacity
                });
                match widget.kind {
                    Kind::Control(control) => {
                        brush.control(
                            widget,
                            control,
                            (focused == Some(index)).then_some(state.mode),
                        );
                    }
                    _ => brush.ornament(widget),
                }
            }
        }
    };

    let mut body = root.group();
    body.set_pose(layout.position, layout.scale);
    paint(body.group(), false);
    if !layout.scrolled.is_empty() {
        {
            let mut window = body.group();
            window.set_clip_rect(layout.window.rect);
            let mut scrolled = window.group();
            scrolled.glide_to(state.scroll.shift());
            paint(scrolled, true);
        }
        let mut brush = Brush { nodes: body, skin, metrics };
        brush.pill(layout.window.bar, skin.groove);
        brush.pill(state.scroll.thumb(), skin.text.lerp(skin.groove, 0.45));
    }
}

impl Brush<'_> {
    /// A widget that the player cannot work.
    fn ornament(&mut self, widget: &Widget) {
        match widget.kind {
            Kind::Panel => self.surface(self.skin.panel, widget.rect, 1.5 * self.metrics.radius),
            Kind::Image { sprite, tint, .. } => {
                let spare = widget.rect.size() - widget.size;
                let corner = widget.rect.min + (spare * vec2(widget.align, 0.5)).round();
                let flips = Vec2::new(sprite.flip_x.into(), sprite.flip_y.into());
                let scale = widget.size / sprite.image.size().max(Vec2::ONE);
                let sprite = sprite.with_pivot(Pivot::TOP_LEFT);
                self.nodes.sprite(sprite, corner + widget.size * flips, scale, tint);
            }
            _ => {
                let mut style = widget.text.style.with_color(self.skin.text);
                if widget.panels == 0 && self.skin.outline.a > 0.0 {
                    style =
                        style.with_outline((style.size / 14.0).round().max(1.0), self.skin.outline);
                }
                self.text(&widget.text.now, style, widget.field, widget.align);
            }
        }
    }
}
