use nut_draw::Fonts;
use nut_input::Input;
use nut_math::Vec2;
use nut_scene::Graph;
use nut_sound::Sound;

/// Lends a menu what it works with. The engine's `Context` is one, and so is [`MenuParts`].
pub trait MenuHost {
    /// The parts, as this tick sees them.
    fn menu_parts(&mut self) -> MenuParts<'_>;

    /// Plays one of the [skin](crate::Skin::with_sounds)'s sounds. A host is silent by default.
    fn play_menu_sound(&mut self, _sound: Sound) {}
}

/// What a menu borrows from its [`MenuHost`].
#[non_exhaustive]
pub struct MenuParts<'a> {
    /// Where its nodes go.
    pub graph: &'a mut Graph,
    /// What the player does.
    pub input: &'a Input,
    /// For measuring text.
    pub fonts: &'a mut Fonts,
    /// The size of the view, in the units of the mouse.
    pub view_size: Vec2,
    /// The length of a tick in seconds, on the unscaled clock.
    pub dt: f32,
}

impl<'a> MenuParts<'a> {
    /// Gathers the parts.
    pub fn new(
        graph: &'a mut Graph,
        input: &'a Input,
        fonts: &'a mut Fonts,
        view_size: Vec2,
        dt: f32,
    ) -> Self {
        Self { graph, input, fonts, view_size, dt }
    }
}

impl MenuHost for MenuParts<'_> {
    fn menu_parts(&mut self) -> MenuParts<'_> {
        MenuParts::new(self.graph, self.input, self.fonts, self.view_size, self.dt)
    }
}

impl std::fmt::Debug for MenuParts<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("MenuParts")
            .field("view_size", &self.view_size)
            .field("dt", &self.dt)
            .finish_non_exhaustive()
    }
}
