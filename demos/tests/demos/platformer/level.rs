use nut_demos::platformer::Enemy;

use super::*;

#[test]
fn a_coin_counts_once() {
    let mut game = level_at(9.0, 11.0);
    assert_eq!(hero(game.run(30).unwrap()).coins, 1);
    assert_eq!(hero(game.press(Key::Right).run(25).unwrap()).coins, 3);
}

#[test]
fn the_river_costs_a_heart_and_sends_him_to_the_last_lantern() {
    let mut game = level_at(50.5, 12.0);
    put_hero(&mut game, vec2(28.5, 13.0) * TILE);
    run_until(&mut game, |game| doing(game) == Move::Stand);
    assert_eq!(hero(&game).hearts, 2);
    assert!(feet(&game).distance(vec2(50.5, 12.0) * TILE) < 2.0, "{}", feet(&game));
}

#[test]
fn lifts_carry_him_across_and_up() {
    for (start, ticks, way) in [(86.5, 90, vec2(3.5, 0.0)), (109.5, 125, vec2(0.0, -4.4))] {
        let mut game = level_at(start, 11.9);
        game.stage_mut().for_each::<Enemy>(|stage, enemy| _ = stage.despawn(enemy));
        run_until(&mut game, |game| doing(game) == Move::Stand);
        assert!((0..ticks).all(|_| doing(game.run(1).unwrap()) == Move::Stand));
        let ridden = feet(&game) / TILE - vec2(start, 12.0);
        assert!(ridden.distance(way) < 0.5, "{ridden}");
    }
}

#[test]
fn the_camera_keeps_him_in_view_and_stays_inside_the_map() {
    for (x, y) in [(0.5, 13.0), (62.0, 6.0), (123.0, 7.0)] {
        let mut game = level_at(x, y);
        let view = game.run(120).unwrap().stage().camera.visible_rect();
        assert!(view.contains(feet(&game)));
        assert!(Rect::new(0.0, 0.0, 130.0 * TILE, 17.0 * TILE).grown(0.5).contains_rect(view));
    }
}

#[test]
fn a_map_that_lacks_something_or_has_an_unknown_object_says_so() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("platformer")).unwrap();
    for (layer, object, complaint) in [
        ("People", "", "no layer `Actors`"),
        ("Actors", "", "no object `start`"),
        ("Actors", r#"<object id="1" type="dragon" x="0" y="0"/>"#, "\"dragon\""),
    ] {
        let size = r#"width="2" height="2" tilewidth="64" tileheight="64""#;
        let layer = format!(r#"<objectgroup id="1" name="{layer}">{object}</objectgroup>"#);
        let map = format!(r#"<map version="1.10" orientation="orthogonal" {size}>{layer}</map>"#);
        std::fs::write(folder.path().join("platformer/level.tmx"), map).unwrap();
        let game = platformer::app().with_assets(folder.path()).headless(Level::new);
        let error = game.err().unwrap().to_string();
        assert!(error.contains("level.tmx") && error.contains(complaint), "{error}");
    }
}
