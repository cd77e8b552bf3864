//! Throws between entities, with and without bodies.

use nut_combat::{Fighter, Skills, Viewpoint};
use nut_components::Entity;
use nut_physics::Character;
use nut_stage::Stage;

use super::cast::{ART, fighter};
use super::character;
use crate::rig::{floor, run};

const TABLE: &str = "skill,button,active,hitboxes,damage,stagger,knockback,throw,carry\n\
    grab,grab,2,0 40 0 40,,thrown,,heave\n\
    heave,,30,,20,launch,-50,,0 60 at 10 | 0 60 at 20";

/// Red has just lifted blue over its head.
fn overhead(view: Viewpoint, kind: Option<Character>) -> (Stage, Entity, Entity) {
    let mut stage = Stage::new(60);
    stage.combat().view = view;
    if view == Viewpoint::Side {
        stage.physics.add(floor()).unwrap();
    }
    let moves = stage.moveset(&Skills::parse("wrestler.csv", TABLE).unwrap(), ART).unwrap();
    let [red, blue] = [0.0, 30.0].map(|x| {
        let entity = stage.spawn_fighter(Fighter::new(&moves)).at([x, 0.0]).id();
        if let Some(kind) = kind {
            stage.set_body(entity, character(kind)).unwrap();
        }
        entity
    });
    run(&mut stage, 5);
    fighter(&mut stage, red).press("grab");
    run(&mut stage, 23);
    let feet = fighter(&mut stage, blue).feet();
    assert!(feet.distance([0.0, -60.0].into()) < 2.0, "{view:?}: {feet}");
    (stage, red, blue)
}

fn in_each_footing() -> [(Stage, Entity, Entity); 3] {
    [
        overhead(Viewpoint::Belt, None),
        overhead(Viewpoint::TopDown, Some(Character::TOP_DOWN)),
        overhead(Viewpoint::Side, Some(Character::PLATFORMER)),
    ]
}

#[test]
fn a_victim_is_carried_and_hurled_with_or_without_a_body() {
    for (mut stage, _, blue) in in_each_footing() {
        run(&mut stage, 200);
        let blue = fighter(&mut stage, blue);
        assert_eq!((blue.health, blue.is_ready()), (80.0, true));
        assert!(blue.feet().distance([-50.0, 0.0].into()) < 10.0, "{}", blue.feet());
    }
}

#[test]
fn a_victim_falls_unhurt_when_its_thrower_is_despawned() {
    for (mut stage, red, blue) in in_each_footing() {
        stage.despawn(red);
        run(&mut stage, 200);
        let blue = fighter(&mut stage, blue);
        assert_eq!((blue.health, blue.is_ready()), (100.0, true));
        assert!(blue.feet().length() < 2.0, "{}", blue.feet());
    }
}
