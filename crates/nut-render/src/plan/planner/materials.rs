//! Draws that are shaded by a material.

use nut_draw::internal::{DrawState, TextureId};
use nut_draw::{Lighting, Material};

use super::{Place, Planner, second_image};
use crate::materials::{Extras, Shade, Variant};
use crate::pipelines::ProgramKey;
use crate::plan::{QuadDraw, Source, Surface, Worn};

impl Planner<'_> {
    /// Adds the extras of some quads, if they wear a material.
    pub(super) fn add_extras(&mut self, place: &Place<'_>, state: &DrawState, quads: usize) {
        let Some(wearing) = &state.wearing else { return };
        let mut wearer = self.recording.wardrobes.wearer(place.layer.wardrobe, wearing.wearer);
        if let Source::Group(batch, group) = place.source {
            let from_world = self.batches[batch].groups()[group].to_world.inverse();
            wearer.origin = from_world.map_or(wearer.origin, |it| it.point(wearer.origin));
        }
        let extras = std::iter::repeat_n(Extras::new(wearing, wearer), quads);
        self.plan.materials.extras.extend(extras);
    }

    /// Gives a draw the material of its state, if there is one. Its extras are the last that were
    /// added.
    pub(super) fn dress(&mut self, draw: &mut QuadDraw, place: &Place<'_>, state: &DrawState) {
        let Some(wearing) = &state.wearing else { return };
        let table = self.recording.wardrobes.materials(place.layer.wardrobe);
        let material = table.and_then(|it| it.get(wearing.material)).unwrap_or(&Material::UNLIT);
        let lighting = table.map(|it| it.lighting).unwrap_or_default();
        let normals = wearing.normals.map(|it| it.texture);
        let (variant, material) = self.add_material(material, &lighting, normals, place.surface);

        let shaders = &self.resources.shaders;
        let shader =
            state.shading.and_then(|it| Some((it.program, shaders.program(it.program)?.serial)));
        draw.pipeline.program = ProgramKey::Worn { variant, shader };
        draw.image = Some(second_image(state.shading.as_ref(), place.surface));
        let first_extras = self.plan.materials.extras.len() - draw.quads.len();
        draw.worn = Some(Worn { material, first_extras });
    }

    pub(super) fn add_material(
        &mut self,
        material: &Material,
        lighting: &Lighting,
        normals: Option<TextureId>,
        on: Surface,
    ) -> (Variant, usize) {
        let drawn_on = if let Surface::Texture(texture) = on { Some(texture) } else { None };
        let shade = Shade { material, lighting, normals, drawn_on };
        self.plan.materials.add(shade, &self.resources.textures)
    }
}
