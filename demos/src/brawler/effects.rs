//! What hits and cues look like. It is all in the stage, so it rewinds with the fight.

use std::f32::consts::{FRAC_PI_2, PI};

use nut_engine::combat::Reason;
use nut_engine::prelude::*;

use super::art::fx::{GLINT, IMPACT, PUFF, RING, STREAK};
use super::art::hero::DODGE;
use super::status::{GUARD, SLOW};
use super::{ART_SCALE, Progress};
use crate::palette::{ACCENT, AMBER, CREAM, GOLD, INK, JADE, MIST, VIOLET};
use crate::{hud, sound};

/// Over the fighters.
const Z: i32 = 2;

const SPARKS: ParticleStyle = ParticleStyle::sprite(STREAK)
    .with_life(0.2..0.5)
    .with_speed(350.0..1100.0)
    .with_direction(0.0, 1.9)
    .with_gravity(vec2(0.0, 700.0))
    .with_size(0.6..1.4)
    .with_tints(AMBER, Color::WHITE)
    .facing_motion()
    .size_over_life([1.0, 0.7, 0.0])
    .speed_over_life([1.0, 0.25, 0.05]);

const DUST: ParticleStyle = ParticleStyle::sprite(PUFF)
    .with_life(0.3..0.55)
    .with_speed(50.0..210.0)
    .with_direction(-FRAC_PI_2, PI)
    .with_size(0.25..0.55)
    .with_tints(CREAM, GOLD)
    .within_rect(vec2(60.0, 6.0))
    .size_over_life([0.7, 1.0, 0.0])
    .speed_over_life([1.0, 0.1]);

const SMOKE: ParticleStyle = DUST
    .with_life(0.35..0.8)
    .with_size(0.6..1.3)
    .with_tints(JADE, CREAM)
    .within_rect(vec2(70.0, 100.0));

/// Answers the last tick's hits and cues.
pub(super) fn show(stage: &mut Stage) {
    let hero = Progress::of(stage).hero;
    for hit in stage.hits() {
        show_hit(stage, &hit, hit.victim == hero);
    }
    for cue in stage.cues() {
        let (feet, ahead) = (cue.point, cue.direction);
        match cue.effect() {
            Some("dust") => _ = stage.graph.add(DUST.burst(7).at(feet).with_z(Z)),
            Some("quake") => quake(stage, feet + ahead * 150.0, 1.2),
            Some("crater") => quake(stage, feet + ahead * 220.0, 2.0),
            Some("roar") => quake(stage, feet, 3.0),
            Some("glint") => glint(stage, cue.fighter),
            Some("ghost") => ghost(stage, feet, ahead),
            _ => {}
        }
    }
}

fn show_hit(stage: &mut Stage, hit: &Hit, is_on_hero: bool) {
    let at = hit.point;
    if hit.is_perfect_dodge() {
        stage.clocks.bullet_time(stage.zone(hit.victim), 0.2, 2.0).ok();
        stage.play(sound::COIN.with_pitch(0.6));
        let ring = Animation::once(RING).scaled(1.3).tinted(SLOW.with_alpha(0.7)).at(at);
        brief(stage, ring, 0.3);
        return shout(stage, "Perfect!", SLOW, at);
    }
    let color = match hit.outcome {
        Outcome::Missed => return,
        Outcome::Blocked | Outcome::GuardBroken => GUARD,
        Outcome::Armored => GOLD,
        _ if is_on_hero => ACCENT,
        _ => Color::WHITE,
    };
    match (hit.outcome, hit.reason) {
        (Outcome::GuardBroken, _) => shout(stage, "Guard broken!", GUARD, at),
        (_, Reason::Counter) => shout(stage, "Counter!", AMBER, at),
        (_, Reason::StunGauge) => shout(stage, "Stunned!", GOLD, at),
        _ => {}
    }
    if hit.amount <= 0.0 {
        return;
    }
    let is_heavy = hit.amount >= 11.0;
    let (size, sparks) = if is_heavy { (0.8, 26) } else { (0.5, 14) };
    let slant = stage.rng.range(-0.9..0.9);
    brief(stage, Animation::once(IMPACT).scaled(size).rotated(slant).tinted(color).at(at), 0.2);
    stage.graph.add(SPARKS.burst(sparks).rotated(hit.direction.to_angle()).at(at).with_z(Z));
    let ink = match hit.outcome {
        Outcome::Landed if is_on_hero => ACCENT,
        Outcome::Landed if is_heavy => GOLD,
        Outcome::Landed => CREAM,
        _ => MIST,
    };
    let number = hud::label(&format!("{:.0}", hit.amount.ceil()), 12.0 + 26.0 * size);
    let drift =
        vec2(hit.direction.x * stage.rng.range(10.0..130.0), stage.rng.range(-120.0..-60.0));
    float(stage, number.with_color(ink), at - Vec2::Y * 30.0, drift);
}

