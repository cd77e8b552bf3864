//! The numbers that make the hero feel as he does, in pixels and seconds. A tile is 64 pixels.

use nut_engine::prelude::{Vec2, vec2};

/// His top speed on foot.
pub const RUN_SPEED: f32 = 420.0;
/// How quickly he starts, stops and turns on the ground.
pub const GROUND_ACCELERATION: f32 = 4200.0;
/// The same in the air.
pub const AIR_ACCELERATION: f32 = 2800.0;

/// The pull on him while he falls, and while he rises with Jump held.
pub const GRAVITY: f32 = 2700.0;
/// It carries him a little over two and a half tiles up.
pub const JUMP_SPEED: f32 = 980.0;
/// Gravity's factor while he rises with Jump let go.
pub const JUMP_CUT_GRAVITY: f32 = 3.0;
/// He falls no faster, so that a long drop can still be steered.
pub const MAX_FALL_SPEED: f32 = 1100.0;
/// He may still jump for this long after running off a ledge.
pub const COYOTE_TIME: f32 = 0.1;
/// A press of Jump that comes up to this much too early counts when he lands.
pub const JUMP_BUFFER: f32 = 0.12;

/// His speed in a slide.
pub const SLIDE_SPEED: f32 = 640.0;
/// A slide lasts this long, or until there is room to stand.
pub const SLIDE_TIME: f32 = 0.4;

/// How far in front of him the sword cuts.
pub const SWORD_REACH: f32 = 130.0;
/// The world stands still for this long when it does.
pub const HIT_STOP: f32 = 0.06;
/// How a blow throws him, if he faces right.
pub const KNOCKBACK: Vec2 = vec2(-260.0, -620.0);
/// No enemy can hurt him for this long after a wound.
pub const MERCY_TIME: f32 = 1.2;

/// From his feet to what the camera looks at, if he faces right.
pub const LOOK_AHEAD: Vec2 = vec2(130.0, -115.0);
