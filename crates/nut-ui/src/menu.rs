use nut_math::Vec2;
use nut_scene::{Graph, NodeId};

use crate::layout::Layout;
use crate::paint::Nodes;
use crate::state::{Mode, Outcome, State, Target};
use crate::widget::Widgets;
use crate::{Anchor, MenuEvent, MenuHost, MenuParts, Skin, Ui, paint};

/// A menu or a HUD on the screen of a graph.
///
/// The game says on every tick what it holds, and the menu changes only those of its nodes that
/// differ. Its focus and all else that it remembers lie in the graph, and are saved with that.
#[derive(Clone, Debug)]
pub struct Menu {
    root: NodeId,
    skin: Skin,
    anchor: (Anchor, f32),
    input_delay: f32,
    // The rest is filled anew on every tick, and kept for its memory.
    state: State,
    widgets: Widgets,
    targets: Vec<Target>,
    nodes: Vec<NodeId>,
}

impl Menu {
    /// An empty menu in the middle of the view, with the default skin.
    pub fn new(host: &mut impl MenuHost) -> Self {
        Self {
            root: host.menu_parts().graph.add_to_screen(State::default()),
            skin: Skin::default(),
            anchor: (Anchor::Center, 0.0),
            input_delay: 0.0,
            state: State::default(),
            widgets: Widgets::default(),
            targets: Vec::new(),
            nodes: Vec::new(),
        }
    }

    /// The same menu in another part of the view, `margin` units from the edges there. Its labels
    /// are aligned to the same side.
    #[must_use]
    pub fn with_anchor(self, anchor: Anchor, margin: f32) -> Self {
        Self { anchor: (anchor, margin), ..self }
    }

    /// The same menu with another skin.
    #[must_use]
    pub fn with_skin(self, skin: Skin) -> Self {
        Self { skin, ..self }
    }

    /// The same menu, which ignores the player for the first seconds that it is shown. A player
    /// who was mashing a button when the fight ended then sees the result.
    #[must_use]
    pub fn with_input_delay(self, seconds: f32) -> Self {
        Self { input_delay: seconds, ..self }
    }

    /// Its skin, to change while it is shown.
    pub fn skin_mut(&mut self) -> &mut Skin {
        &mut self.skin
    }

    /// The node that holds it all. It is yours to move, fade, sort, hide or remove, but its
    /// children are the menu's. A hidden menu ignores the player.
    pub fn node(&self) -> NodeId {
        self.root
    }

    /// Whether a binding waits for a button, which the game should then not act on. Ask before
    /// [`update`](Self::update), which ends the wait when the button comes.
    pub fn is_listening(&self, host: &mut impl MenuHost) -> bool {
        let state = host.menu_parts().graph.content::<State>(self.root);
        state.is_some_and(|state| matches!(state.mode, Mode::Listening { .. }))
    }

    /// Runs a tick: reads the player's input, has `contents` say what the menu holds, and shows
    /// that. `contents` is handed the host back, so that it can act on a button at once.
    ///
    /// Returns what the player did. If the menu's [`node`](Self::node) is gone, it makes a new one.
    pub fn update<H: MenuHost>(
        &mut self,
        host: &mut H,
        contents: impl FnOnce(&mut Ui<'_>, &mut H),
    ) -> Option<MenuEvent> {
        let outcome = self.read(host.menu_parts());
        let (preferred, event) =
            Ui::declare(&mut self.widgets, outcome, self.state.focus, |ui| contents(ui, host));
        self.show(host.menu_parts(), preferred);
        if let Some(sound) = event.and_then(|event| self.skin.sound(event)) {
            host.play_menu_sound(sound);
        }
        event
    }

    fn read(&mut self, MenuParts { graph, input, dt, .. }: MenuParts<'_>) -> Outcome {
        // After a restore to a time before the menu, its id may be another node's.
        if graph.content::<State>(self.root).is_none() {
            self.root = graph.add_to_screen(State::default());
        }
        self.state.copy_from(graph.content(self.root).unwrap_or(&State::default()));
        let is_shown = graph.is_shown(self.root);
        if !is_shown || self.state.waited < self.input_delay {
            self.state.waited = if is_shown { self.state.waited + dt } else { 0.0 };
            self.state.let_go();
            return Outcome::default();
        }
        let pointer = self.to_menu(graph, input.mouse_position());
        self.state.read(input, pointer.unwrap_or(Vec2::MIN), dt)
    }

    fn to_menu(&self, graph: &Graph, point: Vec2) -> Option<Vec2> {
        let body = graph.children(self.root).next()?;
        Some(graph.world_transform(body)?.inverse()?.point(point))
    }

    fn show(&mut self, parts: MenuParts<'_>, preferred: Option<usize>) {
        let MenuParts { graph, fonts, view_size, .. } = parts;
        // One of its own buttons may have removed it.
        let Some(stored) = graph.content::<State>(self.root) else { return };
        let layout = Layout::new(&mut self.widgets, &self.skin, self.anchor, view_size, fonts);
        self.targets.clear();
        self.targets.extend(layout.targets(&self.widgets));
        self.state.adopt(&mut self.targets, layout.window, preferred);

        if *stored != self.state
            && let Some(stored) = graph.content_mut::<State>(self.root)
        {
            stored.copy_from(&self.state);
        }
        let root = Nodes::under(graph, self.root, &mut self.nodes);
        paint::menu(root, &self.widgets, &layout, &self.skin, &self.state);
    }
}
