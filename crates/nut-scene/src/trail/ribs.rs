//! A ribbon is a row of ribs across its path. Neighbouring pieces share a rib, so they neither
//! part nor overlap. In a tight turn, ribs are cut short where they would run into the ribbon.

use nut_math::Vec2;

use super::Point;
use crate::particles::Curve;

/// Points that are nearer to each other than this are one.
const MIN_STEP: f32 = 0.01;
/// A mitre reaches at most this many half widths from the path.
const MAX_MITRE: f32 = 2.0;
/// The cosine of a turn so sharp that the ribbon runs back over itself, and is not mitred.
const REVERSAL: f32 = -0.85;
/// How far along the path a rib looks for the ribbon in its way: in half widths, and in ribs.
const REACH: f32 = 6.0;
const MAX_NEIGHBOURS: usize = 24;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rib {
    pub position: Vec2,
    /// How much of its life is over, on its older and on its newer side. They differ where the
    /// node stood still.
    pub shares: [f32; 2],
    /// Whether no piece joins it to the rib before.
    pub is_first: bool,
    /// What leads from the path to the left edge of a ribbon that is 2 units wide.
    pub across: Vec2,
    /// The most half widths that there is room for, on the left and on the right.
    pub room: [f32; 2],
}

/// Fills `ribs` with the part of a path that was 0 to `life` seconds old, `lag` seconds ago.
pub(super) fn follow(
    points: impl Iterator<Item = [Point; 2]>,
    life: f32,
    lag: f32,
    ribs: &mut Vec<Rib>,
) {
    ribs.clear();
    let mut is_first = true;
    for [older, newer] in points {
        is_first |= newer.is_first;
        if newer.is_first || newer.age - lag >= life || older.age <= lag {
            continue;
        }
        for age in [older.age.min(life + lag), newer.age.max(lag)] {
            let way = (older.age - age) / (older.age - newer.age);
            let (position, share) = (older.position.lerp(newer.position, way), (age - lag) / life);
            let is_first = std::mem::take(&mut is_first);
            match ribs.last_mut() {
                Some(last) if !is_first && last.position.distance(position) < MIN_STEP => {
                    last.shares[1] = share;
                }
                _ => push(ribs, position, share, is_first),
            }
        }
    }
}

fn push(ribs: &mut Vec<Rib>, position: Vec2, share: f32, is_first: bool) {
    if let [.., before, last] = ribs[..]
        && !(is_first || last.is_first)
        && heading(before.position, last.position).dot(heading(last.position, position)) < REVERSAL
    {
        ribs.push(Rib { is_first: true, ..last });
    }
    let (across, room) = (Vec2::ZERO, [f32::INFINITY; 2]);
    ribs.push(Rib { position, shares: [share; 2], is_first, across, room });
}

/// Sets the direction and the room of every rib.
pub(super) fn spread(ribs: &mut [Rib], width: f32, widths: &Curve<f32>) {
    for stroke in ribs.chunk_by_mut(|_, next| !next.is_first) {
        for index in 0..stroke.len() {
            let (before, [rib, after @ ..]) = stroke.split_at_mut(index) else { continue };
            let arriving = before.last().map(|it| heading(it.position, rib.position));
            let leaving = after.first().map(|it| heading(rib.position, it.position));
            let Some(either) = arriving.or(leaving) else { continue };
            let along = (either + leaving.unwrap_or(either)).normalize_or(either);
            rib.across = -along.perp() * along.dot(either).recip().min(MAX_MITRE);

            let widest = widths.at(rib.shares[0]).max(widths.at(rib.shares[1]));
            let reach = REACH * 0.5 * width * widest;
            rib.make_way(before.iter().rev(), reach);
            rib.make_way(after.iter(), reach);
        }
    }
}

impl Rib {
    /// Stops where its end would be nearer to another part of the path than to its own.
    fn make_way<'a>(&mut self, others: impl Iterator<Item = &'a Self>, reach: f32) {
        let origin = self.position;
        let mut others = others.take(MAX_NEIGHBOURS).map(|it| it.position - origin);
        let Some(mut from) = others.next() else { return };
        // It must not pass the next rib.
        self.stop_at(from.length_squared() / self.across.dot(from));
        let mut travelled = from.length();
        for to in others {
            if travelled > reach {
                return;
            }
            self.stop_at(to.length_squared() / (2.0 * self.across.dot(to)));
            let (along, length) = (heading(from, to), from.distance(to));
            let towards = from - along * from.dot(along);
            let approach = self.across.dot(towards.normalize_or_zero());
            let meeting = towards.length() / (1.0 + approach.abs()) * approach.signum();
            if approach.abs() > 0.0
                && (0.0..=length).contains(&(self.across * meeting - from).dot(along))
                && towards.length() > MIN_STEP
            {
                self.stop_at(meeting);
            }
            (from, travelled) = (to, travelled + length);
        }
    }

    /// Leftwards is positive.
    fn stop_at(&mut self, half_widths: f32) {
        let room = &mut self.room[usize::from(half_widths < 0.0)];
        *room = room.min(half_widths.abs());
    }
}

fn heading(from: Vec2, to: Vec2) -> Vec2 {
    (to - from).normalize_or_zero()
}
