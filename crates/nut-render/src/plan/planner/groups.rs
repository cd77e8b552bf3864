//! A depth group is a pass of its own, with a cleared depth buffer.

use nut_math::{Rect, Vec2};

use super::{Place, Planner};
use crate::batches::Members;
use crate::meshes::MeshKey;
use crate::plan::{GroupDraw, MeshDraw, Source, Step, Surface};
use crate::view::{GroupView, View};

impl Planner<'_> {
    pub(super) fn group(&mut self, place: &Place<'_>, key: u32, scissor: Rect) {
        let (layer, batches) = (place.layer, self.batches);
        let groups = batches[layer.batch].groups();
        let index = groups.iter().position(|group| group.key == key && !group.is_empty());
        let Some(index) = index else { return };
        let group = &groups[index];
        self.begin_with_depth(place.surface, place.size);

        let to_pixels = layer.to_pixels * group.to_world;
        let view = self.add_view(View::new(to_pixels, place.size));
        let sprites = Place { view, source: Source::Group(layer.batch, index), ..*place };
        let [underlay, standing] = &group.runs;
        self.runs(&sprites, underlay);

        let uniforms = GroupView::new(group, to_pixels, place.size, layer.time);
        let view = self.add_view(uniforms.into());
        let draw = GroupDraw { view, scissor, batch: layer.batch, group: index };
        self.plan.steps.extend((group.shadows > 0).then_some(Step::Shadows(draw)));
        let is_reflected = to_pixels.determinant() < 0.0;
        for is_overlay in [false, true] {
            let all = group.members.iter().enumerate();
            for members in all.filter(|(_, members)| members.key.is_overlay == is_overlay) {
                self.members(draw, members, uniforms, is_reflected, place.surface);
            }
        }

        self.runs(&sprites, standing);
        self.begin(place.surface, None);
    }

    /// Plans one draw for each of the model's own materials.
    fn members(
        &mut self,
        mut group: GroupDraw,
        (index, members): (usize, &Members),
        uniforms: GroupView,
        is_reflected: bool,
        on: Surface,
    ) {
        let resources = self.resources;
        let Some(model) = resources.models.model(members.key.model) else { return };
        let shading = members.shading;
        if let Some(shading) = &shading {
            group.view = self.add_view(uniforms.shaded(shading).into());
        }
        let lighting = &self.batches[group.batch].groups()[group.group].lighting;
        let (variant, material) = self.add_material(&members.key.material, lighting, None, on);
        let (mesh, mode) = (model.mesh(), model.animation().mode());
        let level = &mesh.lods[usize::from(members.key.level).min(mesh.lods.len() - 1)];
        for part in level.parts.iter().filter(|part| !part.indices.is_empty()) {
            let key =
                MeshKey::new(mode, &mesh.materials[part.material], members, variant, is_reflected);
            self.plan.steps.push(Step::Meshes(MeshDraw {
                group,
                pipeline: key.with_shader(shading.map(|it| it.program), &resources.shaders),
                members: index,
                model: members.key.model,
                part: part.clone(),
                material,
                image: super::second_image(shading.as_ref(), on),
            }));
        }
    }

    fn begin_with_depth(&mut self, surface: Surface, size: Vec2) {
        let (size, mut clear) = (size.as_uvec2(), None);
        // A pass that has drawn nothing yet may as well be this one.
        if let Some(&Step::Begin { clear: pending, .. }) = self.plan.steps.last() {
            clear = pending;
            self.plan.steps.pop();
        }
        self.plan.steps.push(Step::Begin { surface, clear, depth: Some(size) });
        if !self.plan.depth_sizes.contains(&size) {
            self.plan.depth_sizes.push(size);
        }
    }
}
