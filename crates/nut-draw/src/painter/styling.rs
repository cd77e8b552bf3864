//! Gives quads the looks of their node or canvas.

use nut_math::{Color, Rect, Transform, Vec2};

use super::Painter;
use crate::looks::Looks;
use crate::material::Wearing;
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

    /// Appends the quad that holds a depth group's place in the order. The group culls its own
    /// members, so the quad is in every view.
    pub fn depth_group(&mut self, key: u32) {
        let Resources { styler, states, .. } = &mut *self.resources;
        let plain = DrawState::plain(TextureId::NONE);
        let state = DrawState { clip: styler.looks.clip, group: Some(key), ..plain };
        let Some((texture, lease)) = states.lease(state) else { return };
        styler.leases.push(lease);
        let corners = Quad::corners_of(Rect::from_center(Vec2::ZERO, Vec2::splat(1e12)));
        let flags = Quad::STYLED;
        self.quads.push(Quad { corners, params: [0; 4], color: [0; 4], texture, flags });
    }

    /// The quad of a sprite under a shader or a material, with a state that keeps its margins and
    /// its normal map until it is styled. `None` if it has neither, and for any other sprite.
    pub(super) fn quad_with_margins(&mut self, sprite: &Sprite) -> Option<Quad> {
        let Resources { styler, states, textures, .. } = &mut *self.resources;
        let looks = &styler.looks;
        if looks.shader.is_none() && looks.material.is_none() {
            return None;
        }
        let (quad, margins) = sprite.untrimmed_quad(textures, self.snap_to_pixels)?;
        let normals = looks.needs_normals.then(|| textures.normals_of(&sprite.image)).flatten();
        if margins == [0; 4] && normals.is_none() {
            return None;
        }
        let wearing = looks.wearing().map(|it| Wearing { margins, normals, ..it });
        let shader = looks.shader.filter(|_| wearing.is_none());
        let shading = shader.map(|it| Shading { margins, ..Shading::new(&it, textures) });
        let (texture, lease) =
            states.lease(DrawState { shading, wearing, ..DrawState::plain(quad.texture) })?;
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
            let wearing = looks.wearing().filter(|_| quad.texture != TextureId::NONE);
            let is_shaded = shading.is_some() || wearing.is_some();
            if blend == Blend::Alpha && looks.clip.is_none() && !is_shaded {
                return Some(Quad { flags, ..quad });
            }
            last.take_if(|(made_for, _)| *made_for != (quad.texture, blend));
            if last.is_none() {
                let own = states.get(quad.texture);
                let (shading, wearing) = (own.shading.or(shading), own.wearing.or(wearing));
                let state = DrawState { blend, clip: looks.clip, shading, wearing, ..own };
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
