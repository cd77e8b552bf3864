//! Every demo under random input. `cargo xtask soak` runs these tests at length, by the variables
//! that [`Plan`] reads.

mod monkey;
mod numbers;
mod session;

use std::sync::Mutex;
use std::time::Instant;
use std::{env, thread};

use nut_demos::DEMOS;

use self::session::Session;

/// Memory is looked at this often.
const BLOCK: u32 = 50;
/// A shorter run is all warming up: caches fill, and a game comes to its busier parts.
const TICKS_TO_SETTLE: u32 = 50_000;
/// How much more the second half of a run may hold than the first.
const GROWTH: f64 = 1.1;
const SLACK: f64 = 0.5 * MIB;
const MIB: f64 = (1 << 20) as f64;

pub struct Plan {
    pub ticks: u32,
    pub seed: u64,
    pub demos: Vec<&'static str>,
    /// Whether `cargo xtask soak` asked for it.
    pub is_long: bool,
}

impl Plan {
    pub fn from_env() -> Self {
        let number = |name| env::var(name).ok().map(|text| text.parse::<u64>().expect(name));
        let all: Vec<_> = DEMOS.iter().map(|demo| demo.name).chain(["gallery"]).collect();
        let only = env::var("NUT_SOAK_DEMO").ok();
        let is_wanted = |name: &&str| only.as_ref().is_none_or(|only| only == name);
        let demos: Vec<_> = all.iter().copied().filter(is_wanted).collect();
        assert!(!demos.is_empty(), "there is no such demo; try {}", all.join(", "));
        let ticks = number("NUT_SOAK_TICKS").map(|ticks| u32::try_from(ticks).unwrap());
        let seed = number("NUT_SOAK_SEED").unwrap_or(1);
        Self { ticks: ticks.unwrap_or(1500), seed, demos, is_long: ticks.is_some() }
    }
}

#[test]
fn every_demo_keeps_running() {
    let plan = Plan::from_env();
    let (waiting, failed) = (Mutex::new(plan.demos.iter()), Mutex::new(Vec::new()));
    let next = || waiting.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(&name) = next() {
                    // The thread's name tells which demo a panic is from.
                    let thread = thread::Builder::new().name(name.into()).stack_size(8 << 20);
                    let run = thread.spawn_scoped(scope, || soak(name, &plan)).unwrap();
                    if run.join().is_err() {
                        failed.lock().unwrap().push(name);
                    }
                }
            });
        }
    });
    let failed = failed.into_inner().unwrap();
    assert!(failed.is_empty(), "with the seed {}, these failed: {failed:?}", plan.seed);
}

fn soak(name: &'static str, plan: &Plan) {
    let (started, mut session, mut held) = (Instant::now(), Session::new(name, plan), 0);
    // Above what the gallery holds.
    let mut sizes = Vec::with_capacity(plan.ticks.div_ceil(BLOCK) as usize);
    for first in (0..plan.ticks).step_by(BLOCK as usize) {
        held += allocation_counter::measure(|| {
            (first..plan.ticks.min(first + BLOCK)).for_each(|tick| session.play(tick));
        })
        .bytes_current;
        sizes.push(held as f64);
    }
    let Session { played, pauses, rewound, .. } = session;
    let [early, late] = halves(&sizes);
    println!(
        "{name:11}{played:7} ticks in play,{pauses:4} pauses,{rewound:6} rewinding ticks, \
         {:5.1} then {:5.1} MiB,{:4.0} s",
        early / MIB,
        late / MIB,
        started.elapsed().as_secs_f32()
    );
    assert!(plan.ticks < 1000 || played >= plan.ticks / 3, "it was kept in menus");
    if plan.ticks >= TICKS_TO_SETTLE {
        assert!(pauses > 0, "it never paused");
        assert!(rewound > 0, "it never rewound");
        assert!(is_flat([early, late]), "its memory grows");
    }
}

/// The greatest size in each half.
fn halves(sizes: &[f64]) -> [f64; 2] {
    let (early, late) = sizes.split_at(sizes.len() / 2);
    [early, late].map(|sizes| sizes.iter().copied().fold(0.0, f64::max))
}

fn is_flat([early, late]: [f64; 2]) -> bool {
    late <= early * GROWTH + SLACK
}

#[test]
fn a_leak_of_40_bytes_a_tick_is_not_flat() {
    let run = |leak: f64| (0..100_000).map(move |tick| 10.0 * MIB + leak * f64::from(tick));
    assert!(is_flat(halves(&run(0.0).collect::<Vec<_>>())));
    assert!(!is_flat(halves(&run(40.0).collect::<Vec<_>>())));
}
