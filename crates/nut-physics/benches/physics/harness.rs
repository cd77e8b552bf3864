//! The scenes, the timing and the measure of quality, shared with the peers' runners so that every
//! engine does the same work and is judged by the same geometry. Lengths are in units, y up.

use std::time::{Duration, Instant};

pub const DT: f32 = 1.0 / 60.0;
pub const SUB_STEPS: u32 = 4;
pub const FRICTION: f32 = 0.6;
const STEPS: u32 = 300;

/// A unit box, or a circle of diameter 1.
pub struct Piece {
    pub round: bool,
    pub position: [f32; 2],
    pub velocity: [f32; 2],
}

/// A static box.
pub struct Wall {
    pub center: [f32; 2],
    pub half_size: [f32; 2],
}

pub struct Scene {
    /// Downwards, in units/s².
    pub gravity: f32,
    pub rotating: bool,
    pub walls: Vec<Wall>,
    pub pieces: Vec<Piece>,
    /// A piece further than this from x = 0, or outside `0..2 * reach` in y, has escaped.
    reach: f32,
}

#[derive(Clone, Copy)]
pub struct Pose {
    pub position: [f32; 2],
    /// The cosine and sine of the angle.
    pub axis: [f32; 2],
}

pub trait Engine: Sized {
    fn new(scene: &Scene, threads: u32) -> Self;
    fn step(&mut self);
    /// In the order of [`Scene::pieces`].
    fn poses(&self) -> Vec<Pose>;
    /// Drops the engine, and gives the bytes of heap that it held, if it can tell.
    fn into_bytes(self) -> Option<u64> {
        None
    }
}

/// Runs the case named on the command line, or all. A second argument, `tenth`, shrinks it.
pub fn main<E: Engine>() {
    let all = ["pyramid", "pile", "swarm", "pyramid-2t", "pile-2t"];
    for case in nut_bench::chosen(&all, |name| name) {
        let (name, threads) = case.strip_suffix("-2t").map_or((case, 1), |name| (name, 2));
        let scene = match (name, nut_bench::is_tenth()) {
            ("pyramid", false) => pyramid(100),
            ("pyramid", true) => pyramid(31),
            ("pile", false) => pile(200),
            ("pile", true) => pile(20),
            (_, false) => swarm(20_000, 200.0),
            (_, true) => swarm(2_000, 63.0),
        };
        run(E::new(&scene, threads), &scene, name == "pyramid");
    }
}

fn run(mut engine: impl Engine, scene: &Scene, report_top: bool) {
    let mut time = Duration::ZERO;
    let (mut deepest_ever, mut deepest, mut mean) = (0.0f32, 0.0, 0.0);
    for step in 1..=STEPS {
        let start = Instant::now();
        engine.step();
        time += start.elapsed();
        if step % 20 == 0 {
            (deepest, mean) = overlaps(scene, &engine.poses());
            deepest_ever = deepest_ever.max(deepest);
        }
    }
    let poses = engine.poses();
    let inside = |[x, y]: [f32; 2]| x.abs() < scene.reach && y > 0.0 && y < 2.0 * scene.reach;
    let escaped = poses.iter().filter(|pose| !inside(pose.position)).count();
    let top = match poses.last() {
        Some(top) if report_top => format!(r#", "top": {:.3}"#, top.position[1]),
        _ => String::new(),
    };
    let memory = engine.into_bytes().map_or(String::new(), |bytes| {
        format!(r#", "bytes": {bytes}, "body_bytes": {}"#, bytes / poses.len() as u64)
    });
    let cpu_ms = time.as_secs_f64() * 1000.0 / f64::from(STEPS);
    println!(
        r#"{{"cpu_ms": {cpu_ms:.4}, "escaped": {escaped}, "deepest": {deepest:.5}, "mean_overlap": {mean:.6}, "deepest_ever": {deepest_ever:.5}{top}{memory}}}"#
    );
}

fn pyramid(base: u32) -> Scene {
    let row = |row: u32| {
        (0..base - row).map(move |column| Piece {
            round: false,
            position: [column as f32 - 0.5 * (base - row - 1) as f32, row as f32 + 0.5],
            velocity: [0.0; 2],
        })
    };
    let reach = base as f32;
    let walls = vec![Wall { center: [0.0, -1.0], half_size: [reach, 1.0] }];
    Scene { gravity: 10.0, rotating: true, walls, pieces: (0..base).flat_map(row).collect(), reach }
}

fn pile(columns: u32) -> Scene {
    let mut noise = noise();
    let piece = |i: u32| {
        let (column, row) = ((i % columns) as f32, (i / columns) as f32);
        let x = (column - 0.5 * (columns - 1) as f32) * 1.05 + 0.02 * noise();
        Piece { round: true, position: [x, 1.0 + row * 1.05], velocity: [0.0; 2] }
    };
    let pieces = (0..columns * 50).map(piece).collect();
    let half_width = 0.55 * columns as f32;
    let walls = bin(half_width, 100.0);
    Scene { gravity: 10.0, rotating: true, walls, pieces, reach: half_width.max(50.0) }
}

pub fn swarm(count: u32, reach: f32) -> Scene {
    let mut noise = noise();
    let columns = count.isqrt() + 1;
    let gap = 2.0 * reach / (columns + 1) as f32;
    let piece = |i: u32| Piece {
        round: i % 2 == 1,
        position: [(i % columns + 1) as f32 * gap - reach, (i / columns + 1) as f32 * gap],
        velocity: [5.0 * noise(), 5.0 * noise()],
    };
    let pieces = (0..count).map(piece).collect();
    let mut walls = bin(reach, 2.0 * reach);
    walls.push(Wall { center: [0.0, 2.0 * reach + 1.0], half_size: [reach + 2.0, 1.0] });
    Scene { gravity: 0.0, rotating: false, walls, pieces, reach }
}

fn bin(half_width: f32, height: f32) -> Vec<Wall> {
    let side = |x: f32| Wall { center: [x, 0.5 * height], half_size: [1.0, 0.5 * height] };
    let floor = Wall { center: [0.0, -1.0], half_size: [half_width + 2.0, 1.0] };
    vec![floor, side(-half_width - 1.0), side(half_width + 1.0)]
}

/// A fixed sequence in -1..1.
fn noise() -> impl FnMut() -> f32 {
    let mut state = 1u64;
    move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 40) as f32 / (1 << 23) as f32 - 1.0
    }
}

