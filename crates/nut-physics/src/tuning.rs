//! Every tolerance and limit. They suit things from about 2 to 2,000 pixels across.

/// Shapes this close get a contact, which acts only once they meet. Pixels.
pub(crate) const NEAR: f32 = 0.6;
/// Shapes this close count as touching. Pixels.
pub(crate) const TOUCHING: f32 = 0.1;
/// Lengths that differ by less than this count as equal. Pixels.
pub(crate) const SLIVER: f32 = 0.01;
/// Surfaces this close to one plane count as flush. Pixels.
pub(crate) const FLUSH: f32 = 0.1;
/// How deep a character may sink into a surface before it counts as a hit. Pixels.
pub(crate) const SKIN: f32 = 0.05;
/// How far below the top of a one-way platform feet may be and still land. Pixels.
pub(crate) const LEDGE: f32 = 0.5;

/// Far above 1, so that overlaps ease apart and never spring.
pub(crate) const CONTACT_DAMPING: f32 = 10.0;
/// How stiffly a joint closes a gap. Hertz.
pub(crate) const JOINT_HERTZ: f32 = 60.0;
pub(crate) const JOINT_DAMPING: f32 = 2.0;
/// The fastest that a joint which was torn apart closes again. Pixels per second.
pub(crate) const JOINT_SPEED: f32 = 1_000.0;
/// The most that a load multiplies a resting body's inertia by.
pub(crate) const MAX_BRACING: f32 = 64.0;
/// A body that spins faster than this is not braced. Radians per local second.
pub(crate) const BRACED_SPIN: f32 = 0.5;
/// A spring is stable only with several sub-steps to each swing, and contacts are as stiff as that
/// allows. Swings per sub-step.
pub(crate) const MAX_STIFFNESS: f32 = 0.25;
/// The fastest that overlapping bodies are pushed apart. Pixels per second.
pub(crate) const PUSH_SPEED: f32 = 120.0;
/// Slower impacts do not bounce, so a ball comes to rest. Pixels per local second.
pub(crate) const BOUNCE_SPEED: f32 = 30.0;
/// Surfaces that slip faster than this feel sliding friction. Pixels per local second.
pub(crate) const SLIP_SPEED: f32 = 1.0;
/// What a motor with no stated torque can do to its own bodies. Radians per second².
pub(crate) const MOTOR_ACCELERATION: f32 = 5_000.0;

/// A body slower than this is resting. Pixels per local second.
pub(crate) const SLEEP_SPEED: f32 = 2.0;
/// How long a whole island must rest before it sleeps. Local seconds.
pub(crate) const SLEEP_TIME: f32 = 0.5;
/// Islands are searched for once in this many steps.
pub(crate) const SLEEP_INTERVAL: u64 = 8;

/// A clock slower than this counts as stopped.
pub(crate) const MIN_TIME_SCALE: f32 = 1e-4;
pub(crate) const MAX_TIME_SCALE: f32 = 100.0;
/// Pixels.
pub(crate) const MIN_SIZE: f32 = 0.05;
/// Pixels, for sizes and for each coordinate.
pub(crate) const MAX_LENGTH: f32 = 1e7;
/// Pixels per second, on each axis.
pub(crate) const MAX_SPEED: f32 = 1e5;
/// Radians per second.
pub(crate) const MAX_SPIN: f32 = 1e3;
/// Masses, both ways round.
pub(crate) const MAX_MASS: f32 = 1e12;
pub(crate) const MIN_MASS: f32 = 1e-6;
/// Forces, impulses and the like: small enough that their squares are finite.
pub(crate) const MAX_AMOUNT: f32 = 1e18;
/// Plain factors, such as damping and gravity scale.
pub(crate) const MAX_FACTOR: f32 = 1e6;
pub(crate) const MAX_CORNERS: usize = 16;

/// How many items ahead a loop fetches into the cache.
pub(crate) const AHEAD: usize = 12;
