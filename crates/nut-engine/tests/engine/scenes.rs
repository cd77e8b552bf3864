//! The stack of scenes in a running game.

use std::time::Duration;

use nut_engine::assets::AssetError;
use nut_engine::draw::Textures;
use nut_engine::prelude::*;

use crate::support::{app, idle, log, logged, updating};

/// What the top scene is to do in its next update.
struct Order(fn(&mut Context));

/// Logs every call that it gets, with the result that waits and the state of the space bar.
struct Spy {
    name: &'static str,
    node: NodeId,
}

fn spy(name: &'static str) -> impl FnOnce(&mut Context) -> Result<Spy> {
    move |cx| {
        assert!(cx.stage.graph.is_empty());
        Ok(Spy { name, node: cx.stage.graph.add(Label::new(name)) })
    }
}

impl Spy {
    fn report(&self, call: &str, cx: &mut Context) {
        assert_eq!(cx.stage.graph.label(self.node).text(), self.name, "it is on another's stage");
        let mut line = format!("{call} {}", self.name);
        let states =
            [Input::pressed, Input::down, Input::released].map(|it| it(&cx.input, Key::Space));
        for (_, state) in states.iter().zip([" pressed", " down", " released"]).filter(|it| *it.0) {
            line += state;
        }
        if call != "exit" && call != "pause" {
            line.extend(cx.scenes.result::<i32>().map(|result| format!(" with {result}")));
        }
        log(cx, line);
    }
}