/// The deepest and the mean depth among all pairs that overlap, walls included.
fn overlaps(scene: &Scene, poses: &[Pose]) -> (f32, f32) {
    let solid = |(piece, pose): (&Piece, &Pose)| Solid {
        pose: *pose,
        half_size: (!piece.round).then_some([0.5; 2]),
    };
    let mut solids: Vec<Solid> = scene.pieces.iter().zip(poses).map(solid).collect();
    solids.sort_by(|a, b| a.pose.position[0].total_cmp(&b.pose.position[0]));
    let mut depths = Vec::new();
    for (i, a) in solids.iter().enumerate() {
        let near = |b: &Solid, axis: usize| {
            (b.pose.position[axis] - a.pose.position[axis]).abs() < std::f32::consts::SQRT_2
        };
        let others = solids[i + 1..].iter().take_while(|b| near(b, 0)).filter(|b| near(b, 1));
        depths.extend(others.map(|b| a.depth(b)));
        depths.extend(scene.walls.iter().map(|wall| {
            let pose = Pose { position: wall.center, axis: [1.0, 0.0] };
            a.depth(&Solid { pose, half_size: Some(wall.half_size) })
        }));
    }
    depths.retain(|&depth| depth > 0.0);
    let mean = depths.iter().sum::<f32>() / depths.len().max(1) as f32;
    (depths.into_iter().fold(0.0, f32::max), mean)
}

struct Solid {
    pose: Pose,
    /// `None` for a circle.
    half_size: Option<[f32; 2]>,
}

impl Solid {
    fn depth(&self, other: &Self) -> f32 {
        let offset = [0, 1].map(|i| other.pose.position[i] - self.pose.position[i]);
        match (self.half_size, other.half_size) {
            (None, None) => 1.0 - dot(offset, offset).sqrt(),
            (None, Some(_)) => other.depth(self),
            (Some(half), None) => {
                let [x, y] = [0, 1].map(|i| dot(offset, self.axes()[i]).abs() - half[i]);
                let outside = [x.max(0.0), y.max(0.0)];
                0.5 - dot(outside, outside).sqrt() - x.max(y).min(0.0)
            }
            (Some(mine), Some(theirs)) => {
                let depth = |axis| {
                    self.extent(mine, axis) + other.extent(theirs, axis) - dot(offset, axis).abs()
                };
                self.axes().into_iter().chain(other.axes()).map(depth).fold(f32::MAX, f32::min)
            }
        }
    }

    fn axes(&self) -> [[f32; 2]; 2] {
        let [cos, sin] = self.pose.axis;
        [[cos, sin], [-sin, cos]]
    }

    fn extent(&self, half: [f32; 2], along: [f32; 2]) -> f32 {
        let [x, y] = self.axes();
        half[0] * dot(x, along).abs() + half[1] * dot(y, along).abs()
    }
}

fn dot(a: [f32; 2], b: [f32; 2]) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}
