//! The swordsman, about 150 tall. He holds nothing: the game hangs gear on his sockets.

pub mod figure;
pub mod moves;

use glam::{Vec2, vec2};

use crate::{
    math::heading,
    paint::Canvas,
    skeleton::{Pose, Skeleton},
    sprite::Sprite,
};

pub const SKELETON: Skeleton =
    Skeleton { spine: [15., 29., 14.], arm: [25., 25.], leg: [38., 38.] };

/// From the `hand` socket to the `blade` socket, which together give the sword's angle.
pub const BLADE_SOCKET_DISTANCE: f32 = 50.;

pub fn sprites() -> Vec<Sprite> {
    sheets("sprites", [moves::idle(), moves::run(), moves::jump(), moves::slash()])
}

/// The moves that only the platformer needs.
pub fn platformer_sprites() -> Vec<Sprite> {
    sheets("platformer", [moves::slide(), moves::throw(), moves::hurt()])
}

fn sheets<const N: usize>(atlas: &str, moves: [moves::Move; N]) -> Vec<Sprite> {
    let blank = Canvas::sharp([-128, -192, 128, 8]);
    let sheet = |action: moves::Move| {
        let socket = |(index, name)| {
            let position = |time| blank.to_pixels(sockets(&action.clip.at(time))[index]);
            (name, action.timing.times().map(position).collect())
        };
        let path = format!("{atlas}/hero/{}", action.name);
        let draw = |canvas: &mut Canvas, time| figure::draw(canvas, &action, time);
        Sprite {
            sockets: SOCKETS.into_iter().enumerate().map(socket).collect(),
            events: action.events.clone(),
            ..Sprite::animation(&path, action.timing, &blank, draw)
        }
    };
    moves.map(sheet).into()
}

const SOCKETS: [&str; 4] = ["hand", "blade", "head", "back"];

fn sockets(pose: &Pose) -> [Vec2; SOCKETS.len()] {
    let joints = SKELETON.joints(pose);
    let [_, _, hand] = joints.arms[0];
    [
        hand,
        hand + heading(pose.grip) * BLADE_SOCKET_DISTANCE,
        joints.head + heading(pose.lean.z).rotate(vec2(0., -7.)),
        joints.waist + heading(pose.lean.x).rotate(vec2(-7.5, 0.)),
    ]
}
