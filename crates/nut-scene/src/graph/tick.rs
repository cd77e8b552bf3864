use super::{Graph, State, mark};
use crate::content::{Advanced, Content, Step};
use crate::node::{Changes, Motion};
use crate::{Camera, ClipEvent, NodeId};

/// The graph's part in a tick. A stage makes these calls for you.
impl Graph {
    /// Starts a tick of `dt` seconds: erases the last one's draw calls and events, and advances
    /// animations and nodes of your own kinds.
    pub fn begin_tick(&mut self, dt: f32, camera: &mut Camera) {
        self.begin_tick_with(dt, |_, _| dt, camera);
    }

    /// Like [`begin_tick`](Self::begin_tick), where each node has a clock of its own.
    #[doc(hidden)]
    pub fn begin_tick_with(
        &mut self,
        unscaled_dt: f32,
        dt_of: impl Fn(&Self, NodeId) -> f32,
        camera: &mut Camera,
    ) {
        self.come_to_rest(camera);
        self.view.is_at_rest = false;
        camera.begin_tick(unscaled_dt);
        let State { ids, nodes, active, events, .. } = &mut self.state;
        self.sketches.clear(|slot| {
            if ids.at(slot).is_some() {
                mark(nodes, &mut self.changed, slot, Changes::CONTENT);
            }
        });
        events.clear();
        ids.tick();
        active.retain(|&id| ids.contains(id));
        self.for_each_active(|graph, node| {
            // One that ended on this tick may have taken this one with it.
            graph.slot(node)?;
            graph.advance(Step { node, dt: dt_of(graph, node), unscaled_dt })
        });
        self.advance_flows(dt_of);
    }

    /// Ends a tick: puts attachments on their sockets, the camera on its target, and parallax
    /// nodes where the camera then needs them.
    pub fn end_tick(&mut self, camera: &mut Camera) {
        self.for_each_active(Self::place_attachment);
        camera.catch_up(self);
        self.for_each_active(|graph, id| graph.place_parallax(id, camera));
        self.for_each_active(Self::place_builtin);
    }

    /// Makes frames show the graph and the camera as they are, and no longer on their way here
    /// from the tick before. Call it when a scene stops ticking.
    #[doc(hidden)]
    pub fn come_to_rest(&mut self, camera: &mut Camera) {
        (self.tick, self.touched) = (self.tick % Motion::LAST_TICK + 1, 0);
        self.view.is_at_rest = true;
        camera.begin_tick(0.0);
    }

    /// Takes the next of the events that animations raised at the start of this tick.
    ///
    /// The graph is not borrowed in between, so a handler may change clips and remove nodes. What
    /// is not taken is dropped at the next tick, and so are the events of a removed node.
    pub fn next_clip_event(&mut self) -> Option<ClipEvent> {
        let State { ids, events, .. } = &mut self.state;
        std::iter::from_fn(|| events.pop_front()).find(|event| ids.contains(event.node))
    }

    /// The events that have not been taken yet.
    pub fn clip_events(&self) -> impl Iterator<Item = &ClipEvent> {
        self.state.events.iter().filter(|event| self.contains(event.node))
    }

    fn for_each_active(&mut self, mut visit: impl FnMut(&mut Self, NodeId) -> Option<()>) {
        for index in 0..self.state.active.len() {
            visit(self, self.state.active[index]);
        }
    }

    fn advance(&mut self, step: Step) -> Option<()> {
        let Step { node: id, dt, .. } = step;
        let State { nodes, contents, events, .. } = &mut self.state;
        let looks_different = match &mut contents[id.index()] {
            Content::Animation(animation) if animation.is_spent() => {
                return self.remove(id).then_some(());
            }
            Content::Animation(animation) => animation.advance(dt, id, events),
            Content::Custom(custom) => {
                custom.get_mut().map(|(kind, calls)| (calls.update)(kind, dt))?
            }
            other => match other.builtin_mut()?.advance(step) {
                Advanced::Over => return self.remove(id).then_some(()),
                advanced => advanced == Advanced::Changed,
            },
        };
        looks_different.then(|| mark(nodes, &mut self.changed, id.index(), Changes::CONTENT))
    }

    fn place_builtin(&mut self, id: NodeId) -> Option<()> {
        self.state.contents[self.slot(id)?].builtin()?;
        // On a render target, what lies above the target's node does not count.
        let lineage = || self.state.drawn_lineage(id.index());
        let outwards = lineage().map(|slot| self.state.nodes[slot].transform());
        let to_world = outwards.reduce(|inner, outer| outer * inner)?;
        // An attachment jumps with every frame of its animation, and a sword's trail must not break.
        let has_jumped = lineage().any(|slot| {
            let is_attachment = matches!(self.state.contents[slot], Content::Attachment(_));
            let motion = self.state.nodes[slot].motion;
            !is_attachment && motion.has_jumped_on(self.tick)
        });
        let State { nodes, contents, .. } = &mut self.state;
        let looks_different = contents[id.index()].builtin_mut()?.place(&to_world, has_jumped);
        looks_different.then(|| mark(nodes, &mut self.changed, id.index(), Changes::CONTENT))
    }

    fn place_attachment(&mut self, id: NodeId) -> Option<()> {
        let Content::Attachment(attachment) = &self.state.contents[self.slot(id)?] else {
            return None;
        };
        let sprite = self.state.contents[self.state.tree.parent(id.index())?].sprite()?;
        let (position, rotation) = attachment.place_on(&sprite)?;
        let rotation = rotation.unwrap_or(self[id].rotation());
        if (position, rotation) != (self[id].position(), self[id].rotation()) {
            // Frames change at a stroke, so what they carry must too.
            self[id].teleport(position).set_rotation(rotation);
        }
        Some(())
    }

    fn place_parallax(&mut self, id: NodeId, camera: &Camera) -> Option<()> {
        let Content::Parallax(parallax) = self.state.contents[self.slot(id)?] else { return None };
        let position = parallax.position(camera.position);
        (position != self[id].position()).then(|| {
            self[id].set_position(position);
        })
    }
}
