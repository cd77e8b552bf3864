//! Culls a troop, chooses levels of detail, and writes the instances of one frame.

use nut_draw::internal::MaterialTable;
use nut_draw::internal::{BatchKey, DataLayout, DepthGroup, Instance, Lens, MeshBatch, Shadow};
use nut_draw::{Material, ObjectLight, Rim, Textures};
use nut_math::glam::Vec3;
use nut_math::{Color, Vec2, vec2};
use nut_timescale::Clocks;

use super::Troop;
use crate::place::{Place, Stance};
use crate::{CrowdDetail, Frames};

/// Coarser levels than these are not used.
const MAX_LEVELS: usize = 8;
const DEFAULT_RIM_POWER: f32 = 1.0;

/// For each level of detail, the index of a batch.
pub(crate) type Batches = [usize; MAX_LEVELS];

/// What it takes to draw a crowd, besides its members.
pub struct Sight<'a> {
    /// How closely it is drawn.
    pub detail: CrowdDetail,
    /// The materials that members name.
    pub materials: &'a MaterialTable,
    /// Where the images of shaders are found.
    pub textures: &'a mut Textures,
    /// The clocks that members run on.
    pub clocks: &'a Clocks,
}

impl Troop {
    /// `tick` is the registry's, by which the members that are on their way are known.
    pub fn draw(
        &self,
        group: &mut DepthGroup,
        sight: &mut Sight<'_>,
        tick: u32,
        overlays: &mut Vec<Option<Batches>>,
    ) {
        let baked = &**self.baked();
        let (clips, lods) = (baked.model.clips(), &baked.model.mesh().lods);
        let lods = &lods[..lods.len().min(MAX_LEVELS)];
        let own = self.find_batches(group, lods.len(), sight, overlays);

        let (lens, lag, detail, clocks) = (group.lens, group.lag, sight.detail, sight.clocks);
        let (squash, shadow_color) = (squash(&lens), detail.shadow_color.to_bytes());
        let reach = if detail.culls { 0.0 } else { f32::INFINITY };
        let key = &group.batches[own[0]].key;
        let needs_more = key.material.has_object_lights || needs_time(key);
        let is_plain = self.style.floats == 0 && self.style.blends && !needs_more;
        let (mut last_pixels, mut level) = (f32::NAN, 0);
        for (slot, (beat, place)) in self.beats.iter().zip(&self.places).enumerate() {
            if !place.is_visible || place.is_led_unseen {
                continue;
            }
            let is_on_its_way = place.moved_on == tick && !place.has_jumped;
            let Stance { ground, height, scale, facing } = match is_on_its_way {
                true => place.stance.lagging(&self.earlier[slot], lag),
                false => place.stance,
            };
            if place.shadow > 0.0 {
                let (position, radius) = (lens.place(ground, 0.0), place.shadow);
                if lens.sees(position, radius + reach).is_some() {
                    group.shadows.push(Shadow { position, radius, color: shadow_color });
                }
            }

            let (position, size) = (lens.place(ground, height), scale.abs());
            let centre = position + Vec3::Y * (baked.centre * size);
            let Some(pixels) = lens.sees(centre, baked.radius * size + reach) else { continue };
            // Neighbours mostly have the same size on screen.
            if size * pixels != last_pixels {
                last_pixels = size * pixels;
                level = lods[1..]
                    .iter()
                    .take_while(|it| it.error * last_pixels < detail.tolerance)
                    .count();
            }

            let facing = heading(facing, squash, place);
            let mut instance =
                Instance { position, scale, facing, tint: place.tint, rim: place.rim };
            let frames = if beat.is_busy {
                let extra = &self.extras[slot];
                instance.rim = extra.flash.map_or(place.rim, |flash| flash.over(place.rim));
                extra.playback.frames(beat, clips, lag)
            } else {
                Frames::single(beat.frame(clips, lag))
            };
            if is_plain && place.overlay == 0 {
                let batch = &mut group.batches[own[level]];
                batch.push(instance, &[frames.new, frames.old, frames.weight]);
                continue;
            }
            let overlay =
                place.overlay.checked_sub(1).and_then(|it| overlays[it as usize].as_ref());
            for layer in std::iter::once(&own).chain(overlay) {
                let batch = &mut group.batches[layer[level]];
                self.push_in_full(batch, slot, instance, frames);
                if needs_time(&batch.key) {
                    let (elapsed, dt) = (clocks.elapsed(beat.zone), clocks.dt(beat.zone));
                    batch.times.push(elapsed.seconds() - dt * lag);
                }
            }
        }
    }

    /// Gives those of its own material, and fills `overlays` with those of each overlay.
    fn find_batches(
        &self,
        group: &mut DepthGroup,
        levels: usize,
        Sight { materials, textures, .. }: &mut Sight<'_>,
        overlays: &mut Vec<Option<Batches>>,
    ) -> Batches {
        let (model, layout) = (self.style.model, self.style.layout());
        let mut find = |material: Material, shader, is_overlay| {
            let key = |level| BatchKey { model, level, layout, material, shader, is_overlay };
            std::array::from_fn(|level| match level < levels {
                true => group.batch(key(level as u8), textures),
                false => 0,
            })
        };
        let own = self.style.material.and_then(|id| materials.get(id).copied());
        let own = find(own.unwrap_or_else(default_material), self.style.shader, false);
        overlays.clear();
        overlays.extend(self.overlays.0.iter().map(|&(id, wearers)| {
            materials.get(id).filter(|_| wearers > 0).map(|&material| find(material, None, true))
        }));
        own
    }

    fn push_in_full(&self, batch: &mut MeshBatch, slot: usize, instance: Instance, frames: Frames) {
        let (before, after) =
            self.floats[self.floats_of(slot)].split_at(self.style.frames_at.into());
        let frames =
            &[frames.new, frames.old, frames.weight][..if self.style.blends { 3 } else { 1 }];
        let mut data = [0.0; DataLayout::MAX_FLOATS];
        data.iter_mut()
            .zip(before.iter().chain(frames).chain(after))
            .for_each(|(to, it)| *to = *it);
        batch.push(instance, &data[..batch.key.layout.floats.into()]);
        if batch.key.material.has_object_lights {
            let lights = self.extras[slot].lights.as_deref();
            batch.lights.push(*lights.unwrap_or(&ObjectLight::UNLIT_PACKED));
        }
    }
}

/// Its rim is dark until a member flashes.
fn default_material() -> Material {
    Material::LIT.with_rim(Rim::new(Color::TRANSPARENT, DEFAULT_RIM_POWER))
}

fn needs_time(key: &BatchKey) -> bool {
    key.material.flow.is_some() || key.shader.is_some()
}

/// How much longer a step down the node is on the ground than a step across it.
fn squash(lens: &Lens) -> f32 {
    lens.place(Vec2::Y, 0.0).z
}

/// The sine and cosine that make a model walk along a direction of the node.
#[inline]
fn heading(facing: Vec2, squash: f32, place: &Place) -> Vec2 {
    vec2(if place.is_turned_round { -facing.x } else { facing.x }, facing.y * squash).normalize()
}
