//! Materials, on a sprite and on a mesh that have the same colours, normals and place.

mod costs;
mod features;
mod formulas;
mod sprites;

use nut_draw::internal::{
    BatchKey, DataLayout, DepthGroup, Instance, Lens, Looks, MaterialTable, Painter, Quad,
    Wardrobe, Wearer,
};
use nut_draw::{CrowdView, Lighting, Material, MaterialId, ObjectLight};
use nut_math::glam::{Mat4, Vec3, vec3};
use nut_math::vec2;
use nut_model::{Clip, Mesh, MeshTexture, Mode, Model};

use super::*;

/// The subjects' width and height, in texels and in pixels.
const SIZE: u32 = 48;
/// The middle of their bottom edge.
const FEET: Vec2 = vec2(32.0, 56.0);
const CORNER: Vec2 = vec2(8.0, 8.0);

/// A material, and all else that a subject is shaded with.
#[derive(Clone, Copy, Default)]
struct Outfit {
    material: Material,
    lighting: Lighting,
    rim: Option<Color>,
    lights: [ObjectLight; 2],
    time: f32,
}

impl From<Material> for Outfit {
    fn from(material: Material) -> Self {
        Self { material, ..Self::default() }
    }
}

impl Outfit {
    fn wearer(&self, key: u32, origin: Vec2) -> Wearer {
        let (rim, lights) =
            (self.rim.map_or([0; 4], Color::to_bytes), ObjectLight::pack(&self.lights));
        // From the side, that is how far away a member at `FEET` is.
        Wearer { key, origin, time: self.time, distance: -FEET.y, rim, lights }
    }
}

fn uv_of(x: u32, y: u32) -> Vec2 {
    (vec2(x as f32, y as f32) + 0.5) / SIZE as f32
}

fn colors() -> Pixels {
    Pixels::from_fn(SIZE, SIZE, |x, y| {
        let uv = uv_of(x, y);
        Color::rgb(
            0.25 + 0.45 * uv.x,
            0.6 - 0.4 * uv.y,
            if (x / 6 + y / 6) % 2 == 0 { 0.2 } else { 0.5 },
        )
    })
}

/// A dome, as the normals at a square's corners make it.
fn dome(uv: Vec2) -> Vec3 {
    vec3(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.4).normalize()
}

fn normal_map() -> Pixels {
    Pixels::from_fn(SIZE, SIZE, |x, y| {
        let [r, g, b] = (dome(uv_of(x, y)) * 0.5 + 0.5).into();
        Color::rgb(r, g, b)
    })
}

fn worn() -> MaterialId {
    MaterialId::named("worn")
}

impl Rig<'_> {
    /// The sprite, with its normal map.
    fn domed_sprite(&mut self) -> Sprite {
        let image = self.add("colors", colors());
        self.add("normals", normal_map());
        self.resources.textures.set_normal_map("colors", "normals").unwrap();
        Sprite::new(image)
    }

    /// Adds what `paint` makes to a list, under a transform.
    fn paint_on(
        &mut self,
        list: &mut DrawList,
        looks: Looks,
        place: Transform,
        paint: impl FnOnce(&mut Painter),
    ) {
        let (resources, quads) = (&mut self.resources, &mut Vec::new());
        Painter { resources, quads, pixel_scale: 1.0, snap_to_pixels: false, has_text: false }
            .with_looks(&looks, Transform::IDENTITY, &mut Vec::new(), paint);
        let placed = quads.iter().map(|quad| Quad { corners: quad.corners_under(&place), ..*quad });
        list.rope.push(list.rope.items() as u32, placed);
        list.rope.settle();
    }

    fn show_worn(&mut self, list: &DrawList, outfit: &Outfit, wearers: &[Wearer]) -> FrameStats {
        let mut materials = MaterialTable::default();
        materials.insert(worn(), outfit.material);
        materials.lighting = outfit.lighting;
        materials.preload(&mut self.resources.textures);
        let mut layer = Layer::new(list, Transform::IDENTITY);
        layer.wardrobe = Some(Wardrobe { materials: &materials, wearers });
        self.try_frame(|frame| frame.draw(layer)).unwrap()
    }

    fn sprite_picture(&mut self, sprite: Sprite, place: Transform, outfit: &Outfit) -> Pixels {
        let mut list = DrawList::new();
        self.paint_on(&mut list, looks_of(outfit, 0), place, |painter| painter.sprite(&sprite));
        self.show_worn(&list, outfit, &[outfit.wearer(0, FEET)]);
        self.screenshot()
    }

    /// A depth group of meshes, each with its feet, and whether it is an overlay.
    fn meshes(&mut self, members: &[(Outfit, Vec2, bool)]) -> DrawList {
        let half = SIZE as f32 * 0.5;
        let mut mesh = Mesh::quad(vec2(-half, 0.0), vec2(half, SIZE as f32));
        mesh.vertices.iter_mut().for_each(|vertex| vertex.normal = dome(vertex.uv));
        mesh.textures.push(MeshTexture::new(SIZE, SIZE, colors().bytes().to_vec()));
        (mesh.textures[0].nearest, mesh.materials[0].base_texture) = (true, Some(0));
        let clips = vec![Clip::new("stand", 0.0, 30.0)];
        let model = Model::rigid(mesh, Mode::Bone, clips, |_, _| Mat4::IDENTITY).unwrap();
        let model = self.resources.models.add("dome", model);

        let (mut list, mut group) = (DrawList::new(), DepthGroup::default());
        self.paint_on(&mut list, Looks::PLAIN, Transform::IDENTITY, |it| it.depth_group(0));
        group.begin(0, Lens::new(CrowdView::Side, TARGET, 1.0), Transform::IDENTITY);
        for &(ref outfit, feet, is_overlay) in members {
            let (material, Wearer { rim, lights, time, .. }) =
                (outfit.material, outfit.wearer(0, feet));
            let layout = DataLayout { floats: 1, frame_offset: 0, blends: false };
            let key = BatchKey { model, level: 0, layout, material, shader: None, is_overlay };
            let (position, index) =
                (group.lens.place(feet, 0.0), group.batch(key, &mut self.resources.textures));
            let batch = &mut group.batches[index];
            batch.push(
                Instance { position, scale: 1.0, facing: Vec2::Y, tint: [255; 4], rim },
                &[0.0],
            );
            batch.lights.extend(material.has_object_lights.then_some(lights));
            batch.times.extend(material.flow.map(|_| time));
            group.lighting = outfit.lighting;
        }
        list.groups.push(group);
        list
    }

    fn mesh_picture(&mut self, members: &[(Outfit, Vec2, bool)]) -> Pixels {
        let list = self.meshes(members);
        self.show(&list, Transform::IDENTITY);
        self.screenshot()
    }
}

fn looks_of(outfit: &Outfit, wearer: u32) -> Looks {
    let needs_normals = outfit.material.needs_normals();
    Looks { material: Some(worn()), wearer: Some(wearer), needs_normals, ..Looks::PLAIN }
}

fn centred() -> Transform {
    Transform::from_translation(TARGET.center())
}

fn texels() -> impl Iterator<Item = (u32, u32)> {
    (0..SIZE).flat_map(|y| (0..SIZE).map(move |x| (x, y)))
}

/// What a picture shows for a texel of a subject.
fn shown(picture: &Pixels, (x, y): (u32, u32)) -> [u8; 4] {
    picture.pixel(x + CORNER.x as u32, y + CORNER.y as u32)
}
