//! Fighters on entities.

pub mod cast;
mod saving;
mod throws;

use nut_combat::*;
use nut_math::glam::Mat4;
use nut_math::{Rect, Vec2, vec2};
use nut_model::{Mesh, Mode, Model};
use nut_physics::{Body, Character, Collider};
use nut_scene::{Animation, Crowd};
use nut_sound::{Request, Sound};
use nut_stage::{Component, Stage, Update};
use nut_vat::Visual;
use serde::{Deserialize, Serialize};

use self::cast::{ART, IDLE, LIGHT, PUNCH, RUN, duel, fighter, shown, skills};
use crate::rig::{assert_at, assert_near, floor, get, run, tick, x};

#[test]
fn a_sheets_event_and_box_make_the_hit_and_both_play_their_sheets() {
    let (mut stage, red, blue) = duel();
    tick(&mut stage, |stage| fighter(stage, red).press("punch"));
    run(&mut stage, 5);
    assert!(shown(&mut stage, blue).is_playing(IDLE) && stage.hits().count() == 0);
    run(&mut stage, 1);
    assert_eq!(stage.hits().map(|hit| (hit.tick, hit.victim)).collect::<Vec<_>>(), [(7, blue)]);
    let hitbox = fighter(&mut stage, red).hitboxes().next().unwrap();
    assert_eq!(hitbox.rect(), Rect::new(4.0, -30.0, 24.0, 10.0));
    assert!(shown(&mut stage, red).is_playing(PUNCH) && shown(&mut stage, red).frame() == 1);
    assert!(shown(&mut stage, blue).is_playing(LIGHT));
    run(&mut stage, 60);
    assert!(shown(&mut stage, red).is_playing(IDLE));
    assert_near(x(&stage, blue), 40.0);
}

#[test]
fn a_hit_stop_freezes_the_entitys_whole_clock() {
    let (mut stage, red, blue) = duel();
    fighter(&mut stage, red).press("punch");
    run(&mut stage, 7);
    let speeds = [(); 5].map(|()| {
        run(&mut stage, 1);
        [red, blue].map(|it| stage.clocks.speed(stage.zone(it)) as u8)
    });
    assert_eq!(speeds, [[0, 0], [0, 0], [0, 0], [1, 0], [1, 1]]);
    assert_near(shown(&mut stage, red).time(), 8.0 / 60.0);
    assert_eq!(fighter(&mut stage, red).age(), 8);
}

#[test]
fn it_moves_turns_and_lifts_its_nodes_and_follows_a_teleport() {
    let (mut stage, red, _) = duel();
    (0..10).for_each(|_| tick(&mut stage, |stage| fighter(stage, red).walk([-1.0, 0.0])));
    let figure = stage.figure(red).unwrap();
    assert!(stage.graph[figure].is_mirrored() && shown(&mut stage, red).is_playing(RUN));
    assert_near(x(&stage, red), -20.0);

    stage.teleport(red, [-100.0, 7.0]);
    fighter(&mut stage, red).press("jump");
    run(&mut stage, 20);
    assert_at(stage.position(red).unwrap(), [-100.0, 7.0]);
    assert_at(stage.graph.world_position(figure).unwrap(), [-100.0, -43.0]);

    fighter(&mut stage, red).set_position([-300.0, 0.0]);
    run(&mut stage, 1);
    assert_near(x(&stage, red), -300.0);
}

#[test]
fn a_node_that_is_an_animation_is_itself_lifted() {
    let mut stage = Stage::new(60);
    let moves = stage.moveset(&skills(10.0), ART).unwrap();
    let spawn = stage.spawn().with_node(Animation::new(RUN)).with(Fighter::new(&moves));
    let hero = spawn.at([5.0, 100.0]).id();
    fighter(&mut stage, hero).press("jump");
    run(&mut stage, 20);
    assert_eq!(stage.figure(hero), stage.node_id(hero));
    assert_at(stage.position(hero).unwrap(), [5.0, 50.0]);
    run(&mut stage, 30);
    assert_at(stage.position(hero).unwrap(), [5.0, 100.0]);
}

