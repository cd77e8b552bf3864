//! From raw input to the state machine: the buffer, the combo and the approach, with the game's
//! own processors between them.

mod approach;
mod combo;
mod processor;

use nut_math::Vec2;
use serde::{Deserialize, Serialize};

use self::approach::Approach;
use self::combo::Chain;
pub use self::processor::{Processing, Processor, Slot};
use crate::combat::Field;
use crate::fighter::{State, TICK};
use crate::{Fighter, Moveset, Name};

/// How far the stick must be pushed to count as running, steering a dodge or ending an approach.
const PUSHED: f32 = 0.3;

/// What a fighter is told to do on one tick. It starts as the raw input, and each step of the
/// pipeline may change it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Command {
    /// The stick.
    pub direction: Vec2,
    /// The button that was pressed. After the buffer, the one that is waiting.
    pub button: Option<Name>,
    /// The skill to start. The combo step finds it from the button, unless it is named already.
    pub skill: Option<Name>,
    /// The button that is held.
    pub held: Option<Name>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Pipeline {
    pub input: Command,
    pub chain: Option<Chain>,
    pub approach: Option<Approach>,
    buffer: Option<Press>,
    /// Each with its memory.
    processors: Vec<(Processor, [f32; 4])>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Press {
    button: Option<Name>,
    skill: Option<Name>,
    time: u64,
}

impl Command {
    fn is_pushed(&self) -> bool {
        self.direction.length_squared() > PUSHED * PUSHED
    }

    /// Whatever a processor or the game wrote, the stick must be a stick.
    fn tidy(&mut self, field: &Field) {
        let stick = field.view.on_floor(self.direction);
        self.direction = if stick.is_finite() { stick.clamp_length_max(1.0) } else { Vec2::ZERO };
    }
}

impl Pipeline {
    pub fn link(&mut self, movesets: &[Moveset], processors: &[Processor]) {
        self.chain.iter_mut().for_each(|chain| chain.link(movesets));
        self.processors.iter_mut().for_each(|(processor, _)| processor.link(processors));
    }
}

impl Fighter {
    /// Runs the pipeline and the state machine for one tick, and gives the stick to walk by.
    pub(crate) fn think(&mut self, field: &Field) -> Vec2 {
        let mut command = std::mem::take(&mut self.pipeline.input);
        self.process(Slot::First, &mut command, field);
        self.buffer(&mut command);
        // A frozen fighter takes presses and acts on none.
        if self.step == 0 {
            return Vec2::ZERO;
        }
        self.pipeline.age_chain(self.step);
        self.advance(command.held.as_ref());
        self.process(Slot::AfterBuffer, &mut command, field);
        self.combo(&mut command);
        self.process(Slot::AfterCombo, &mut command, field);
        let aim = self.approach(&mut command, field);
        self.process(Slot::Last, &mut command, field);
        self.obey(&command, aim, field);
        command.direction
    }

    fn buffer(&mut self, command: &mut Command) {
        let pipeline = &mut self.pipeline;
        if command.button.is_some() || command.skill.is_some() {
            let (button, skill) = (command.button.clone(), command.skill.clone());
            (pipeline.buffer, pipeline.approach) = (Some(Press { button, skill, time: 0 }), None);
        } else if let Some(press) = &mut pipeline.buffer {
            press.time += self.step;
            let expiry = self.moveset.stats().buffer.as_ref();
            if expiry.is_some_and(|expiry| press.time > u64::from(expiry.ticks()) * TICK) {
                pipeline.buffer = None;
            } else {
                (command.button, command.skill) = (press.button.clone(), press.skill.clone());
            }
        }
    }

    /// `aim` is the place of the target that an approach has reached.
    fn obey(&mut self, command: &Command, aim: Option<Vec2>, field: &Field) {
        let wanted = command.skill.as_ref().and_then(|name| self.moveset.shared_timeline(name));
        let allowed = wanted.filter(|it| self.verdict(Some(&it.skill)).is_allowed);
        if let Some(timeline) = allowed.cloned() {
            let skill = &timeline.skill;
            let aims = !skill.is_dodge && (skill.range > 0.0 || self.target.is_some());
            let target = || aim.or_else(|| Some(field.target_of(self)?.position));
            let towards = if command.is_pushed() {
                Some(command.direction)
            } else {
                aims.then(target).flatten().map(|place| place - self.position())
            };
            self.turn(towards.unwrap_or_default(), field);
            let heading = (skill.is_dodge && command.is_pushed()).then_some(command.direction);
            let button = command.button.clone().or_else(|| skill.button.clone());
            self.enter(State::Skill(timeline));
            (self.progress.heading, self.progress.button) = (heading.map(Vec2::normalize), button);
            self.pipeline.buffer = None;
            return;
        }
        // A press that starts nothing even now never will, unless it is waiting for a landing.
        if (self.is_ready() && !self.is_airborne()) || self.is_defeated() {
            self.pipeline.buffer = None;
        }
        if command.is_pushed() && self.timeline().is_some() && self.can_run().is_allowed {
            self.finish_skill();
        }
        if self.is_ready() {
            self.turn(command.direction, field);
        }
    }

    fn turn(&mut self, towards: Vec2, field: &Field) {
        self.motor.facing = field.view.facing(towards).unwrap_or(self.motor.facing);
    }
}
