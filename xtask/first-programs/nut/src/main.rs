//! A picture that the arrow keys move.

use nut_engine::prelude::*;

fn main() -> Result<()> {
    App::new("Hello").run(|cx| {
        let hero = cx.stage.graph.add(Sprite::new(cx.assets.image("hero.png")?));
        Ok(move |cx: &mut Context| {
            cx.stage.graph[hero].translate(cx.input.arrows() * 200.0 * cx.dt);
        })
    })
}
