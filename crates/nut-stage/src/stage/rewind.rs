use std::any::type_name;

use nut_components::Entity;
use nut_math::Saved;
use nut_scene::Catalog;
use nut_timescale::History;

use super::Stage;
use super::saving::Past;
use crate::Ties;
use crate::optional::Behavior;

const DEFAULT_HISTORY_BYTES: usize = 64 << 20;

/// The history, and what it takes to turn its bytes back into a stage.
#[derive(Default)]
pub(super) struct Rewinder {
    history: Option<History>,
    /// The speed that was asked for on this tick.
    request: Option<f32>,
    /// Whether the request is that of a tick which has ended. One made since is for the next.
    is_served: bool,
    /// The part of a tick that a slow rewind has gathered so far.
    fraction: f32,
    catalog: Catalog,
    pub behaviors: Vec<&'static dyn Behavior>,
    pub exempt_resources: Vec<&'static str>,
    /// The entities that were exempt when they were despawned, each with the tick up to which the
    /// history may still hold it.
    pub exempt_gone: Vec<(Entity, u64)>,
    /// How many ticks an id must stay unused for.
    reach: u32,
}

impl Rewinder {
    pub fn begin_tick(&mut self, ticks: u64) {
        if std::mem::take(&mut self.is_served) {
            self.request = None;
        }
        self.exempt_gone.retain(|&(_, until)| ticks <= until);
    }

    pub fn copy_from(&mut self, source: &Self) {
        let Self {
            history,
            request,
            is_served,
            fraction,
            catalog,
            behaviors,
            exempt_resources,
            exempt_gone,
            reach,
        } = source;
        self.history.clone_from(history);
        self.catalog.clone_from(catalog);
        self.behaviors.clone_from(behaviors);
        self.exempt_resources.clone_from(exempt_resources);
        self.exempt_gone.clone_from(exempt_gone);
        (self.request, self.is_served) = (*request, *is_served);
        (self.fraction, self.reach) = (*fraction, *reach);
    }
}

/// Rewind: going back in time as a move in the game, while chosen entities carry on.
impl Stage {
    /// Starts a history of the last so many seconds, in at most 64 MiB.
    pub fn keep_history(&mut self, seconds: f32) {
        self.keep_history_within(seconds, DEFAULT_HISTORY_BYTES);
    }

    /// Starts a history of the last so many seconds, or as many as fit into `max_bytes`. Any
    /// earlier one is dropped, and a length of 0 keeps none.
    ///
    /// Each tick then costs a serialisation of the stage, and only what changed is stored. If one
    /// fails, or is alone too large, the history ends and the cause is logged.
    pub fn keep_history_within(&mut self, seconds: f32, max_bytes: usize) {
        let ticks = (seconds / self.dt).round() as u32;
        self.rewinder.history = (ticks > 0).then(|| History::new(max_bytes, ticks));
        // One more, for the tick that is under way when a rewind is made.
        let delay = if ticks > 0 { ticks.saturating_add(1) } else { 0 };
        (self.rewinder.request, self.rewinder.reach) = (None, delay);
        self.graph.set_reuse_delay(delay);
        self.physics.set_reuse_delay(delay);
        self.clocks.set_reuse_delay(delay);
        self.entities.set_reuse_delay(delay);
        self.crowds.set_reuse_delay(delay);
    }

    /// Makes this tick go back by `speed` ticks instead of forwards. Call it on every tick for as
    /// long as the rewind lasts; play resumes from there. At a speed of 0, or at the start of the
    /// history, the stage stands still. Without a history it does nothing. Between two ticks it
    /// applies to the next.
    ///
    /// Exempt entities, exempt resources, the camera and the screen layer carry on. Whatever else
    /// is changed in this tick is lost at its end.
    pub fn rewind(&mut self, speed: f32) {
        if self.rewinder.history.as_ref().is_some_and(|history| history.newest().is_some()) {
            (self.rewinder.request, self.rewinder.is_served) = (Some(speed.max(0.0)), false);
        }
    }

    /// Whether [`rewind`](Self::rewind) was called on this tick, and had a history to go back in.
    #[inline]
    pub fn is_rewinding(&self) -> bool {
        self.rewinder.request.is_some()
    }

    /// How many seconds can be rewound.
    pub fn history_seconds(&self) -> f32 {
        self.rewinder.history.as_ref().map_or(0.0, |history| history.depth() as f32 * self.dt)
    }

    /// The memory that the history takes. It can differ between runs, so show it but do not let
    /// the game depend on it.
    pub fn history_bytes(&self) -> usize {
        self.rewinder.history.as_ref().map_or(0, History::memory)
    }

    /// Forgets the past, as at a checkpoint, and goes on recording.
    pub fn clear_history(&mut self) {
        self.rewinder.history.iter_mut().for_each(History::clear);
        self.rewinder.request = None;
    }

    /// Sets whether an entity carries on, with its nodes, body and clock, while the rest is rewound.
    /// A rewind does not take this setting back.
    pub fn set_exempt(&mut self, entity: Entity, is_exempt: bool) {
        if let Some(ties) = self.entities.get_mut::<Ties>(entity) {
            ties.is_exempt = is_exempt;
        }
    }

    /// Lets the resource of this type carry on while the rest is rewound, as a rewind meter must.
    pub fn exempt_resource<R: Saved>(&mut self) {
        if !self.rewinder.exempt_resources.contains(&type_name::<R>()) {
            self.rewinder.exempt_resources.push(type_name::<R>());
        }
    }

    pub(crate) fn note_exempt_gone(&mut self, entity: Entity) {
        self.rewinder.exempt_gone.push((entity, self.ticks + u64::from(self.rewinder.reach)));
    }

    pub(super) fn record(&mut self) {
        if self.rewinder.history.is_none() || self.is_rewinding() {
            return;
        }
        let mut bytes = std::mem::take(&mut self.scratch.bytes);
        let written = self.write(&mut bytes);
        self.learn_behaviors();
        let Rewinder { history, catalog, fraction, .. } = &mut self.rewinder;
        *fraction = 0.0;
        catalog.learn(&self.graph);
        catalog.learn_images(self.crowds.images_mut());
        let push = |history: &mut History| history.push(&bytes).map_err(|error| error.to_string());
        if let Err(cause) = written.and_then(|()| history.as_mut().map_or(Ok(()), push)) {
            self.end_history(&cause);
        }
        self.scratch.bytes = bytes;
    }

    pub(super) fn rewind_if_asked(&mut self) {
        let Some(speed) = self.rewinder.request else { return };
        let ticks = self.rewinder.fraction + speed.min(u32::MAX as f32);
        (self.rewinder.fraction, self.rewinder.is_served) = (ticks.fract(), true);
        match self.load_past(ticks as u32) {
            Ok(past) => self.go_back_to(past),
            Err(cause) => self.end_history(&cause.to_string()),
        }
    }

    fn load_past(&mut self, ticks: u32) -> Result<Past, Box<dyn std::error::Error>> {
        let Rewinder { history, catalog, behaviors, .. } = &mut self.rewinder;
        let bytes = history.as_mut().and_then(|history| history.step_back(ticks));
        let mut past: Past = postcard::from_bytes(bytes.ok_or("it is empty")?)?;
        past.graph.link(catalog)?;
        past.physics.link(behaviors)?;
        past.entities.link(&self.entities)?;
        past.crowds.link(&self.crowds)?;
        catalog.link_images(past.crowds.images_mut())?;
        Ok(past)
    }

    fn end_history(&mut self, cause: &str) {
        log::error!("the rewind history was dropped: {cause}");
        self.keep_history(0.0);
    }
}
