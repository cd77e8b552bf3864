//! The sound effects. Those with a pitch are in D, as the tunes are.

use super::instruments::{bell, flute, koto, ringing, taiko, wood};
use super::score::{pitch, play};
use super::wave::{Wave, glide, samples_in};

/// Their peaks balance them, so that a game plays each at full volume.
pub fn all() -> Vec<(&'static str, Wave)> {
    let effects = [
        ("jump", 0.3, jump()),
        ("land", 0.4, thud(0.16, 75.).with(0., 0.5, scuff(0.14, 700.))),
        ("step", 0.14, scuff(0.07, 900.).with(0., 0.5, thud(0.06, 130.))),
        ("slide", 0.28, Wave::noise(0.42, 0.9, glide(2400., 600., 0.14)).faded(0.03, 0.34)),
        ("coin", 0.3, play(chime, 0.07, "A5 D6")),
        ("shoot", 0.3, shoot()),
        ("slash", 0.42, slash()),
        ("hit_light", 0.55, thud(0.14, 140.).with(0., 1.2, scuff(0.1, 1800.)).driven(1.5)),
        ("hit_heavy", 0.75, hit_heavy()),
        ("block", 0.5, block()),
        ("hurt", 0.45, hurt()),
        ("defeat", 0.55, defeat()),
        ("whoosh", 0.36, swing(0.36, 300., 1200.)),
        ("splash", 0.42, splash()),
        ("checkpoint", 0.36, play(chime, 0.09, "D5 G5 A5 D6").in_hall(0.5, 0.5)),
        ("win", 0.5, win()),
        ("menu_move", 0.2, wood(pitch("A5"), 0.)),
        ("menu_confirm", 0.28, play(pluck, 0.06, "D5 A5")),
        ("menu_back", 0.24, play(pluck, 0.06, "A4 D4")),
    ];
    effects.map(|(name, peak, wave)| (name, wave.with_peak(peak))).into()
}

fn thud(seconds: f32, pitch: f32) -> Wave {
    Wave::tone(seconds, &[1., 0.2], glide(2.5 * pitch, pitch, seconds / 14.)).struck(seconds / 6.)
}

fn scuff(seconds: f32, pitch: f32) -> Wave {
    Wave::noise(seconds, 0.7, glide(pitch, pitch / 2., seconds / 3.)).struck(seconds / 6.)
}

/// Air that something sweeps through, which is highest and loudest as it passes.
fn swing(seconds: f32, low: f32, high: f32) -> Wave {
    let arch = |time: f32| 4. * time / seconds * (1. - time / seconds);
    let air = Wave::noise(seconds, 2., |time| low + (high - low) * arch(time));
    air.faded(0.35 * seconds, 0.65 * seconds)
}

fn chime(pitch: f32, _: f32) -> Wave {
    cut(bell(pitch, 0.), 0.4)
}

fn pluck(pitch: f32, _: f32) -> Wave {
    cut(koto(pitch, 0.), 0.25)
}

/// Damps what would ring on.
fn cut(mut wave: Wave, seconds: f32) -> Wave {
    wave.0.truncate(samples_in(seconds));
    wave.faded(0.001, 0.9 * seconds)
}

fn jump() -> Wave {
    let spring = Wave::tone(0.17, &[1., 0.2, 0.08], glide(220., 640., 0.06)).faded(0.008, 0.15);
    spring.with(0., 0.7, swing(0.15, 600., 1800.))
}

fn shoot() -> Wave {
    let zip = Wave::tone(0.18, &[1., 0.15], glide(2100., 600., 0.04)).struck(0.035);
    zip.with(0., 0.9, Wave::noise(0.18, 3., glide(4200., 1500., 0.05)).struck(0.04))
}

fn slash() -> Wave {
    let blade = ringing(0.22, 2350., [[1., 1., 0.05], [1.41, 0.7, 0.04], [1.93, 0.5, 0.03]]);
    swing(0.16, 900., 3800.).with(0.05, 0.08, blade)
}

fn hit_heavy() -> Wave {
    let crack = scuff(0.09, 2400.).with(0.01, 1., scuff(0.35, 600.));
    thud(0.42, 58.).with(0., 0.9, crack).driven(2.4)
}

fn block() -> Wave {
    let steel = [[1., 1., 0.06], [1.58, 0.8, 0.05], [2.43, 0.7, 0.04], [3.71, 0.5, 0.025]];
    ringing(0.36, 1040., steel).with(0., 2., scuff(0.05, 3600.)).with(0., 0.8, thud(0.08, 190.))
}

fn hurt() -> Wave {
    let cry = |detune: f32| {
        Wave::tone(0.28, &[1., 0.5, 0.4, 0.2, 0.15], glide(460. * detune, 140., 0.09)).struck(0.08)
    };
    cry(1.).with(0., 0.7, cry(1.07)).with(0., 1.5, scuff(0.12, 1400.))
}

fn defeat() -> Wave {
    let smoke = Wave::noise(0.5, 1., glide(2200., 250., 0.1)).struck(0.1);
    taiko(pitch("D2"), 0.).with(0., 0.8, smoke).with(0.04, 0.4, play(pluck, 0.08, "A4 F4 D4 A3"))
}

fn splash() -> Wave {
    let spray = Wave::noise(0.55, 0.7, glide(900., 2800., 0.1)).struck(0.11);
    let bubbles = [(0., 180.), (0.12, 420.), (0.2, 610.), (0.31, 500.)];
    bubbles.into_iter().fold(spray, |sum, (start, pitch)| {
        let bubble = Wave::tone(0.1, &[1.], glide(pitch, 2. * pitch, 0.05)).struck(0.02);
        sum.with(start, 0.6 - 1.5 * start, bubble)
    })
}

fn win() -> Wave {
    let step = 0.1;
    play(koto, step, "D4 G4 A4 C5 D5 G5 D4+A4+D5")
        .with(0., 0.5, play(flute, step, ". . . . G5 - A5 - - - - - - - - -"))
        .with(0., 0.8, play(taiko, step, "G2 . . . G2 . D2"))
        .with(6. * step, 0.3, bell(pitch("D6"), 0.))
        .in_hall(0.3, 0.6)
}
