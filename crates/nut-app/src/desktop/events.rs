use nut_draw::Viewport;
use nut_input::{InputEvent, MouseButton};
use nut_math::vec2;
use winit::event::{self, ElementState, KeyEvent, MouseScrollDelta, WindowEvent};
use winit::keyboard::{ModifiersState, PhysicalKey};

use super::keys;

/// Trackpads scroll in pixels and wheels in lines. This many logical pixels count as a line.
const PIXELS_PER_LINE: f32 = 20.0;

/// Sends what a window event means for the game's input, if anything.
pub(super) fn translate(
    event: &WindowEvent,
    viewport: Viewport,
    scale_factor: f32,
    mut send: impl FnMut(InputEvent),
) {
    match *event {
        WindowEvent::KeyboardInput { ref event, is_synthetic, .. } => {
            translate_key(event, is_synthetic, send)
        }
        WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => {
            send(InputEvent::MouseDown(mouse_button(button)));
        }
        WindowEvent::MouseInput { state: ElementState::Released, button, .. } => {
            send(InputEvent::MouseUp(mouse_button(button)));
        }
        WindowEvent::CursorMoved { position, .. } => {
            let pixel = vec2(position.x as f32, position.y as f32);
            send(InputEvent::MouseMoved(viewport.to_view(pixel)));
        }
        WindowEvent::MouseWheel { delta, .. } => send(InputEvent::Wheel(match delta {
            MouseScrollDelta::LineDelta(x, y) => vec2(x, y),
            MouseScrollDelta::PixelDelta(pixels) => {
                vec2(pixels.x as f32, pixels.y as f32) / (PIXELS_PER_LINE * scale_factor)
            }
        })),
        WindowEvent::Focused(false) => send(InputEvent::FocusLost),
        _ => {}
    }
}

fn translate_key(event: &KeyEvent, is_synthetic: bool, mut send: impl FnMut(InputEvent)) {
    let is_press = event.state.is_pressed();
    if let PhysicalKey::Code(code) = event.physical_key
        && let Some(key) = keys::key(code)
    {
        send(match (is_press, is_synthetic, event.repeat) {
            (false, ..) => InputEvent::KeyUp(key),
            (true, true, _) => InputEvent::KeyAlreadyDown(key),
            (true, false, true) => InputEvent::KeyRepeat(key),
            (true, false, false) => InputEvent::KeyDown(key),
        });
    }
    let text = event.text.iter().filter(|_| is_press && !is_synthetic);
    text.flat_map(|text| text.chars()).for_each(|character| send(InputEvent::Text(character)));
}

/// Whether keys give commands and no text. AltGr, which does type, may pass for Ctrl and Alt.
pub(super) fn is_shortcut(modifiers: ModifiersState) -> bool {
    modifiers.super_key() || modifiers.control_key() && !modifiers.alt_key()
}

fn mouse_button(button: event::MouseButton) -> MouseButton {
    match button {
        event::MouseButton::Left => MouseButton::Left,
        event::MouseButton::Right => MouseButton::Right,
        event::MouseButton::Middle => MouseButton::Middle,
        event::MouseButton::Back => MouseButton::Back,
        event::MouseButton::Forward => MouseButton::Forward,
        event::MouseButton::Other(number) => MouseButton::Other(number),
    }
}
