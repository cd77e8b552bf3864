//! A game that plays a sound, listens to a pad and rewinds, whichever features the engine has.

use nut_engine::prelude::*;

const BEEP: Sound = Sound::named("beep");

fn main() -> Result<()> {
    let bindings = Bindings::new().with_action("run", (Key::Right, PadButton::Right));
    let mut hero = None;
    let mut game = App::new("Outside").with_bindings(bindings).headless(|cx| {
        cx.assets.add_sound(BEEP.name(), SoundData::from_samples(&[0.5; 4800], 48_000));
        cx.audio.play_music(BEEP, 0.0);
        cx.stage.keep_history(1.0);
        let node = cx.stage.spawn().with_node(Shape::circle(8.0, Color::RED)).node_id();
        hero = cx.stage.owner_of_node(node);
        Ok(move |cx: &mut Context| {
            if cx.input.down(Key::R) {
                cx.stage.rewind(1.0);
            } else if cx.input.down("run") {
                cx.stage.graph[node].translate((1.0, 0.0));
                cx.stage.play(BEEP);
            }
        })
    })?;
    let x = |game: &Headless| Some(game.stage().position(hero?)?.x);

    game.press(Key::Right).run(30)?;
    assert_eq!(x(&game), Some(30.0));
    game.press(Key::R).run(10)?;
    assert_eq!(x(&game), Some(20.0));
    assert!(game.audio().music().is_some());
    Ok(())
}
