use nut_input::Input;
use nut_math::{Vec2, vec2};
use nut_scene::{Camera, Jolt, Shake, Shaking};
use nut_stage::Stage;

use crate::rig::{Eye, assert_at, run, square, tick};

/// The jolt at the start of each tick, from the one on which the shakes begin.
fn jolts(stage: &mut Stage, shakes: &[Shake], ticks: usize) -> Vec<Jolt> {
    shakes.iter().for_each(|&shake| stage.shake(shake));
    let next = |_| {
        run(stage, 1);
        stage.jolt(0, 0.0)
    };
    (0..ticks).map(next).collect()
}

fn alone(shake: Shake) -> Vec<Jolt> {
    jolts(&mut Stage::new(60), &[shake], 70)
}

#[test]
fn shakes_add_up_and_a_weak_one_outlives_a_strong_one() {
    let (strong, weak) =
        (Shake::kick((20.0, 0.0), 0.2), Shake::sine((1.0, 3.0), 1.0).with_angle(0.01));
    let both = jolts(&mut Stage::new(60), &[strong, weak], 70);
    for ((both, strong), weak) in both.iter().zip(alone(strong)).zip(alone(weak)) {
        assert_at(both.offset, strong.offset + weak.offset);
        assert_eq!(both.angle, weak.angle);
    }
    assert!(both[30].offset.y.abs() > 0.1 && both[30].angle != 0.0);
}

#[test]
fn the_sum_is_capped_and_the_players_setting_scales_it_down_to_nothing() {
    let many = [Shake::kick((30.0, 0.0), 1.0).with_angle(0.08); 500];
    for strength in [1.0, 0.25, 0.0] {
        let (mut stage, mut shaking) = (Stage::new(60), Shaking::default());
        shaking.strength = strength;
        stage.set_shaking(shaking);
        let jolt = jolts(&mut stage, &many, 1)[0];
        assert_at(jolt.offset, (32.0 * strength, 0.0));
        assert_eq!(jolt.angle, 0.1 * strength);
    }
}

#[test]
fn each_curve_has_its_shape() {
    let xs = |shake| alone(shake).iter().map(|jolt| jolt.offset.x).collect::<Vec<_>>();
    let turns = |xs: &[f32]| xs.windows(2).filter(|it| it[0] * it[1] < 0.0).count();

    let kick = xs(Shake::kick((10.0, 0.0), 0.5));
    assert!(kick[0] > 9.0 && kick.windows(2).all(|it| it[0] >= it[1] && it[1] >= 0.0));
    assert_eq!(turns(&xs(Shake::sine((10.0, 0.0), 1.0).with_frequency(3.3))), 6);

    let noise = alone(Shake::noise(10.0, 1.0));
    assert!(noise.iter().all(|jolt| jolt.offset.abs().max_element() <= 10.0));
    for quadrant in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
        assert!(noise.iter().any(|jolt| (jolt.offset * quadrant).min_element() > 0.3));
    }
}

#[test]
fn a_shake_lasts_equally_long_at_any_tick_and_frame_rate_and_through_a_hit_stop() {
    for (rate, frames_per_tick) in [(30, 1), (30, 8), (60, 1), (60, 4), (240, 1)] {
        let mut stage = Stage::new(rate);
        let mut frames_shaken = 0;
        for step in 0..rate {
            tick(&mut stage, |stage| {
                if step == 0 {
                    stage.clocks.hit_stop(0.3);
                    stage.shake(Shake::kick((10.0, 0.0), 0.499));
                }
            });
            let blends = (0..frames_per_tick).map(|it| it as f32 / frames_per_tick as f32);
            frames_shaken += blends.filter(|&it| stage.jolt(0, it) != Jolt::NONE).count() as u32;
        }
        assert_eq!(frames_shaken, rate * frames_per_tick / 2);
    }
}

#[test]
fn a_shake_moves_the_picture_alike_at_any_zoom_and_leaves_the_simulation_alone() {
    for zoom in [0.5, 1.0, 4.0] {
        let [mut calm, mut shaken] = [(); 2].map(|()| Stage::new(60));
        for stage in [&mut calm, &mut shaken] {
            stage.camera.zoom = zoom;
            stage.graph.add(square());
            run(stage, 1);
        }
        run(&mut calm, 1);
        tick(&mut shaken, |stage| stage.shake(Shake::kick((12.0, -5.0), 1.0)));
        assert_at(Eye::default().sees(&mut shaken, 0.0)[0], (12.0, -5.0));

        jolts(&mut calm, &[], 9);
        jolts(&mut shaken, &[Shake::noise(9.0, 1.0)], 9);
        Eye::default().sees(&mut shaken, 0.5);
        assert_eq!(shaken.camera.position, Vec2::ZERO);
        assert_eq!(shaken.hash(), calm.hash(), "which covers the random numbers");
    }
}

#[test]
fn a_rollback_does_not_double_a_shake_and_a_restore_ends_it() {
    let mut stage = Stage::new(60);
    let before = stage.snapshot();
    let play = |stage: &mut Stage| {
        tick(stage, |stage| stage.shake(Shake::kick((10.0, 0.0), 1.0)));
        jolts(stage, &[], 3)
    };
    let first = play(&mut stage);
    stage.restore(&before);
    assert_eq!(play(&mut stage), first);

    stage.restore(&before);
    Eye::default().sees(&mut stage, 1.0);
    assert_eq!(jolts(&mut stage, &[], 3), [Jolt::NONE; 3]);
}

#[test]
fn a_paused_scene_is_not_left_askew() {
    let mut stage = Stage::new(60);
    assert_ne!(jolts(&mut stage, &[Shake::noise(10.0, 1.0)], 1)[0], Jolt::NONE);
    stage.settle(&Input::new());
    assert_eq!(stage.jolt(0, 0.5), Jolt::NONE);
}

#[test]
fn a_shake_can_be_for_one_player_and_a_nonsensical_one_does_nothing() {
    let mut stage = Stage::new(60);
    stage.more_cameras.push(Camera::new());
    let shakes = [
        Shake::kick((10.0, 0.0), 1.0).for_camera(1),
        Shake::noise(f32::NAN, 1.0),
        Shake::noise(5.0, 0.0),
        Shake::noise(5.0, -1.0),
    ];
    assert_eq!(jolts(&mut stage, &shakes, 1), [Jolt::NONE]);
    assert!(stage.jolt(1, 0.0).offset.x > 9.0);
}
