//! A game that uses everything at once allocates nothing in a steady tick and its draw lists.

use nut_engine::draw::{Resources, Viewport};
use nut_engine::math::glam::Mat4;
use nut_engine::math::uvec2;
use nut_engine::model::{self, Mesh, Mode, Model};
use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::support::frame_at;

/// The game does the same in each lap of this many ticks.
const LAP: u64 = 120;
const SKILLS: &str =
    "skill;button;startup;active;recovery;hitboxes;damage\njab;attack;4;2;4;0 60 0 40;0,01";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Mood {
    Resting,
    Hopping,
}

#[derive(Clone, Serialize, Deserialize)]
struct Frog {
    mood: Machine<Mood, ()>,
    hops: u32,
}

impl Stateful for Frog {
    type State = Mood;
    type Event = ();
    type Context<'a> = Update<'a>;

    fn machine(&self) -> &Machine<Mood, ()> {
        &self.mood
    }

    fn machine_mut(&mut self) -> &mut Machine<Mood, ()> {
        &mut self.mood
    }
}

static FROG: Chart<Frog> = Chart::new(|states| {
    states.add(Mood::Resting).sequence(|s| s.wait(0.5).go(Mood::Hopping));
    states
        .add(Mood::Hopping)
        .enter(|frog, cx| {
            frog.hops += 1;
            cx.body().set_velocity(vec2(0.0, -120.0));
        })
        .sequence(|s| s.wait(0.5).go(Mood::Resting));
});

impl Component for Frog {
    fn update(&mut self, cx: &mut Update) {
        while cx.next_contact().is_some() || cx.next_clip_event().is_some() {}
        FROG.update(self, cx, cx.dt);
    }
}

/// What has happened, to show that the game is not idle.
#[derive(Default)]
struct Tally {
    hits: u32,
    clicks: u32,
}

fn strip() -> Pixels {
    Pixels::filled(64, 16, Color::WHITE)
}

fn add_landscape(stage: &mut Stage, strip: Image) {
    let tileset = Tileset::grid(strip, 16, 16).with_animation(0, [(0, 0.25), (1, 0.25)]);
    let mut tiles = TileMap::new(tileset.with_solid([0]), 16, 16);
    tiles.fill((-20, 10), (20, 12), Tile::new(0));
    stage.spawn().with_node(tiles).with(TileColliders::new());
    for x in 0..5_u8 {
        let clip = Clip::new(strip.cells(16, 16), 8.0).with_event("croak", 1);
        let frog = Frog { mood: Machine::new(Mood::Resting), hops: 0 };
        let body = Body::new(Collider::circle(8.0));
        let spawn = stage.spawn().with_node(Animation::new(clip)).with_body(body).with(frog);
        let node = spawn.at((f32::from(x) * 30.0, 150.0)).node_id();
        stage.graph.add_to(node, Trail::new(0.3, 4.0));
        stage.graph.add_to(node, ParticleStyle::dots(2.0).stream(30.0));
    }
}

fn add_crowd(cx: &mut Context) -> Result<Entity> {
    let clips = ["stand", "slide"].map(|name| model::Clip::new(name, 1.0, 4.0));
    let slide = |clip, time| Mat4::from_translation(Vec3::X * clip as f32 * time);
    let mesh = Mesh::quad(vec2(-4.0, 0.0), vec2(4.0, 8.0));
    let card = Model::rigid(mesh, Mode::Bone, clips.into(), slide).unwrap();
    let card = cx.assets.add_model("card", card, "")?;
    let crowd = cx.stage.graph.add(Crowd::tilted(0.5));
    cx.stage.graph.add_to(crowd, Shape::circle(4.0, Color::GREEN));
    let mut add = |x| cx.stage.spawn().with_member(crowd, card.playing("stand")).at((x, 0.0)).id();
    Ok([-20.0, 0.0, 20.0].map(&mut add)[0])
}

fn everything(cx: &mut Context) -> Result<impl Scene + use<>> {
    let strip = cx.assets.add_image("strip", strip())?;
    add_landscape(&mut cx.stage, strip);
    let (member, mut menu) = (add_crowd(cx)?, Menu::new(cx));
    let skills = Skills::parse("boxer.csv", SKILLS.as_bytes()).unwrap();
    let moves = cx.stage.moveset(&skills, FighterArt::new("none"))?;
    let [boxer, _] =
        [0.0, 40.0].map(|x| cx.stage.spawn_fighter(Fighter::new(&moves)).at((x, 0.0)).id());
    let graph = &mut cx.stage.graph;
    let (field, clock) = (graph.add(Group.y_sorted()), graph.add_to_screen(Label::new("")));
    let dots: Vec<_> = (0..600).map(|_| graph.add_to(field, Sprite::new(strip))).collect();

    Ok(move |cx: &mut Context| {
        let (step, stage) = (cx.stage.ticks() % LAP, &mut cx.stage);
        let mut rng = Rng::new(step);
        for &dot in dots.iter().step_by(if step % 30 == 0 { 1 } else { 100 }) {
            stage.graph[dot]
                .set_position(rng.direction() * 100.0)
                .set_rotation(rng.range(0.0..1.0));
        }
        stage.camera.position.x = step as f32;
        stage.graph.label(clock).set_text(step);
        stage.graph.draw(field).circle((0.0, 0.0), 9.0, Color::RED);
        stage.spawn().with_node(Sprite::new(strip)).with(Lifetime::new(0.2));
        if step % 30 == 0 {
            stage.tween_tint(dots[0], Tween::new(Color::RED, Color::WHITE, 0.4));
            stage.fighter(boxer).unwrap().press("attack");
            stage.member(member).unwrap().play(if step % 60 == 0 { "slide" } else { "stand" });
        }
        cx.shared.or_default::<Tally>().hits += cx.stage.hits().count() as u32;
        menu.update(cx, |ui, cx| {
            ui.label(format_args!("Step {step}"));
            cx.shared.or_default::<Tally>().clicks += u32::from(ui.button("Again"));
            ui.slider("Shake", &mut cx.shaking.strength);
        });
    })
}

#[test]
fn a_steady_tick_and_its_draw_lists_allocate_nothing() {
    let mut game = App::new("everything").headless(everything).unwrap();
    // The draw lists are made without a renderer, since wgpu allocates in every frame.
    let mut resources = Resources::default();
    resources.textures.add("strip", strip()).unwrap();
    let viewport = Viewport::new(uvec2(1280, 720), 1.0, Scaling::Window);
    let mut lap = |game: &mut Headless| {
        let (end, mut quads) = (game.ticks() + LAP, 0);
        game.tap(Key::Enter);
        while game.ticks() < end {
            resources.begin_frame();
            quads = 0;
            let stage = game.frame(frame_at(120)).unwrap().stage_mut();
            stage.draw(&viewport, 0.5, &mut resources, |layer| quads += layer.list.len());
        }
        quads
    };
    // It takes a while for every buffer to have been at its fullest.
    (0..20).for_each(|_| _ = lap(&mut game));

    let hops = |game: &Headless| game.stage().entities.iter::<Frog>().map(|it| it.1.hops).sum();
    let (hops_before, mut quads): (u32, _) = (hops(&game), 0);
    *game.shared().or_default() = Tally::default();
    assert_eq!(allocation_counter::measure(|| quads = lap(&mut game)).count_total, 0);
    let &mut Tally { hits, clicks } = game.shared().or_default();
    assert!(quads > 750 && hops(&game) > hops_before, "{quads} quads");
    assert_eq!((hits, clicks), (4, 1));
}