/// Red for a blow that no guard holds, and gold for the others.
pub(super) fn warning_color(foe: &Fighter) -> Color {
    if foe.active_flags().has(Flags::GUARD_BREAK) { ACCENT } else { GOLD }
}

pub(super) fn smoke(stage: &mut Stage, feet: Vec2) {
    stage.graph.add(SMOKE.burst(26).at(feet - Vec2::Y * 50.0).with_z(Z));
    stage.play(sound::SPLASH.with_volume(0.5).at(feet));
}

fn quake(stage: &mut Stage, at: Vec2, size: f32) {
    let ring = Animation::once(RING).stretched(vec2(0.8, 0.22) * size).tinted(CREAM).at(at);
    let ring = brief(stage, ring, 0.3);
    stage.graph[ring].set_z(0);
    stage.graph.add(DUST.burst(12).at(at).with_z(Z));
}

fn glint(stage: &mut Stage, foe: Entity) {
    let Some(foe) = stage.fighter(foe) else { return };
    let (eyes, color) = (foe.position() - Vec2::Y * (foe.stats().height + 8.0), warning_color(foe));
    let star = brief(stage, Sprite::new(GLINT).tinted(color).at(eyes), 0.3);
    stage.graph.add_to(star, Sprite::new(GLINT).scaled(1.25).tinted(INK).with_z(-1));
    stage.tween_rotation(star, Tween::new(-0.6, 0.4, 0.3));
    let grow = Tween::new(Vec2::splat(0.3), Vec2::splat(0.75), 0.08);
    stage.tween_scale(star, grow.then(Vec2::ZERO, 0.22));
    stage.play(sound::MENU_MOVE.with_pitch(1.6).at(eyes));
}

fn ghost(stage: &mut Stage, feet: Vec2, ahead: Vec2) {
    let ghost = brief(stage, Sprite::new(DODGE.frames()[1]).scaled(ART_SCALE).at(feet), 0.2);
    stage.graph[ghost].set_mirrored(ahead.x < 0.0).set_flash(VIOLET).set_z(0);
    stage.tween_opacity(ghost, Tween::new(0.55, 0.0, 0.2));
}

fn shout(stage: &mut Stage, words: &str, color: Color, at: Vec2) {
    float(stage, hud::label(words, 28.0).with_color(color), at - Vec2::Y * 95.0, Vec2::Y * -30.0);
}

fn float(stage: &mut Stage, label: Label, from: Vec2, by: Vec2) {
    let label = brief(stage, label.with_outline(3.0, INK).centered().at(from), 0.62);
    stage.graph[label].set_z(Z + 1);
    stage.tween_position(label, Tween::new(from, from + by, 0.6).ease(Ease::CubicOut));
    stage.tween_scale(label, Tween::new(Vec2::ONE, Vec2::ZERO, 0.12).delay(0.5));
}

/// It keeps its pace in bullet time, where the hero's hits would otherwise pile up.
fn brief(stage: &mut Stage, node: NewNode, seconds: f32) -> NodeId {
    let spawn = stage.spawn().with_node(node.with_z(Z)).in_zone(ZoneId::UNSCALED);
    spawn.with(Lifetime::new(seconds)).node_id()
}
