//! Snapshots and saved scenes.

use nut_draw::{Label, Shape, Sprite};
use nut_math::{Color, Rng, vec2};
use nut_scene::{
    Animation, Attachment, Camera, Catalog, Clip, Graph, IntoNode, LinkError, Parallax,
};
use nut_timescale::PlayMode;

use crate::animation::Hasty;
use crate::art::{ATLAS, FRAMES, SWING};
use crate::camera::Tilted;
use crate::kinds::Pips;
use crate::rig::Rig;

fn catalog() -> Catalog {
    let types = Catalog::new().with_node_kind::<Pips>().with_frame_picker::<Hasty>();
    types.with_projection::<Tilted>().with_atlas(&ATLAS).with_sheets([SWING])
}

/// One of everything, part of the way through its life, and some free slots.
fn busy() -> Rig {
    let mut rig = Rig::new();
    let graph = &mut rig.graph;
    let spares = [0; 3].map(|_| graph.add(rig.dot));
    let hero = graph.add(Animation::new(SWING).at((5.0, 6.0)).y_sorted());
    let hand = graph.add_to(hero, Attachment::new("hand").aimed_at("tip").with_z(-1));
    graph.add_to(hand, Sprite::new(FRAMES[2]).stretched((-1.0, 2.0)));
    let built = Clip::new(FRAMES, 10.0).with_range("swish", 1..=2).with_mode(PlayMode::PingPong);
    graph.add(Animation::new(built.reversed()).with_picker(Hasty(1)));
    let sky = graph.add(Parallax::new(0.5).repeating_x(50.0));
    graph.add_to(sky, Shape::circle(3.0, Color::RED));
    graph.add(Pips { count: 1, to_come: 20 });
    graph.add_to_screen(Label::new("Hi"));
    spares.into_iter().for_each(|spare| assert!(graph.remove(spare)));
    rig.camera.set_projection(Tilted(0.5));
    rig.camera.follow(hero);
    rig.idle(8);
    rig
}

fn save(rig: &Rig) -> Vec<u8> {
    postcard::to_stdvec(&(&rig.graph, &rig.camera)).unwrap()
}

fn load(rig: &mut Rig, bytes: &[u8], catalog: &Catalog) -> Result<(), Box<dyn std::error::Error>> {
    (rig.graph, rig.camera) = postcard::from_bytes::<(Graph, Camera)>(bytes)?;
    rig.camera.set_view_size(rig.viewport.size());
    rig.camera.link(catalog)?;
    Ok(rig.graph.link(catalog)?)
}

/// Plays on, and writes down all that can be seen of it.
fn future(rig: &mut Rig, ticks: usize) -> Vec<String> {
    let dot = rig.dot;
    let step = |_| {
        let happenings = rig.tick(|graph, _| {
            let first = graph.children(graph.world()).next();
            first.map(|first| graph[first].translate((3.0, 0.0)).position());
            let events = std::iter::from_fn(|| graph.next_clip_event());
            let events: Vec<_> = events.map(|it| (it.name().to_owned(), it.crossing)).collect();
            (events, graph.add(dot))
        });
        rig.frame(0.5);
        format!("{happenings:?} {:?} {:?}", rig.pixels(), [rig.quads(0), rig.quads(1)])
    };
    (0..ticks).map(step).collect()
}

#[test]
fn a_clone_and_a_restored_graph_carry_on_like_the_original() {
    let mut rig = busy();
    let (graph, camera, saved) = (rig.graph.clone(), rig.camera.clone(), save(&rig));
    let expected = future(&mut rig, 50);

    rig.graph.clone_from(&graph);
    rig.camera.clone_from(&camera);
    assert_eq!(save(&rig), saved);
    assert_eq!(future(&mut rig, 50), expected);
    (rig.graph, rig.camera) = (graph, camera);
    assert_eq!(future(&mut rig, 50), expected);
}

#[test]
fn a_loaded_scene_carries_on_like_the_original_in_another_run() {
    let (mut original, mut loaded) = (busy(), Rig::new());
    let saved = save(&original);
    load(&mut loaded, &saved, &catalog()).unwrap();
    assert_eq!(save(&loaded), saved);
    assert_eq!(future(&mut loaded, 50), future(&mut original, 50));
    assert_eq!(save(&loaded), save(&original));
}

#[test]
fn a_catalog_learns_all_that_it_needs_from_a_graph() {
    let (rig, mut known) = (busy(), Catalog::new().with_projection::<Tilted>());
    known.learn(&rig.graph);
    load(&mut Rig::new(), &save(&rig), &known).unwrap();
}

