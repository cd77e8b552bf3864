//! A fighter's sheets as the packer would generate them, and its table.

use nut_atlas::{Atlas, Direction, Frame, FrameBox, FrameEvent, Group, Item, Page, Region, Sheet};
use nut_combat::{Fighter, Skills};
use nut_components::Entity;
use nut_scene::Animation;
use nut_stage::Stage;

const fn frame(name: &'static str) -> Frame {
    Frame::v1(name, name, 0, [0, 0, 8, 8], [0, 0], [32, 48], [16.0, 48.0])
}

const FIST: &[FrameBox] = &[FrameBox::v1("fist", [20.0, 18.0, 24.0, 10.0])];

static ATLAS: Atlas = Atlas::v1(
    "boxer",
    &[Page::v1("boxer-0.png", [8, 8], &[], &[])],
    &[frame("a"), frame("b").v1_boxes(FIST), frame("c"), frame("d")],
);

const FRAMES: [Region; 4] =
    [Region::v1(&ATLAS, 0), Region::v1(&ATLAS, 1), Region::v1(&ATLAS, 2), Region::v1(&ATLAS, 3)];

const fn still(name: &'static str, frame: &'static [Region]) -> Sheet {
    Sheet::v1(name, name, frame, &[1.0], Direction::Forward, &[])
}

const HIT: &[FrameEvent] = &[FrameEvent::v1("hit", 1, None)];

pub const IDLE: Sheet = still("idle", &[FRAMES[0]]);
pub const RUN: Sheet = still("run", &[FRAMES[2]]);
pub const LIGHT: Sheet = still("light", &[FRAMES[3]]);
pub const PUNCH: Sheet = Sheet::v1("p", "punch/p", &FRAMES, &[0.1; 4], Direction::Forward, HIT);

pub const ART: Group = Group::v1(
    "boxer",
    "boxer",
    &[
        Item::Sheet(IDLE),
        Item::Sheet(RUN),
        Item::Sheet(LIGHT),
        Item::Group(Group::v1("punch", "punch", &[Item::Sheet(PUNCH)])),
        Item::Region(FRAMES[3]),
    ],
);

pub fn table(damage: f32) -> String {
    format!(
        r#"
        [skill.punch]
        button = "punch"
        timed_by = "hit"
        hitboxes = "fist"
        damage = {damage}
        stagger = "light"
        knockback = 10
        cues = "sound whoosh.wav"
        on_hit = "effect spark"

        [skill.upper]
        button = "upper"
        startup = 3
        active = 2
        hitboxes = "0 40 0 60"
        stagger = "launch"
        knockback = 30

        [skill.jump]
        button = "jump"
        active = 1
        motions = "0 lift 50"

        [skill.shoot]
        button = "shoot"
        active = 9
        cues = "projectile d"

        [projectile.d]
        damage = 3
        "#
    )
}

pub fn skills(damage: f32) -> Skills {
    Skills::parse("boxer.toml", table(damage).as_bytes()).unwrap()
}

/// Red is at 0, and blue at 30.
pub fn duel() -> (Stage, Entity, Entity) {
    let mut stage = Stage::new(60);
    let moves = stage.moveset(&skills(10.0), ART).unwrap();
    let [red, blue] =
        [0.0, 30.0].map(|x| stage.spawn_fighter(Fighter::new(&moves)).at([x, 0.0]).id());
    (stage, red, blue)
}

pub fn fighter(stage: &mut Stage, entity: Entity) -> &mut Fighter {
    stage.fighter(entity).unwrap()
}

pub fn shown(stage: &mut Stage, entity: Entity) -> &Animation {
    let figure = stage.figure(entity).unwrap();
    stage.graph.animation(figure)
}
