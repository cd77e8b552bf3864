//! The kinds of damage.

use std::ops::Range;

use nut_math::Rng;

const NUMBERS: &[&str] = &[
    "0",
    "1",
    "-1",
    "0.5",
    "255",
    "65535",
    "65536",
    "2147483647",
    "-2147483648",
    "4294967295",
    "18446744073709551615",
    "1e-40",
    "1e38",
    "1e99",
    "nan",
    "inf",
];
const MARKS: &[&str] = &[
    "\"", "'", ",", "\n", "\r", " ", "-", "=", ".", "|", "#", "%", "*", "<", ">", "&", "[", "]",
    "(", ")", "{", "}", "\\", "\0", "é", "İ", "\u{a0}", "\u{feff}",
];
/// Little-endian limits, an infinity, a NaN, and the largest varints.
const WORDS: &[&[u8]] = &[
    &[0],
    &[1],
    &[0x7f],
    &[0xff],
    &[0xff, 0xff],
    &[0, 0, 0, 0],
    &[0xff, 0xff, 0xff, 0x7f],
    &[0xff, 0xff, 0xff, 0xff],
    &[0, 0, 0x80, 0x7f],
    &[0xff, 0xff, 0xff, 0xff, 0x0f],
    &[0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x01],
];

/// A sample with one to three changes.
pub fn mutated(sample: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    let is_text = str::from_utf8(sample).is_ok();
    for _ in 0..*rng.pick(&[1, 1, 2, 3]).unwrap() {
        if bytes.is_empty() {
            break;
        }
        let at = rng.range(0..bytes.len());
        let stretch = |length: usize| at..(at + length).min(bytes.len());
        let (gone, new): (Range<usize>, Vec<u8>) = match rng.range(0..16) {
            0 => (at..bytes.len(), Vec::new()),
            1 => (stretch(rng.range(1..16)), Vec::new()),
            2 => (at..at, bytes[stretch(rng.range(1..64))].to_vec()),
            3..6 => (stretch(1), vec![bytes[at] ^ 1 << rng.range(0..8)]),
            6..10 if is_text => (stretch(rng.range(0..3)), Vec::from(*rng.pick(MARKS).unwrap())),
            _ if is_text => (number_from(&bytes, at), Vec::from(*rng.pick(NUMBERS).unwrap())),
            kind => {
                let word = rng.pick(WORDS).unwrap();
                (stretch(if kind < 8 { 1 } else { word.len() }), word.to_vec())
            }
        };
        bytes.splice(gone, new);
    }
    bytes
}

/// The next run of digits, or else nothing at `from`.
fn number_from(bytes: &[u8], from: usize) -> Range<usize> {
    let start = from + bytes[from..].iter().position(u8::is_ascii_digit).unwrap_or(0);
    start..start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count()
}
