use nut_components::Entity;
use nut_scene::ClipEvent;

/// The events that entities raised on this tick, by entity and then in order.
#[derive(Default)]
pub(super) struct ClipEvents {
    /// Each with its number, since a stable sort would allocate.
    events: Vec<(Entity, usize, ClipEvent)>,
    /// How many the scene has read.
    read: usize,
}

impl ClipEvents {
    pub fn push(&mut self, entity: Entity, event: ClipEvent) {
        self.events.push((entity, self.events.len(), event));
    }

    pub fn sort(&mut self) {
        self.events.sort_unstable_by_key(|&(entity, number, _)| (entity, number));
    }

    pub fn of(&self, entity: Entity) -> impl Iterator<Item = &ClipEvent> {
        let first = self.events.partition_point(|(owner, ..)| *owner < entity);
        self.events[first..].iter().take_while(move |it| it.0 == entity).map(|it| &it.2)
    }

    pub fn read_next(&mut self) -> Option<(Entity, ClipEvent)> {
        let (entity, _, event) = self.events.get(self.read)?;
        self.read += 1;
        Some((*entity, event.clone()))
    }

    pub fn clear(&mut self) {
        self.events.clear();
        self.read = 0;
    }

    pub fn copy_from(&mut self, source: &Self) {
        self.events.clone_from(&source.events);
        self.read = source.read;
    }
}