impl Scene for Spy {
    fn update(&mut self, cx: &mut Context) {
        self.report("update", cx);
        if let Some(Order(order)) = cx.shared.remove() {
            order(cx);
            assert_eq!(cx.stage.graph.label(self.node).text(), self.name);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.report("enter", cx);
    }

    fn exit(&mut self, cx: &mut Context) {
        self.report("exit", cx);
    }

    fn pause(&mut self, cx: &mut Context) {
        self.report("pause", cx);
    }

    fn resume(&mut self, cx: &mut Context) {
        self.report("resume", cx);
    }
}

fn level() -> Headless {
    let mut game = app().headless(spy("level")).unwrap();
    assert_eq!(logged(&mut game), ["enter level"]);
    game
}

/// Runs a tick with this order, and gives its log.
fn tick(game: &mut Headless, order: fn(&mut Context)) -> String {
    game.shared().insert(Order(order));
    logged(game.run(1).unwrap()).join(", ")
}

fn open_menu(cx: &mut Context) {
    cx.scenes.push(spy("menu"));
}

#[test]
fn one_scene_can_be_pushed_twice_only_the_top_updates_and_pop_resumes() {
    let game = &mut level();
    assert_eq!(tick(game, open_menu), "update level, pause level, enter menu");
    assert_eq!(tick(game, open_menu), "update menu, pause menu, enter menu");
    assert_eq!(tick(game, |cx| log(cx, cx.scenes.depth())), "update menu, 3");
    assert_eq!(tick(game, |cx| _ = cx.scenes.pop()), "update menu, exit menu, resume menu");
    assert_eq!(
        tick(game, |cx| _ = cx.scenes.replace(spy("map"))),
        "update menu, exit menu, enter map"
    );
    assert_eq!(game.scene::<Spy>().unwrap().name, "map");
    tick(game, open_menu);
    let home = tick(game, |cx| _ = cx.scenes.pop_to_root());
    assert_eq!(home, "update menu, exit menu, exit map, resume level");
    assert_eq!(tick(game, |cx| _ = cx.scenes.pop_to_root()), "update level");
}

#[test]
fn changes_are_made_after_the_update_in_the_order_asked() {
    let log = tick(&mut level(), |cx| {
        cx.scenes.pop();
        cx.scenes.push(spy("title"));
        open_menu(cx);
        log(cx, "done");
    });
    assert_eq!(log, "update level, done, exit level, enter title, pause title, enter menu");
}

#[test]
fn quitting_exits_every_scene_and_nothing_runs_afterwards() {
    let game = &mut level();
    tick(game, open_menu);
    let log = tick(game, |cx| {
        cx.scenes.quit();
        open_menu(cx);
    });
    assert_eq!(log, "update menu, exit menu, exit level");
    assert_eq!((tick(game, idle), game.is_running(), game.ticks()), (String::new(), false, 2));
}

#[test]
fn the_press_that_changes_scene_is_no_edge_in_the_next_and_held_keys_match_the_device() {
    let game = &mut level();
    let opened = tick(game.press(Key::Space), open_menu);
    assert_eq!(opened, "update level pressed down, pause level down, enter menu down");
    assert_eq!(tick(game, idle), "update menu down");
    assert_eq!(tick(game.release(Key::Space), idle), "update menu");
    let closed = tick(game.tap(Key::Space), |cx| _ = cx.scenes.pop());
    assert_eq!(closed, "update menu pressed released, exit menu, resume level");
    assert_eq!(tick(game, idle), "update level");
}

#[test]
fn one_press_changes_scene_once_in_a_frame_of_several_ticks() {
    fn nest(cx: &mut Context) {
        log(cx, cx.scenes.depth());
        if cx.input.pressed(Key::Escape) {
            cx.scenes.push(|_| Ok(nest));
        }
    }
    let mut game = updating(app(), nest);
    game.press(Key::Escape).frame(Duration::from_secs(1)).unwrap();
    assert_eq!(logged(&mut game), ["1", "2", "2", "2", "2"]);
}

#[test]
fn a_result_reaches_the_scene_that_comes_to_the_top_once() {
    let game = &mut level();
    let pushed = tick(game, |cx| _ = cx.scenes.push(spy("menu")).with_result(1));
    assert!(pushed.ends_with("enter menu with 1"), "{pushed}");
    tick(game, open_menu);
    let popped = tick(game, |cx| _ = cx.scenes.pop_to_root().with_result(2));
    assert!(popped.ends_with("exit menu, resume level with 2"), "{popped}");
    assert_eq!(tick(game, idle), "update level");
}

#[test]
fn a_result_waits_for_the_first_update_even_behind_a_fade_and_no_longer() {
    let take: fn(&mut Context) = |cx| {
        let result = cx.scenes.result::<&str>();
        log(cx, result.unwrap_or("nothing"));
    };
    let game = &mut level();
    tick(game, open_menu);
    tick(game, |cx| _ = cx.scenes.pop().with_result("won").with_fade_through(Color::BLACK, 0.2));
    game.shared().insert(Order(take));
    assert_eq!(logged(game.run(6).unwrap()), ["update level", "won"]);

    tick(game, |cx| _ = cx.scenes.push(spy("menu")).with_result("late"));
    tick(game, idle);
    assert_eq!(tick(game, take), "update menu, nothing");
}

#[test]
fn a_fade_of_no_length_or_an_absurd_one_does_not_hold_the_game_up() {
    for seconds in [0.0, -1.0, f32::NAN] {
        let mut game = updating(app(), move |cx| {
            cx.scenes.replace(spy("next")).with_fade_through(Color::BLACK, seconds);
        });
        assert_eq!(logged(game.run(2).unwrap()), ["enter next", "update next"], "{seconds}");
    }
}

#[test]
fn a_covered_scenes_animations_stand_still() {
    let game = &mut level();
    let frame = Textures::default().add("frame", Pixels::filled(1, 1, Color::RED));
    let node = game.stage_mut().graph.add(Animation::new(Clip::new([frame.unwrap()], 0.1)));
    tick(game, open_menu);
    tick(game.run(50).unwrap(), |cx| _ = cx.scenes.pop());
    assert_eq!(game.stage_mut().graph.animation(node).time(), 1.0 / 60.0);
}

#[test]
fn shared_data_outlives_scenes_with_one_value_of_each_type() {
    let mut game = updating(app().with_shared(10_u32).with_shared("kept"), |cx| {
        *cx.shared.or_default::<u32>() += 1;
        cx.scenes.replace(|cx| {
            let old = cx.shared.insert(20_u32).unwrap();
            Ok(move |cx: &mut Context| log(cx, old))
        });
    });
    assert_eq!(logged(game.run(2).unwrap()), ["11"]);
    assert_eq!(game.shared().get(), Some(&20_u32));
    assert_eq!((game.shared().remove(), game.shared().get::<i32>()), (Some("kept"), None));
}

#[test]
fn a_failing_set_up_ends_the_game_with_its_error_after_every_scene_has_exited() {
    fn broken(cx: &mut Context) -> Result<fn(&mut Context)> {
        cx.assets.image("missing.png")?;
        Ok(idle)
    }
    assert!(app().headless(broken).err().unwrap().to_string().contains("missing.png"));

    let orders: [fn(&mut Context); 2] = [
        |cx| _ = cx.scenes.replace(broken),
        |cx| cx.scenes.fail(cx.assets.image("missing.png").unwrap_err()),
    ];
    for order in orders {
        let game = &mut level();
        tick(game, open_menu);
        game.shared().insert(Order(order));
        assert!(game.run(9).err().unwrap().downcast_ref::<AssetError>().is_some());
        assert_eq!(logged(game), ["update menu", "exit menu", "exit level"]);
        assert!(!game.is_running());
    }
}

#[test]
fn set_ups_that_keep_changing_scene_are_an_error_and_not_a_hang() {
    fn restless(cx: &mut Context) -> Result<fn(&mut Context)> {
        cx.scenes.replace(restless);
        Ok(idle)
    }
    assert!(app().headless(restless).err().unwrap().to_string().contains("changes of scene"));
}

#[test]
fn a_failure_in_an_exit_hook_is_reported_however_the_game_ends() {
    struct CannotSave(fn(&mut Context));
    impl Scene for CannotSave {
        fn update(&mut self, cx: &mut Context) {
            self.0(cx);
        }

        fn exit(&mut self, cx: &mut Context) {
            cx.scenes.fail(Error::new("cannot save"));
        }
    }

    let endings: [fn(&mut Context); 3] = [|cx| cx.scenes.quit(), |cx| _ = cx.scenes.pop(), |_| ()];
    for ending in endings {
        let mut game = app().headless(|_| Ok(CannotSave(ending))).unwrap();
        let error = game.run(1).and_then(Headless::quit).unwrap_err();
        assert_eq!((error.to_string().as_str(), game.is_running()), ("cannot save", false));
    }
}

#[test]
fn a_title_loses_the_one_character_that_a_window_cannot_take() {
    let game = App::new("level\0 1").headless(|_| Ok(|_: &mut Context| ())).unwrap();
    assert_eq!(game.window().title(), "level 1");
}

#[test]
fn hooks_that_never_stop_changing_scenes_end_the_game_with_an_error() {
    struct Restless;
    impl Scene for Restless {
        fn update(&mut self, _: &mut Context) {}

        fn enter(&mut self, cx: &mut Context) {
            cx.scenes.replace(|_| Ok(Self));
        }
    }
    let error = App::new("").headless(|_| Ok(Restless)).err().unwrap();
    assert!(error.to_string().contains("keep asking"), "{error}");
}
