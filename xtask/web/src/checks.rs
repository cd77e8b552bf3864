//! What `cargo xtask web --test` checks, on each graphics API.

mod page;
mod replays;

use std::path::{Path, PathBuf};

use crate::chromium::Chromium;
use crate::player::Player;
use crate::{Result, host};

struct Api {
    name: &'static str,
    /// As the engine logs it.
    backend: &'static str,
    flags: &'static [&'static str],
    density: u32,
}

/// Without its flags Chromium has `navigator.gpu` but no adapter, so the engine has to fall back.
const APIS: [Api; 2] = [
    Api { name: "webgl2", backend: "(Gl)", flags: &[], density: 2 },
    Api {
        name: "webgpu",
        backend: "(BrowserWebGpu)",
        flags: &[
            "--enable-unsafe-webgpu",
            "--use-webgpu-adapter=swiftshader",
            "--enable-features=Vulkan",
            "--use-vulkan=swiftshader",
        ],
        density: 1,
    },
];

/// Returns what it has seen.
type Check = fn(&mut Trial<'_>) -> Result<String>;

const CHECKS: [(&str, Check); 6] = [
    ("brawler", replays::brawler),
    ("crowd", replays::crowd),
    ("frame", page::frame),
    ("sound", page::sound),
    ("saves", page::saves),
    ("errors", page::errors),
];

/// One check on one API.
struct Trial<'a> {
    player: &'a mut Player,
    api: &'a Api,
    /// The start of the paths of its files.
    stem: PathBuf,
}

/// Runs the checks whose name contains `filter`, and leaves their pictures in `folder`.
pub fn run(zip: &Path, folder: &Path, filter: &str) -> Result {
    let host = host::serve(zip)?;
    let (mut passed, mut failed) = (0, 0);
    for api in &APIS {
        let checks = CHECKS.map(|(name, check)| (format!("{}-{name}", api.name), check));
        for (name, check) in checks.into_iter().filter(|(name, _)| name.contains(filter)) {
            // A browser of its own has no saves, and has seen no gesture.
            let density = format!("--force-device-scale-factor={}", api.density);
            let stem = folder.join(&name);
            let browser =
                Chromium::start(&[api.flags, &[&density]].concat(), &stem.with_extension("log"))?;
            let mut player = Player { browser, host: host.clone(), density: api.density };
            match check(&mut Trial { player: &mut player, api, stem }) {
                Ok(seen) => {
                    println!("ok      {name}: {seen}");
                    passed += 1;
                }
                Err(error) => {
                    println!("FAILED  {name}: {error}");
                    player.complaints().iter().take(5).for_each(|it| println!("        {it}"));
                    failed += 1;
                }
            }
        }
    }
    println!("{passed} passed and {failed} failed. The pictures are in {}", folder.display());
    ensure(passed + failed > 0, format!("no check has {filter:?} in its name"))?;
    ensure(failed == 0, "a check in the browser failed")
}

impl Trial<'_> {
    /// Starts a demo, which must be drawn with this trial's API.
    fn start(&mut self, arguments: &str) -> Result {
        self.player.visit(&format!("{}?{arguments}", host::WHOLE))?;
        self.player.wait(5)?;
        let message = self.player.message()?;
        ensure(message.is_empty(), format!("the page says {message:?}"))?;
        let adapter = self.player.logged("NutEngine: drawing with ")?;
        ensure(adapter.ends_with(self.api.backend), format!("it is drawn with {adapter}"))
    }

    fn ensure_no_complaints(&self) -> Result {
        ensure(self.player.complaints().is_empty(), "there are errors on the console")
    }

    fn file(&self, ending: &str) -> PathBuf {
        self.stem.with_extension(ending)
    }
}

fn ensure(holds: bool, otherwise: impl Into<String>) -> Result {
    if holds { Ok(()) } else { Err(otherwise.into().into()) }
}