#[test]
fn hits_reach_components_once_and_cues_are_heard_felt_and_handed_over() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Tally([usize; 2]);
    impl Component for Tally {
        fn update(&mut self, cx: &mut Update) {
            self.0 = [self.0[0] + cx.hits_dealt().count(), self.0[1] + cx.hits_taken().count()];
        }
    }
    let (mut stage, red, blue) = duel();
    [red, blue].into_iter().for_each(|it| _ = stage.entities.add(it, Tally::default()));
    fighter(&mut stage, red).press("punch");
    let (mut effects, mut shook) = (Vec::new(), false);
    for _ in 0..30 {
        let effect = |cue: FiredCue| Some((cue.effect()?.to_owned(), cue.point));
        tick(&mut stage, |stage| effects.extend(stage.cues().filter_map(effect)));
        shook |= stage.jolt(0, 0.5) != Stage::new(60).jolt(0, 0.5);
    }
    assert_eq!([red, blue].map(|it| get::<Tally>(&stage, it).0), [[1, 0], [0, 1]]);
    assert_eq!((effects, shook), (vec![("spark".into(), vec2(25.0, -25.0))], true));
    let whoosh = Request::Play(Sound::named("whoosh.wav").at(Vec2::ZERO));
    assert_eq!([stage.next_effect(), stage.next_effect()], [Some((7, whoosh)), None]);
}

#[test]
fn a_blast_in_a_table_throws_plain_bodies() {
    let table = |cue: &str| format!("[skill.roar]\nbutton = 'roar'\nactive = 2\ncues = ['{cue}']");
    let error = Skills::parse("oni.toml", table("blast 400").as_bytes()).unwrap_err();
    assert!(error.to_string().contains("700 within 240"), "{error}");

    let skills = Skills::parse("oni.toml", table("blast 400 within 100").as_bytes()).unwrap();
    let mut stage = Stage::new(60);
    stage.physics.set_gravity(Vec2::ZERO).unwrap();
    let moves = stage.moveset(&skills, ART).unwrap();
    let (oni, node) = stage.spawn_fighter(Fighter::new(&moves)).at([10.0, 0.0]).ids();
    assert_eq!(stage.node_id(oni), Some(node));
    let drum = stage.spawn().with_body(Body::new(Collider::circle(5.0))).at([60.0, 0.0]).id();
    fighter(&mut stage, oni).press("roar");
    run(&mut stage, 5);
    assert_at(stage.body(drum).unwrap().velocity(), [200.0, 0.0]);
}

#[test]
fn a_hits_blast_spreads_along_the_floor() {
    let table = cast::table(1.0).replace("effect spark", "blast 400 within 20");
    let mut stage = Stage::new(60);
    stage.physics.set_gravity(Vec2::ZERO).unwrap();
    let moves = stage.moveset(&Skills::parse("boxer.toml", table).unwrap(), ART).unwrap();
    let [red, _] = [0.0, 30.0].map(|x| stage.spawn_fighter(Fighter::new(&moves)).at([x, 0.0]).id());
    let drum = stage.spawn().with_body(Body::new(Collider::circle(2.0))).at([35.0, 0.0]).id();
    fighter(&mut stage, red).press("punch");
    run(&mut stage, 9);
    assert_at(stage.body(drum).unwrap().velocity(), [200.0, 0.0]);
}

#[test]
fn a_projectile_has_a_node_for_as_long_as_it_flies() {
    let (mut stage, red, blue) = duel();
    stage.teleport(blue, [100.0, 0.0]);
    run(&mut stage, 1);
    let nodes = stage.graph.len();
    fighter(&mut stage, red).press("shoot");
    run(&mut stage, 6);
    let newest = stage.graph.children(stage.graph.world()).last().unwrap();
    let picture = stage.graph.children(newest).next().unwrap();
    assert_at(stage.graph.world_position(picture).unwrap(), [36.0, -28.0]);
    run(&mut stage, 30);
    assert_eq!((stage.graph.len(), fighter(&mut stage, blue).health), (nodes, 97.0));
}

