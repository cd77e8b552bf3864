//! Every demo in a real window, through resizes and changes of focus.

use nut_engine::prelude::*;

use super::desktop::Desktop;
use crate::soak::Plan;

/// None of them confirms, so none quits from a menu.
const KEYS: [&str; 8] = ["Left", "Right", "Down", "j", "x", "r", "z", "F3"];
/// How much more the process may hold after the second round than after the first. Most of its
/// memory is the graphics driver's.
const GROWTH: u64 = 32 << 20;

#[test]
fn every_demo_keeps_drawing_in_a_window_that_is_resized_hidden_and_unfocused() {
    let plan = Plan::from_env();
    let mut rng = Rng::new(plan.seed);
    for &name in plan.demos.iter().take(if plan.is_long { usize::MAX } else { 1 }) {
        let mut desktop = Desktop::start(name, "vulkan", &[]);
        settle(&mut desktop);
        if name != "gallery" {
            desktop.run("xdotool key Return");
        }
        let [early, late] = [(); 2].map(|()| {
            (0..if plan.is_long { 25 } else { 5 }).for_each(|_| meddle(&desktop, &mut rng));
            settle(&mut desktop);
            desktop.resident_bytes()
        });
        println!("{name:11} in a window, {} then {} MiB resident", early >> 20, late >> 20);
        assert!(!plan.is_long || late <= early + GROWTH, "the memory of {name} grows");
    }
}

fn meddle(desktop: &Desktop, rng: &mut Rng) {
    let root = desktop.run("xdotool search --maxdepth 0 --name ^$");
    let (window, root, key) = (&desktop.window, root.trim(), rng.pick(&KEYS).unwrap());
    let (x, y) = (rng.range(1..700), rng.range(1..400));
    let deed = match rng.range(0..7) {
        0..3 => format!("windowsize {window} {x} {y}"),
        3 => format!("windowsize {window} 1 1"),
        4 => format!("windowfocus {root} sleep 0.03 windowfocus {window}"),
        5 => format!("windowunmap --sync {window} windowmap --sync {window} windowfocus {window}"),
        _ => format!("mousemove {x} {y} click 4"),
    };
    desktop.run(&format!("xdotool keydown {key} {deed} sleep 0.04 keyup {key}"));
}

/// Shrinks the window and lets it grow, and waits until the game has drawn on what that uncovers.
fn settle(desktop: &mut Desktop) {
    let corner = Rect::new(400.0, 250.0, 240.0, 110.0);
    for (size, is_drawn) in [("320 180", false), ("640 360", true)] {
        desktop.run(&format!("xdotool windowsize {} {size}", desktop.window));
        desktop.wait_for(&format!("a picture of {size}"), |desktop| {
            let black = desktop.find(Color::BLACK).into_iter().filter(|&it| corner.contains(it));
            ((black.count() < 2000) == is_drawn).then_some(())
        });
    }
}
