use nut_math::Vec2;
use serde::{Deserialize, Serialize};

use super::Command;
use crate::combat::Field;
use crate::{Fighter, Name};

/// Where in the pipeline a [`Processor`] runs. Those in one slot run in the order of adding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Slot {
    /// On the raw input, before the buffer. Only this slot runs while the fighter is frozen.
    First,
    /// Between the buffer and the combo.
    AfterBuffer,
    /// Between the combo and the approach.
    AfterCombo,
    /// On the final command, before the state machine.
    Last,
}

/// A game's own step in a fighter's input pipeline. It is saved as its name.
///
/// ```
/// # use nut_combat::{Processor, Slot};
/// let confusion = Processor::new("confusion", Slot::First, |command, cx| {
///     if cx.fighter.has_buff("confused") {
///         command.direction = -command.direction;
///     }
/// });
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Processor {
    name: Name,
    slot: Slot,
    #[serde(skip)]
    run: Option<fn(&mut Command, &mut Processing<'_>)>,
}

/// What a [`Processor`] works with.
pub struct Processing<'a> {
    /// The fighter that the command is for.
    pub fighter: &'a Fighter,
    /// The seconds that pass on its clock in this tick.
    pub dt: f32,
    /// The processor's own numbers for this fighter, such as a charge. They start at 0, and are
    /// saved with the fighter.
    pub memory: [f32; 4],
    field: &'a Field,
}

impl Processing<'_> {
    /// The place of the fighter's target, if one is in sight.
    pub fn target_position(&self) -> Option<Vec2> {
        self.field.target_of(self.fighter).map(|target| target.position)
    }
}

impl Processor {
    /// A step with a name that no other has.
    pub fn new(name: &'static str, slot: Slot, run: fn(&mut Command, &mut Processing<'_>)) -> Self {
        Self { name: name.into(), slot, run: Some(run) }
    }

    /// Its name.
    pub fn name(&self) -> &Name {
        &self.name
    }

    pub(super) fn link(&mut self, known: &[Self]) {
        self.run = self.run.or_else(|| known.iter().find(|it| it.name == self.name)?.run);
    }
}

/// The game's own steps in the input pipeline.
impl Fighter {
    /// Adds a step, in place of any of that name.
    pub fn add_processor(&mut self, processor: Processor) {
        self.remove_processor(&processor.name);
        self.pipeline.processors.push((processor, [0.0; 4]));
    }

    /// Removes a step. Returns whether it had it.
    pub fn remove_processor(&mut self, name: &str) -> bool {
        self.pipeline.processors.extract_if(.., |(it, _)| it.name == name).count() > 0
    }

    /// Its steps, in the order of adding.
    pub fn processors(&self) -> impl Iterator<Item = &Processor> {
        self.pipeline.processors.iter().map(|(processor, _)| processor)
    }

    #[inline]
    pub(super) fn process(&mut self, slot: Slot, command: &mut Command, field: &Field) {
        for index in 0..self.pipeline.processors.len() {
            let (processor, memory) = &self.pipeline.processors[index];
            if let Some(run) = processor.run.filter(|_| processor.slot == slot) {
                let mut cx = Processing { fighter: self, dt: self.dt, memory: *memory, field };
                run(command, &mut cx);
                self.pipeline.processors[index].1 = cx.memory;
            }
        }
        if command.direction != Vec2::ZERO {
            command.tidy(field);
        }
    }
}

impl std::fmt::Debug for Processing<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Processing")
            .field("fighter", &self.fighter)
            .field("dt", &self.dt)
            .field("memory", &self.memory)
            .finish_non_exhaustive()
    }
}