fn character(kind: Character) -> Body {
    Body::character(Collider::aabb(16.0, 40.0).at(vec2(0.0, -20.0)).with_layers(2, !2), kind)
}

#[test]
fn from_the_side_a_character_leaps_falls_and_lands_by_physics() {
    let (mut stage, red, blue) = duel();
    stage.combat().view = Viewpoint::Side;
    stage.physics.add(floor()).unwrap();
    [red, blue]
        .into_iter()
        .for_each(|it| drop(stage.set_body(it, character(Character::PLATFORMER))));
    run(&mut stage, 5);
    fighter(&mut stage, red).press("upper");
    let (mut states, mut top) = (Vec::new(), 0.0_f32);
    for _ in 0..150 {
        run(&mut stage, 1);
        top = top.min(stage.position(blue).unwrap().y);
        states.extend(fighter(&mut stage, blue).stagger().cloned());
    }
    states.dedup();
    assert_eq!(states, ["launch", "fall", "lie", "rise"]);
    assert!((-67.0..-59.0).contains(&top), "{top}");
    assert!(
        stage.position(blue).unwrap().distance(vec2(60.0, 0.0)) < 2.5,
        "{:?}",
        stage.position(blue)
    );
}

#[test]
fn on_a_floor_a_character_is_stopped_by_walls_and_keeps_its_own_height() {
    let (mut stage, red, blue) = duel();
    stage.physics.add(Body::fixed(Collider::aabb(20.0, 400.0)).at(vec2(55.0, 0.0))).unwrap();
    stage.set_body(blue, character(Character::TOP_DOWN)).unwrap();
    fighter(&mut stage, red).press("upper");
    run(&mut stage, 35);
    assert!(fighter(&mut stage, blue).height() > 55.0);
    run(&mut stage, 60);
    assert!(
        stage.position(blue).unwrap().distance(vec2(37.0, 0.0)) < 0.6,
        "{:?}",
        stage.position(blue)
    );
}

fn knight(notifies: &str) -> Visual {
    let clips = ["Idle", "Run", "Punch", "Light"].map(|name| nut_model::Clip::new(name, 1.0, 10.0));
    let mesh = Mesh::quad(Vec2::ZERO, Vec2::ONE);
    let model = Model::rigid(mesh, Mode::Bone, clips.into(), |_, _| Mat4::IDENTITY).unwrap();
    Visual::new("knight", model, notifies).unwrap()
}

#[test]
fn members_of_a_crowd_fight_by_their_notifies_and_a_reload_retimes_them() {
    let punch = Skill::new("punch").on("punch").timed_by("hit");
    let damage = Damage::new(1.0).staggering("light", 4.0);
    let table =
        Skills::builder("t").skill(punch.hitting(Volume::new(0.0, 40.0, 0.0, 40.0), damage));
    let (mut stage, visual) = (Stage::new(60), knight("[Punch]\nhit 0.5 .. 0.6"));
    let moves = stage.moveset(&table.build().unwrap(), &visual).unwrap();
    let crowd = stage.graph.add(Crowd::side());
    let [red, blue] = [0.0, 30.0].map(|x| {
        let member = stage.spawn().with_member(crowd, visual.playing("Run"));
        member.with(Fighter::new(&moves)).at([x, 0.0]).id()
    });
    fighter(&mut stage, red).press("punch");
    run(&mut stage, 31);
    assert_eq!(stage.hits().count(), 1);
    assert_near(stage.member(red).unwrap().time(), 0.5);
    assert!(stage.member(blue).unwrap().is_playing("Light"));
    run(&mut stage, 60);
    assert!(stage.member(red).unwrap().is_playing("Idle"));
    assert_near(x(&stage, blue), 34.0);
    assert_eq!(stage.member(blue).unwrap().facing(), Vec2::NEG_X);

    stage.reload_model(&knight("[Punch]\nhit 0.25"));
    fighter(&mut stage, red).press("punch");
    run(&mut stage, 16);
    assert_eq!(stage.hits().count(), 1);
}
