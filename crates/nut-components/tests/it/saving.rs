use nut_components::{Component, LinkError, StoreError};
use serde::{Deserialize, Serialize};

use crate::support::{
    A, B, C, Script, World, Z, a, b, bytes, c, game, load, quiet_game, spawn, tick, z,
};

/// A world with a freed slot, a resource, and hooks of each kind that wait.
fn sample() -> World {
    let mut game = quiet_game();
    let gone = spawn(&mut game.world, b(1));
    let kept = spawn(&mut game.world, a(2));
    game.flush();
    game.world.despawn(gone);
    game.world.add(kept, z(3));
    game.world.insert_resource(40_u32);
    game.world
}

#[test]
fn a_file_of_format_1_still_loads() {
    let file = include_bytes!("world-1.bin");
    assert_eq!(bytes(&sample()), file);
    let mut game = quiet_game();
    game.world = load(file, &sample()).unwrap();
    assert_eq!(game.world.resource::<u32>(), Some(&40));
    assert_eq!(tick(&mut game), "-B1 +Z3 Z3 A2");
}

#[test]
fn a_world_survives_json_and_is_written_the_same_before_it_is_linked() {
    let text = serde_json::to_string(&sample()).unwrap();
    let mut world: World = serde_json::from_str(&text).unwrap();
    assert_eq!(bytes(&world.clone()), bytes(&sample()));
    world.link(&sample()).unwrap();
    assert_eq!(serde_json::to_string(&world).unwrap(), text);
}

#[test]
fn a_newer_format_is_refused() {
    let text = serde_json::to_string(&sample()).unwrap().replacen('1', "2", 1);
    let error = serde_json::from_str::<World>(&text).unwrap_err().to_string();
    assert!(error.contains("saved in format 2"), "{error}");
}

#[test]
fn known_types_and_the_order_of_adding_leave_no_trace() {
    let (mut plain, mut busy) = (quiet_game(), quiet_game());
    let entities = [(); 2].map(|()| (plain.world.spawn(), busy.world.spawn()).0);
    busy.world.register::<Z>();
    busy.world.insert_resource(1_u8);
    busy.world.remove_resource::<u8>();
    busy.world.add(entities[0], c(0));
    busy.world.remove::<C>(entities[0]);
    for at in 0..2 {
        plain.world.add(entities[at], a(5));
        busy.world.add(entities[1 - at], a(5));
    }
    plain.flush();
    busy.flush();
    assert_eq!(bytes(&plain.world), bytes(&busy.world));
}

#[test]
fn an_unknown_type_is_named_and_linking_can_be_tried_again() {
    let mut world: World = postcard::from_bytes(&bytes(&sample())).unwrap();
    world.register::<A>();
    world.register::<Z>();
    assert_eq!(world.link(&World::new()), Err(LinkError::UnknownType("B".into())));
    world.register::<B>();
    assert_eq!(world.link(&World::new()), Err(LinkError::UnknownType("u32".into())));
    world.register_resource::<u32>();
    assert_eq!(world.link(&World::new()), Ok(()));
    assert_eq!(bytes(&world), bytes(&sample()));
}

#[test]
fn a_restored_world_still_knows_the_types_of_its_future() {
    let mut world = sample();
    world.clone_from(&World::new());
    assert_eq!(bytes(&world), bytes(&World::new()));
    assert!(load(&bytes(&sample()), &world).is_ok());
}

#[derive(Clone, Serialize, Deserialize)]
struct NamedA<T>(T);

impl<T: nut_math::Saved> Component<Script> for NamedA<T> {
    fn name() -> &'static str {
        "A"
    }
}

#[test]
fn a_type_that_has_grown_or_shrunk_is_named() {
    let (mut saved, mut grown, mut shrunk) = (World::new(), World::new(), World::new());
    spawn(&mut saved, a(1));
    grown.register::<NamedA<(u32, u32)>>();
    shrunk.register::<NamedA<()>>();
    for known in [grown, shrunk] {
        assert_eq!(load(&bytes(&saved), &known).unwrap_err(), LinkError::ChangedType("A".into()));
    }
}

#[test]
fn a_component_that_cannot_be_saved_is_named() {
    #[derive(Clone, Serialize, Deserialize)]
    enum Link {
        #[serde(skip)]
        Open,
    }
    #[derive(Clone, Serialize, Deserialize)]
    #[serde(untagged)]
    enum Loose {
        Number(u32),
    }

    let mut world = World::new();
    spawn(&mut world, NamedA(Link::Open));
    assert!(postcard::to_stdvec(&world).is_err());
    assert!(serde_json::to_string(&world).unwrap_err().to_string().contains(r#"cannot save "A""#));
    assert_eq!(world.check_saving(), Err(StoreError::Unwritable("A")));

    let mut world = World::new();
    spawn(&mut world, NamedA(Loose::Number(1)));
    assert_eq!(world.check_saving(), Err(StoreError::Unreadable("A")));
    assert_eq!(sample().check_saving(), Ok(()));
}

#[test]
fn saving_from_inside_an_update_is_an_error() {
    let mut game = game(|_, _, _, cx| {
        assert!(postcard::to_stdvec(cx.world).is_err());
        assert_eq!(cx.world.check_saving(), Err(StoreError::Busy));
    });
    spawn(&mut game.world, a(1));
    assert_eq!(tick(&mut game), "+A1 A1");
}

#[test]
fn a_damaged_file_never_panics_while_loading() {
    let (file, known) = (bytes(&sample()), sample());
    for at in 0..file.len() {
        assert!(postcard::from_bytes::<World>(&file[..at]).is_err());
        for byte in [0, 1, 2, 0x7f, 0xff] {
            let mut damaged = file.clone();
            damaged[at] = byte;
            if let Ok(mut world) = postcard::from_bytes::<World>(&damaged) {
                _ = world.link(&known);
            }
        }
    }
}

#[test]
#[should_panic(expected = "must be linked")]
fn a_world_that_is_not_linked_cannot_be_used() {
    postcard::from_bytes::<World>(&bytes(&sample())).unwrap().spawn();
}
