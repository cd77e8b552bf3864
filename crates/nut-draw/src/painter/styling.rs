//! Gives quads the looks of their node or canvas.

use nut_math::{Color, Transform};

use super::Painter;
use crate::looks::Looks;
use crate::quad::Quad;
use crate::states::{DrawState, Lease, Shading};
use crate::textures::TextureId;
use crate::{Blend, Resources, Sprite};

/// What a painter keeps while it paints one node.
#[derive(Default)]
pub(crate) struct Styler {
    /// Those of the quads that are being made, with the clip in the list's coordinates.
    pub(super) looks: Looks,
    pub(super) to_list: Transform,
    pub(super) has_canvas_clip: bool,
    leases: Vec<Lease>,
    unstyled: Vec<Quad>,
}

impl Painter<'_> {
    /// Gives all that `paint` appends these looks, whose clip is in the list's coordinates.
    ///
    /// `leases` is replaced by those that must be kept for as long as the quads are. Returns
    /// whether a canvas set a clip, in which case the quads hold only for this `to_list`.
    pub fn with_looks(
        &mut self,
        looks: &Looks,
        to_list: Transform,
        leases: &mut Vec<Lease>,
        paint: impl FnOnce(&mut Self),
    ) -> bool {
        let (styler, first) = (&mut self.resources.styler, self.quads.len());
        (styler.looks, styler.to_list, styler.has_canvas_clip) = (*looks, to_list, false);
        styler.leases.clear();
        paint(self);
        if !looks.is_plain() {
            self.style(first);
        }
        let styler = &mut self.resources.styler;
        styler.looks = Looks::PLAIN;
        leases.clear();
        leases.append(&mut styler.leases);
        styler.has_canvas_clip
    }

    /// The quad of a trimmed sprite under a shader, with a state that keeps its margins until it is
    /// styled. `None` for any other sprite.
    pub(super) fn quad_with_margins(&mut self, sprite: &Sprite) -> Option<Quad> {
        let Resources { styler, states, textures, .. } = &mut *self.resources;
        let shader = styler.looks.shader.as_ref()?;
        let untrimmed = sprite.untrimmed_quad(textures, self.snap_to_pixels);
        let (quad, margins) = untrimmed.filter(|(_, margins)| *margins != [0; 4])?;
        let shading = Some(Shading { margins, ..Shading::new(shader, textures) });
        let (texture, lease) =
            states.lease(DrawState { shading, ..DrawState::plain(quad.texture) })?;
        styler.leases.push(lease);
        Some(Quad { texture, ..quad })
    }

    /// Gives the current looks to the quads from `first` on that have none yet.
    pub(super) fn style(&mut self, first: usize) {
        let Resources { styler, states, textures, .. } = &mut *self.resources;
        let Styler { looks, leases, unstyled, .. } = styler;
        let shading = looks.shader.map(|shader| Shading::new(&shader, textures));
        let mut last = None;
        let mut dressed = |quad: Quad, blend| {
            let is_added = blend == Blend::Add;
            let flags = quad.flags | Quad::STYLED | if is_added { Quad::ADD } else { 0 };
            let blend = if is_added { Blend::Alpha } else { blend };
            let shading = shading.filter(|_| quad.texture != TextureId::NONE);
            if blend == Blend::Alpha && looks.clip.is_none() && shading.is_none() {
                return Some(Quad { flags, ..quad });
            }
            last.take_if(|(made_for, _)| *made_for != (quad.texture, blend));
            if last.is_none() {
                let own = states.get(quad.texture);
                let state =
                    DrawState { blend, clip: looks.clip, shading: own.shading.or(shading), ..own };
                let (id, lease) = states.lease(state)?;
                leases.push(lease);
                last = Some(((quad.texture, blend), id));
            }
            last.map(|(_, texture)| Quad { flags, texture, ..quad })
        };

        let blend = looks.blend.unwrap_or_default();
        unstyled.extend(self.quads.drain(first..));
        for quad in unstyled.drain(..) {
            if quad.flags & Quad::STYLED != 0 {
                self.quads.push(quad);
            } else if looks.flash.a > 0.0 {
                let [dimmed, silhouette] = flashed(quad, looks.flash);
                self.quads.extend(dressed(dimmed, blend));
                self.quads.extend(dressed(silhouette, Blend::Add));
            } else {
                self.quads.extend(dressed(quad, blend));
            }
        }
    }
}

/// A quad has no room for a second colour, so a flash dims it and adds its silhouette on top. The
/// sum is the mix of the two colours, with the quad's own alpha.
fn flashed(quad: Quad, flash: Color) -> [Quad; 2] {
    let amount = flash.a.min(1.0);
    let dimming = Color::WHITE.lerp(Color::BLACK, amount).to_bytes();
    let [r, g, b, _] = Color::BLACK.lerp(flash, amount).to_bytes();
    [
        Quad { color: Painter::tinted(quad.color, dimming), ..quad },
        Quad { color: [r, g, b, quad.color[3]], flags: quad.flags | Quad::FLASH, ..quad },
    ]
}
