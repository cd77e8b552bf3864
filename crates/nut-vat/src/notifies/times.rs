//! The times after a notify's name: `0.1, 0.5s`, `250 ms`, `12f`, `20% .. 45%`.

use nut_model::Clip;
use nut_timescale::Time;

/// A time that was rounded up to this far past the end of its clip means the end.
const ROUNDING: f32 = 0.005;
const RANGE_SIGNS: [&str; 6] = ["...", "..", "…", "-", "–", "to"];

/// A number with its unit, which may be empty.
type Amount<'a> = (f32, &'a str);

/// The start of each instant or range, and the end of each range.
pub(super) fn parse(text: &str, clip: &Clip) -> Result<Vec<(Time, Option<Time>)>, String> {
    let text = text.to_lowercase();
    let (mut rest, mut times) = (text.as_str(), Vec::new());
    while !rest.is_empty() {
        let start = take_amount(&mut rest)?;
        times.push(match RANGE_SIGNS.iter().find_map(|sign| rest.strip_prefix(sign)) {
            Some(after) => {
                rest = after.trim_start();
                range(start, take_amount(&mut rest)?, clip)?
            }
            None => (time(start, clip)?, None),
        });
        rest = rest.trim_start_matches([',', ';']).trim_start();
    }
    Ok(times)
}

fn range(start: Amount<'_>, end: Amount<'_>, clip: &Clip) -> Result<(Time, Option<Time>), String> {
    // In 20..45% the unit serves both.
    let unit = if start.1.is_empty() { end.1 } else { start.1 };
    let (start, end) = (time((start.0, unit), clip)?, time(end, clip)?);
    if end <= start {
        return Err(format!("a range must end after it starts, but this is {start:?} to {end:?}"));
    }
    Ok((start, Some(end)))
}

fn take_amount<'a>(rest: &mut &'a str) -> Result<Amount<'a>, String> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let length = rest.find(|letter| !is_digit(letter) && letter != '.').unwrap_or(rest.len());
    let (digits, after) = rest.split_at(rest[..length].find("..").unwrap_or(length));
    let number = digits.parse().map_err(|_| {
        format!("expected a time such as 0.25, 250ms, 12f or 40%, but found {rest:?}")
    })?;
    if !digits.contains('.') && after.strip_prefix(',').is_some_and(|it| it.starts_with(is_digit)) {
        return Err(format!(
            "the comma in {rest:?} is unclear: write a decimal point, or a space between two times"
        ));
    }
    let after = after.trim_start();
    let length = after.find(|it: char| !it.is_alphabetic() && it != '%').unwrap_or(after.len());
    let (unit, after) = after.split_at(if &after[..length] == "to" { 0 } else { length });
    *rest = after.trim_start();
    Ok((number, unit))
}

fn time((number, unit): Amount<'_>, clip: &Clip) -> Result<Time, String> {
    let duration = clip.duration();
    let seconds = match unit {
        "" | "s" | "sec" | "second" | "seconds" => number,
        "ms" => number / 1000.0,
        "%" => number / 100.0 * duration,
        // The last frame lies at the end, however short its interval.
        "f" | "frame" | "frames" if number + 1.0 == clip.frame_count() as f32 => duration,
        "f" | "frame" | "frames" => number / clip.fps(),
        _ => return Err(format!("{unit:?} is not a unit; there are s, ms, f for frames, and %")),
    };
    if seconds > duration + ROUNDING {
        return Err(format!("{seconds} s is past the end of {:?}, at {duration} s", clip.name()));
    }
    Ok(Time::from_seconds(seconds.min(duration)))
}
