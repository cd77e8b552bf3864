//! Synthesises the demos' sounds. Times are seconds, pitches are hertz, and all is mono.

mod effects;
mod encode;
mod instruments;
mod music;
mod score;
#[cfg(test)]
mod tests;
mod wave;

/// Each file's path below the assets folder, and its bytes.
pub fn files() -> Vec<(String, Vec<u8>)> {
    let effects = effects::all().into_iter().map(|(name, wave)| (name, "wav", encode::wav(&wave)));
    let tunes = music::all().into_iter().map(|(name, wave)| (name, "flac", encode::flac(&wave)));
    effects
        .chain(tunes)
        .map(|(name, kind, bytes)| (format!("sounds/{name}.{kind}"), bytes))
        .collect()
}
