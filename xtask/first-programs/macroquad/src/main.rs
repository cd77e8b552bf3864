//! A picture that the arrow keys move.

use macroquad::prelude::*;

#[macroquad::main("Hello")]
async fn main() -> Result<(), macroquad::Error> {
    let hero = load_texture("assets/hero.png").await?;
    let axis = |less, more| f32::from(is_key_down(more)) - f32::from(is_key_down(less));
    let mut position = Vec2::ZERO;
    loop {
        let arrows = vec2(axis(KeyCode::Left, KeyCode::Right), axis(KeyCode::Up, KeyCode::Down));
        position += arrows * 200.0 * get_frame_time();
        draw_texture(&hero, position.x, position.y, WHITE);
        next_frame().await;
    }
}
