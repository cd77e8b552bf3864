//! A browser lets a page sound only after the player has clicked, tapped or pressed a key in it.
//!
//! A device that was opened earlier would hoard every effect, and then play them all at once.

#[cfg(target_arch = "wasm32")]
pub(super) fn is_awaited() -> bool {
    let activation = web_sys::window().map(|window| window.navigator().user_activation());
    // An older browser does not tell.
    activation.is_some_and(|it| !it.is_undefined() && !it.has_been_active())
}

#[cfg(not(target_arch = "wasm32"))]
pub(super) fn is_awaited() -> bool {
    false
}
