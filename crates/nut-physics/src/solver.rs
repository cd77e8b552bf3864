//! Works out one step's motion from contacts and joints. Nothing here outlives the step.
//!
//! A step is several sub-steps. Each adds gravity and forces, solves every constraint once as a
//! stiff damped spring that closes overlaps, moves the bodies, and solves once more with no spring
//! to take back the speed that the push added. Every solve starts from the last one's impulses.
//!
//! A body on clock `s` is solved with velocity `s·v`, acceleration `s²·a` and inverse mass `s²/m`.
//! Its kinetic energy in the solver is then exactly its own `½mv²`, so no collision between clocks
//! makes energy, its weight stays `m·g`, and it becomes a wall smoothly as `s` nears 0.

mod batch;
mod bodies;
mod bounce;
mod colours;
mod joints;
mod meeting;
mod passes;

use nut_math::Vec2;

use crate::Body;
use crate::joint::Attached;
use crate::lanes::Simd;
use crate::store::Pool;
use crate::threads::Crew;
use batch::Batch;
pub(crate) use bodies::Bodies;
use bounce::Bounces;
use colours::Colours;
use joints::Constraint;
pub(crate) use meeting::Meeting;
use passes::{Pass, Passes};

/// A thread takes this many meetings at a time.
pub(crate) const MEETINGS: usize = 256;

#[derive(Default)]
pub(crate) struct Solver {
    pub bodies: Bodies,
    pub simd: Simd,
    colours: Colours,
    batches: Vec<Batch>,
    bounces: Bounces,
    joints: Vec<Constraint>,
}

/// The length of a sub-step, and one over it.
#[derive(Clone, Copy)]
pub(crate) struct SubStep {
    pub seconds: f32,
    pub rate: f32,
    /// How many make a step.
    pub count: u32,
}

impl Solver {
    /// Fills in the motion of [`bodies`](Self::bodies), and the forces of meetings and joints.
    pub fn solve(
        &mut self,
        meetings: &mut [Meeting],
        joints: &mut Pool<Attached>,
        bodies: &Pool<Body>,
        step: SubStep,
        crew: Option<&Crew>,
    ) {
        self.joints.clear();
        self.joints.extend(joints.iter().filter_map(|(index, joint)| {
            Constraint::new(index, joint, bodies, &self.bodies, step)
        }));
        self.colours.sort(meetings, &mut self.bodies, crew);
        self.bodies.brace(step.seconds);
        self.run_sub_steps(meetings, step, crew);
        for constraint in &self.joints {
            constraint.store(joints, &self.bodies, step);
        }
    }

    fn run_sub_steps(&mut self, meetings: &mut [Meeting], step: SubStep, crew: Option<&Crew>) {
        let Self { bodies, colours, batches, bounces, joints, simd } = self;
        let groups = colours.groups();
        if batches.len() < groups.len() {
            batches.resize_with(groups.len(), Batch::default);
        }
        let batches = &mut batches[..groups.len()];
        let passes = Passes { colours, crew, simd: *simd, step };
        bounces.gather(groups, meetings, colours.any_bouncy);
        passes.prepare(batches, meetings, bodies);
        for sub_step in 0..step.count {
            bounces.measure(batches, bodies);
            passes.accelerate(bodies);
            if sub_step == 0 {
                passes.solve(Pass::WarmStart, batches, bodies);
            }
            joints.iter_mut().for_each(|joint| joint.warm_start(bodies));
            joints.iter_mut().for_each(|joint| joint.solve(bodies, step, true));
            passes.solve(Pass::Push, batches, bodies);
            passes.advance(bodies);
            joints.iter_mut().for_each(|joint| joint.solve(bodies, step, false));
            passes.solve(Pass::Relax, batches, bodies);
            bounces.apply(batches, bodies, step);
        }
        passes.store(batches, meetings, bodies);
    }
}

/// The x and y of a solver vector, whose z is the turn.
#[inline]
pub(crate) fn linear(vector: nut_math::glam::Vec4) -> Vec2 {
    Vec2::new(vector.x, vector.y)
}
