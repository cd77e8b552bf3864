//! What is drawn on the world: colliders, each entity's states and clock, and the fields of the
//! entity under the pointer.

use std::iter;

use nut_components::Entity;
use nut_draw::{Align, Canvas, TextStyle};
use nut_math::{Color, Transform, Vec2};
use nut_stage::{Component, Stage, Ties};
use serde_json::Value;

use super::panel::TEXT;

const LABEL: TextStyle = TEXT.with_outline(2.0, Color::BLACK);
/// More could not be read, and each costs a serialisation of its entity.
const MAX_LABELS: usize = 200;
const POINTER_REACH: f32 = 40.0;
const MAX_FIELDS: usize = 12;
const MAX_FIELD_CHARS: usize = 48;

pub(super) fn draw(
    canvas: &mut Canvas,
    stage: &Stage,
    from_view: Transform,
    pointer: Option<Vec2>,
) {
    let pointer = pointer.map(|it| from_view.point(it));
    let mut pointed_at = None;
    for camera in iter::once(&stage.camera).chain(&stage.more_cameras) {
        let area = from_view.bounds(camera.area_in_view());
        let from_world = from_view * camera.world_to_view();
        canvas.set_clip_rect(area);
        canvas.set_transform(from_world);
        #[cfg(feature = "physics")]
        stage.outline_physics(canvas, 1.0 / from_world.x_axis.length());
        canvas.set_transform(Transform::IDENTITY);

        let placed = || {
            let place = |entity| Some((entity, from_world.point(stage.position(entity)?)));
            stage.entities.entities().filter_map(place).filter(|it| area.contains(it.1))
        };
        for (entity, at) in placed().take(MAX_LABELS) {
            canvas.text(&summary(stage, entity), at, LABEL.with_align(Align::Center));
        }
        if let Some(pointer) = pointer.filter(|&it| area.contains(it)) {
            let near = placed().map(|(entity, at)| (entity, at.distance(pointer)));
            pointed_at = near.filter(|it| it.1 < POINTER_REACH).min_by(|a, b| a.1.total_cmp(&b.1));
        }
    }
    canvas.set_clip_rect(None);
    if let Some((pointer, (entity, _))) = pointer.zip(pointed_at) {
        canvas.text(&details(stage, entity), pointer + 16.0, LABEL);
    }
}

/// The states of an entity's machines, and its clock's speed unless that is 1.
fn summary(stage: &Stage, entity: Entity) -> String {
    let mut words = Vec::new();
    components(stage, entity).for_each(|(_, value)| find_states(&value, &mut words));
    let speed = stage.clocks.speed(stage.zone(entity));
    words.extend((speed != 1.0).then(|| format!("×{speed:.2}")));
    words.join(" ")
}

fn details(stage: &Stage, entity: Entity) -> String {
    let mut lines = vec![format!("{entity:?}")];
    for (name, value) in components(stage, entity) {
        lines.push(
            name.split('<').next().and_then(|it| it.rsplit("::").next()).unwrap_or(name).into(),
        );
        let mut add = |field: &str, value: &Value| {
            let text = state_of(value).unwrap_or_else(|| value.to_string());
            lines.push(format!("    {field}{text}").chars().take(MAX_FIELD_CHARS).collect());
        };
        match &value {
            Value::Null => {}
            Value::Object(fields) => {
                fields.iter().take(MAX_FIELDS).for_each(|(name, it)| add(&format!("{name}: "), it));
            }
            other => add("", other),
        }
    }
    lines.join("\n")
}

/// Components are read as serde writes them, so a game needs no code for this.
fn components(stage: &Stage, entity: Entity) -> impl Iterator<Item = (&'static str, Value)> {
    let own = stage.entities.describe(entity).filter(|(name, _)| *name != Ties::name());
    own.map(|(name, json)| (name, serde_json::from_str(&json).unwrap_or_default()))
}

fn find_states(value: &Value, states: &mut Vec<String>) {
    match (state_of(value), value) {
        (Some(state), _) => states.push(state),
        (_, Value::Object(fields)) => fields.values().for_each(|it| find_states(it, states)),
        (_, Value::Array(items)) => items.iter().for_each(|it| find_states(it, states)),
        _ => {}
    }
}

/// The state, if the value has the fields of a state machine.
fn state_of(value: &Value) -> Option<String> {
    let state = value.get("cursor").and(value.get("is_started")).and(value.get("state"))?;
    Some(state.as_str().map_or_else(|| state.to_string(), str::to_owned))
}

#[cfg(test)]
mod tests {
    use nut_fsm::Machine;
    use serde::{Deserialize, Serialize};

    use super::*;

    #[derive(Clone, Copy, Serialize, Deserialize)]
    enum Gait {
        Dash,
    }

    #[derive(Clone, Serialize, Deserialize)]
    struct Hero {
        gait: Machine<Gait>,
        health: u32,
    }

    impl Component for Hero {}

    #[test]
    fn states_clocks_and_fields_show_without_any_code_in_the_game() {
        let mut stage = Stage::new(60);
        let hero = Hero { gait: Machine::new(Gait::Dash), health: 7 };
        let zone = stage.clocks.add(nut_timescale::ZoneId::GLOBAL);
        let hero = stage.spawn().with(hero).in_zone(zone).id();
        assert_eq!(summary(&stage, hero), "Dash");

        stage.clocks.set_scale(zone, 0.25).unwrap();
        stage.step(&nut_input::Input::new()).unwrap();
        assert_eq!(summary(&stage, hero), "Dash ×0.25");
        assert!(details(&stage, hero).ends_with("\nHero\n    gait: Dash\n    health: 7"));
    }
}
