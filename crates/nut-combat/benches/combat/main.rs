//! Times a tick of so many bots, who have the same room each: `combat 10000`.

mod brawl;

use std::time::{Duration, Instant};

use nut_combat::{Fight, Fighter};
use nut_math::{Rect, Rng};

/// The side of the square of floor that there is for each fighter.
const ROOM: f32 = 50.0;
const WARM_UP: u32 = 180;
const TICKS: u32 = 300;

fn main() {
    let Some(case) = nut_bench::case() else { return [1000, 10_000].into_iter().for_each(run) };
    run(nut_bench::sized(case.parse().expect("a case is a number of fighters")));
}

fn run(count: u32) {
    let (moves, mut fight, mut rng) = (brawl::moveset(), Fight::new(60), Rng::new(1));
    let side = (count as f32).sqrt() * ROOM;
    let floor = Rect::new(0.0, 0.0, side, side);
    fight.combat.bounds = Some(floor);
    for index in 0..count {
        fight.add(Fighter::new(&moves).with_team(index % 2 + 1).at(rng.point_in(floor)));
    }
    let mut bots = vec![brawl::Bot::default(); count as usize];
    let (mut time, mut hits) = (Duration::ZERO, 0);
    for tick in 0..WARM_UP + TICKS {
        fight
            .iter_mut()
            .zip(&mut bots)
            .for_each(|((_, fighter), bot)| bot.drive(fighter, &mut rng));
        let start = Instant::now();
        fight.step();
        if tick >= WARM_UP {
            time += start.elapsed();
            hits += fight.combat.hits().len();
        }
    }
    let cpu_ms = time.as_secs_f64() * 1e3 / f64::from(TICKS);
    let (each, hits) = (cpu_ms * 1e6 / f64::from(count), hits as f64 / f64::from(TICKS));
    let bytes = nut_bench::heap_of(fight);
    println!(
        r#"{{"cpu_ms": {cpu_ms:.4}, "ns_per_fighter": {each:.1}, "hits_per_tick": {hits:.1}, "bytes": {bytes}}}"#
    );
}
