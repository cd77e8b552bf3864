//! Bevy's side of `cargo xtask bench sprites`.
//!
//! Its systems run in parallel, frustum culling is off where all is in view, and the sheets of
//! `textures` are one atlas, since Bevy would make a draw call for each sprite otherwise.

#[path = "../../../../crates/nut-engine/benches/sprites/case.rs"]
mod case;

use std::time::Instant;

use bevy::asset::RenderAssetUsages;
use bevy::camera::RenderTarget;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::sprite::Anchor;

pub use self::case::Case;
use self::case::{
    DEPTH, Kind, LIMB, PAN, SHEET_WIDTH, SHEETS, SIDE, SPEED, SPIN, VIEW, WARM_UP_FRAMES,
};
use crate::{frame, headless_app};

const DT: f32 = 1.0 / 60.0;

#[derive(Component)]
struct Velocity(Vec2);

#[derive(Resource)]
struct Field {
    case: Case,
    atlas: Handle<Image>,
    movers: Vec<Entity>,
    random: u64,
}

pub fn run(case: Case) {
    let mut app = headless_app(default());
    if case.stride() > DEPTH {
        app.insert_resource(StaticTransformOptimizations::Enabled);
    }
    match case.kind {
        Kind::Hierarchy => app.add_systems(Update, (bounce, turn).chain()),
        Kind::Churn => app.add_systems(Update, (replace_some, bounce).chain()),
        Kind::Million => app.add_systems(Update, (bounce, pan).chain()),
        _ => app.add_systems(Update, bounce),
    };
    let world = app.world_mut();
    add_camera(world, case);
    let atlas = world.resource_mut::<Assets<Image>>().add(atlas());
    let mut field = Field { case, atlas, movers: Vec::new(), random: 1 };
    field.populate(world);
    world.insert_resource(field);

    let timed_frame = || {
        let start = Instant::now();
        [frame(&mut app), start.elapsed()]
    };
    let frames = std::iter::repeat_with(timed_frame).take(WARM_UP_FRAMES + case.timed_frames());
    let frames: Vec<_> = frames.collect();
    let mut sprites = app.world_mut().query_filtered::<&ViewVisibility, With<Sprite>>();
    assert!(sprites.iter(app.world()).filter(|it| it.get()).count() >= case.least_in_view());
    println!("{{{}}}", case.figures(&frames[WARM_UP_FRAMES..]));
}

fn add_camera(world: &mut World, case: Case) {
    let [width, height] = VIEW.map(|side| side as u32);
    let picture = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
    let picture = world.resource_mut::<Assets<Image>>().add(picture);
    let middle = (Vec2::from(case.room()) + SIDE as f32) / 2.0;
    let place = Transform::from_translation(middle.extend(0.0));
    world.spawn((Camera2d, RenderTarget::from(picture), place, Msaa::Off, Tonemapping::None));
}

/// The sheets, one below the other.
fn atlas() -> Image {
    let size = Extent3d { width: SHEET_WIDTH, height: SIDE * SHEETS as u32, ..default() };
    let sheet = |number| [255, 153, number as u8 * 32, 255].repeat((SHEET_WIDTH * SIDE) as usize);
    let (bytes, format) = ((0..SHEETS).flat_map(sheet).collect(), TextureFormat::Rgba8UnormSrgb);
    Image::new(size, TextureDimension::D2, bytes, format, RenderAssetUsages::default())
}

impl Field {
    fn populate(&mut self, world: &mut World) {
        let mut last = Entity::PLACEHOLDER;
        for number in 0..self.case.sprites {
            let mut sprite = world.spawn(self.sprite(number));
            if self.case.kind != Kind::Million {
                sprite.insert(NoFrustumCulling);
            }
            if number % self.case.stride() == 0 {
                let velocity = self.velocity();
                self.movers.push(sprite.insert(velocity).id());
            } else if self.case.kind == Kind::Hierarchy {
                sprite.insert((ChildOf(last), Transform::from_xyz(LIMB, 0.0, 0.0)));
            }
            last = sprite.id();
        }
    }

    /// Only where the sprites differ does their order show, and need a z.
    fn sprite(&mut self, number: usize) -> (Sprite, Anchor, Transform) {
        let number = if self.case.kind == Kind::Textures { number } else { 0 };
        let top = (number % SHEETS) as f32 * SIDE as f32;
        let rect = Some(Rect::new(0.0, top, SIDE as f32, top + SIDE as f32));
        let position = vec2(self.share(), self.share()) * Vec2::from(self.case.room());
        let place = Transform::from_translation(position.extend(number as f32 / 1024.0));
        (Sprite { rect, ..Sprite::from_image(self.atlas.clone()) }, Anchor::BOTTOM_LEFT, place)
    }

    fn velocity(&mut self) -> Velocity {
        Velocity((vec2(self.share(), self.share()) * 2.0 - 1.0) * SPEED)
    }

    /// A random number from 0 up to 1.
    fn share(&mut self) -> f32 {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.random >> 40) as f32 / (1 << 24) as f32
    }
}

fn bounce(field: Res<Field>, mut movers: Query<(&mut Transform, &mut Velocity)>) {
    let (room, is_y_sorted) = (Vec2::from(field.case.room()), field.case.kind == Kind::YSorted);
    movers.par_iter_mut().for_each(|(mut transform, mut velocity)| {
        let (position, Velocity(velocity)) = (&mut transform.translation, &mut *velocity);
        let next = position.xy() + *velocity * DT;
        *velocity = Vec2::select(next.cmplt(Vec2::ZERO) | next.cmpgt(room), -*velocity, *velocity);
        *position += (*velocity * DT).extend(0.0);
        if is_y_sorted {
            position.z = -position.y;
        }
    });
}

fn turn(mut joints: Query<&mut Transform, With<Sprite>>) {
    let step = Quat::from_rotation_z(SPIN * DT);
    joints.par_iter_mut().for_each(|mut joint| joint.rotate(step));
}

fn pan(mut camera: Single<&mut Transform, With<Camera>>) {
    camera.translation.x += PAN * DT;
}

fn replace_some(mut field: ResMut<Field>, mut commands: Commands) {
    for _ in 0..field.case.replaced() {
        let index = (field.share() * field.movers.len() as f32) as usize % field.movers.len();
        commands.entity(field.movers[index]).despawn();
        let new = commands.spawn((field.sprite(0), field.velocity(), NoFrustumCulling)).id();
        field.movers[index] = new;
    }
}
