use log::{Level, LevelFilter, Log, Metadata, Record};

use crate::platform;

/// Prints what a game without a logger would never see.
struct Printer;

/// Libraries whose messages are about their own insides. The engine reports what comes of them.
const NOISY: [&str; 8] = ["wgpu", "naga", "winit", "calloop", "sctk", "gilrs", "symphonia", "cpal"];

/// Does nothing if the game has installed a logger of its own.
pub(crate) fn install() {
    if log::set_logger(&Printer).is_ok() {
        let level = std::env::var("NUT_LOG").ok().and_then(|level| level.parse().ok());
        log::set_max_level(level.unwrap_or(LevelFilter::Info));
    }
}

impl Log for Printer {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        let is_noisy = NOISY.iter().any(|library| metadata.target().starts_with(library));
        !is_noisy || log::max_level() == LevelFilter::Trace
    }

    fn log(&self, record: &Record<'_>) {
        if self.enabled(record.metadata()) {
            let source =
                if record.target().starts_with("nut_") { "NutEngine" } else { record.target() };
            let kind = match record.level() {
                Level::Error => " error",
                Level::Warn => " warning",
                _ => "",
            };
            platform::print(record.level(), &format!("{source}{kind}: {}", record.args()));
        }
    }

    fn flush(&self) {}
}
