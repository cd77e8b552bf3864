//! Turns notes that are written as text into a wave.

use super::instruments::Instrument;
use super::wave::Wave;
use crate::math::Dice;

/// The pitch of a note such as `D5` or `Bb3`.
pub fn pitch(note: &str) -> f32 {
    let (name, octave) = note.split_at(note.len() - 1);
    let names = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"];
    let semitone = names.iter().position(|&it| it == name).expect("a note's name") as f32;
    let octave: f32 = octave.parse().expect("a note's octave");
    440. * libm::exp2f(octave - 4. + (semitone - 9.) / 12.)
}

/// Plays words that each last one `step`: a note or a chord such as `D3+A3`, a `-` that holds it,
/// or a `.` for a rest. A `|` is only for the reader.
pub fn play(instrument: Instrument, step: f32, notes: &str) -> Wave {
    let words: Vec<_> = notes.split_whitespace().filter(|&word| word != "|").collect();
    let (mut sum, mut dice) = (Wave::default(), Dice::new(words.len() as u32));
    for (at, word) in words.iter().enumerate().filter(|(_, word)| !matches!(**word, "-" | ".")) {
        let steps = 1 + words[at + 1..].iter().take_while(|&&word| word == "-").count();
        // A player leans on the beat, and never strikes twice alike.
        let force = if at % 2 == 0 { 1. } else { 0.8 } * dice.range(0.85, 1.);
        for note in word.split('+') {
            sum = sum.with(at as f32 * step, force, instrument(pitch(note), steps as f32 * step));
        }
    }
    sum
}
