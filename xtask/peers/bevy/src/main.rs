//! Bevy's side of `cargo xtask bench crowd`: skinned foxes that run on the spot, all in view. The
//! cases of `cargo xtask bench sprites` are in a module of their own.
//!
//! `cpu_ms` is a frame up to its submission, less one with no fox that follows a full one, as in
//! NutEngine's runner. Shadows, multisampling and tone mapping are off, and frames are not
//! pipelined, so that all of a frame's work is in its time.

mod sprites;

use std::time::{Duration, Instant};

use bevy::camera::{RenderTarget, ScalingMode};
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::{RenderDevice, RenderGraph, RenderGraphSystems};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::time::TimeUpdateStrategy;
use bevy::window::ExitCondition;

const FOX: &str = "assets/gltf/Fox/Fox.glb";
const RUN_CLIP: usize = 2;
/// In the model's units.
const SPACING: f32 = 170.0;
const WARM_UP_FRAMES: usize = 6;
const TIMED_FRAMES: usize = 15;

/// When the frame's commands were ready. Bevy then submits twice, and on a software rasteriser
/// the second submission waits until the first has been drawn.
#[derive(Resource)]
struct Encoded(Instant);

fn main() {
    let Ok(count) = nut_bench::case().map_or(Ok(1000_usize), |case| case.parse()) else {
        return sprites::run(sprites::Case::from_arguments()[0]);
    };
    let columns = (count as f32).sqrt().ceil() as usize;

    let [mut empty, mut app] = [(); 2].map(|()| {
        let mut app = headless_app(fox_files());
        add_camera_and_light(app.world_mut(), (columns + 2) as f32 * SPACING);
        app
    });
    add_foxes(&mut app, count, columns);
    let looped_empty_ms = median_ms(|| frame(&mut empty));
    let empty_ms = median_ms(|| {
        frame(&mut app);
        frame(&mut empty)
    });
    let cpu_ms = median_ms(|| frame(&mut app)) - empty_ms;

    let mut meshes = app.world_mut().query_filtered::<&ViewVisibility, With<Mesh3d>>();
    assert_eq!(meshes.iter(app.world()).filter(|it| it.get()).count(), count);
    println!(
        r#"{{"cpu_ms": {cpu_ms}, "empty_ms": {empty_ms}, "looped_empty_ms": {looped_empty_ms}}}"#
    );
}

fn fox_files() -> AssetPlugin {
    let data = std::env::var("NUT_TEST_DATA").unwrap_or("../shared".into());
    let data = std::path::absolute(data).expect("there is a current folder");
    assert!(data.join(FOX).is_file(), "{FOX} is not in {}; set NUT_TEST_DATA", data.display());
    AssetPlugin { file_path: data.to_string_lossy().into(), ..default() }
}

fn headless_app(files: AssetPlugin) -> App {
    let mut app = App::new();
    let no_window =
        WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() };
    let plugins = DefaultPlugins
        .set(no_window)
        .set(files)
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<LogPlugin>()
        .disable::<PipelinedRenderingPlugin>();
    app.add_plugins(plugins)
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60))
        .insert_resource(StaticTransformOptimizations::Disabled);
    let note_time = |mut encoded: ResMut<Encoded>| encoded.0 = Instant::now();
    app.sub_app_mut(RenderApp).insert_resource(Encoded(Instant::now())).add_systems(
        RenderGraph,
        note_time.after(RenderGraphSystems::Render).before(RenderGraphSystems::Submit),
    );
    app.finish();
    app.cleanup();
    app
}

fn add_camera_and_light(world: &mut World, field: f32) {
    let picture = Image::new_target_texture(1280, 720, TextureFormat::Rgba8UnormSrgb, None);
    let picture = world.resource_mut::<Assets<Image>>().add(picture);
    world.spawn((
        Camera3d::default(),
        RenderTarget::from(picture),
        Projection::Orthographic(OrthographicProjection {
            scaling_mode: ScalingMode::FixedVertical { viewport_height: field },
            far: field * 4.0,
            ..OrthographicProjection::default_3d()
        }),
        Transform::from_xyz(0.0, field, field).looking_at(Vec3::ZERO, Vec3::Y),
        Msaa::Off,
        Tonemapping::None,
    ));
    world.spawn(DirectionalLight::default());
}

fn add_foxes(app: &mut App, count: usize, columns: usize) {
    let files = app.world().resource::<AssetServer>();
    let fox = files.load(GltfAssetLabel::Scene(0).from_asset(FOX));
    let (graph, run) =
        AnimationGraph::from_clip(files.load(GltfAssetLabel::Animation(RUN_CLIP).from_asset(FOX)));
    let graph = app.world_mut().resource_mut::<Assets<AnimationGraph>>().add(graph);
    for number in 0..count {
        let cell = vec2((number % columns) as f32, (number / columns) as f32);
        let place = (cell - columns as f32 / 2.0) * SPACING;
        app.world_mut()
            .spawn((WorldAssetRoot(fox.clone()), Transform::from_xyz(place.x, 0.0, place.y)));
    }

    let mut players = app.world_mut().query::<(Entity, &mut AnimationPlayer)>();
    let start = Instant::now();
    while players.iter(app.world()).count() < count {
        assert!(start.elapsed().as_secs() < 60, "the foxes did not load");
        frame(app);
    }
    let mut entities = Vec::new();
    for (entity, mut player) in players.iter_mut(app.world_mut()) {
        player.play(run).repeat().seek_to((entities.len() as f32 * 0.618).fract());
        entities.push(entity);
    }
    for entity in entities {
        app.world_mut().entity_mut(entity).insert(AnimationGraphHandle(graph.clone()));
    }
}

fn median_ms(frame: impl FnMut() -> Duration) -> f64 {
    let frames = std::iter::repeat_with(frame).take(WARM_UP_FRAMES + TIMED_FRAMES);
    let mut times = frames.collect::<Vec<_>>().split_off(WARM_UP_FRAMES);
    times.sort_unstable();
    times[TIMED_FRAMES / 2].as_secs_f64() * 1000.0
}

/// Returns the time up to the frame's submission, and then waits for the GPU.
fn frame(app: &mut App) -> Duration {
    let start = Instant::now();
    app.update();
    let time = app.sub_app(RenderApp).world().resource::<Encoded>().0 - start;
    let device = app.world().resource::<RenderDevice>().wgpu_device();
    device.poll(PollType::wait_indefinitely()).expect("the GPU finishes the frame");
    time
}
