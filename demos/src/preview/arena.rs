//! The two fighters, with their boxes.

use nut_engine::combat::Fight;
use nut_engine::prelude::*;

use super::art::frame_at;
use super::look::{self, ARENA, MARGIN};
use super::table::Cast;
use super::take::Take;
use crate::brawler_art::fx;
use crate::palette::{ACCENT, CREAM, GOLD, INK, JADE, MIST};
use crate::{backdrop, hud};

const FLOOR: f32 = 350.0;
/// How tall a fighter is drawn, where there is room.
const STATURE: f32 = 165.0;
const SPARK_TICKS: usize = 12;
const NUMBER_TICKS: usize = 30;

pub(super) fn add_scenery(stage: &mut Stage) {
    backdrop::add_distance(stage, 0.0);
    stage.camera.area = Rect { min: ARENA.min / hud::VIEW, max: ARENA.max / hud::VIEW };
    stage.camera.zoom = 0.6;
}

pub(super) fn draw(canvas: &mut Canvas, cast: &Cast, take: &Take, frame: usize, shows_boxes: bool) {
    let (view, fight) = (fit(cast, take), &take.frames[frame]);
    let zoom = view.vector(Vec2::X).x;
    let put = |canvas: &mut Canvas, picture: Region, place: Vec2, facing: f32, scale: f32| {
        let scale = vec2(facing, 1.0) * scale * zoom;
        canvas.set_transform(Transform::new(view.point(place), 0.0, scale));
        canvas.sprite(picture, Vec2::ZERO).set_transform(Transform::IDENTITY);
    };
    canvas.set_clip_rect(ARENA);
    draw_floor(canvas, view, zoom);

    for (fighter, art) in [(&fight[take.dummy], cast.dummy_art), (&fight[take.hero], cast.art)] {
        let gleam = if fighter.flags.has(Flags::ARMOR) { 0.3 } else { 0.0 };
        if let Some(picture) = art.picture(fighter) {
            canvas.set_flash(GOLD.with_alpha(gleam));
            put(canvas, picture, fighter.feet(), fighter.facing().x, art.scale);
            canvas.set_flash(Color::TRANSPARENT);
        }
    }
    for shot in fight.combat.shots() {
        let (kind, rect) = (shot.projectile(), shot.hitbox.rect());
        match cast.art.sheet(kind.animation.as_ref().unwrap_or(&kind.name)) {
            Some(sheet) => {
                let picture = frame_at(sheet, frame as f32, true);
                put(canvas, picture, rect.center(), shot.hitbox.facing.x, cast.art.scale);
            }
            None => _ = canvas.rounded_rect(view.bounds(rect), 6.0, CREAM),
        }
    }
    let mut recent = take.frames[..=frame].iter().rev().take(NUMBER_TICKS).enumerate();
    if let Some((age, hit)) = recent.find_map(|(age, it)| Some((age, it.combat.hits().last()?))) {
        let text = match hit.outcome {
            Outcome::Landed if hit.amount == 0.0 => String::new(),
            Outcome::Landed => format!("{}", (hit.amount * 10.0).round() / 10.0),
            outcome => format!("{outcome:?}"),
        };
        if age < SPARK_TICKS && hit.outcome != Outcome::Missed {
            let spark = frame_at(fx::impact::IMPACT, age as f32, false);
            put(canvas, spark, hit.point, 1.0, cast.art.scale * 0.6);
        }
        let style = look::line(22.0, GOLD).centered().with_outline(2.5, INK);
        canvas.text(&text, view.point(hit.point) - vec2(0.0, 80.0 + age as f32), style);
    }
    if shows_boxes {
        for (rect, color) in boxes(take, fight) {
            let paint = Paint::fill(color.with_alpha(0.1)).with_stroke(2.0, color);
            canvas.rect(view.bounds(rect), paint);
        }
    }

    let corner = ARENA.min + MARGIN;
    canvas.text(
        &take.skill,
        corner + vec2(0.0, 14.0),
        look::line(28.0, CREAM).with_outline(2.0, INK),
    );
    canvas.text(
        &take.route,
        corner + vec2(0.0, 42.0),
        look::line(15.0, GOLD).with_outline(2.0, INK),
    );
    canvas.set_clip_rect(None);
}

/// With marks that measure it in the table's pixels.
fn draw_floor(canvas: &mut Canvas, view: Transform, zoom: f32) {
    canvas.rect(Rect { min: vec2(ARENA.min.x, FLOOR), ..ARENA }, INK);
    let steps = [1.0, 5.0, 10.0, 25.0, 50.0, 100.0, 250.0, 1000.0];
    let Some(step) = steps.into_iter().find(|step| step * zoom > 45.0) else { return };
    for distance in (-20..=20).map(|mark| mark as f32 * step) {
        let x = view.point(vec2(distance, 0.0)).x;
        canvas.rect(Rect::new(x, FLOOR, 1.0, 6.0), MIST);
        canvas.text(&distance.to_string(), (x, FLOOR + 14.0), look::line(11.0, MIST).centered());
    }
}

/// Hurtboxes, which are white while hits miss them, and then hitboxes.
fn boxes(take: &Take, fight: &Fight) -> impl Iterator<Item = (Rect, Color)> {
    let hurt = fight.iter().flat_map(|(_, fighter)| {
        let color = if fighter.is_invulnerable() { Color::WHITE } else { JADE };
        fighter.hurtboxes().map(move |it| (it.rect(), color))
    });
    let shots = fight.combat.shots().iter().map(|shot| shot.hitbox);
    hurt.chain(fight[take.hero].hitboxes().chain(shots).map(|it| (it.rect(), ACCENT)))
}

/// From the fight to the screen, so that both fighters stay in view for the whole take.
fn fit(cast: &Cast, take: &Take) -> Transform {
    let bodies = take.frames.iter().flat_map(|fight| {
        let hurtboxes = fight.iter().flat_map(|(_, fighter)| fighter.hurtboxes());
        hurtboxes.chain(fight[take.hero].hitboxes()).map(|it| it.rect())
    });
    let all = bodies.reduce(|all, it| all.union(it)).unwrap_or_default();
    // A picture reaches further than its boxes.
    let needed = vec2(all.width() + cast.height * 1.4, cast.height / 5.0 - all.min.y.min(0.0));
    let zoom = (vec2(ARENA.width(), FLOOR) / needed).min_element().min(STATURE / cast.height);
    Transform::new(vec2(ARENA.center().x - all.center().x * zoom, FLOOR), 0.0, Vec2::splat(zoom))
}
