//! Runs a demo in a window, or without one.

use std::path::{Path, PathBuf};

use nut_engine::app::NoDisplayError;
use nut_engine::prelude::*;

use crate::Options;

const DEFAULT_FRAMES: u32 = 120;

/// A demo's parts.
pub(crate) struct Launch<Setup> {
    pub app: fn() -> App,
    pub setup: Setup,
    /// Presses keys before each tick of a headless run.
    pub script: fn(&mut Headless),
}

impl<S: Scene, Setup: Fn(&mut Context) -> Result<S>> Launch<Setup> {
    pub fn run(&self, options: &Options) -> Result<()> {
        let hash = if options.headless || options.frames.is_some() || options.screenshot.is_some() {
            self.run_headless(options, options.screenshot.as_deref())?
        } else {
            match self.app(options).run_and_hash(&self.setup) {
                Err(error) if error.downcast_ref::<NoDisplayError>().is_some() => {
                    println!("There is no display, so the demo plays itself off-screen.");
                    self.run_headless(options, Some(&picture_beside_program(&options.name)?))?
                }
                result => result?,
            }
        };
        if options.hash {
            println!("{hash:016x}");
        }
        Ok(())
    }

    fn run_headless(&self, options: &Options, screenshot: Option<&Path>) -> Result<u64> {
        let mut game = self.app(options).headless(&self.setup)?;
        if options.replay.is_some() {
            while game.is_replaying() && options.frames.is_none_or(|it| game.ticks() < it.into()) {
                game.run(1)?;
            }
        } else {
            for left in (0..options.frames.unwrap_or(DEFAULT_FRAMES)).rev() {
                // So that a HUD can tell what a frame costs. That would change the hash.
                if left == 0 && screenshot.is_some() && !options.hash {
                    game.draw()?;
                }
                (self.script)(&mut game);
                game.run(1)?;
            }
        }
        if let Some(file) = screenshot {
            game.screenshot()?.save_png(file)?;
            println!("The picture is in {}", file.display());
        }
        game.quit()?;
        Ok(game.hash())
    }

    fn app(&self, options: &Options) -> App {
        let app = options.record.iter().fold((self.app)(), App::with_recording);
        options.replay.iter().fold(app, App::with_replay)
    }
}

fn picture_beside_program(demo: &str) -> Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name(format!("{demo}.png")))
}
