//! The tunes. Each loops without a seam, and leaves room for the effects.

use super::instruments::{bass, bell, flute, koto, reeds, taiko, wood};
use super::score::play;
use super::wave::Wave;

pub fn all() -> Vec<(&'static str, Wave)> {
    vec![("title", title()), ("level", level())]
}

/// Eight slow bars in the hirajoshi scale: D, E, F, A and B flat.
fn title() -> Wave {
    let eighth = 30. / 72.;
    let melody = "
        A4 - - - D5 - E5 -  | F5 - - E5 D5 - - - | D5 - F5 - A5 - - - | Bb5 - A5 F5 E5 - - . |
        D5 - - - Bb4 - D5 E5 | F5 - E5 D5 A4 - - - | Bb4 - D5 - F5 - E5 D5 | E5 - - - - - . .";
    let strings = "
        D3 A3 D4 E4 F4 . A3 D4    | D3 A3 D4 F4 A4 . E4 .   | Bb2 F3 Bb3 D4 F4 . A3 D4 |
        Bb2 F3 A3 D4 E4 . D4 .    | Bb2 D3 A3 Bb3 D4 . A3 Bb3 | F3 A3 D4 E4 F4 . D4 A3 |
        Bb2 F3 Bb3 D4 A4 . F4 D4 | A2 E3 A3 D4 E4 A4 E4 A3";
    let chords = "D2+A2+F3 - | Bb2+F3+D4 - | G2+D3+Bb3 | F2+D3+A3 | Bb2+F3+D4 | A2+E3+A3";
    Wave::default()
        .with(0., 0.42, play(flute, eighth, melody))
        .with(0., 0.5, play(koto, eighth, strings))
        .with(0., 0.09, play(reeds, 8. * eighth, chords))
        .with(0., 0.1, play(bell, 2. * eighth, ". . . . . . . A5 . . . . . . . D6"))
        .with(0., 0.1, play(bell, eighth, &format!("{} E6 A5", ". ".repeat(62))))
        .in_hall(2.8, 0.6)
        .looped(64. * eighth)
        .with_peak(0.36)
}

/// Sixteen brisk bars in the scale of folk songs: D, F, G, A and C. The flute answers the koto.
fn level() -> Wave {
    let eighth = 30. / 135.;
    let call = "
        D5 . A4 C5 D5 . F5 D5 | C5 A4 G4 A4 . . F4 G4 | F4 . D4 F4 G4 . A4 C5 | G4 . . F4 G4 A4 C5 . |
        D5 . A4 C5 D5 . F5 G5 | A5 G5 F5 D5 . . C5 D5 | F5 . D5 C5 A4 . G4 F4 | G4 A4 C5 . A4 . . .";
    let answer = "
        F5 - - - G5 - A5 - | G5 - - F5 G5 - C5 - | D5 - F5 - A5 - C6 A5 | A5 - - - - . G5 A5 |
        D6 - - C6 A5 - F5 - | G5 - A5 G5 F5 - C5 - | D5 - F5 G5 F5 - D5 C5 | A4 - - - C5 - - .";
    let ripples = "
        F3 D4 F4 D4 A4 D4 F4 D4 | G3 C4 G4 C4 A4 C4 G4 C4 | A3 D4 F4 D4 A4 D4 F4 D4 |
        A3 C4 F4 C4 A4 C4 F4 C4 | F3 D4 F4 D4 A4 D4 F4 D4 | G3 C4 G4 C4 A4 C4 G4 C4 |
        G3 D4 G4 D4 F4 D4 G4 D4 | A3 D4 G4 D4 A3 C4 G4 A4";
    let roots = "D2 D2 Bb1 C2 D2 D2 Bb1 A1 Bb1 C2 D2 F2 Bb1 C2 G2 A1".split(' ');
    let riff: String = roots.map(|root| format!("{root} - - {root} - . {root} - ")).collect();
    let chords = "D3+A3 - | Bb2+F3 | C3+G3 | D3+A3 - | Bb2+F3 | A2+G3";
    let drums = "G2 . . G2 . . G2 . | ".repeat(3) + "G2 . . G2 . C3 C3 G2 | ";
    Wave::default()
        .with(0., 0.62, play(koto, eighth, call))
        .with(0., 0.08, play(reeds, 8. * eighth, chords))
        .with(64. * eighth, 0.36, play(flute, eighth, answer))
        .with(64. * eighth, 0.3, play(koto, eighth, ripples))
        .with(0., 0.13, play(wood, eighth, &". . A5 . . . A5 D6 ".repeat(16)))
        .in_hall(1.6, 0.45)
        .with(0., 0.3, play(bass, eighth, &riff))
        .with(0., 0.36, play(taiko, eighth, &drums.repeat(4)))
        .looped(128. * eighth)
        .with_peak(0.38)
}
