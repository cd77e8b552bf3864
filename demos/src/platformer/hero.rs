//! The player: what he is made of, and what he knows. What he does is in `moves`.

pub mod feel;
mod moves;

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub(super) use self::moves::Mishap;
pub use self::moves::Move;
use super::{Act, layer};
use crate::art::gear::{HAT, SWORD};
use crate::art::hero::IDLE;

pub(super) const HEARTS: u32 = 3;
const SCALE: f32 = 0.4;
const WIDTH: f32 = 40.0;
const HEIGHT: f32 = 112.0;
const SLIDING_HEIGHT: f32 = 56.0;

/// Makes an entity the player's.
#[derive(Clone, Serialize, Deserialize)]
pub struct Hero {
    /// At 0 he faints.
    pub hearts: u32,
    /// How many he has picked up.
    pub coins: u32,
    /// Where he comes back after a fall.
    pub checkpoint: Vec2,
    pub(super) has_arrived: bool,
    moves: Machine<Move, Mishap>,
    /// 1 for right, -1 for left.
    facing: f32,
    /// Runs from the last moment on the ground.
    coyote: Timer,
    /// Runs from the last press of Jump.
    jump_buffer: Timer,
    /// Runs from the last wound.
    mercy: Timer,
}

pub(super) fn spawn(stage: &mut Stage, parent: NodeId, position: Vec2) -> Entity {
    let body = Body::character(standing_on_origin(HEIGHT), Character::PLATFORMER)
        .with_layers(layer::HERO, layer::GROUND | layer::ENEMY | layer::TRIGGER);
    let hero = Hero {
        hearts: HEARTS,
        coins: 0,
        checkpoint: position,
        has_arrived: false,
        moves: Machine::new(Move::Stand),
        facing: 1.0,
        coyote: Timer::finished(feel::COYOTE_TIME),
        jump_buffer: Timer::finished(feel::JUMP_BUFFER),
        mercy: Timer::finished(feel::MERCY_TIME),
    };
    let figure = Animation::new(IDLE).scaled(SCALE).with_z(1);
    let entity = stage.spawn().with_node(figure).under(parent).with_body(body).with(hero);
    let entity = entity.at(position).id();
    let node = stage.node_id(entity).expect("it has just been given one");
    equip(&mut stage.graph, node);

    // The camera follows a point ahead of him, which turns round with him.
    stage.camera.follow(stage.graph.add_to(node, Group.at(feel::LOOK_AHEAD / SCALE)));
    entity
}

pub(crate) fn equip(graph: &mut Graph, figure: NodeId) {
    let hand = graph.add_to(figure, Attachment::new("hand").aimed_at("blade").with_z(-1));
    let head = graph.add_to(figure, Attachment::new("head"));
    graph.add_to(hand, Sprite::new(SWORD));
    graph.add_to(head, Sprite::new(HAT));
}

fn standing_on_origin(height: f32) -> Collider {
    Collider::aabb(WIDTH, height).at((0.0, -height / 2.0))
}

impl Component for Hero {
    fn update(&mut self, cx: &mut Update) {
        self.coyote.advance(cx.dt);
        self.jump_buffer.advance(cx.dt);
        self.mercy.advance(cx.dt);
        if cx.is_grounded() {
            self.coyote.restart();
        }
        if cx.input.pressed(Act::Jump) {
            self.jump_buffer.restart();
        }
        if cx.input.pressed(Act::Drop) {
            cx.body().drop_through();
        }

        moves::CHART.update(self, cx, cx.dt);

        // Letting go of Jump makes him heavier on the way up, and so the jump lower.
        let is_jump_held = cx.input.down(Act::Jump);
        let body = cx.body();
        let is_cut_short = body.velocity().y < 0.0 && !is_jump_held;
        body.set_gravity_scale(if is_cut_short { feel::JUMP_CUT_GRAVITY } else { 1.0 });
        body.set_velocity_y(body.velocity().y.min(feel::MAX_FALL_SPEED));
        cx.node().set_mirrored(self.facing < 0.0);
    }
}

stateful!(Hero { moves: Machine<Move, Mishap> }, Update<'a>);
