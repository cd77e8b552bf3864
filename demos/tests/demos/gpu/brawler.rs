//! What the brawler's materials and crowd put on the screen.

use nut_demos::brawler::Kind;
use nut_engine::prelude::*;

use crate::brawler::Duel;

/// The pixels of the view that show a rectangle of the world.
fn pixels(game: &mut Headless, area: Rect) -> Vec<[u8; 4]> {
    let camera = &game.stage().camera;
    let [from, to] = [area.min, area.max].map(|corner| camera.to_view(corner).as_uvec2());
    let picture = game.screenshot().unwrap();
    let rows = picture.bytes().as_chunks().0.chunks(1280).take(to.y as usize).skip(from.y as usize);
    rows.flat_map(|row| &row[from.x as usize..to.x as usize]).copied().collect()
}

#[test]
fn at_half_his_health_the_lord_turns_from_jade_to_crimson() {
    let mut duel = Duel::against(Kind::Lord, 250.0);
    let jade_and_crimson = |duel: &mut Duel| {
        let feet = duel.fighter(duel.foe).position();
        let body = pixels(&mut duel.game, Rect::new(feet.x - 60.0, feet.y - 140.0, 120.0, 140.0));
        let jade = body.iter().filter(|[red, green, ..]| green / 3 * 2 > *red);
        let crimson = body.iter().filter(|[red, green, ..]| red / 2 > *green);
        (jade.count(), crimson.count())
    };
    let (jade, crimson) = jade_and_crimson(&mut duel);
    assert!(jade > 5 * crimson, "{jade} and {crimson}");
    duel.game.stage_mut().fighter(duel.foe).unwrap().health = 400.0;
    duel.run_until(|it| it.fighter(it.foe).has_buff("rage"));
    duel.run(50);
    let (jade, crimson) = jade_and_crimson(&mut duel);
    assert!(crimson > 5 * jade, "{jade} and {crimson}");
}

#[test]
fn the_crowd_moves() {
    let mut game = nut_demos::brawler::app().headless(nut_demos::brawler::Title::new).unwrap();
    let terraces = Rect::new(-400.0, -110.0, 800.0, 40.0);
    let before = pixels(game.run(1).unwrap(), terraces);
    let after = pixels(game.run(15).unwrap(), terraces);
    let changed = before.iter().zip(&after).filter(|(a, b)| a != b).count();
    assert!(changed > before.len() / 4, "{changed} of {}", before.len());
}
