//! Tile maps, by their pixels.

use std::fs;

use nut_engine::prelude::*;

use super::{assert_pixel, on_each_backend, pixels, still};

#[test]
fn no_zoom_or_turn_shows_a_seam_between_tiles_or_a_neighbour_in_the_tileset() {
    on_each_backend(|backend| {
        for filter in [Filter::Linear, Filter::Nearest] {
            let mut game = still(backend, App::new("").with_size(160, 120), |cx| {
                // Translucent, so that an overlap shows as well as a gap.
                let middle = |x, y| (x / 8, y / 8) == (1, 1);
                let color =
                    |x, y| if middle(x, y) { Color::GREEN.with_alpha(0.5) } else { Color::RED };
                let image = cx.assets.add_image("tiles", Pixels::from_fn(24, 24, color)).unwrap();
                let mut map = TileMap::new(Tileset::grid(image.with_filter(filter), 8, 8), 8, 8);
                for (x, y) in (900..1100).flat_map(|y| (900..1100).map(move |x| (x, y))) {
                    map.set((x, y), Tile::new(4).with_flips(x % 2 == 0, y % 2 == 0, x % 3 == 0));
                }
                cx.stage.graph.add(map.at((0.3, 0.7)));
            });
            let mut rng = Rng::new(2);
            for (index, zoom) in
                [0.21, 0.5, 0.77, 1.0, 1.5, 2.37, 3.0, 11.3].into_iter().enumerate()
            {
                let camera = &mut game.stage_mut().camera;
                (camera.zoom, camera.rotation) = (zoom, if index % 3 == 2 { 0.4 } else { 0.0 });
                camera.teleport(rng.point_in(Rect::new(7900.0, 7900.0, 200.0, 200.0)));
                let picture = game.screenshot().unwrap();
                let odd = pixels(&picture).find(|(_, [r, g, ..])| *r > 0 || g.abs_diff(128) > 1);
                assert_eq!(odd, None, "{filter:?} at zoom {zoom}");
            }
        }
    });
}

#[test]
fn a_map_that_is_saved_again_shows_and_collides_in_the_running_game() {
    let folder = tempfile::tempdir().unwrap();
    Pixels::filled(16, 16, Color::BLUE).save_png(folder.path().join("tile.png")).unwrap();
    let save = |tiles: &str| {
        let map = format!(
            r#"<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
              <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tile.png"/>
                <tile id="0"><objectgroup><object y="8" width="16" height="8"/></objectgroup></tile>
              </tileset>
              <layer id="1" width="2" height="1"><data encoding="csv">{tiles}</data></layer>
            </map>"#
        );
        fs::write(folder.path().join("level.tmx"), map).unwrap();
    };
    save("1,0");
    let app = App::new("").with_size(64, 64).with_assets(folder.path());
    let mut game = app
        .headless(|cx| {
            cx.stage.background = Color::BLACK;
            cx.stage.add_map(&cx.assets.map("level.tmx")?);
            Ok(|_: &mut Context| {})
        })
        .unwrap();
    for (filled, empty) in [(8, 24), (24, 8)] {
        let picture = game.run(1).unwrap().screenshot().unwrap();
        assert_pixel(&picture, (32 + filled, 40), [0, 0, 255]);
        assert_pixel(&picture, (32 + empty, 40), [0, 0, 0]);
        let physics = &game.stage().physics;
        let hits = |(x, y)| physics.at_point(vec2(x as f32, y), QueryFilter::SOLID).count();
        assert_eq!([(filled, 12.0), (filled, 4.0), (empty, 12.0)].map(hits), [1, 0, 0]);
        save("0, 1");
        game.reload();
    }
}
