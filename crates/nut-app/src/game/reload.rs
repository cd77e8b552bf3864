use nut_assets::{Assets, Reloaded};

use super::Game;

impl Game {
    /// Runs once a frame, before its ticks.
    pub(crate) fn reload_changed_files(&mut self) {
        self.reload_with(Assets::poll);
    }

    /// Has `reload` load what has changed, and brings every stage up to date with it.
    pub(crate) fn reload_with(&mut self, reload: fn(&mut Assets) -> Reloaded) -> Reloaded {
        let reloaded = self.reload_files(reload);
        self.teach_models();
        reloaded
    }

    /// A stage needs a model even before its first member, if a rewind has left only the name.
    pub(crate) fn teach_models(&mut self) {
        #[cfg(feature = "vat")]
        for visual in self.host.cx.assets.models() {
            self.stack.iter_mut().for_each(|entry| entry.stage.reload_model(visual));
        }
    }

    fn reload_files(&mut self, reload: fn(&mut Assets) -> Reloaded) -> Reloaded {
        // A recording holds input alone, so it could not repeat a change of files.
        if self.tape.is_rolling() {
            return Reloaded::default();
        }
        let assets = &mut self.host.cx.assets;
        let reloaded = reload(assets);
        if !reloaded.names.is_empty() {
            for stage in self.stack.iter_mut().map(|entry| &mut entry.stage) {
                #[cfg(feature = "tiled")]
                for map in reloaded.names.iter().filter_map(|name| assets.loaded_map(name)) {
                    stage.reload_map(map);
                }
                #[cfg(feature = "combat")]
                for skills in reloaded.names.iter().filter_map(|name| assets.loaded_skills(name)) {
                    if let Err(error) = stage.reload_skills(skills) {
                        log::error!("{error}\nThe old version stays in use.");
                    }
                }
                // The past was made with the old files.
                stage.clear_history();
            }
        }
        reloaded
    }
}
