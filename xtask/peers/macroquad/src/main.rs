//! The `sprites` benchmark on macroquad. It has no scene graph, so this sorts, culls and composes
//! transforms by itself, on plain arrays. Its sheets go into macroquad's run-time atlas.
//!
//! macroquad uploads its vertices and has them shaded in one call, so `cpu_ms` stops before that
//! call. It therefore leaves out an upload that NutEngine's figure includes.

#[path = "../../../../crates/nut-engine/benches/sprites/case.rs"]
mod case;

use std::time::Instant;

use macroquad::miniquad::gl::glFinish;
use macroquad::prelude::*;

use self::case::{
    Case, DEPTH, Kind, LIMB, PAN, SHEET_WIDTH, SHEETS, SIDE, SPEED, SPIN, WARM_UP_FRAMES,
};

const VIEW: Vec2 = Vec2::from_array(case::VIEW);
const DT: f32 = 1.0 / 60.0;

fn settings() -> macroquad::conf::Conf {
    let mut window = Conf {
        window_width: VIEW.x as i32,
        window_height: VIEW.y as i32,
        sample_count: 1,
        ..Conf::default()
    };
    window.platform.swap_interval = Some(0);
    macroquad::conf::Conf {
        miniquad_conf: window,
        // The largest batches that its 16-bit indices allow.
        draw_call_vertex_capacity: 64_000,
        draw_call_index_capacity: 96_000,
        ..Default::default()
    }
}

#[macroquad::main(settings)]
async fn main() {
    let [case] = Case::from_arguments()[..] else { panic!("name one case of `sprites`") };
    let mut field = Field::new(case);
    let mut frames = Vec::new();
    for _ in 0..WARM_UP_FRAMES + case.timed_frames() {
        let start = Instant::now();
        field.update();
        clear_background(BLACK);
        let drawn = field.draw();
        let batched = start.elapsed();
        // SAFETY: this is the thread of the GL context, and nothing else borrows macroquad's.
        unsafe {
            get_internal_gl().flush();
            glFinish();
        }
        frames.push([batched, start.elapsed()]);
        assert!(drawn >= case.least_in_view());
        next_frame().await;
    }
    println!("{{{}}}", case.figures(&frames[WARM_UP_FRAMES..]));
}

struct Field {
    case: Case,
    sheets: Vec<Texture2D>,
    /// The top-left corner of the view.
    camera: Vec2,
    /// Back to front. In `hierarchy`, only those of the roots.
    positions: Vec<Vec2>,
    velocities: Vec<Vec2>,
    /// In `hierarchy`, each sprite's angle to its parent.
    angles: Vec<f32>,
    /// In `y-sorted`, the positions in drawing order.
    sorted: Vec<Vec2>,
}

impl Field {
    fn new(case: Case) -> Self {
        let (sheets, width) =
            if case.kind == Kind::Textures { (SHEETS, SHEET_WIDTH) } else { (1, SIDE) };
        let sheet = |number: usize| {
            let color = Color::new(1.0, 0.6, number as f32 / 8.0, 1.0);
            Texture2D::from_image(&Image::gen_image_color(width as u16, SIDE as u16, color))
        };
        let sheets = (0..sheets).map(sheet).collect();
        if case.kind == Kind::Textures {
            build_textures_atlas();
        }
        let joints = if case.kind == Kind::Hierarchy { case.sprites } else { 0 };
        let placed = if joints > 0 { joints / DEPTH } else { case.sprites };
        Self {
            case,
            sheets,
            camera: (Vec2::from(case.room()) + SIDE as f32 - VIEW) / 2.0,
            positions: (0..placed).map(|_| any_position(case)).collect(),
            velocities: (0..case.sprites / case.stride()).map(|_| any_velocity()).collect(),
            angles: vec![0.0; joints],
            sorted: Vec::new(),
        }
    }

    fn update(&mut self) {
        self.replace_some();
        let room = Vec2::from(self.case.room());
        let stride = self.positions.len() / self.velocities.len();
        for (position, velocity) in
            self.positions.iter_mut().step_by(stride).zip(&mut self.velocities)
        {
            let next = *position + *velocity * DT;
            *velocity =
                Vec2::select(next.cmplt(Vec2::ZERO) | next.cmpgt(room), -*velocity, *velocity);
            *position += *velocity * DT;
        }
        self.angles.iter_mut().for_each(|angle| *angle += SPIN * DT);
        if self.case.kind == Kind::Million {
            self.camera.x += PAN * DT;
        }
    }

    fn replace_some(&mut self) {
        if self.case.replaced() == 0 {
            return;
        }
        for _ in 0..self.case.replaced() {
            self.positions[rand::gen_range(0, self.case.sprites)] = Vec2::NAN;
        }
        let mut positions = self.positions.iter();
        self.velocities.retain(|_| positions.next().is_some_and(|it| !it.is_nan()));
        self.positions.retain(|it| !it.is_nan());
        self.positions.resize_with(self.case.sprites, || any_position(self.case));
        self.velocities.resize_with(self.case.sprites, any_velocity);
    }

    /// Returns how many sprites it drew.
    fn draw(&mut self) -> usize {
        let plain = |at: Vec2| draw_texture(&self.sheets[0], at.x, at.y, WHITE);
        match self.case.kind {
            Kind::Moving | Kind::Still | Kind::Churn => {
                self.positions.iter().copied().for_each(plain)
            }
            Kind::YSorted => {
                self.sorted.clone_from(&self.positions);
                // No y is negative, so its bits sort as it does.
                self.sorted.sort_unstable_by_key(|at| at.y.to_bits());
                self.sorted.iter().copied().for_each(plain);
            }
            Kind::Textures => {
                let source = Some(Rect::new(0.0, 0.0, SIDE as f32, SIDE as f32));
                for (at, sheet) in self.positions.iter().zip(self.sheets.iter().cycle()) {
                    draw_texture_ex(
                        sheet,
                        at.x,
                        at.y,
                        WHITE,
                        DrawTextureParams { source, ..Default::default() },
                    );
                }
            }
            Kind::Hierarchy => self.draw_chains(),
            Kind::Million => {
                let (min, max) = (self.camera - SIDE as f32, self.camera + VIEW);
                let is_seen = |at: &&Vec2| (at.cmpge(min) & at.cmple(max)).bitmask() == 0b11;
                let seen = self.positions.iter().filter(is_seen);
                return seen.map(|at| *at - self.camera).inspect(|&at| plain(at)).count();
            }
        }
        self.case.sprites
    }

    fn draw_chains(&self) {
        for (&root, angles) in self.positions.iter().zip(self.angles.chunks(DEPTH)) {
            let (mut at, mut rotation) = (root, 0.0);
            for angle in angles {
                rotation += angle;
                let turned = DrawTextureParams { rotation, pivot: Some(at), ..Default::default() };
                draw_texture_ex(&self.sheets[0], at.x, at.y, WHITE, turned);
                at += Vec2::from_angle(rotation) * LIMB;
            }
        }
    }
}

fn any_position(case: Case) -> Vec2 {
    Vec2::from(case.room().map(|side| rand::gen_range(0.0, side)))
}

fn any_velocity() -> Vec2 {
    vec2(rand::gen_range(-SPEED, SPEED), rand::gen_range(-SPEED, SPEED))
}
