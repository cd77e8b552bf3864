//! Depth groups. Members are told apart by their tints, so that no test depends on the lighting.

mod costs;
mod order;
mod poses;
mod surfaces;

use nut_draw::internal::{BatchKey, DataLayout, DepthGroup, Instance, Lens, Looks, Painter};
use nut_draw::{Canvas, CrowdView, DrawList, Material, ModelId, Pixels, Resources};
use nut_math::glam::Mat4;
use nut_math::{Color, Rect, Transform, Vec2, vec2};
use nut_model::{Clip, Mesh, Mode, Model};

use super::Rig;

const ONE_FRAME: DataLayout = DataLayout { floats: 1, frame_offset: 0, blends: false };
const VIEWS: [CrowdView; 3] = [
    CrowdView::Side,
    CrowdView::Tilted { tilt: 0.6 },
    CrowdView::Perspective { focus: vec2(32.0, 48.0), tilt: 0.6, turn: 0.1, distance: 200.0 },
];

/// A group that is being filled.
struct Filling<'a> {
    group: &'a mut DepthGroup,
    resources: &'a mut Resources,
}

impl Rig<'_> {
    /// A model that holds one pose.
    fn statue(&mut self, name: &str, mesh: Mesh) -> BatchKey {
        let clips = vec![Clip::new("stand", 0.0, 30.0)];
        let model = Model::rigid(mesh, Mode::Bone, clips, |_, _| Mat4::IDENTITY).unwrap();
        key_of(self.resources.models.add(name, model))
    }

    /// An upright rectangle, 20 wide and 40 high, that faces the viewer.
    fn board(&mut self) -> BatchKey {
        self.statue("board", board())
    }

    /// Adds a group in front of all that a list has.
    fn add_group(&mut self, list: &mut DrawList, view: CrowdView, fill: impl FnOnce(&mut Filling)) {
        let (key, resources) = (list.rope.items() as u32, &mut self.resources);
        list.rope.push(key, quads_of(resources, |painter| painter.depth_group(key)));
        list.rope.settle();
        let mut group = DepthGroup::default();
        let visible = Rect { min: Vec2::ZERO, max: self.renderer.size().as_vec2() };
        group.begin(key, Lens::new(view, visible, 1.0), Transform::IDENTITY);
        fill(&mut Filling { group: &mut group, resources });
        list.groups.push(group);
    }

    fn crowd(&mut self, view: CrowdView, fill: impl FnOnce(&mut Filling)) -> DrawList {
        let mut list = DrawList::new();
        self.add_group(&mut list, view, fill);
        list
    }

    fn crowd_picture(&mut self, view: CrowdView, fill: impl FnOnce(&mut Filling)) -> Pixels {
        let list = self.crowd(view, fill);
        self.show(&list, Transform::IDENTITY);
        self.screenshot()
    }
}

impl Filling<'_> {
    fn instance(&self, feet: (f32, f32), tint: Color) -> Instance {
        let position = self.group.lens.place(feet.into(), 0.0);
        Instance { position, scale: 1.0, facing: Vec2::Y, tint: tint.to_bytes(), rim: [0; 4] }
    }

    fn push(&mut self, key: BatchKey, instance: Instance, data: &[f32]) {
        let batch = self.group.batch(key, &mut self.resources.textures);
        self.group.batches[batch].push(instance, data);
    }

    fn member(&mut self, key: BatchKey, feet: (f32, f32), tint: Color) {
        self.push(key, self.instance(feet, tint), &[0.0]);
    }

    fn sprite(&mut self, feet: (f32, f32), draw: impl FnOnce(&mut Canvas) -> &mut Canvas) {
        let quads = quads_of(self.resources, |painter| painter.canvas(draw(&mut Canvas::new())));
        let stand = self.group.lens.stand(feet.into()).unwrap();
        self.group.stand(&stand, quads);
    }
}

fn key_of(model: ModelId) -> BatchKey {
    let material = Material::default();
    BatchKey { model, level: 0, layout: ONE_FRAME, material, shader: None, is_overlay: false }
}

fn board() -> Mesh {
    Mesh::quad(vec2(-10.0, 0.0), vec2(10.0, 40.0))
}

fn quads_of(
    resources: &mut Resources,
    paint: impl FnOnce(&mut Painter),
) -> Vec<nut_draw::internal::Quad> {
    let mut all = Vec::new();
    Painter {
        resources,
        quads: &mut all,
        pixel_scale: 1.0,
        snap_to_pixels: false,
        has_text: false,
    }
    .with_looks(&Looks::PLAIN, Transform::IDENTITY, &mut Vec::new(), paint);
    all
}

/// Which of red, green and blue a pixel mostly is, or black.
fn hue(picture: &Pixels, at: impl Into<Vec2>) -> Color {
    let at = at.into();
    let [r, g, b, _] = picture.pixel(at.x as u32, at.y as u32);
    let hues = [(r, Color::RED), (g, Color::GREEN), (b, Color::BLUE), (8, Color::BLACK)];
    hues.into_iter().max_by_key(|(strength, _)| *strength).unwrap().1
}
