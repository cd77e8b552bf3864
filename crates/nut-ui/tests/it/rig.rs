use nut_draw::{Fonts, Label, Shape};
use nut_input::{Button, Input, InputEvent, MouseButton};
use nut_math::{Rect, Vec2, vec2};
use nut_scene::{Graph, NodeId};
use nut_sound::Sound;
use nut_ui::{Menu, MenuEvent, MenuHost, MenuParts, Skin, Surface, Ui};

pub const VIEW: Vec2 = vec2(1280.0, 720.0);

/// A host, and the values `T` that its menu works on.
pub struct Game<T> {
    pub graph: Graph,
    pub input: Input,
    pub fonts: Fonts,
    pub view: Vec2,
    pub played: Vec<Sound>,
    pub data: T,
}

impl<T> MenuHost for Game<T> {
    fn menu_parts(&mut self) -> MenuParts<'_> {
        MenuParts::new(&mut self.graph, &self.input, &mut self.fonts, self.view, 1.0 / 60.0)
    }

    fn play_menu_sound(&mut self, sound: Sound) {
        self.played.push(sound);
    }
}

pub struct Rig<T> {
    pub game: Game<T>,
    pub menu: Menu,
    contents: fn(&mut Ui, &mut T),
}

impl<T> Rig<T> {
    /// A menu that has had its first tick.
    pub fn new(data: T, contents: fn(&mut Ui, &mut T)) -> Self {
        let (graph, input, fonts, played) = Default::default();
        let mut game = Game { graph, input, fonts, view: VIEW, played, data };
        Self { menu: Menu::new(&mut game), game, contents }.with(|menu| menu)
    }

    pub fn with(mut self, change: impl FnOnce(Menu) -> Menu) -> Self {
        self.menu = change(self.menu);
        self.send([]);
        self
    }

    /// Runs a tick with these events.
    pub fn send(&mut self, events: impl IntoIterator<Item = InputEvent>) -> Option<MenuEvent> {
        events.into_iter().for_each(|event| self.game.input.push(event));
        self.game.input.advance();
        self.menu.update(&mut self.game, |ui, game| (self.contents)(ui, &mut game.data))
    }

    pub fn wait(&mut self, ticks: u32) -> Vec<MenuEvent> {
        (0..ticks).filter_map(|_| self.send([])).collect()
    }

    pub fn tap(&mut self, button: impl Into<Button> + Copy) -> Option<MenuEvent> {
        self.send([InputEvent::press(button), InputEvent::release(button)])
    }

    /// What has the focus after each of these is tapped.
    pub fn walk<B: Into<Button> + Copy>(&mut self, buttons: &[B]) -> String {
        let step = |&button| {
            self.tap(button);
            self.focused().unwrap_or("nothing").to_owned()
        };
        buttons.iter().map(step).collect::<Vec<_>>().join(" ")
    }

    pub fn point(&mut self, at: Vec2) -> Option<MenuEvent> {
        self.send([InputEvent::MouseMoved(at)])
    }

    pub fn click(&mut self, at: Vec2) -> Option<MenuEvent> {
        self.point(at);
        self.tap(MouseButton::Left)
    }

    pub fn resize(&mut self, view: Vec2) {
        self.game.view = view;
        self.wait(30);
    }

    pub fn nodes<K: 'static>(&self) -> impl Iterator<Item = (NodeId, &K)> {
        let graph = &self.game.graph;
        graph.subtree(self.menu.node()).filter_map(|id| Some((id, graph.content(id)?)))
    }

    pub fn texts(&self) -> Vec<&str> {
        self.nodes::<Label>().map(|(_, it)| it.text()).filter(|it| !it.is_empty()).collect()
    }

    /// The text of the control that is drawn with the focus.
    pub fn focused(&self) -> Option<&str> {
        let is_lit = |label: &&Label| label.style.color == Skin::default().accent;
        self.nodes::<Label>().map(|(_, label)| label).find(is_lit).map(Label::text)
    }

    pub fn shows(&self, surface: Surface) -> bool {
        let Surface::Shape(paint) = surface else { return false };
        self.nodes::<Shape>().any(|(_, shape)| shape.paint.fill == paint.fill)
    }

    #[track_caller]
    pub fn label(&self, text: &str) -> (NodeId, &Label) {
        let found = self.nodes::<Label>().find(|(_, label)| label.text() == text);
        found.unwrap_or_else(|| panic!("{text:?} is not among {:?}", self.texts()))
    }

    /// Where a text is in the view.
    #[track_caller]
    pub fn area(&self, text: &str) -> Rect {
        let (id, label) = self.label(text);
        let to_view = self.game.graph.world_transform(id).unwrap();
        to_view.bounds(self.game.fonts.measure(text, &label.style))
    }

    /// Whether all of a text is inside the view and every clip rectangle.
    pub fn sees(&self, text: &str) -> bool {
        let graph = &self.game.graph;
        let clip = |id| Some(graph.world_transform(id)?.bounds(graph[id].clip_rect()?));
        let view = Rect { min: Vec2::ZERO, max: self.game.view };
        let mut frames = graph.lineage(self.label(text).0).filter_map(clip).chain([view]);
        frames.all(|frame| frame.contains_rect(self.area(text)))
    }
}

/// The buttons that have been pressed, in order.
pub type Log = Vec<&'static str>;

pub fn buttons(ui: &mut Ui, log: &mut Log, names: &[&'static str]) {
    log.extend(names.iter().filter(|name| ui.button(name)));
}

pub fn title() -> Rig<Log> {
    Rig::new(Log::new(), |ui, log| {
        ui.heading("Title");
        buttons(ui, log, &["Play", "Options", "Quit"]);
        log.extend(ui.back().then_some("back"));
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub music: f32,
    pub shake: bool,
    pub mode: usize,
    pub changes: u32,
}

pub fn options() -> Rig<Settings> {
    Rig::new(Settings { music: 0.5, shake: false, mode: 0, changes: 0 }, |ui, it| {
        ui.panel(|ui| {
            it.changes += u32::from(ui.slider("Music", &mut it.music));
            it.changes += u32::from(ui.toggle("Shake", &mut it.shake));
            it.changes += u32::from(ui.choice("Mode", &mut it.mode, &["Easy", "Normal", "Hard"]));
        });
    })
}