#[test]
fn a_loaded_animation_knows_that_it_is_playing_its_sheet() {
    let mut rig = Rig::new();
    load(&mut rig, &save(&busy()), &catalog()).unwrap();
    let hero = rig.graph.children(rig.graph.world()).next().unwrap();
    rig.graph.animation(hero).play(SWING);
    assert_eq!(rig.graph.animation(hero).frame(), 1);
}

#[test]
fn what_the_catalog_lacks_is_named_and_nothing_is_lost() {
    let saved = save(&busy());
    let (mut graph, mut camera): (Graph, Camera) = postcard::from_bytes(&saved).unwrap();
    let complaint = |result: Result<(), LinkError>| result.unwrap_err().to_string();

    let mut known = Catalog::new();
    assert!(complaint(camera.link(&known)).contains("Tilted"));
    assert!(complaint(graph.link(&known)).contains("swing"));
    known = known.with_sheets([SWING]);
    assert_eq!(graph.link(&known), Err(LinkError::UnknownAtlas));
    known = known.with_atlas(&ATLAS);
    assert!(complaint(graph.link(&known)).contains("Hasty"));
    known = known.with_frame_picker::<Hasty>();
    assert!(complaint(graph.link(&known)).contains("Pips"));

    assert_eq!(postcard::to_stdvec(&(&graph, &camera)).unwrap(), saved);
    assert_eq!((graph.link(&catalog()), camera.link(&catalog())), (Ok(()), Ok(())));
    assert_eq!(camera.to_view(camera.position + vec2(0.0, 8.0)), vec2(0.0, 4.0));
}

#[test]
fn a_save_that_is_cut_short_is_refused() {
    let (saved, mut rig) = (save(&busy()), Rig::new());
    assert!((0..saved.len()).all(|length| load(&mut rig, &saved[..length], &catalog()).is_err()));
}

#[test]
fn a_damaged_save_is_refused_or_can_be_played() {
    let (saved, mut rig, mut rng) = (save(&busy()), Rig::new(), Rng::new(1));
    let mut played = 0;
    for place in 0..saved.len() {
        for byte in [0, 1, 2, 0x7f, saved[place].wrapping_add(1), rng.bits() as u8] {
            let mut damaged = saved.clone();
            damaged[place] = byte;
            if load(&mut rig, &damaged, &catalog()).is_ok() {
                future(&mut rig, 4);
                let reloaded = postcard::from_bytes::<(Graph, Camera)>(&save(&rig));
                assert!(reloaded.is_ok(), "byte {place} as {byte} broke the tree");
                played += 1;
            }
        }
    }
    assert!(played > saved.len());
}

#[test]
fn a_type_that_keeps_its_name_loads_after_it_has_moved() {
    macro_rules! flat_camera {
        ($module:ident) => {
            mod $module {
                use nut_math::{Transform, Vec2};
                use nut_scene::{CameraPose, Projection};

                #[derive(Clone, serde::Serialize, serde::Deserialize)]
                pub struct Flat(pub f32);

                impl Projection for Flat {
                    fn name() -> &'static str {
                        "Flat"
                    }

                    fn world_to_view(&self, _: CameraPose, center: Vec2) -> Transform {
                        Transform::from_translation(center * self.0)
                    }
                }
            }
        };
    }
    flat_camera!(before);
    flat_camera!(after);

    let mut camera = Camera::new();
    camera.set_projection(before::Flat(3.0));
    let mut loaded: Camera = postcard::from_bytes(&postcard::to_stdvec(&camera).unwrap()).unwrap();
    loaded.link(&Catalog::new().with_projection::<after::Flat>()).unwrap();
    assert_eq!(loaded.projection::<after::Flat>().map(|it| it.0), Some(3.0));
}

#[test]
fn a_file_of_format_1_still_loads_and_a_newer_one_does_not() {
    let (file, mut loaded) = (include_bytes!("scene-1.bin"), Rig::new());
    load(&mut loaded, file, &catalog()).unwrap();
    assert_eq!(future(&mut loaded, 50), future(&mut busy(), 50));

    let camera = postcard::to_stdvec(&busy().graph).unwrap().len();
    for version in [0, camera] {
        let mut newer = file.to_vec();
        newer[version] += 1;
        assert!(load(&mut loaded, &newer, &catalog()).is_err());
    }
}
