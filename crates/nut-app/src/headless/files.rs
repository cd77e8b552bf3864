use nut_assets::Reloaded;
use nut_save::Saves;

use super::Headless;

impl Headless {
    /// The game's saves, which are in memory unless [`App::with_saves`](crate::App::with_saves)
    /// gave it others.
    pub fn saves(&mut self) -> &mut Saves {
        &mut self.game.host.cx.saves
    }

    /// Loads every changed file again at once, as a game in a window soon would by itself. Like
    /// that, it does nothing while input is being recorded or replayed.
    pub fn reload(&mut self) -> Reloaded {
        self.game.reload_with(nut_assets::Assets::reload)
    }
}
